"""The `experiments` operations."""

from __future__ import annotations

from .. import models
from .._runtime.client import AsyncOperations, Operations
from .._runtime.operation import Operation, Paging, Param, Polling
from .._runtime.paging import AsyncPager, Pager
from .._runtime.polling import AsyncPoller, Poller

_LIST_BY_WORKSPACE = Operation(
    "GET",
    "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments",
    params=[
        Param("path", "subscriptionId", client="subscription_id", required=True),
        Param("query", "api-version", client="api_version", default="2018-05-01"),
    ],
    responses={200: "models.ExperimentListResult"},
    errors={"default": "models.CloudError"},
    security=[["azure_auth"]],
    paging=Paging("link", items=["value"], next=["nextLink"]),
)

_DELETE = Operation(
    "DELETE",
    "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}",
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
    "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}",
    params=[
        Param("path", "subscriptionId", client="subscription_id", required=True),
        Param("query", "api-version", client="api_version", default="2018-05-01"),
    ],
    responses={200: "models.Experiment"},
    errors={"default": "models.CloudError"},
    security=[["azure_auth"]],
)

_CREATE = Operation(
    "PUT",
    "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}",
    params=[
        Param("path", "subscriptionId", client="subscription_id", required=True),
        Param("query", "api-version", client="api_version", default="2018-05-01"),
    ],
    responses={200: "models.Experiment", 202: None},
    errors={"default": "models.CloudError"},
    security=[["azure_auth"]],
    polling=Polling(result="models.Experiment"),
)


