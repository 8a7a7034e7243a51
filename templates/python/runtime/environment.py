"""The server and credentials from environment variables, for a client given none."""

from __future__ import annotations

import os
from collections.abc import Mapping

import httpx2

from .errors import UsageError
from .identity import NOT_GIVEN
from .operation import Scheme, Service
from .options import Options
from .urls import absolute_url


def base_url_of(service: Service) -> httpx2.URL | None:
    """The URL in the service's variable. An empty one is not set."""
    text = os.environ.get(service.base_url_variable, "").strip()
    return absolute_url(text, service.base_url_variable) if text else None


def first_credentials(
    options: Options, keywords: Mapping[str, object]
) -> dict[str, object]:
    """Those that a new client was passed, even as None; else the environment's."""
    given = {name: value for name, value in keywords.items() if value is not NOT_GIVEN}
    if given or _has_other_credentials(options):
        return given
    schemes = options.service.schemes or {}
    return {keyword: _read(scheme) for keyword, scheme in schemes.items()}


def _read(scheme: Scheme) -> str | tuple[str, str] | None:
    values = {name: os.environ.get(name) for name in scheme.variables}
    if not any(values.values()):
        return None
    texts = [value.strip() for value in values.values() if value is not None]
    if len(texts) < len(values):
        raise UsageError(f"Set both of {' and '.join(values)}, or neither.")
    if len(texts) == 2:
        return texts[0], texts[1]
    if scheme.kind == "basic" and ":" not in texts[0]:
        raise UsageError(f"{scheme.variables[0]} must be user:password.")
    return texts[0]


def _has_other_credentials(options: Options) -> bool:
    """Whether the caller signs in by headers, a query, a URL or an `http_client`."""
    http, service = options.http_client, options.service
    headers, query, cookies = dict(options.headers), set(options.query), set[str]()
    urls = [options.base_url]
    if http is not None:
        headers = {**http.headers, **headers}
        query.update(http.params)
        cookies.update(http.cookies)
        urls.append(http.base_url)
    for cookie in headers.get("cookie", "").split(";"):
        cookies.add(cookie.partition("=")[0].strip())
    return bool(
        (http is not None and http.auth)
        or any(url and url.userinfo for url in urls)
        or headers.keys() & {"authorization", *service.names_in("header")}
        or query & service.names_in("query")
        or cookies & service.names_in("cookie")
    )
