"""The `file_servers` operations."""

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
    "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/fileServers",
    params=[
        Param("path", "subscriptionId", client="subscription_id", required=True),
        Param("query", "api-version", client="api_version", default="2018-05-01"),
    ],
    responses={200: "models.FileServerListResult"},
    errors={"default": "models.CloudError"},
    security=[["azure_auth"]],
    paging=Paging("link", items=["value"], next=["nextLink"]),
)

_DELETE = Operation(
    "DELETE",
    "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/fileServers/{fileServerName}",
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
    "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/fileServers/{fileServerName}",
    params=[
        Param("path", "subscriptionId", client="subscription_id", required=True),
        Param("query", "api-version", client="api_version", default="2018-05-01"),
    ],
    responses={200: "models.FileServer"},
    errors={"default": "models.CloudError"},
    security=[["azure_auth"]],
)

_CREATE = Operation(
    "PUT",
    "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/fileServers/{fileServerName}",
    params=[
        Param("path", "subscriptionId", client="subscription_id", required=True),
        Param("query", "api-version", client="api_version", default="2018-05-01"),
    ],
    body=Body("application/json", type="models.FileServerCreateParameters"),
    responses={200: "models.FileServer", 202: None},
    errors={"default": "models.CloudError"},
    security=[["azure_auth"]],
    polling=Polling(result="models.FileServer"),
)


