"""The `operations` operations."""

from __future__ import annotations

from .. import models
from .._runtime.client import AsyncOperations, Operations
from .._runtime.operation import Operation, Paging, Param
from .._runtime.paging import AsyncPager, Pager

_LIST = Operation(
    "GET",
    "/providers/Microsoft.BatchAI/operations",
    params=[Param("query", "api-version", client="api_version", default="2018-05-01")],
    responses={200: "models.OperationListResult"},
    security=[["azure_auth"]],
    paging=Paging("link", items=["value"], next=["nextLink"]),
)


class OperationsOperations(Operations):
    """The `operations` operations, one request each."""

    # GENMHASH:BE7893DC0F9B58F3B2106D15A5D98924:A11B1A3B6ADCF27B8A5287AF2CB49671
    def list(self) -> models.OperationListResult:
        """List what the service can do."""
        return self._session.call(_LIST)

    # GENMHASH:35AB4A1EEBA477BDAA1869966D0022A3:86BC165C95EC27D48D052A5BB0A18AB3
    def iter_list(self) -> Pager[models.Operation]:
        """List what the service can do.

        Gives the items of every page, fetching pages as they are needed.
        """
        return self._session.pages(_LIST)


class AsyncOperationsOperations(AsyncOperations):
    """The `operations` operations, one request each."""

    # GENMHASH:CCCAD745D8AEA9A4ED9DCC55F097A419:CB42C1A9F11AF47DD052E7B2ED0D4AE6
    async def list(self) -> models.OperationListResult:
        """List what the service can do."""
        return await self._session.call(_LIST)

    # GENMHASH:F1E59A52DCDA0F29AC96DA08457ED56C:86BC165C95EC27D48D052A5BB0A18AB3
    def iter_list(self) -> AsyncPager[models.Operation]:
        """List what the service can do.

        Gives the items of every page, fetching pages as they are needed.
        """
        return self._session.pages(_LIST)
