"""The `workspaces` operations."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from .. import models
from .._runtime.client import AsyncOperations, Operations
from .._runtime.operation import Body, Operation, Paging, Param, Polling
from .._runtime.paging import AsyncPager, Pager
from .._runtime.polling import AsyncPoller, Poller

_LIST = Operation(
    "GET",
    "/subscriptions/{subscriptionId}/providers/Microsoft.BatchAI/workspaces",
    params=[
        Param("path", "subscriptionId", client="subscription_id", required=True),
        Param("query", "api-version", client="api_version", default="2018-05-01"),
    ],
    responses={200: "models.WorkspaceListResult"},
    errors={"default": "models.CloudError"},
    security=[["azure_auth"]],
    paging=Paging("link", items=["value"], next=["nextLink"]),
)

_LIST_BY_RESOURCE_GROUP = Operation(
    "GET",
    "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces",
    params=[
        Param("path", "subscriptionId", client="subscription_id", required=True),
        Param("query", "api-version", client="api_version", default="2018-05-01"),
    ],
    responses={200: "models.WorkspaceListResult"},
    errors={"default": "models.CloudError"},
    security=[["azure_auth"]],
    paging=Paging("link", items=["value"], next=["nextLink"]),
)

_DELETE = Operation(
    "DELETE",
    "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}",
    params=[
        Param("path", "subscriptionId", client="subscription_id", required=True),
        Param("query", "api-version", client="api_version", default="2018-05-01"),
    ],
    responses={200: None, 202: None, 204: None},
    errors={"default": "models.CloudError"},
    security=[["azure_auth"]],
    polling=Polling(),
)

_GET = Operation(
    "GET",
    "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}",
    params=[
        Param("path", "subscriptionId", client="subscription_id", required=True),
        Param("query", "api-version", client="api_version", default="2018-05-01"),
    ],
    responses={200: "models.Workspace"},
    errors={"default": "models.CloudError"},
    security=[["azure_auth"]],
)

_UPDATE = Operation(
    "PATCH",
    "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}",
    params=[
        Param("path", "subscriptionId", client="subscription_id", required=True),
        Param("query", "api-version", client="api_version", default="2018-05-01"),
    ],
    body=Body("application/json", type="models.WorkspaceUpdateParameters"),
    responses={200: "models.Workspace"},
    errors={"default": "models.CloudError"},
    security=[["azure_auth"]],
)

_CREATE = Operation(
    "PUT",
    "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}",
    params=[
        Param("path", "subscriptionId", client="subscription_id", required=True),
        Param("query", "api-version", client="api_version", default="2018-05-01"),
    ],
    body=Body("application/json", type="models.WorkspaceCreateParameters"),
    responses={200: "models.Workspace", 202: None},
    errors={"default": "models.CloudError"},
    security=[["azure_auth"]],
    polling=Polling(result="models.Workspace"),
)


class WorkspacesOperations(Operations):
    """The `workspaces` operations, one request each."""

    # GENMHASH:6CB4564670262232351A9C1B58F35FA6:A2599FDAF48A54D33F266BB6B7B5A578
    def list(self, *, max_results: int | None = None) -> models.WorkspaceListResult:
        """List a subscription's workspaces.

        Args:
            max_results: The most items that one page may hold.
        """
        return self._session.call(_LIST, query={"maxresults": max_results})

    # GENMHASH:E5CEC29558171F2118AD23095E4009FC:EFD3137C323E307ED22027F3DC7B992E
    def iter_list(self, *, max_results: int | None = None) -> Pager[models.Workspace]:
        """List a subscription's workspaces.

        Gives the items of every page, fetching pages as they are needed.
        """
        return self._session.pages(_LIST, query={"maxresults": max_results})

    # GENMHASH:8215F524CD1307300550AD3302776AFE:F61E22101E925ED6201C29E5538B15D9
    def list_by_resource_group(
        self, resource_group_name: str, *, max_results: int | None = None
    ) -> models.WorkspaceListResult:
        """List a resource group's workspaces.

        Args:
            resource_group_name: The resource group's name.
            max_results: The most items that one page may hold.
        """
        return self._session.call(
            _LIST_BY_RESOURCE_GROUP,
            path=[resource_group_name],
            query={"maxresults": max_results},
        )

    # GENMHASH:2314CC727E74F62D05FED1007265880D:53C07F6ADE085DC1F5433766E8B59B8E
    def iter_list_by_resource_group(
        self, resource_group_name: str, *, max_results: int | None = None
    ) -> Pager[models.Workspace]:
        """List a resource group's workspaces.

        Gives the items of every page, fetching pages as they are needed.
        """
        return self._session.pages(
            _LIST_BY_RESOURCE_GROUP,
            path=[resource_group_name],
            query={"maxresults": max_results},
        )

    # GENMHASH:D44A16915FBFC5B54FC32041F7ECEE97:83AF4A81EE830359EE051D31CE2D6799
    def delete(self, resource_group_name: str, workspace_name: str) -> None:
        """Delete a workspace.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
        """
        return self._session.send(_DELETE, path=[resource_group_name, workspace_name])

    # GENMHASH:3DABBD2073162E9209C61D15EE411BBE:068D2C469309270DA1EF53E505E6ADCD
    def begin_delete(
        self, resource_group_name: str, workspace_name: str
    ) -> Poller[None]:
        """Delete a workspace.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return self._session.begin(_DELETE, path=[resource_group_name, workspace_name])

    # GENMHASH:48A542B079AE7FD6D2A940015085EE38:6FC5CCA722995C30581FEF451DF6F11A
    def get(self, resource_group_name: str, workspace_name: str) -> models.Workspace:
        """Fetch a workspace.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
        """
        return self._session.call(_GET, path=[resource_group_name, workspace_name])

    # GENMHASH:62466B44BB0173C9C9D0E931B7EB9F69:C5249EF6AA67AB0878C46355B41C1519
    def update(
        self,
        resource_group_name: str,
        workspace_name: str,
        *,
        body: models.WorkspaceUpdateParameters | Mapping[str, Any],
    ) -> models.Workspace:
        """Change a workspace's tags.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
        """
        return self._session.call(
            _UPDATE, path=[resource_group_name, workspace_name], body=body
        )

    # GENMHASH:720E434554B3B0A809A637D810C68FBD:F47A08C2CC0FF898CBF6F1BAC511DF32
    def create(
        self,
        resource_group_name: str,
        workspace_name: str,
        *,
        body: models.WorkspaceCreateParameters | Mapping[str, Any],
    ) -> models.Workspace | None:
        """Create a workspace.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
        """
        return self._session.call(
            _CREATE, path=[resource_group_name, workspace_name], body=body
        )

    # GENMHASH:13B0B0A832C99ECBEF6E0855BD62043D:60DE77E6759401C2369AF370F5EBCBE2
    def begin_create(
        self,
        resource_group_name: str,
        workspace_name: str,
        *,
        body: models.WorkspaceCreateParameters | Mapping[str, Any],
    ) -> Poller[models.Workspace]:
        """Create a workspace.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return self._session.begin(
            _CREATE, path=[resource_group_name, workspace_name], body=body
        )


class AsyncWorkspacesOperations(AsyncOperations):
    """The `workspaces` operations, one request each."""

    # GENMHASH:9C2C44D159280A324418ADBA6ECF91EC:0C0DA18253D7C78200964426E57C34C9
    async def list(
        self, *, max_results: int | None = None
    ) -> models.WorkspaceListResult:
        """List a subscription's workspaces.

        Args:
            max_results: The most items that one page may hold.
        """
        return await self._session.call(_LIST, query={"maxresults": max_results})

    # GENMHASH:F91348AC2BCB7873573A340694F16932:EFD3137C323E307ED22027F3DC7B992E
    def iter_list(
        self, *, max_results: int | None = None
    ) -> AsyncPager[models.Workspace]:
        """List a subscription's workspaces.

        Gives the items of every page, fetching pages as they are needed.
        """
        return self._session.pages(_LIST, query={"maxresults": max_results})

    # GENMHASH:F80B0D5C2C6CCD50A63CB1CE1DB2DF8D:F3B1A32D67D895C6EBA843F2BB84051A
    async def list_by_resource_group(
        self, resource_group_name: str, *, max_results: int | None = None
    ) -> models.WorkspaceListResult:
        """List a resource group's workspaces.

        Args:
            resource_group_name: The resource group's name.
            max_results: The most items that one page may hold.
        """
        return await self._session.call(
            _LIST_BY_RESOURCE_GROUP,
            path=[resource_group_name],
            query={"maxresults": max_results},
        )

    # GENMHASH:CB0480E187434B30FA9DC20301FC83F5:53C07F6ADE085DC1F5433766E8B59B8E
    def iter_list_by_resource_group(
        self, resource_group_name: str, *, max_results: int | None = None
    ) -> AsyncPager[models.Workspace]:
        """List a resource group's workspaces.

        Gives the items of every page, fetching pages as they are needed.
        """
        return self._session.pages(
            _LIST_BY_RESOURCE_GROUP,
            path=[resource_group_name],
            query={"maxresults": max_results},
        )

    # GENMHASH:5E164F2341ECC00F0AE596F658C2C91A:79908C76D7F00F1DF419DAA155EABC10
    async def delete(self, resource_group_name: str, workspace_name: str) -> None:
        """Delete a workspace.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
        """
        return await self._session.send(
            _DELETE, path=[resource_group_name, workspace_name]
        )

    # GENMHASH:5416B06F11967851AAB3C9A66EEC1F9E:F4ECFA6DA5C88DC38805B1F3C9A28DEB
    async def begin_delete(
        self, resource_group_name: str, workspace_name: str
    ) -> AsyncPoller[None]:
        """Delete a workspace.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return await self._session.begin(
            _DELETE, path=[resource_group_name, workspace_name]
        )

    # GENMHASH:B65AF58F831D0E586DDA3A83CEADFDF8:9F179FC53F1DD15052B3FD6B6CFC9AF5
    async def get(
        self, resource_group_name: str, workspace_name: str
    ) -> models.Workspace:
        """Fetch a workspace.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
        """
        return await self._session.call(
            _GET, path=[resource_group_name, workspace_name]
        )

    # GENMHASH:C22891EA0ECB00DCB1095012ACC851F2:B38FDB6E8E38BED3E896FBA3285C45DB
    async def update(
        self,
        resource_group_name: str,
        workspace_name: str,
        *,
        body: models.WorkspaceUpdateParameters | Mapping[str, Any],
    ) -> models.Workspace:
        """Change a workspace's tags.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
        """
        return await self._session.call(
            _UPDATE, path=[resource_group_name, workspace_name], body=body
        )

    # GENMHASH:584148DF55F17A7CB18B78F2667AA41D:50BA03B2BF92EA9EF6D892EE089345BD
    async def create(
        self,
        resource_group_name: str,
        workspace_name: str,
        *,
        body: models.WorkspaceCreateParameters | Mapping[str, Any],
    ) -> models.Workspace | None:
        """Create a workspace.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
        """
        return await self._session.call(
            _CREATE, path=[resource_group_name, workspace_name], body=body
        )

    # GENMHASH:C99EB1790E27CB5D178C0439C49C4BBD:DBB02059F71D6DCD42868111E79DDCC0
    async def begin_create(
        self,
        resource_group_name: str,
        workspace_name: str,
        *,
        body: models.WorkspaceCreateParameters | Mapping[str, Any],
    ) -> AsyncPoller[models.Workspace]:
        """Create a workspace.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return await self._session.begin(
            _CREATE, path=[resource_group_name, workspace_name], body=body
        )