class FileServersOperations(Operations):
    """The `file_servers` operations, one request each."""

    # GENMHASH:55821AC4BFB5A5D467EDCBDC7E9F5881:8F0402268D475C9B97B607B8949EB176
    def list_by_workspace(
        self,
        resource_group_name: str,
        workspace_name: str,
        *,
        max_results: int | None = None,
    ) -> models.FileServerListResult:
        """List a workspace's file servers.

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

    # GENMHASH:4584640FB4D419709A22F4BBBE01BC4F:D28D84D88E42E0D940021671CFF62C03
    def iter_list_by_workspace(
        self,
        resource_group_name: str,
        workspace_name: str,
        *,
        max_results: int | None = None,
    ) -> Pager[models.FileServer]:
        """List a workspace's file servers.

        Gives the items of every page, fetching pages as they are needed.
        """
        return self._session.pages(
            _LIST_BY_WORKSPACE,
            path=[resource_group_name, workspace_name],
            query={"maxresults": max_results},
        )

    # GENMHASH:A76195DF698AEFCEDF6A2E1E03A5CF0B:C79050E90A1FF54A8F31F3DEF87B6BC7
    def delete(
        self, resource_group_name: str, workspace_name: str, file_server_name: str
    ) -> None:
        """Delete a file server.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            file_server_name: The file server's name.
        """
        return self._session.send(
            _DELETE, path=[resource_group_name, workspace_name, file_server_name]
        )

    # GENMHASH:8A2ECC0DEFC8402EE1CFD321A8C4C1A1:807C575F9CCB3BAFF5DC914DC2BA43A5
    def begin_delete(
        self, resource_group_name: str, workspace_name: str, file_server_name: str
    ) -> Poller[None]:
        """Delete a file server.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return self._session.begin(
            _DELETE, path=[resource_group_name, workspace_name, file_server_name]
        )

    # GENMHASH:5553F0EDC9D1D140E314B6EA1EA8C5F1:FEDBBC7AA7A05B894077A2462279E3F0
    def get(
        self, resource_group_name: str, workspace_name: str, file_server_name: str
    ) -> models.FileServer:
        """Fetch a file server.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            file_server_name: The file server's name.
        """
        return self._session.call(
            _GET, path=[resource_group_name, workspace_name, file_server_name]
        )

    # GENMHASH:9295D4134549FD5D12AE76D2418B0213:1C5B1C32FCA65A4D14D7037DB5A355F6
    def create(
        self,
        resource_group_name: str,
        workspace_name: str,
        file_server_name: str,
        *,
        body: models.FileServerCreateParameters | Mapping[str, Any],
    ) -> models.FileServer | None:
        """Create a file server.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            file_server_name: The file server's name.
        """
        return self._session.call(
            _CREATE,
            path=[resource_group_name, workspace_name, file_server_name],
            body=body,
        )

    # GENMHASH:ADBDF1F30061F1D2C1A4B8CED6E33C89:6D14FEF92C37AC2C24B02EA7C2E690D3
    def begin_create(
        self,
        resource_group_name: str,
        workspace_name: str,
        file_server_name: str,
        *,
        body: models.FileServerCreateParameters | Mapping[str, Any],
    ) -> Poller[models.FileServer]:
        """Create a file server.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return self._session.begin(
            _CREATE,
            path=[resource_group_name, workspace_name, file_server_name],
            body=body,
        )


class AsyncFileServersOperations(AsyncOperations):
    """The `file_servers` operations, one request each."""

    # GENMHASH:77A9CD328593D67432825B77A9AE7C32:9D99B91A2084AE5BE7A1718B94AA8204
    async def list_by_workspace(
        self,
        resource_group_name: str,
        workspace_name: str,
        *,
        max_results: int | None = None,
    ) -> models.FileServerListResult:
        """List a workspace's file servers.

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

    # GENMHASH:DC4EE01DEEEB74F182BD48C5F5A5E9CB:D28D84D88E42E0D940021671CFF62C03
    def iter_list_by_workspace(
        self,
        resource_group_name: str,
        workspace_name: str,
        *,
        max_results: int | None = None,
    ) -> AsyncPager[models.FileServer]:
        """List a workspace's file servers.

        Gives the items of every page, fetching pages as they are needed.
        """
        return self._session.pages(
            _LIST_BY_WORKSPACE,
            path=[resource_group_name, workspace_name],
            query={"maxresults": max_results},
        )

    # GENMHASH:562D3B0B68B80D96AD2BDFC581BAF068:9E23F51D379273A73B4083765CB4287D
    async def delete(
        self, resource_group_name: str, workspace_name: str, file_server_name: str
    ) -> None:
        """Delete a file server.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            file_server_name: The file server's name.
        """
        return await self._session.send(
            _DELETE, path=[resource_group_name, workspace_name, file_server_name]
        )

    # GENMHASH:97D78A20F49861ABC703FE178B11E45C:E5D60F6EA6AE4A44F348BCE811052C62
    async def begin_delete(
        self, resource_group_name: str, workspace_name: str, file_server_name: str
    ) -> AsyncPoller[None]:
        """Delete a file server.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return await self._session.begin(
            _DELETE, path=[resource_group_name, workspace_name, file_server_name]
        )

    # GENMHASH:6BFC496EE477C726D1EA4D23F1900B92:7FCE8362A609834444DC1B7B247B75BC
    async def get(
        self, resource_group_name: str, workspace_name: str, file_server_name: str
    ) -> models.FileServer:
        """Fetch a file server.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            file_server_name: The file server's name.
        """
        return await self._session.call(
            _GET, path=[resource_group_name, workspace_name, file_server_name]
        )

    # GENMHASH:2875994E087EE96F50B56F6F96CC3B44:66DDA43C44C8B2462C1E800896A4A67E
    async def create(
        self,
        resource_group_name: str,
        workspace_name: str,
        file_server_name: str,
        *,
        body: models.FileServerCreateParameters | Mapping[str, Any],
    ) -> models.FileServer | None:
        """Create a file server.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            file_server_name: The file server's name.
        """
        return await self._session.call(
            _CREATE,
            path=[resource_group_name, workspace_name, file_server_name],
            body=body,
        )

    # GENMHASH:03BDA8DBB26DA002BD48BE51DB2AE4EE:6157F862FA9EE629EE98CBC6E98A819A
    async def begin_create(
        self,
        resource_group_name: str,
        workspace_name: str,
        file_server_name: str,
        *,
        body: models.FileServerCreateParameters | Mapping[str, Any],
    ) -> AsyncPoller[models.FileServer]:
        """Create a file server.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return await self._session.begin(
            _CREATE,
            path=[resource_group_name, workspace_name, file_server_name],
            body=body,
        )
