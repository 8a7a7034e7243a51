"""Hands one request to httpx2, with credentials only where they belong."""

from __future__ import annotations

import copy
from typing import Any

import httpx2

from . import urls
from .credentials import Signature
from .errors import UsageError
from .flow import Flow, Step
from .redacted import remove_credentials
from .redaction import hidden_from_logs, is_credential_name
from .request import Outgoing
from .responses import is_success
from .styles import checked_header

# Specs declare keys as plain header parameters too, so another origin gets only these.
_PUBLIC_HEADERS = ("accept", "content-", "if-", "range", "user-agent")


def build_request(outgoing: Outgoing, signature: Signature | None) -> httpx2.Request:
    """The request as it is sent. With no signature it carries nothing private."""
    options, payload = outgoing.options, outgoing.payload
    http = options.http
    headers = _headers(outgoing, signature)
    content = None
    if payload is not None:
        content = payload.content(isinstance(http, httpx2.AsyncClient))
        headers["content-type"] = payload.media_type
        if payload.size is not None:
            headers["content-length"] = str(payload.size)
    timeout = (
        http.timeout if options.timeout is None else httpx2.Timeout(options.timeout)
    )
    # A Cookie header of ours would keep httpx2 from adding those the server has set.
    cookies = [*headers.pop("cookie", "").split(";"), *outgoing.cookies]
    request = httpx2.Request(
        outgoing.method,
        _url(outgoing, signature),
        headers=[(name.encode(), value.encode()) for name, value in headers.items()],
        cookies=_jar(outgoing) if signature else None,
        content=content,
        extensions={"timeout": timeout.as_dict()},
    )
    if signature is not None:
        _add_cookies(request, [*cookies, *signature.cookies])
    return request


def _jar(outgoing: Outgoing) -> httpx2.Cookies:
    """The cookies of the user's `http_client`, and those set for this identity."""
    options = outgoing.options
    jar = httpx2.Cookies(
        options.http.cookies if options.uses_http_credentials else None
    )
    jar.update(options.identity.cookies)
    return jar


def _headers(outgoing: Outgoing, signature: Signature | None) -> dict[str, str]:
    options = outgoing.options
    headers = dict(options.http.headers)
    if not options.uses_http_credentials:
        headers = options.without_credentials(headers)
    outgoing.secrets.add_headers(headers)
    outgoing.secrets.add_headers(options.headers)
    if headers.get("user-agent", "python-httpx").startswith("python-httpx"):
        headers["user-agent"] = checked_header("User-Agent", options.service.user_agent)
    if headers.get("accept", "*/*") == "*/*":
        headers["accept"] = outgoing.accept
    if signature is not None:
        return {**headers, **options.headers, **signature.headers, **outgoing.headers}
    public = {
        name: value
        for name, value in {**headers, **outgoing.headers}.items()
        if name.startswith(_PUBLIC_HEADERS)
    }
    for_token = urls.origin(outgoing.url) == outgoing.token_origin
    return {**public, **outgoing.headers} if for_token else public


def _url(outgoing: Outgoing, signature: Signature | None) -> httpx2.URL:
    pairs = urls.pairs_of(outgoing.url)
    if signature is not None:
        defaults = _default_query(outgoing)
        # Where the key is a parameter too, a value given to the call goes first.
        own = {p.name for p in outgoing.operation.params if p.location == "query"}
        given = own.intersection(map(urls.name_of, pairs))
        keys = [pair for pair in signature.query if urls.name_of(pair) not in given]
        pairs = urls.overlaid(urls.overlaid(defaults, pairs), keys)
    elif outgoing.token_origin is None:
        # A server that builds a link from the request's own query copies the key too.
        pairs = [pair for pair in pairs if not _is_our_key(outgoing, pair)]
    return urls.with_pairs(outgoing.url, pairs)


def _default_query(outgoing: Outgoing) -> list[str]:
    """The query that the user's `http_client` adds to each request."""
    options, pairs = outgoing.options, list[str]()
    keys = options.service.names_in("query")
    for pair in str(options.http.params).split("&"):
        name = urls.name_of(pair)
        if name in keys or is_credential_name(name):
            outgoing.secrets.add(urls.value_of(pair))
        if name not in keys or options.uses_http_credentials:
            pairs.append(pair)
    return pairs


def _is_our_key(outgoing: Outgoing, pair: str) -> bool:
    name, options = urls.name_of(pair), outgoing.options
    schemes = (options.service.schemes or {}).values()
    names = [scheme.name for scheme in schemes if scheme.location == "query"]
    names += [param.name for param in outgoing.operation.params if param.secret]
    if name in names and urls.value_of(pair) in outgoing.secrets:
        return True
    return urls.value_of(pair) in options.http.params.get_list(name)


def _add_cookies(request: httpx2.Request, cookies: list[str]) -> None:
    ours = [cookie.strip() for cookie in cookies if cookie.strip()]
    if ours:
        kept = [
            cookie.strip() for cookie in request.headers.get("cookie", "").split(";")
        ]
        text = "; ".join(filter(None, urls.overlaid(kept, ours)))
        request.headers.update({b"cookie": checked_header("Cookie", text).encode()})


def transmit(
    outgoing: Outgoing, request: httpx2.Request, trusted: bool
) -> Flow[httpx2.Response]:
    """Send a request. Only a success that is to be streamed is left unread."""
    options = outgoing.options
    if options.http.is_closed:
        raise UsageError("The http_client is closed.")
    # httpx2 puts an answer's cookies in the client's jar. A shallow copy shares the
    # connections, and lets each identity have a jar of its own.
    http: Any = copy.copy(options.http)
    http.cookies = options.identity.cookies.jar if trusted else None
    may_sign = trusted and options.uses_http_credentials
    auth = httpx2.USE_CLIENT_DEFAULT if may_sign else None

    def send() -> Any:
        stream = outgoing.stream
        return http.send(request, stream=stream, auth=auth, follow_redirects=False)

    with hidden_from_logs(outgoing.secrets):
        response: httpx2.Response = yield Step(send, send)
    remove_credentials(outgoing, response)
    status = response.status_code
    if outgoing.stream and not (
        status < 300 and is_success(outgoing.operation, status)
    ):
        try:
            yield Step(response.read, response.aread)
        finally:
            yield Step(response.close, response.aclose)
    return response
