"""The `workspaces` collection."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import resources
from .._runtime.paging import AsyncPager, Pager
from .._runtime.resource import NodeBase

if TYPE_CHECKING:
    from .._client import AsyncClient, Client
    from ..inner import AsyncInner, Inner


class WorkspaceListing(NodeBase):
    """The `workspaces` collection."""

    parent: Client
    _api: Inner

    # GENMHASH:462C474176FD4FE85E74D84B3991B948:0285002F19E0A52AD7F3281C2B32C2A6
    def list(self, *, max_results: int | None = None) -> Pager[resources.Workspace]:
        """List a subscription's workspaces.

        Args:
            max_results: The most items that one page may hold.
        """
        items = self._api.workspaces.iter_list(max_results=max_results)
        return items.map(lambda item: resources.Workspace._found(self, item))


class AsyncWorkspaceListing(NodeBase):
    """The `workspaces` collection."""

    parent: AsyncClient
    _api: AsyncInner

    # GENMHASH:3971EB635DD2AF6B29ECC75C12C12245:6E5B4F126E4E391CD099F1D2FED8BA8D
    def list(
        self, *, max_results: int | None = None
    ) -> AsyncPager[resources.AsyncWorkspace]:
        """List a subscription's workspaces.

        Args:
            max_results: The most items that one page may hold.
        """
        items = self._api.workspaces.iter_list(max_results=max_results)
        return items.map(lambda item: resources.AsyncWorkspace._found(self, item))
