"""A client's settings, and what it shares with its copies."""

from __future__ import annotations

import re
import threading
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, TypedDict

import httpx2

from .auth import TokenCache
from .errors import UsageError
from .flow import Step, sleep
from .identity import NOT_GIVEN, Identity
from .operation import Server, Service
from .redaction import is_credential_name
from .styles import checked_header
from .urls import Origin, absolute_url, origin, server_url

HttpClient = httpx2.Client | httpx2.AsyncClient

_TIMEOUT = httpx2.Timeout(60, connect=10)
_NUMBERS = ("max_retries", "polling_interval", "polling_timeout")
_SINGLE_USE = re.compile(r"idempoten|^(if-|range$|repeatability-)")


class RequestOptions(TypedDict, total=False):
    """What `with_options` takes everywhere. None leaves a setting as it is."""

    timeout: float | httpx2.Timeout | None
    headers: Mapping[str, str] | None
    query: Mapping[str, object] | None
    max_retries: int | None


class Pool:
    """The HTTP client that the SDK makes when it is given none.

    It is made on first use, because loading certificates is most of a client's cost.
    """

    def __init__(self, kind: type[HttpClient]) -> None:
        self.kind = kind
        self._client: HttpClient | None = None
        self._closed = False
        self._lock = threading.Lock()

    def client(self) -> HttpClient:
        with self._lock:
            if self._closed:
                raise UsageError("The client is closed.")
            if self._client is None:
                self._client = self.kind(timeout=_TIMEOUT)
            return self._client

    def detach(self) -> HttpClient | None:
        """End the pool's use, and give the client that is left to close."""
        with self._lock:
            self._closed = True
            return self._client


