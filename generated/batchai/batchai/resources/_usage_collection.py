"""The `usages` collection."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import models, resources
from .._runtime.paging import AsyncPager, Pager
from .._runtime.resource import NodeBase

if TYPE_CHECKING:
    from ..inner import AsyncInner, Inner


class UsageCollection(NodeBase):
    """The `usages` collection."""

    parent: resources.LocationRef
    _api: Inner

    # GENMHASH:9E7CD0A11036BF32C053904CC2990900:735FF6190B26A19C5D4EEBCE6C0D9F49
    def list(self) -> Pager[models.Usage]:
        """List a region's quotas and how much of each is in use."""
        return self._api.usages.iter_list(*self._path)


class AsyncUsageCollection(NodeBase):
    """The `usages` collection."""

    parent: resources.AsyncLocationRef
    _api: AsyncInner

    # GENMHASH:101CAFC9AAAD40096A3551CF1946C0FF:735FF6190B26A19C5D4EEBCE6C0D9F49
    def list(self) -> AsyncPager[models.Usage]:
        """List a region's quotas and how much of each is in use."""
        return self._api.usages.iter_list(*self._path)
