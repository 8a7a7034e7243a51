"""The `operations` collection."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import models
from .._runtime.paging import AsyncPager, Pager
from .._runtime.resource import NodeBase

if TYPE_CHECKING:
    from .._client import AsyncClient, Client
    from ..inner import AsyncInner, Inner


class OperationCollection(NodeBase):
    """The `operations` collection."""

    parent: Client
    _api: Inner

    # GENMHASH:EC2946CB9A3D10F887CDA770DC258439:4114B1CCCBF5C49B0824DD441D3BC8D2
    def list(self) -> Pager[models.Operation]:
        """List what the service can do."""
        return self._api.operations.iter_list()


class AsyncOperationCollection(NodeBase):
    """The `operations` collection."""

    parent: AsyncClient
    _api: AsyncInner

    # GENMHASH:AA500D548EEA2233929255791E6BD017:4114B1CCCBF5C49B0824DD441D3BC8D2
    def list(self) -> AsyncPager[models.Operation]:
        """List what the service can do."""
        return self._api.operations.iter_list()
