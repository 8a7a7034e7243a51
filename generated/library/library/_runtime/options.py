"""A client's settings, and what it shares with its copies."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import httpx2

from .auth import TokenCache
from .errors import UsageError
from .flow import Step, sleep
from .operation import Server, Service
from .styles import checked_header
from .urls import Origin, absolute_url, origin, server_url

HttpClient = httpx2.Client | httpx2.AsyncClient

_TIMEOUT = httpx2.Timeout(60, connect=10)
_NUMBERS = ("max_retries", "polling_interval", "polling_timeout")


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
    credentials: Mapping[str, object] = field(default_factory=dict[str, object])
    values: Mapping[str, object] = field(default_factory=dict[str, object])
    base_url: httpx2.URL | None = None
    http_client: HttpClient | None = None
    timeout: float | httpx2.Timeout | None = None
    max_retries: int = 3
    headers: Mapping[str, str] = field(default_factory=dict[str, str])
    polling_interval: float | None = None
    polling_timeout: float | None = None
    retry_all_methods: bool = False
    trusted_origins: frozenset[Origin] = frozenset()
    sleeps: bool = True
    """False against the fake service, where there is nothing to wait for."""

    def changed(self, **keywords: Any) -> Options:
        """A copy with the keywords that are not None. Mappings are merged."""
        new = _given(keywords)
        for name in ("credentials", "values"):
            new[name] = {**getattr(self, name), **_given(new.get(name, {}))}
        new["headers"] = {**self.headers, **_headers(new.get("headers", {}))}
        if "base_url" in new:
            new["base_url"] = absolute_url(new["base_url"], "base_url")
        if "trusted_origins" in new:
            new["trusted_origins"] = _origins(new["trusted_origins"])
        if "http_client" in new and not isinstance(new["http_client"], self.pool.kind):
            raise UsageError(
                f"http_client must be an httpx2.{self.pool.kind.__name__}."
            )
        for name in _NUMBERS:
            if not new.get(name, 0) >= 0:
                raise UsageError(f"{name} must be 0 or more.")
        return replace(self, **new)

    @property
    def http(self) -> HttpClient:
        return self.http_client or self.pool.client()

    def pause(self, seconds: float) -> Step:
        return sleep(seconds if self.sleeps else 0)

    def endpoint(self, server: Server | None = None) -> httpx2.URL:
        """The URL that paths are added to: the client's, or an operation's own."""
        if self.base_url is not None:
            return self.base_url
        text = server_url(server or self.service.server, self.values)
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
