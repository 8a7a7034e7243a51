"""The `clusters` operations."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from .. import models
from .._runtime.client import AsyncOperations, Operations
from .._runtime.operation import Body, Operation, Paging, Param, Polling
from .._runtime.paging import AsyncPager, Pager
from .._runtime.polling import AsyncPoller, Poller

_LIST_BY_WORKSPACE = Operation(
    "GET",
    "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/clusters",
    params=[
        Param("path", "subscriptionId", client="subscription_id", required=True),
        Param("query", "api-version", client="api_version", default="2018-05-01"),
    ],
    responses={200: "models.ClusterListResult"},
    errors={"default": "models.CloudError"},
    security=[["azure_auth"]],
    paging=Paging("link", items=["value"], next=["nextLink"]),
)

_DELETE = Operation(
    "DELETE",
    "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/clusters/{clusterName}",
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
    "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/clusters/{clusterName}",
    params=[
        Param("path", "subscriptionId", client="subscription_id", required=True),
        Param("query", "api-version", client="api_version", default="2018-05-01"),
    ],
    responses={200: "models.Cluster"},
    errors={"default": "models.CloudError"},
    security=[["azure_auth"]],
)

_UPDATE = Operation(
    "PATCH",
    "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/clusters/{clusterName}",
    params=[
        Param("path", "subscriptionId", client="subscription_id", required=True),
        Param("query", "api-version", client="api_version", default="2018-05-01"),
    ],
    body=Body("application/json", type="models.ClusterUpdateParameters"),
    responses={200: "models.Cluster"},
    errors={"default": "models.CloudError"},
    security=[["azure_auth"]],
)

_CREATE = Operation(
    "PUT",
    "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/clusters/{clusterName}",
    params=[
        Param("path", "subscriptionId", client="subscription_id", required=True),
        Param("query", "api-version", client="api_version", default="2018-05-01"),
    ],
    body=Body("application/json", type="models.ClusterCreateParameters"),
    responses={200: "models.Cluster", 202: None},
    errors={"default": "models.CloudError"},
    security=[["azure_auth"]],
    polling=Polling(result="models.Cluster"),
)

_LIST_REMOTE_LOGIN_INFORMATION = Operation(
    "POST",
    "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/clusters/{clusterName}/listRemoteLoginInformation",
    params=[
        Param("path", "subscriptionId", client="subscription_id", required=True),
        Param("query", "api-version", client="api_version", default="2018-05-01"),
    ],
    responses={200: "models.RemoteLoginInformationListResult"},
    errors={"default": "models.CloudError"},
    security=[["azure_auth"]],
    paging=Paging("link", items=["value"], next=["nextLink"]),
)


class ClustersOperations(Operations):
    """The `clusters` operations, one request each."""

    # GENMHASH:2A2653E5BBFAD3C63D365F1D93B7FBE8:8F0402268D475C9B97B607B8949EB176
    def list_by_workspace(
        self,
        resource_group_name: str,
        workspace_name: str,
        *,
        max_results: int | None = None,
    ) -> models.ClusterListResult:
        """List a workspace's clusters.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            max_results: The most items that one page may hold.
        """
        return self._session.call(
            _LIST_BY_WORKSPACE,
            path=[resource_group_name, workspace_name],
            query={"maxresults": max_results},
        )

    # GENMHASH:BC8A5D85799282AF7A0E704B50255724:D28D84D88E42E0D940021671CFF62C03
    def iter_list_by_workspace(
        self,
        resource_group_name: str,
        workspace_name: str,
        *,
        max_results: int | None = None,
    ) -> Pager[models.Cluster]:
        """List a workspace's clusters.

        Gives the items of every page, fetching pages as they are needed.
        """
        return self._session.pages(
            _LIST_BY_WORKSPACE,
            path=[resource_group_name, workspace_name],
            query={"maxresults": max_results},
        )

    # GENMHASH:B25F950C3AFB5CE6FB8D6B013065E2B4:1D4A352402D18D8A615702194A943117
    def delete(
        self, resource_group_name: str, workspace_name: str, cluster_name: str
    ) -> None:
        """Delete a cluster.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            cluster_name: The cluster's name.
        """
        return self._session.send(
            _DELETE, path=[resource_group_name, workspace_name, cluster_name]
        )

    # GENMHASH:B4BC05834406335B64096CE91BFB9BB5:085BCB70A9C40AB7B68B6F92037D4819
    def begin_delete(
        self, resource_group_name: str, workspace_name: str, cluster_name: str
    ) -> Poller[None]:
        """Delete a cluster.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return self._session.begin(
            _DELETE, path=[resource_group_name, workspace_name, cluster_name]
        )

    # GENMHASH:05633CCA380FAC9A007AE23C3DDC6AB3:3D335E106D2A847128D6C09E5337289C
    def get(
        self, resource_group_name: str, workspace_name: str, cluster_name: str
    ) -> models.Cluster:
        """Fetch a cluster.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            cluster_name: The cluster's name.
        """
        return self._session.call(
            _GET, path=[resource_group_name, workspace_name, cluster_name]
        )

    # GENMHASH:55EDC08387BA4BE9E36E6C93E8432691:8CD4FE6B1729EB5C45A9BC82D25BD271
    def update(
        self,
        resource_group_name: str,
        workspace_name: str,
        cluster_name: str,
        *,
        body: models.ClusterUpdateParameters | Mapping[str, Any],
    ) -> models.Cluster:
        """Change how a cluster scales.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            cluster_name: The cluster's name.
        """
        return self._session.call(
            _UPDATE, path=[resource_group_name, workspace_name, cluster_name], body=body
        )

    # GENMHASH:F4703B0909AA8D45D95F592E48A022A6:D3DC133340BAC2A070930957E882CD64
    def create(
        self,
        resource_group_name: str,
        workspace_name: str,
        cluster_name: str,
        *,
        body: models.ClusterCreateParameters | Mapping[str, Any],
    ) -> models.Cluster | None:
        """Create a cluster.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            cluster_name: The cluster's name.
        """
        return self._session.call(
            _CREATE, path=[resource_group_name, workspace_name, cluster_name], body=body
        )

    # GENMHASH:1D2A93B0DAF18296E90B76259B32C4ED:9B779D14E98695DB8058208F882DF201
    def begin_create(
        self,
        resource_group_name: str,
        workspace_name: str,
        cluster_name: str,
        *,
        body: models.ClusterCreateParameters | Mapping[str, Any],
    ) -> Poller[models.Cluster]:
        """Create a cluster.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return self._session.begin(
            _CREATE, path=[resource_group_name, workspace_name, cluster_name], body=body
        )

    # GENMHASH:9A0A918B9C46C435F191D39E8D74BE38:2D91F50D7F7B11737589142DA1CB5457
    def list_remote_login_information(
        self, resource_group_name: str, workspace_name: str, cluster_name: str
    ) -> models.RemoteLoginInformationListResult:
        """List the SSH addresses of a cluster's nodes.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            cluster_name: The cluster's name.
        """
        return self._session.call(
            _LIST_REMOTE_LOGIN_INFORMATION,
            path=[resource_group_name, workspace_name, cluster_name],
        )

    # GENMHASH:B705277A7843CA6F913096688FBB8AF1:F65C58E42744C2118ED5BD58040D5E14
    def iter_list_remote_login_information(
        self, resource_group_name: str, workspace_name: str, cluster_name: str
    ) -> Pager[models.RemoteLoginInformation]:
        """List the SSH addresses of a cluster's nodes.

        Gives the items of every page, fetching pages as they are needed.
        """
        return self._session.pages(
            _LIST_REMOTE_LOGIN_INFORMATION,
            path=[resource_group_name, workspace_name, cluster_name],
        )


class AsyncClustersOperations(AsyncOperations):
    """The `clusters` operations, one request each."""

    # GENMHASH:5482FF926A4E8B42C8988EDCC7EB27D0:9D99B91A2084AE5BE7A1718B94AA8204
    async def list_by_workspace(
        self,
        resource_group_name: str,
        workspace_name: str,
        *,
        max_results: int | None = None,
    ) -> models.ClusterListResult:
        """List a workspace's clusters.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            max_results: The most items that one page may hold.
        """
        return await self._session.call(
            _LIST_BY_WORKSPACE,
            path=[resource_group_name, workspace_name],
            query={"maxresults": max_results},
        )

    # GENMHASH:F9AD36E1526EAC6DA3EDC897BCAB613B:D28D84D88E42E0D940021671CFF62C03
    def iter_list_by_workspace(
        self,
        resource_group_name: str,
        workspace_name: str,
        *,
        max_results: int | None = None,
    ) -> AsyncPager[models.Cluster]:
        """List a workspace's clusters.

        Gives the items of every page, fetching pages as they are needed.
        """
        return self._session.pages(
            _LIST_BY_WORKSPACE,
            path=[resource_group_name, workspace_name],
            query={"maxresults": max_results},
        )

    # GENMHASH:D216CB79A975DDEC0D172758FF52B276:60B6B34EFFA6C2AA5DBA6E02A2299EBE
    async def delete(
        self, resource_group_name: str, workspace_name: str, cluster_name: str
    ) -> None:
        """Delete a cluster.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            cluster_name: The cluster's name.
        """
        return await self._session.send(
            _DELETE, path=[resource_group_name, workspace_name, cluster_name]
        )

    # GENMHASH:02A15D23B60573D3ADD86E0A70952DC9:D5219A9A5AAA8BC1821C3EF1AA09383E
    async def begin_delete(
        self, resource_group_name: str, workspace_name: str, cluster_name: str
    ) -> AsyncPoller[None]:
        """Delete a cluster.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return await self._session.begin(
            _DELETE, path=[resource_group_name, workspace_name, cluster_name]
        )

    # GENMHASH:976A77919928DE4EDF36E3AC7955A59D:8EC7CB7859DA6AB512710D596527CF50
    async def get(
        self, resource_group_name: str, workspace_name: str, cluster_name: str
    ) -> models.Cluster:
        """Fetch a cluster.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            cluster_name: The cluster's name.
        """
        return await self._session.call(
            _GET, path=[resource_group_name, workspace_name, cluster_name]
        )

    # GENMHASH:20E96B1E106354353127184A9F1204EC:A2B57956DC23DFF9AB16770E1A8F933B
    async def update(
        self,
        resource_group_name: str,
        workspace_name: str,
        cluster_name: str,
        *,
        body: models.ClusterUpdateParameters | Mapping[str, Any],
    ) -> models.Cluster:
        """Change how a cluster scales.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            cluster_name: The cluster's name.
        """
        return await self._session.call(
            _UPDATE, path=[resource_group_name, workspace_name, cluster_name], body=body
        )

    # GENMHASH:831540376F534D29BE2965D95A610192:5E120828E4ED111C3CFD69C55BF35B68
    async def create(
        self,
        resource_group_name: str,
        workspace_name: str,
        cluster_name: str,
        *,
        body: models.ClusterCreateParameters | Mapping[str, Any],
    ) -> models.Cluster | None:
        """Create a cluster.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            cluster_name: The cluster's name.
        """
        return await self._session.call(
            _CREATE, path=[resource_group_name, workspace_name, cluster_name], body=body
        )

    # GENMHASH:937EABD981D7CF0A59B7624CB799EF83:FDA12EF63346BD749F801630368D14D1
    async def begin_create(
        self,
        resource_group_name: str,
        workspace_name: str,
        cluster_name: str,
        *,
        body: models.ClusterCreateParameters | Mapping[str, Any],
    ) -> AsyncPoller[models.Cluster]:
        """Create a cluster.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return await self._session.begin(
            _CREATE, path=[resource_group_name, workspace_name, cluster_name], body=body
        )

    # GENMHASH:8754F5F9C4F8C9AB0B17E078C2E4A1F5:46D16F49B9729F5BDD9B5A5C453FE1BA
    async def list_remote_login_information(
        self, resource_group_name: str, workspace_name: str, cluster_name: str
    ) -> models.RemoteLoginInformationListResult:
        """List the SSH addresses of a cluster's nodes.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            cluster_name: The cluster's name.
        """
        return await self._session.call(
            _LIST_REMOTE_LOGIN_INFORMATION,
            path=[resource_group_name, workspace_name, cluster_name],
        )

    # GENMHASH:C0DD7BD673CCE2F48FAEF8B7DF5D12E1:F65C58E42744C2118ED5BD58040D5E14
    def iter_list_remote_login_information(
        self, resource_group_name: str, workspace_name: str, cluster_name: str
    ) -> AsyncPager[models.RemoteLoginInformation]:
        """List the SSH addresses of a cluster's nodes.

        Gives the items of every page, fetching pages as they are needed.
        """
        return self._session.pages(
            _LIST_REMOTE_LOGIN_INFORMATION,
            path=[resource_group_name, workspace_name, cluster_name],
        )
