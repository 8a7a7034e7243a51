"""The `resourceGroups` collection."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import resources
from .._runtime.keys import KeyFinder
from .._runtime.resource import NodeBase, ReferenceBase

if TYPE_CHECKING:
    from .._client import AsyncClient, Client
    from ..inner import AsyncInner, Inner

_KEYS = KeyFinder(
    "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}",
    route={"ResourceGroupRef": 1},
    fields=[None],
    client={"subscriptionId": "subscription_id"},
)


class ResourceGroupCollection(NodeBase):
    """The `resourceGroups` collection."""

    parent: Client
    _api: Inner

    # GENMHASH:A50B2A3DF092DEFB9CE295FAEDE72EF8:03C4AC80CFB49EE3E99B15F76A0A098B
    def __call__(self, resource_group_name: str) -> ResourceGroupRef:
        """A reference to one item. Costs no request.

        Args:
            resource_group_name: The resource group's name.
        """
        return ResourceGroupRef(self.parent, resource_group_name)


class ResourceGroupRef(ReferenceBase):
    """A reference to one item of `resourceGroups`."""

    parent: Client
    _api: Inner
    _keys = _KEYS

    # GENMHASH:B813A7334072EC4C1A43C3043AD73E28:80BBB80E9A1162E8813085AB574802E4
    @property
    def workspaces(self) -> resources.WorkspaceCollection:
        """The `workspaces` collection. Costs no request."""
        return resources.WorkspaceCollection(self)


class AsyncResourceGroupCollection(NodeBase):
    """The `resourceGroups` collection."""

    parent: AsyncClient
    _api: AsyncInner

    # GENMHASH:E8AF9E0B29157F872C1C63CA3865ABC2:FB345E945F8CFA9FF7CE01C548528A52
    def __call__(self, resource_group_name: str) -> AsyncResourceGroupRef:
        """A reference to one item. Costs no request.

        Args:
            resource_group_name: The resource group's name.
        """
        return AsyncResourceGroupRef(self.parent, resource_group_name)


class AsyncResourceGroupRef(ReferenceBase):
    """A reference to one item of `resourceGroups`."""

    parent: AsyncClient
    _api: AsyncInner
    _keys = _KEYS

    # GENMHASH:5E8C81AFD58E90F5AD8D7B3D82D88F92:F0B3C1806DE9AC0B9CD127D4E2394C96
    @property
    def workspaces(self) -> resources.AsyncWorkspaceCollection:
        """The `workspaces` collection. Costs no request."""
        return resources.AsyncWorkspaceCollection(self)
