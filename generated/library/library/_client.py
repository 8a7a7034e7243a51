"""The clients."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Self

import httpx2

from . import inner, models, resources
from ._runtime.auth import AsyncBearerAuth, AsyncSecret, BearerAuth, Secret
from ._runtime.client import AsyncBaseClient, BaseClient
from ._runtime.identity import UNCHANGED, Unchanged
from ._runtime.operation import Scheme, Server, Service, Variable
from ._runtime.streaming import AsyncStream, ServerEvent, Stream

if TYPE_CHECKING:
    from .inner import AsyncInner, Inner

_SERVICE = Service(
    user_agent="library-python",
    server=Server(
        "https://{branch}.library.example.com/v1",
        {"branch": Variable("branch", default="central")},
    ),
    schemes={
        "api_key": Scheme("api_key", location="header", name="X-API-Key"),
        "oauth": Scheme(
            "bearer",
            token_url="https://login.example.com/oauth/token",
            scopes=["library"],
        ),
    },
)


class Client(BaseClient):
    """A client of Library."""

    # GENMHASH:D8207D53B7DB6E773A3D6187EA1BC8CD:B3006C855BC663D0788D94909EA89858
    def __init__(
        self,
        *,
        api_key: Secret | None = None,
        oauth: BearerAuth | None = None,
        branch: str | None = None,
        base_url: str | None = None,
        http_client: httpx2.Client | None = None,
        timeout: float | httpx2.Timeout | None = None,
        max_retries: int | None = None,
        headers: Mapping[str, str] | None = None,
        query: Mapping[str, object] | None = None,
        polling_interval: float | None = None,
        polling_timeout: float | None = None,
        retry_all_methods: bool | None = None,
        trusted_origins: Sequence[str] | None = None,
    ) -> None:
        """Makes a client. No request is sent.

        Args:
            api_key: An API key, or a function that gives one.
            oauth: A token, a function that gives one, or a token credential. A
                `(client_id, client_secret)` pair is exchanged for tokens.
            branch: The branch whose shelves to use.
            base_url: Replaces the service's URL, base path included.
            http_client: Sends the requests. It is never changed or closed.
            timeout: Seconds to wait on the network.
            max_retries: How often a request that failed harmlessly is sent again.
            headers: Sent with every request.
            query: Added to the query of every request, whether the API lists it or
                not.
            polling_interval: Seconds between polls, whatever the service suggests.
            polling_timeout: Seconds to wait for a long-running operation.
            retry_all_methods: Whether to retry requests that may not be safe to
                repeat.
            trusted_origins: Other origins that may be sent the credentials.
        """
        super().__init__(
            _SERVICE,
            credentials={"api_key": api_key, "oauth": oauth},
            values={"branch": branch},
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

    # GENMHASH:B3EA1081C92E14AB5DA0C334252CC2CA:BF13555C51F46852F27C72E675120834
    def with_options(
        self,
        *,
        api_key: Secret | Unchanged | None = UNCHANGED,
        oauth: BearerAuth | Unchanged | None = UNCHANGED,
        branch: str | None = None,
        base_url: str | None = None,
        http_client: httpx2.Client | None = None,
        timeout: float | httpx2.Timeout | None = None,
        max_retries: int | None = None,
        headers: Mapping[str, str] | None = None,
        query: Mapping[str, object] | None = None,
        polling_interval: float | None = None,
        polling_timeout: float | None = None,
        retry_all_methods: bool | None = None,
        trusted_origins: Sequence[str] | None = None,
    ) -> Self:
        """A copy with these settings changed, which shares this one's connections.

        A credential makes it another identity, without this one's credentials and
        cookies. None signs it out.
        """
        return self._with_options(
            credentials={"api_key": api_key, "oauth": oauth},
            values={"branch": branch},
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

    # GENMHASH:382FBBB20F738343977A5ADF7135250A:81A1507154297AE660640A9A046B37EF
    @property
    def inner(self) -> Inner:
        """Every operation of the API, one request each."""
        return inner.Inner(self._session)

    # GENMHASH:053C65FA9ED49E0F9F5AA81E6B9092DD:856AE3D40057D5E7AF59DF5B16AE95FD
    @property
    def _api(self) -> Inner:
        """The inner layer as fluent methods use it: it waits for pending work."""
        return inner.Inner(self._session.for_fluent_layer())

    # GENMHASH:38E8F73E55CFA20399AAE597A3FAD81B:1985929C6F8CFD3C628E206460ED968B
    def watch_events(self) -> Stream[ServerEvent[models.LoanEvent]]:
        """Follow loans as they change."""
        return self._api.events.watch_events()

    # GENMHASH:A820EAD7C4344601B59ABBD3B806C14C:E2EC1446B826A2AA344FEDC857DD739D
    @property
    def books(self) -> resources.BookCollection:
        """The `books` collection. Costs no request."""
        return resources.BookCollection(self)

    # GENMHASH:A06BC2EF7BC59A9127BB2F506EE0A980:420B26EF28726AB9B2503D8142DFE5D9
    @property
    def policy(self) -> resources.PolicyRef:
        """The `policy` singleton. Costs no request."""
        return resources.PolicyRef(self)


class AsyncClient(AsyncBaseClient):
    """An async client of Library."""

    # GENMHASH:FD2090A484F0BA3C7677C2DFCC67866C:B3006C855BC663D0788D94909EA89858
    def __init__(
        self,
        *,
        api_key: AsyncSecret | None = None,
        oauth: AsyncBearerAuth | None = None,
        branch: str | None = None,
        base_url: str | None = None,
        http_client: httpx2.AsyncClient | None = None,
        timeout: float | httpx2.Timeout | None = None,
        max_retries: int | None = None,
        headers: Mapping[str, str] | None = None,
        query: Mapping[str, object] | None = None,
        polling_interval: float | None = None,
        polling_timeout: float | None = None,
        retry_all_methods: bool | None = None,
        trusted_origins: Sequence[str] | None = None,
    ) -> None:
        """Makes a client. No request is sent.

        Args:
            api_key: An API key, or a function that gives one.
            oauth: A token, a function that gives one, or a token credential. A
                `(client_id, client_secret)` pair is exchanged for tokens.
            branch: The branch whose shelves to use.
            base_url: Replaces the service's URL, base path included.
            http_client: Sends the requests. It is never changed or closed.
            timeout: Seconds to wait on the network.
            max_retries: How often a request that failed harmlessly is sent again.
            headers: Sent with every request.
            query: Added to the query of every request, whether the API lists it or
                not.
            polling_interval: Seconds between polls, whatever the service suggests.
            polling_timeout: Seconds to wait for a long-running operation.
            retry_all_methods: Whether to retry requests that may not be safe to
                repeat.
            trusted_origins: Other origins that may be sent the credentials.
        """
        super().__init__(
            _SERVICE,
            credentials={"api_key": api_key, "oauth": oauth},
            values={"branch": branch},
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

    # GENMHASH:15F3994406AD57C7C2F4423DD698068D:BF13555C51F46852F27C72E675120834
    def with_options(
        self,
        *,
        api_key: AsyncSecret | Unchanged | None = UNCHANGED,
        oauth: AsyncBearerAuth | Unchanged | None = UNCHANGED,
        branch: str | None = None,
        base_url: str | None = None,
        http_client: httpx2.AsyncClient | None = None,
        timeout: float | httpx2.Timeout | None = None,
        max_retries: int | None = None,
        headers: Mapping[str, str] | None = None,
        query: Mapping[str, object] | None = None,
        polling_interval: float | None = None,
        polling_timeout: float | None = None,
        retry_all_methods: bool | None = None,
        trusted_origins: Sequence[str] | None = None,
    ) -> Self:
        """A copy with these settings changed, which shares this one's connections.

        A credential makes it another identity, without this one's credentials and
        cookies. None signs it out.
        """
        return self._with_options(
            credentials={"api_key": api_key, "oauth": oauth},
            values={"branch": branch},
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

    # GENMHASH:A2206942A105E84FC63E104637C01CA5:E00FD050CE60665B5A43F82FA6F81FF5
    @property
    def inner(self) -> AsyncInner:
        """Every operation of the API, one request each."""
        return inner.AsyncInner(self._session)

    # GENMHASH:6FF29BE9108402ED2C49FDA4F0420609:DFEF21F6CC86FCD92C2F7AA32BDF9241
    @property
    def _api(self) -> AsyncInner:
        """The inner layer as fluent methods use it: it waits for pending work."""
        return inner.AsyncInner(self._session.for_fluent_layer())

    # GENMHASH:D5527E4070BDFA0AFD93DD7F379B95E1:3C582F8AFF7F98298012E0E5675644FA
    async def watch_events(self) -> AsyncStream[ServerEvent[models.LoanEvent]]:
        """Follow loans as they change."""
        return await self._api.events.watch_events()

    # GENMHASH:1C3DE3AD97E36FB5BA2A2446B4F07D80:1A04855E3BBD2906C86DC4BF3674F142
    @property
    def books(self) -> resources.AsyncBookCollection:
        """The `books` collection. Costs no request."""
        return resources.AsyncBookCollection(self)

    # GENMHASH:5748053C620DC8F42E5CE4C57A9FFA66:A6AEA98794D92A902F6A027CC96D7DA3
    @property
    def policy(self) -> resources.AsyncPolicyRef:
        """The `policy` singleton. Costs no request."""
        return resources.AsyncPolicyRef(self)
