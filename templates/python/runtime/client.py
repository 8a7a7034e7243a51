"""What generated clients and groups of operations are built on."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import fields, replace
from typing import Any, ClassVar, Generic, Self, TypeVar, Unpack

import httpx2

from .custom_request import custom_request
from .environment import base_url_of, first_credentials
from .errors import UsageError
from .flow import arun, run
from .identity import Identity
from .media import is_object
from .operation import Service
from .options import HttpClient, Options, Pool
from .request import Arguments
from .session import AsyncSession, Session
from .urls import shown

S = TypeVar("S", Session, AsyncSession)


class _Client(Generic[S]):
    _http_class: ClassVar[type[HttpClient]]
    _session_class: type[S]

    def __init__(
        self,
        service: Service,
        *,
        credentials: Mapping[str, object] | None = None,
        values: Mapping[str, object] | None = None,
        environment: str | None = None,
        base_url: str | httpx2.URL | None = None,
        http_client: HttpClient | None = None,
        timeout: float | httpx2.Timeout | None = None,
        max_retries: int | None = None,
        headers: Mapping[str, str] | None = None,
        query: Mapping[str, object] | None = None,
        polling_interval: float | None = None,
        polling_timeout: float | None = None,
        retry_all_methods: bool | None = None,
        trusted_origins: Iterable[str] | None = None,
    ) -> None:
        if base_url is None and environment is None:
            base_url = base_url_of(service)
        options = Options(service, Pool(self._http_class)).changed(
            values=values,
            environment=environment,
            base_url=base_url,
            http_client=http_client,
            timeout=timeout,
            max_retries=max_retries,
            headers=headers,
            query=query,
            polling_interval=polling_interval,
            polling_timeout=polling_timeout,
            retry_all_methods=retry_all_methods,
            trusted_origins=trusted_origins,
        )
        identity = Identity().replaced(first_credentials(options, credentials or {}))
        options = replace(options, identity=identity, uses_http_credentials=True)
        self._session: S = self._session_class(options)
        self._owns_pool = True

    def _with_options(self, **keywords: Any) -> Self:
        """A copy that shares the connections. None changes only a credential."""
        options = self._session.options
        settings = {field.name for field in fields(options)}
        settings -= {"service", "pool", "tokens", "identity"}
        changes: dict[str, Any] = {"credentials": {}, "values": {}}
        for name, value in keywords.items():
            if name in changes and is_object(value):
                changes[name].update(value)
            elif name in settings - {"credentials", "values"}:
                changes[name] = value
            elif name in (options.service.schemes or {}):
                changes["credentials"][name] = value
            else:
                changes["values"][name] = value
        return self._copy(options.changed(**changes))

    def _copy(self, options: Options) -> Self:
        # Not a copy of `__dict__`, where cached members hold the old session.
        copy = object.__new__(type(self))
        copy._session = self._session_class(options)
        copy._owns_pool = False
        return copy

    def _detach(self) -> HttpClient | None:
        return self._session.options.pool.detach() if self._owns_pool else None

    def __repr__(self) -> str:
        try:
            place = f" for {shown(self._session.options.endpoint())}"
        except UsageError:
            place = ""
        return f"<{type(self).__name__}{place}>"


class BaseClient(_Client[Session]):
    """The base of the generated `Client`."""

    _http_class = httpx2.Client
    _session_class = Session

    def _request(
        self, method: str, target: str, **arguments: Unpack[Arguments]
    ) -> httpx2.Response:
        return run(custom_request(self._session.options, method, target, arguments))

    def close(self) -> None:
        """Close the connections that this client opened.

        An `http_client` that was passed in stays open, and so does the client that
        this one was copied from.
        """
        http = self._detach()
        if isinstance(http, httpx2.Client):
            http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


class AsyncBaseClient(_Client[AsyncSession]):
    """The base of the generated `AsyncClient`."""

    _http_class = httpx2.AsyncClient
    _session_class = AsyncSession

    async def _request(
        self, method: str, target: str, **arguments: Unpack[Arguments]
    ) -> httpx2.Response:
        return await arun(
            custom_request(self._session.options, method, target, arguments)
        )

    async def aclose(self) -> None:
        """Close the connections that this client opened.

        An `http_client` that was passed in stays open, and so does the client that
        this one was copied from.
        """
        http = self._detach()
        if isinstance(http, httpx2.AsyncClient):
            await http.aclose()

    async def close(self) -> None:
        """The same as `aclose()`."""
        await self.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.aclose()


class Operations:
    """The base of a group of operations."""

    def __init__(self, session: Session) -> None:
        self._session = session


class AsyncOperations:
    """The base of a group of async operations."""

    def __init__(self, session: AsyncSession) -> None:
        self._session = session