@dataclass(frozen=True, repr=False, eq=False)
class Options:
    """Everything that a request needs to know about its client."""

    service: Service
    pool: Pool
    tokens: TokenCache = field(default_factory=TokenCache)
    identity: Identity = field(default_factory=Identity)
    values: Mapping[str, object] = field(default_factory=dict[str, object])
    environment: str | None = None
    base_url: httpx2.URL | None = None
    http_client: HttpClient | None = None
    uses_http_credentials: bool = True
    """False once the identity has changed: those of `http_client` are the old one's."""
    timeout: float | httpx2.Timeout | None = None
    max_retries: int = 3
    headers: Mapping[str, str] = field(default_factory=dict[str, str])
    query: Mapping[str, object] = field(default_factory=dict[str, object])
    polling_interval: float | None = None
    polling_timeout: float | None = None
    retry_all_methods: bool = False
    trusted_origins: frozenset[Origin] = frozenset()
    single_use: frozenset[str] = frozenset()
    """The headers that are for the call in hand, and not for the resource it gives."""
    sleeps: bool = True
    """False against the fake service, where there is nothing to wait for."""

    def changed(self, **keywords: Any) -> Options:
        """A copy with the keywords that are not None. Mappings are merged."""
        new = _given(keywords)
        headers = _headers(new.get("headers", {}))
        old = self._signed_in(new.pop("credentials", {}), headers)
        new["values"] = {**old.values, **_given(new.get("values", {}))}
        if not isinstance(new.get("query", {}), Mapping):
            raise UsageError("query must be a mapping from names to values.")
        new["query"] = {**old.query, **_given(new.get("query", {}))}
        new["headers"] = {**old.headers, **headers}
        if "http_client" in new:
            new["uses_http_credentials"] = True
        if "base_url" in new:
            new["base_url"] = absolute_url(new["base_url"], "base_url")
        if "environment" in new:
            names = list(self.service.server.environments or ())
            if new["environment"] not in names:
                raise UsageError(
                    f"There is no environment {new['environment']!r}. "
                    f"Choose from {', '.join(map(repr, names))}."
                )
            new.setdefault("base_url", None)
        if "trusted_origins" in new:
            new["trusted_origins"] = _origins(new["trusted_origins"])
        if "http_client" in new and not isinstance(new["http_client"], self.pool.kind):
            raise UsageError(
                f"http_client must be an httpx2.{self.pool.kind.__name__}."
            )
        for name in _NUMBERS:
            if not new.get(name, 0) >= 0:
                raise UsageError(f"{name} must be 0 or more.")
        return replace(old, **new)

    def for_calls(self, given: RequestOptions) -> Options:
        """A copy for the calls of one collection, resource or builder."""
        if unknown := given.keys() - RequestOptions.__optional_keys__:
            raise TypeError(f"with_options() has no keyword {min(unknown)!r} here.")
        single_use = filter(_SINGLE_USE.search, _headers(given.get("headers") or {}))
        return self.changed(**given, single_use=self.single_use.union(single_use))

    def for_later_calls(self) -> Options:
        """A copy without the idempotency key or condition of the call in hand."""
        if not self.single_use:
            return self
        headers = {n: v for n, v in self.headers.items() if n not in self.single_use}
        return replace(self, headers=headers, single_use=frozenset())

    def _signed_in(
        self, credentials: Mapping[str, object], headers: Mapping[str, str]
    ) -> Options:
        """A copy without the old identity, if credentials or headers give a new one."""
        given = {k: v for k, v in credentials.items() if v is not NOT_GIVEN}
        in_headers = [
            keyword
            for keyword, scheme in (self.service.schemes or {}).items()
            if scheme.place[0] == "header" and scheme.place[1] in headers
        ]
        if given or in_headers:
            identity = self.identity.replaced(given, in_headers)
        elif any(map(is_credential_name, headers)):
            identity = replace(self.identity, cookies=httpx2.Cookies())
            if "authorization" not in headers:
                return replace(self, identity=identity)
        else:
            return self
        return replace(
            self,
            identity=identity,
            headers=self.without_credentials(self.headers),
            query={
                name: value
                for name, value in self.query.items()
                if name not in self.service.names_in("query")
            },
            base_url=self.base_url and self.base_url.copy_with(userinfo=b""),
            uses_http_credentials=False,
        )

    def without_credentials(self, headers: Mapping[str, str]) -> dict[str, str]:
        names = {"authorization", "cookie", *self.service.names_in("header")}
        return {name: value for name, value in headers.items() if name not in names}

    @property
    def http(self) -> HttpClient:
        return self.http_client or self.pool.client()

    def pause(self, seconds: float) -> Step:
        return sleep(seconds if self.sleeps else 0)

    def endpoint(self, server: Server | None = None) -> httpx2.URL:
        """The URL that paths are added to: the client's, or an operation's own."""
        if self.base_url is not None:
            return self.base_url
        text = server_url(self._chosen(server), self.values)
        if text.startswith("//"):
            text = f"https:{text}"
        if "://" in text:
            return absolute_url(text, "The server's URL, with its variables filled in,")
        if server is not None:
            return self.endpoint().join(text)
        if self.http_client is not None and self.http_client.base_url.host:
            return self.http_client.base_url.join(text)
        raise UsageError(
            "The server's URL has no http(s):// and host. Pass base_url to the client."
        )

    def is_insecure(self, server: Server | None) -> bool:
        """Whether a call would go without TLS by default, and not by the user's choice."""
        return self.base_url is None and self._chosen(server).insecure

    def _chosen(self, own: Server | None) -> Server:
        """The service's server, or an operation's own, in this client's environment."""
        server = own or self.service.server
        if self.environment is None or server.environments is None:
            return server
        if self.environment not in server.environments:
            raise UsageError(
                "This operation has a server of its own, and none is listed for the "
                f"environment {self.environment!r}. Pass base_url to with_options."
            )
        return server.environments[self.environment]

    def trusts(self, url: httpx2.URL, home: httpx2.URL) -> bool:
        """Whether credentials may go to a URL, in a call that began at `home`."""
        if origin(url) == origin(home) or origin(url) in self.trusted_origins:
            return True
        try:
            return origin(url) == origin(self.endpoint())
        except UsageError:
            return False


def _given(keywords: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in keywords.items() if value is not None}


def _headers(headers: Mapping[str, str]) -> dict[str, str]:
    return {
        name.lower(): checked_header(name, value)
        for name, value in _given(headers).items()
    }


def _origins(urls: Iterable[str]) -> frozenset[Origin]:
    return frozenset(
        origin(absolute_url(url, "Each of trusted_origins"))
        for url in ([urls] if isinstance(urls, str) else urls)
    )
