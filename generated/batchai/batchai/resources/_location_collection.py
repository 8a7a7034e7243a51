"""The `locations` collection."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import resources
from .._runtime.keys import KeyFinder
from .._runtime.resource import NodeBase, ReferenceBase

if TYPE_CHECKING:
    from .._client import AsyncClient, Client
    from ..inner import AsyncInner, Inner

_KEYS = KeyFinder(
    "/subscriptions/{subscriptionId}/providers/Microsoft.BatchAI/locations/{location}",
    route={"LocationRef": 1},
    fields=[None],
    client={"subscriptionId": "subscription_id"},
)


class LocationCollection(NodeBase):
    """The `locations` collection."""

    parent: Client
    _api: Inner

    # GENMHASH:9ECFD85F37379D0A4738564807769CC6:D59D04E8F49426BA5240F3C3C0062183
    def __call__(self, location: str) -> LocationRef:
        """A reference to one item. Costs no request.

        Args:
            location: The region, such as `eastus`.
        """
        return LocationRef(self.parent, location)


class LocationRef(ReferenceBase):
    """A reference to one item of `locations`."""

    parent: Client
    _api: Inner
    _keys = _KEYS

    # GENMHASH:02018A05F47A7015D1B3009BBA64FAE0:D81498AE7EC8C00483E92A15A45CC86D
    @property
    def usages(self) -> resources.UsageCollection:
        """The `usages` collection. Costs no request."""
        return resources.UsageCollection(self)


class AsyncLocationCollection(NodeBase):
    """The `locations` collection."""

    parent: AsyncClient
    _api: AsyncInner

    # GENMHASH:0B3D337234082E0AA353FDEB2E7B8D63:19458BAD17876611D6E420E768B329A5
    def __call__(self, location: str) -> AsyncLocationRef:
        """A reference to one item. Costs no request.

        Args:
            location: The region, such as `eastus`.
        """
        return AsyncLocationRef(self.parent, location)


class AsyncLocationRef(ReferenceBase):
    """A reference to one item of `locations`."""

    parent: AsyncClient
    _api: AsyncInner
    _keys = _KEYS

    # GENMHASH:3FBDB74C3F07916DBAE80F89870781EE:C2371D60B405E01A63C89F61C7D5DD5D
    @property
    def usages(self) -> resources.AsyncUsageCollection:
        """The `usages` collection. Costs no request."""
        return resources.AsyncUsageCollection(self)
