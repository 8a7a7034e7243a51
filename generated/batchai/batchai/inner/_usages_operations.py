"""The `usages` operations."""

from __future__ import annotations

from .. import models
from .._runtime.client import AsyncOperations, Operations
from .._runtime.operation import Operation, Paging, Param
from .._runtime.paging import AsyncPager, Pager

_LIST = Operation(
    "GET",
    "/subscriptions/{subscriptionId}/providers/Microsoft.BatchAI/locations/{location}/usages",
    params=[
        Param("path", "subscriptionId", client="subscription_id", required=True),
        Param("query", "api-version", client="api_version", default="2018-05-01"),
    ],
    responses={200: "models.ListUsagesResult"},
    security=[["azure_auth"]],
    paging=Paging("link", items=["value"], next=["nextLink"]),
)


class UsagesOperations(Operations):
    """The `usages` operations, one request each."""

    # GENMHASH:B4FB9756987F0A19198D2810F176559F:303BF525488DFB4612971ACC99EAA06F
    def list(self, location: str) -> models.ListUsagesResult:
        """List a region's quotas and how much of each is in use.

        Args:
            location: The region, such as `eastus`.
        """
        return self._session.call(_LIST, path=[location])

    # GENMHASH:69CE4F3CD7BE555E5367140E4DD02500:24B189CC596A09C079CEAABFB289431C
    def iter_list(self, location: str) -> Pager[models.Usage]:
        """List a region's quotas and how much of each is in use.

        Gives the items of every page, fetching pages as they are needed.
        """
        return self._session.pages(_LIST, path=[location])


class AsyncUsagesOperations(AsyncOperations):
    """The `usages` operations, one request each."""

    # GENMHASH:F2208BEA4D572CA2CCF435986BA8068C:4535F88B52E5A535E511923D48988A93
    async def list(self, location: str) -> models.ListUsagesResult:
        """List a region's quotas and how much of each is in use.

        Args:
            location: The region, such as `eastus`.
        """
        return await self._session.call(_LIST, path=[location])

    # GENMHASH:268DB7272D7D3ED26AC2A760B4D7F341:24B189CC596A09C079CEAABFB289431C
    def iter_list(self, location: str) -> AsyncPager[models.Usage]:
        """List a region's quotas and how much of each is in use.

        Gives the items of every page, fetching pages as they are needed.
        """
        return self._session.pages(_LIST, path=[location])
