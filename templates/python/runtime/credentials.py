"""Turns a client's credentials into the headers, query and cookies of one request."""

from __future__ import annotations

import base64
import re
import time
from collections.abc import Callable, Hashable, Mapping, Sequence
from urllib.parse import quote_plus

import httpx2

from . import media
from .auth import REFRESH_MARGIN, Token, credential_token, is_token_credential
from .errors import AuthenticationError, UsageError
from .flow import Flow, invoke
from .operation import Operation, Param, Scheme
from .payload import Payload
from .redaction import is_credential_name
from .request import Outgoing
from .responses import api_error, json_of
from .styles import checked_header, cookie_pairs, query_pairs
from .urls import absolute_url, below, origin, shown

_MANAGEMENT_SCOPE = "https://management.azure.com/.default"

Scopes = tuple[str, ...]


class Signature:
    """What the credentials add to a request."""

    def __init__(self) -> None:
        self.headers: dict[str, str] = {}
        self.query: list[str] = []
        self.cookies: list[str] = []


class Authenticator:
    """Authenticates the attempts of one request."""

    def __init__(
        self, outgoing: Outgoing, send: Callable[[Outgoing], Flow[httpx2.Response]]
    ) -> None:
        self._outgoing = outgoing
        self._options = outgoing.options
        self._send = send
        self._cache_keys: set[Hashable] = set()
        self._claims: str | None = None
        self._takes_claims = False

    def sign(self) -> Flow[Signature]:
        signature = Signature()
        home = self._outgoing.home
        if home.userinfo:
            signature.headers["authorization"] = self._basic(
                home.username, home.password
            )
        keywords = self._outgoing.credential_keywords()
        self._require_tls(keywords)
        for keyword in keywords:
            scheme = (self._options.service.schemes or {})[keyword]
            text = yield from self._text(keyword, scheme)
            if scheme.kind != "api_key":
                signature.headers["authorization"] = checked_header(
                    "Authorization", text
                )
            elif scheme.location == "query":
                signature.query += query_pairs(Param("query", scheme.name), text)
            elif scheme.location == "cookie":
                param = Param("cookie", scheme.name, "cookie")
                signature.cookies += cookie_pairs(param, text)
            else:
                signature.headers[scheme.name.lower()] = checked_header(
                    scheme.name, text
                )
        return signature

    def _require_tls(self, keywords: Sequence[str]) -> None:
        outgoing, headers = self._outgoing, self._options.headers
        if (
            self._options.is_insecure(outgoing.operation.server)
            and outgoing.url.scheme == "http"
            and (keywords or any(map(is_credential_name, headers)))
        ):
            raise UsageError(
                f"{shown(outgoing.home)} has no TLS, and the API also lists an https "
                "server. Pass base_url to say which of them gets the credentials."
            )

    def challenged(self, response: httpx2.Response) -> bool:
        """Take note of a 401, and say whether it has earned another attempt."""
        for key in self._cache_keys:
            self._options.tokens.forget(key)
        challenge = response.headers.get("www-authenticate", "")
        claims = re.search(r'\bclaims="([\w+/=-]+)"', challenge)
        if self._claims or not self._takes_claims:
            return False
        if not claims or "insufficient_claims" not in challenge:
            return False
        try:
            self._claims = base64.urlsafe_b64decode(claims[1] + "==").decode()
        except ValueError:
            return False
        return bool(self._claims)

    def _text(self, keyword: str, scheme: Scheme) -> Flow[str]:
        value = self._options.identity.credentials[keyword]
        if callable(value) and not is_token_credential(value):
            value = yield invoke(value)
        if scheme.kind == "basic":
            pair = _pair(value.split(":", 1) if isinstance(value, str) else value)
            if pair is None:
                raise UsageError(f"{keyword} takes a (user, password) pair.")
            return self._basic(*pair)
        if isinstance(value, str):
            self._outgoing.secrets.add([value, value.partition(" ")[2]])
            prefix = {"bearer": "Bearer ", "http": f"{scheme.name} "}
            return prefix.get(scheme.kind, "") + value
        if scheme.kind == "bearer" and is_token_credential(value):
            return (yield from self._azure(value, self._scopes(keyword, scheme)[0]))
        if scheme.token_url and (pair := _pair(value)):
            return (
                yield from self._oauth(*pair, scheme, self._scopes(keyword, scheme))
            )
        raise UsageError(f"{keyword} takes a string, or a function that gives one.")

    def _scopes(self, keyword: str, scheme: Scheme) -> Sequence[Scopes]:
        """The sets of scopes that the operation accepts. Any one of them is enough."""
        choices = [
            tuple(way[keyword] if isinstance(way, Mapping) else scheme.scopes)
            for way in self._outgoing.operation.security or ()
            if keyword in way
        ]
        return list(dict.fromkeys(choices)) or [tuple(scheme.scopes)]

    def _basic(self, user: str, password: str) -> str:
        encoded = base64.b64encode(f"{user}:{password}".encode()).decode()
        # Stripe's key is the user name, with no password.
        self._outgoing.secrets.add([password or user, encoded])
        return f"Basic {encoded}"

    def _cached(
        self, key: Hashable, source: object, fetch: Callable[[], Flow[Token]]
    ) -> Flow[str]:
        self._cache_keys.add(key)
        token = yield from self._options.tokens.get(key, source, fetch)
        self._outgoing.secrets.add(token.text)
        return f"{token.kind} {token.text}"

    def _azure(self, credential: object, needed: Scopes) -> Flow[str]:
        scopes = tuple(self._azure_scopes(needed))
        self._takes_claims = True
        return self._cached(
            (id(credential), scopes),
            credential,
            lambda: credential_token(credential, scopes, self._claims),
        )

    def _azure_scopes(self, needed: Scopes) -> Sequence[str]:
        home = self._outgoing.home
        own = f"https://{home.host}/.default"
        if self._options.service.convention != "azure-management":
            return needed or [own]
        # Each of Azure's national clouds has its own management host and scope.
        if home.host.startswith("management.") and ".core." not in home.host:
            return [own]
        declared = [scope for scope in needed if scope.endswith("/.default")]
        return declared or [_MANAGEMENT_SCOPE]

    def _oauth(
        self, client_id: str, secret: str, scheme: Scheme, choices: Sequence[Scopes]
    ) -> Flow[str]:
        home = self._outgoing.home
        url = absolute_url(below(home, "/").join(scheme.token_url), "The token URL")
        if url.scheme == "http" and home.scheme == "https":
            raise UsageError("The token URL has no TLS. Pass a token, not the secret.")
        self._outgoing.secrets.add(secret)

        def fetch() -> Flow[Token]:
            for scopes in choices[:-1]:
                try:
                    return (
                        yield from self._client_token(url, client_id, secret, scopes)
                    )
                except AuthenticationError as error:
                    if error.code != "invalid_scope":
                        raise
            return (yield from self._client_token(url, client_id, secret, choices[-1]))

        return self._cached((str(url), client_id, secret, *choices), None, fetch)

    def _client_token(
        self, url: httpx2.URL, client_id: str, secret: str, scopes: Sequence[str]
    ) -> Flow[Token]:
        """OAuth2's client-credentials grant."""
        form = ["grant_type=client_credentials"]
        form += query_pairs(
            Param("query", "scope"), [" ".join(scopes)] if scopes else []
        )
        basic = self._basic(quote_plus(client_id), quote_plus(secret))
        request = self._outgoing._replace(
            operation=Operation("POST", ""),
            method="POST",
            url=url,
            headers={"accept": media.JSON, "authorization": basic},
            cookies=(),
            payload=Payload(media.FORM, "&".join(form)),
            stream=False,
            token_origin=origin(url),
        )
        response = yield from self._send(request)
        data = json_of(response)
        text = media.dig(data, "access_token")
        if not response.is_success or not isinstance(text, str):
            transient = response.status_code == 429 or response.is_server_error
            kind = None if transient else AuthenticationError
            raise api_error(request, response, kind, "No access token was given.")
        try:
            life = float(data["expires_in"])
        except (KeyError, TypeError, ValueError):
            return Token(text)
        return Token(text, time.time() + life - min(REFRESH_MARGIN, life / 2))


def missing_credentials(outgoing: Outgoing, response: httpx2.Response) -> str:
    """What to pass to the client, if a refused request went without credentials."""
    schemes, security = (
        outgoing.options.service.schemes or {},
        outgoing.operation.security,
    )
    headers = {"authorization", *outgoing.options.service.names_in("header")}
    if outgoing.credential_keywords() or not headers.isdisjoint(
        response.request.headers
    ):
        return ""
    ways = [[keyword] for keyword in schemes] if security is None else security
    choices = dict.fromkeys(" and ".join(way) for way in ways if way)
    if not choices:
        return ""
    keywords = dict.fromkeys(keyword for way in ways for keyword in way)
    variables = ", ".join(name for k in keywords for name in schemes[k].variables)
    hint = variables and f" A new client that is given no credential reads {variables}."
    return f"The client has no {' or '.join(choices)}.{hint}"


def _pair(value: object) -> tuple[str, str] | None:
    if (
        media.is_array(value)
        and [isinstance(item, str) for item in value] == [True] * 2
    ):
        return value[0], value[1]
    return None
