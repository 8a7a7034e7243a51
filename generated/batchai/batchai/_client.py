"""The clients."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Self

import httpx2

from . import inner, resources
from ._runtime.auth import AsyncBearerAuth, BearerAuth
from ._runtime.client import AsyncBaseClient, BaseClient
from ._runtime.identity import UNCHANGED, Unchanged
from ._runtime.operation import Scheme, Server, Service

if TYPE_CHECKING:
    from .inner import AsyncInner, Inner

_SERVICE = Service(
    user_agent="batchai-python",
    server=Server("https://management.azure.com"),
    schemes={
        "azure_auth": Scheme("bearer", scopes=["https://management.azure.com/.default"])
    },
    convention="azure-management",
)


class Client(BaseClient):
    """A client of Batch AI."""

    # GENMHASH:4BEF415F21D3261C1D31C0D01ACE3B74:8692668CF958DB366B1E7E4881EBFD72
    def __init__(
        self,
        *,
        azure_auth: BearerAuth | None = None,
        api_version: str | None = None,
        subscription_id: str | None = None,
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
            azure_auth: A token, a function that gives one, or a token credential.
            api_version: Which version of the API to speak.
            subscription_id: The Azure subscription to work in.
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
            credentials={"azure_auth": azure_auth},
            values={"api_version": api_version, "subscription_id": subscription_id},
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

    # GENMHASH:9BB3B0F71CD82C4574D28B16934EFC66:4D588A93D83294CB59B38E28D318A779
    def with_options(
        self,
        *,
        azure_auth: BearerAuth | Unchanged | None = UNCHANGED,
        api_version: str | None = None,
        subscription_id: str | None = None,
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
            credentials={"azure_auth": azure_auth},
            values={"api_version": api_version, "subscription_id": subscription_id},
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

    # GENMHASH:45B53594FB59AAE025AC811381CD5872:5EC3FB05B2131FFCF74EDAD52B7F5DE1
    @property
    def locations(self) -> resources.LocationCollection:
        """The `locations` collection. Costs no request."""
        return resources.LocationCollection(self)

    # GENMHASH:4CAC785CBFF4F194EBE657E467696A02:6D65BB9A1E5B9BD3BEDA64009188F624
    @property
    def operations(self) -> resources.OperationCollection:
        """The `operations` collection. Costs no request."""
        return resources.OperationCollection(self)

    # GENMHASH:4CF4DAD634BAE016E913A2D53EC56574:49EB43F589FC6334C80BE797872292CB
    @property
    def resource_groups(self) -> resources.ResourceGroupCollection:
        """The `resourceGroups` collection. Costs no request."""
        return resources.ResourceGroupCollection(self)

    # GENMHASH:F29B2002358EF7593FA71A834F5AB56C:23097DF6830012F1B45329516E982901
    @property
    def workspaces(self) -> resources.WorkspaceListing:
        """The `workspaces` collection. Costs no request."""
        return resources.WorkspaceListing(self)


class AsyncClient(AsyncBaseClient):
    """An async client of Batch AI."""

    # GENMHASH:8C257DE570EAE3799CFB398F4A4DE175:8692668CF958DB366B1E7E4881EBFD72
    def __init__(
        self,
        *,
        azure_auth: AsyncBearerAuth | None = None,
        api_version: str | None = None,
        subscription_id: str | None = None,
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
            azure_auth: A token, a function that gives one, or a token credential.
            api_version: Which version of the API to speak.
            subscription_id: The Azure subscription to work in.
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
            credentials={"azure_auth": azure_auth},
            values={"api_version": api_version, "subscription_id": subscription_id},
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

    # GENMHASH:7DBF6AB95022A4DDA79DA6915F972C63:4D588A93D83294CB59B38E28D318A779
    def with_options(
        self,
        *,
        azure_auth: AsyncBearerAuth | Unchanged | None = UNCHANGED,
        api_version: str | None = None,
        subscription_id: str | None = None,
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
            credentials={"azure_auth": azure_auth},
            values={"api_version": api_version, "subscription_id": subscription_id},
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

    # GENMHASH:F9D4B8F3063E3CD338DF745E5AE3CDB0:25E6C3DFE201596709529C31D915CF37
    @property
    def locations(self) -> resources.AsyncLocationCollection:
        """The `locations` collection. Costs no request."""
        return resources.AsyncLocationCollection(self)

    # GENMHASH:84E1D83A3EF311D04C33B2B8FBB9857C:A87FA7AF66C6D76786EDF24148EAF929
    @property
    def operations(self) -> resources.AsyncOperationCollection:
        """The `operations` collection. Costs no request."""
        return resources.AsyncOperationCollection(self)

    # GENMHASH:14EDE73308F7097CF5227933DF109C58:437782C34AB1F178D37E3A4D727CFBDD
    @property
    def resource_groups(self) -> resources.AsyncResourceGroupCollection:
        """The `resourceGroups` collection. Costs no request."""
        return resources.AsyncResourceGroupCollection(self)

    # GENMHASH:17B9D32BEF64C05D4F25F12032F27504:56D9109C839EF60A9A32BA01803E28BD
    @property
    def workspaces(self) -> resources.AsyncWorkspaceListing:
        """The `workspaces` collection. Costs no request."""
        return resources.AsyncWorkspaceListing(self)