class ExperimentsOperations(Operations):
    """The `experiments` operations, one request each."""

    # GENMHASH:926E1DECD15EAC8E9764932B797E3F08:8F0402268D475C9B97B607B8949EB176
    def list_by_workspace(
        self,
        resource_group_name: str,
        workspace_name: str,
        *,
        max_results: int | None = None,
    ) -> models.ExperimentListResult:
        """List a workspace's experiments.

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

    # GENMHASH:408FF3F28F24D3796E9ED232967ED0E8:D28D84D88E42E0D940021671CFF62C03
    def iter_list_by_workspace(
        self,
        resource_group_name: str,
        workspace_name: str,
        *,
        max_results: int | None = None,
    ) -> Pager[models.Experiment]:
        """List a workspace's experiments.

        Gives the items of every page, fetching pages as they are needed.
        """
        return self._session.pages(
            _LIST_BY_WORKSPACE,
            path=[resource_group_name, workspace_name],
            query={"maxresults": max_results},
        )

    # GENMHASH:E805B19C3F48316DCB7DACB90D080BCD:C192BB560B85CA441C3DD4D266C0F42D
    def delete(
        self, resource_group_name: str, workspace_name: str, experiment_name: str
    ) -> None:
        """Delete an experiment.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            experiment_name: The experiment's name.
        """
        return self._session.send(
            _DELETE, path=[resource_group_name, workspace_name, experiment_name]
        )

    # GENMHASH:83A4925B3652E04DD11EA8A556C279FE:C9F41F19D5ACF8D746C61EC35E552359
    def begin_delete(
        self, resource_group_name: str, workspace_name: str, experiment_name: str
    ) -> Poller[None]:
        """Delete an experiment.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return self._session.begin(
            _DELETE, path=[resource_group_name, workspace_name, experiment_name]
        )

    # GENMHASH:C55AC54D139DC7ECF4948C896B583F11:D8CF970B62B67F7CFF0ABF25D80C1ABF
    def get(
        self, resource_group_name: str, workspace_name: str, experiment_name: str
    ) -> models.Experiment:
        """Fetch an experiment.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            experiment_name: The experiment's name.
        """
        return self._session.call(
            _GET, path=[resource_group_name, workspace_name, experiment_name]
        )

    # GENMHASH:08EF1FAD5FDCD115F7281D01B4FBE416:597B1155EE777E97685BA97E2559DE8F
    def create(
        self, resource_group_name: str, workspace_name: str, experiment_name: str
    ) -> models.Experiment | None:
        """Create an experiment.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            experiment_name: The experiment's name.
        """
        return self._session.call(
            _CREATE, path=[resource_group_name, workspace_name, experiment_name]
        )

    # GENMHASH:3E4CDEDFF376A1ED166A55B6CDBA30CE:4BD7AE1ED51E9EB8CFEB9E16AAA5FF8D
    def begin_create(
        self, resource_group_name: str, workspace_name: str, experiment_name: str
    ) -> Poller[models.Experiment]:
        """Create an experiment.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return self._session.begin(
            _CREATE, path=[resource_group_name, workspace_name, experiment_name]
        )


class AsyncExperimentsOperations(AsyncOperations):
    """The `experiments` operations, one request each."""

    # GENMHASH:55569B305FA3186CEBAFCE110399AEA0:9D99B91A2084AE5BE7A1718B94AA8204
    async def list_by_workspace(
        self,
        resource_group_name: str,
        workspace_name: str,
        *,
        max_results: int | None = None,
    ) -> models.ExperimentListResult:
        """List a workspace's experiments.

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

    # GENMHASH:38038E922BEE4BEEBCF389C490082BBD:D28D84D88E42E0D940021671CFF62C03
    def iter_list_by_workspace(
        self,
        resource_group_name: str,
        workspace_name: str,
        *,
        max_results: int | None = None,
    ) -> AsyncPager[models.Experiment]:
        """List a workspace's experiments.

        Gives the items of every page, fetching pages as they are needed.
        """
        return self._session.pages(
            _LIST_BY_WORKSPACE,
            path=[resource_group_name, workspace_name],
            query={"maxresults": max_results},
        )

    # GENMHASH:0768BC1D4209015B640E735637CEFCB0:655BE9D6DC3A50B7FD7891874625C2E8
    async def delete(
        self, resource_group_name: str, workspace_name: str, experiment_name: str
    ) -> None:
        """Delete an experiment.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            experiment_name: The experiment's name.
        """
        return await self._session.send(
            _DELETE, path=[resource_group_name, workspace_name, experiment_name]
        )

    # GENMHASH:02C1C9C984AEC8F517FCF8328526A120:D781C85B3D878F274FDB843BD4228801
    async def begin_delete(
        self, resource_group_name: str, workspace_name: str, experiment_name: str
    ) -> AsyncPoller[None]:
        """Delete an experiment.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return await self._session.begin(
            _DELETE, path=[resource_group_name, workspace_name, experiment_name]
        )

    # GENMHASH:7221F0CE1647C89FE57A47E62DC93E28:638D731BEF6E3BF545F0D4EF0195C6CB
    async def get(
        self, resource_group_name: str, workspace_name: str, experiment_name: str
    ) -> models.Experiment:
        """Fetch an experiment.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            experiment_name: The experiment's name.
        """
        return await self._session.call(
            _GET, path=[resource_group_name, workspace_name, experiment_name]
        )

    # GENMHASH:E86C6BF1D15D53D480A778A4905DF12C:6BBD69D27B787AFD7E8187D21DA84818
    async def create(
        self, resource_group_name: str, workspace_name: str, experiment_name: str
    ) -> models.Experiment | None:
        """Create an experiment.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            experiment_name: The experiment's name.
        """
        return await self._session.call(
            _CREATE, path=[resource_group_name, workspace_name, experiment_name]
        )

    # GENMHASH:B1B9A7955A6583582B22D8D3CADAD931:FD76718DB303A896208CEB2DF67D027D
    async def begin_create(
        self, resource_group_name: str, workspace_name: str, experiment_name: str
    ) -> AsyncPoller[models.Experiment]:
        """Create an experiment.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return await self._session.begin(
            _CREATE, path=[resource_group_name, workspace_name, experiment_name]
        )
