"""The `jobs` operations."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from .. import models
from .._runtime.client import AsyncOperations, Operations
from .._runtime.operation import Body, Operation, Paging, Param, Polling
from .._runtime.paging import AsyncPager, Pager
from .._runtime.polling import AsyncPoller, Poller

_LIST_BY_EXPERIMENT = Operation(
    "GET",
    "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}/jobs",
    params=[
        Param("path", "subscriptionId", client="subscription_id", required=True),
        Param("query", "api-version", client="api_version", default="2018-05-01"),
    ],
    responses={200: "models.JobListResult"},
    errors={"default": "models.CloudError"},
    security=[["azure_auth"]],
    paging=Paging("link", items=["value"], next=["nextLink"]),
)

_DELETE = Operation(
    "DELETE",
    "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}/jobs/{jobName}",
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
    "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}/jobs/{jobName}",
    params=[
        Param("path", "subscriptionId", client="subscription_id", required=True),
        Param("query", "api-version", client="api_version", default="2018-05-01"),
    ],
    responses={200: "models.Job"},
    errors={"default": "models.CloudError"},
    security=[["azure_auth"]],
)

_CREATE = Operation(
    "PUT",
    "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}/jobs/{jobName}",
    params=[
        Param("path", "subscriptionId", client="subscription_id", required=True),
        Param("query", "api-version", client="api_version", default="2018-05-01"),
    ],
    body=Body("application/json", type="models.JobCreateParameters"),
    responses={200: "models.Job", 202: None},
    errors={"default": "models.CloudError"},
    security=[["azure_auth"]],
    polling=Polling(result="models.Job"),
)

_LIST_OUTPUT_FILES = Operation(
    "POST",
    "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}/jobs/{jobName}/listOutputFiles",
    params=[
        Param("path", "subscriptionId", client="subscription_id", required=True),
        Param("query", "api-version", client="api_version", default="2018-05-01"),
    ],
    responses={200: "models.FileListResult"},
    errors={"default": "models.CloudError"},
    security=[["azure_auth"]],
    paging=Paging("link", items=["value"], next=["nextLink"]),
)

_LIST_REMOTE_LOGIN_INFORMATION = Operation(
    "POST",
    "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}/jobs/{jobName}/listRemoteLoginInformation",
    params=[
        Param("path", "subscriptionId", client="subscription_id", required=True),
        Param("query", "api-version", client="api_version", default="2018-05-01"),
    ],
    responses={200: "models.RemoteLoginInformationListResult"},
    errors={"default": "models.CloudError"},
    security=[["azure_auth"]],
    paging=Paging("link", items=["value"], next=["nextLink"]),
)

_TERMINATE = Operation(
    "POST",
    "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}/jobs/{jobName}/terminate",
    params=[
        Param("path", "subscriptionId", client="subscription_id", required=True),
        Param("query", "api-version", client="api_version", default="2018-05-01"),
    ],
    responses={200: None, 202: None},
    errors={"default": "models.CloudError"},
    security=[["azure_auth"]],
    polling=Polling(),
)


class JobsOperations(Operations):
    """The `jobs` operations, one request each."""

    # GENMHASH:EAFA0B47AA67B2810220222CAE8517DF:693FD7E7A6D0699D80A55BA4F167CAC4
    def list_by_experiment(
        self,
        resource_group_name: str,
        workspace_name: str,
        experiment_name: str,
        *,
        max_results: int | None = None,
    ) -> models.JobListResult:
        """List an experiment's jobs.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            experiment_name: The experiment's name.
            max_results: The most items that one page may hold.
        """
        return self._session.call(
            _LIST_BY_EXPERIMENT,
            path=[resource_group_name, workspace_name, experiment_name],
            query={"maxresults": max_results},
        )

    # GENMHASH:B9066613CC2905401E5F7044ECE66C18:12C4EA29D97E5F3F2BB80AEC6A3389A1
    def iter_list_by_experiment(
        self,
        resource_group_name: str,
        workspace_name: str,
        experiment_name: str,
        *,
        max_results: int | None = None,
    ) -> Pager[models.Job]:
        """List an experiment's jobs.

        Gives the items of every page, fetching pages as they are needed.
        """
        return self._session.pages(
            _LIST_BY_EXPERIMENT,
            path=[resource_group_name, workspace_name, experiment_name],
            query={"maxresults": max_results},
        )

    # GENMHASH:740B5976F2DCF6EE421F64157BB46F00:8C0C4F784FC0441C4A0CD89A263D44D6
    def delete(
        self,
        resource_group_name: str,
        workspace_name: str,
        experiment_name: str,
        job_name: str,
    ) -> None:
        """Delete a job.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            experiment_name: The experiment's name.
            job_name: The job's name.
        """
        return self._session.send(
            _DELETE,
            path=[resource_group_name, workspace_name, experiment_name, job_name],
        )

    # GENMHASH:5D8143F8AB75F691BE50CCCC9B92D18B:9F2E028CEE6EB34FE3C3EDE24AFE9FDF
    def begin_delete(
        self,
        resource_group_name: str,
        workspace_name: str,
        experiment_name: str,
        job_name: str,
    ) -> Poller[None]:
        """Delete a job.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return self._session.begin(
            _DELETE,
            path=[resource_group_name, workspace_name, experiment_name, job_name],
        )

    # GENMHASH:4C08AFB3B6AAB8825371ED0E5C9950C0:D55B1903D9AB1885A56F684C26BD8B2F
    def get(
        self,
        resource_group_name: str,
        workspace_name: str,
        experiment_name: str,
        job_name: str,
    ) -> models.Job:
        """Fetch a job.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            experiment_name: The experiment's name.
            job_name: The job's name.
        """
        return self._session.call(
            _GET, path=[resource_group_name, workspace_name, experiment_name, job_name]
        )

    # GENMHASH:8BA6DD0D2A17E23FE30420DE7D9F548D:9958B96790526A25D568C1E7E514B0F5
    def create(
        self,
        resource_group_name: str,
        workspace_name: str,
        experiment_name: str,
        job_name: str,
        *,
        body: models.JobCreateParameters | Mapping[str, Any],
    ) -> models.Job | None:
        """Submit a job.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            experiment_name: The experiment's name.
            job_name: The job's name.
        """
        return self._session.call(
            _CREATE,
            path=[resource_group_name, workspace_name, experiment_name, job_name],
            body=body,
        )

    # GENMHASH:EE90399AE8E977CE4476AEA9939419BD:6C0621E8BF2F1CCEF1AF1CE97F25A914
    def begin_create(
        self,
        resource_group_name: str,
        workspace_name: str,
        experiment_name: str,
        job_name: str,
        *,
        body: models.JobCreateParameters | Mapping[str, Any],
    ) -> Poller[models.Job]:
        """Submit a job.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return self._session.begin(
            _CREATE,
            path=[resource_group_name, workspace_name, experiment_name, job_name],
            body=body,
        )

    # GENMHASH:28E61FBBD46DF38D3DBC332A9B726EC4:D1773DB5BDE03518193E083D95C6401B
    def list_output_files(
        self,
        resource_group_name: str,
        workspace_name: str,
        experiment_name: str,
        job_name: str,
        *,
        outputdirectoryid: str,
        directory: str | None = None,
        linkexpiryinminutes: int | None = None,
        max_results: int | None = None,
    ) -> models.FileListResult:
        """List what a job wrote to one of its output directories.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            experiment_name: The experiment's name.
            job_name: The job's name.
            outputdirectoryid: The `id` of an output directory, or `stdouterr` for
                the logs.
            directory: The subdirectory to list.
            linkexpiryinminutes: How many minutes the download links stay valid.
            max_results: The most items that one page may hold.
        """
        return self._session.call(
            _LIST_OUTPUT_FILES,
            path=[resource_group_name, workspace_name, experiment_name, job_name],
            query={
                "outputdirectoryid": outputdirectoryid,
                "directory": directory,
                "linkexpiryinminutes": linkexpiryinminutes,
                "maxresults": max_results,
            },
        )

    # GENMHASH:A01AD8AB6CF7972AB81DE3F2099EF2B1:C4BD46142D6DD7960EA11806CD1350EA
    def iter_list_output_files(
        self,
        resource_group_name: str,
        workspace_name: str,
        experiment_name: str,
        job_name: str,
        *,
        outputdirectoryid: str,
        directory: str | None = None,
        linkexpiryinminutes: int | None = None,
        max_results: int | None = None,
    ) -> Pager[models.File]:
        """List what a job wrote to one of its output directories.

        Gives the items of every page, fetching pages as they are needed.
        """
        return self._session.pages(
            _LIST_OUTPUT_FILES,
            path=[resource_group_name, workspace_name, experiment_name, job_name],
            query={
                "outputdirectoryid": outputdirectoryid,
                "directory": directory,
                "linkexpiryinminutes": linkexpiryinminutes,
                "maxresults": max_results,
            },
        )

    # GENMHASH:383286109F8004B53C85CE2B935DAE6F:54354A88833CBB8009D7B3BC377D6151
    def list_remote_login_information(
        self,
        resource_group_name: str,
        workspace_name: str,
        experiment_name: str,
        job_name: str,
    ) -> models.RemoteLoginInformationListResult:
        """List the SSH addresses of the nodes that run a job.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            experiment_name: The experiment's name.
            job_name: The job's name.
        """
        return self._session.call(
            _LIST_REMOTE_LOGIN_INFORMATION,
            path=[resource_group_name, workspace_name, experiment_name, job_name],
        )

    # GENMHASH:747347315C370F7079BFA2A206B51AA7:9E7345FBF62C6F0A72EC0CAC6BAD5D0A
    def iter_list_remote_login_information(
        self,
        resource_group_name: str,
        workspace_name: str,
        experiment_name: str,
        job_name: str,
    ) -> Pager[models.RemoteLoginInformation]:
        """List the SSH addresses of the nodes that run a job.

        Gives the items of every page, fetching pages as they are needed.
        """
        return self._session.pages(
            _LIST_REMOTE_LOGIN_INFORMATION,
            path=[resource_group_name, workspace_name, experiment_name, job_name],
        )

    # GENMHASH:403A6497CCD1A990696D522A0BAD61E8:291BD8748D516CDADEF56730934A46E1
    def terminate(
        self,
        resource_group_name: str,
        workspace_name: str,
        experiment_name: str,
        job_name: str,
    ) -> None:
        """Stop a job.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            experiment_name: The experiment's name.
            job_name: The job's name.
        """
        return self._session.send(
            _TERMINATE,
            path=[resource_group_name, workspace_name, experiment_name, job_name],
        )

    # GENMHASH:ECD793823F21F08A1F11EADEAD672A74:D0439A5495365156E64B203863333E36
    def begin_terminate(
        self,
        resource_group_name: str,
        workspace_name: str,
        experiment_name: str,
        job_name: str,
    ) -> Poller[None]:
        """Stop a job.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return self._session.begin(
            _TERMINATE,
            path=[resource_group_name, workspace_name, experiment_name, job_name],
        )


class AsyncJobsOperations(AsyncOperations):
    """The `jobs` operations, one request each."""

    # GENMHASH:0CA2CBB722FA2B7415B5A7415B646416:E155315E8B78FAD3D81881AD16A73FFD
    async def list_by_experiment(
        self,
        resource_group_name: str,
        workspace_name: str,
        experiment_name: str,
        *,
        max_results: int | None = None,
    ) -> models.JobListResult:
        """List an experiment's jobs.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            experiment_name: The experiment's name.
            max_results: The most items that one page may hold.
        """
        return await self._session.call(
            _LIST_BY_EXPERIMENT,
            path=[resource_group_name, workspace_name, experiment_name],
            query={"maxresults": max_results},
        )

    # GENMHASH:641308A75EE976E69F816CEB7D06633F:12C4EA29D97E5F3F2BB80AEC6A3389A1
    def iter_list_by_experiment(
        self,
        resource_group_name: str,
        workspace_name: str,
        experiment_name: str,
        *,
        max_results: int | None = None,
    ) -> AsyncPager[models.Job]:
        """List an experiment's jobs.

        Gives the items of every page, fetching pages as they are needed.
        """
        return self._session.pages(
            _LIST_BY_EXPERIMENT,
            path=[resource_group_name, workspace_name, experiment_name],
            query={"maxresults": max_results},
        )

    # GENMHASH:8416D9366E35AA783F6087D60E6DEFBE:89666498F3C014DAFC980CE2F6F8B0DB
    async def delete(
        self,
        resource_group_name: str,
        workspace_name: str,
        experiment_name: str,
        job_name: str,
    ) -> None:
        """Delete a job.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            experiment_name: The experiment's name.
            job_name: The job's name.
        """
        return await self._session.send(
            _DELETE,
            path=[resource_group_name, workspace_name, experiment_name, job_name],
        )

    # GENMHASH:25C19244B3C35707193ED88A39FA69AC:3D361388C3389E4FDCCCA3945F1DECF9
    async def begin_delete(
        self,
        resource_group_name: str,
        workspace_name: str,
        experiment_name: str,
        job_name: str,
    ) -> AsyncPoller[None]:
        """Delete a job.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return await self._session.begin(
            _DELETE,
            path=[resource_group_name, workspace_name, experiment_name, job_name],
        )

    # GENMHASH:BB8B369F400862D1964549262F029C03:B1F571ECCD6A1117A39A37290FB88872
    async def get(
        self,
        resource_group_name: str,
        workspace_name: str,
        experiment_name: str,
        job_name: str,
    ) -> models.Job:
        """Fetch a job.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            experiment_name: The experiment's name.
            job_name: The job's name.
        """
        return await self._session.call(
            _GET, path=[resource_group_name, workspace_name, experiment_name, job_name]
        )

    # GENMHASH:5D7A859CA6C57F4D33A5742B3EA0A8E1:4D53EA6B62D58D056195CBBD242462EF
    async def create(
        self,
        resource_group_name: str,
        workspace_name: str,
        experiment_name: str,
        job_name: str,
        *,
        body: models.JobCreateParameters | Mapping[str, Any],
    ) -> models.Job | None:
        """Submit a job.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            experiment_name: The experiment's name.
            job_name: The job's name.
        """
        return await self._session.call(
            _CREATE,
            path=[resource_group_name, workspace_name, experiment_name, job_name],
            body=body,
        )

    # GENMHASH:D4EFB91757789C6105ECA844C83EB84F:4A54F81A0FFAB8BD83300D40940E8FB9
    async def begin_create(
        self,
        resource_group_name: str,
        workspace_name: str,
        experiment_name: str,
        job_name: str,
        *,
        body: models.JobCreateParameters | Mapping[str, Any],
    ) -> AsyncPoller[models.Job]:
        """Submit a job.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return await self._session.begin(
            _CREATE,
            path=[resource_group_name, workspace_name, experiment_name, job_name],
            body=body,
        )

    # GENMHASH:8F0D0C9562E0BB6864A538E0D4FB006F:A74161B19556F857F9C8DD538CBEE870
    async def list_output_files(
        self,
        resource_group_name: str,
        workspace_name: str,
        experiment_name: str,
        job_name: str,
        *,
        outputdirectoryid: str,
        directory: str | None = None,
        linkexpiryinminutes: int | None = None,
        max_results: int | None = None,
    ) -> models.FileListResult:
        """List what a job wrote to one of its output directories.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            experiment_name: The experiment's name.
            job_name: The job's name.
            outputdirectoryid: The `id` of an output directory, or `stdouterr` for
                the logs.
            directory: The subdirectory to list.
            linkexpiryinminutes: How many minutes the download links stay valid.
            max_results: The most items that one page may hold.
        """
        return await self._session.call(
            _LIST_OUTPUT_FILES,
            path=[resource_group_name, workspace_name, experiment_name, job_name],
            query={
                "outputdirectoryid": outputdirectoryid,
                "directory": directory,
                "linkexpiryinminutes": linkexpiryinminutes,
                "maxresults": max_results,
            },
        )

    # GENMHASH:70A38AFE4F148CF73CC1B93D8840F67D:C4BD46142D6DD7960EA11806CD1350EA
    def iter_list_output_files(
        self,
        resource_group_name: str,
        workspace_name: str,
        experiment_name: str,
        job_name: str,
        *,
        outputdirectoryid: str,
        directory: str | None = None,
        linkexpiryinminutes: int | None = None,
        max_results: int | None = None,
    ) -> AsyncPager[models.File]:
        """List what a job wrote to one of its output directories.

        Gives the items of every page, fetching pages as they are needed.
        """
        return self._session.pages(
            _LIST_OUTPUT_FILES,
            path=[resource_group_name, workspace_name, experiment_name, job_name],
            query={
                "outputdirectoryid": outputdirectoryid,
                "directory": directory,
                "linkexpiryinminutes": linkexpiryinminutes,
                "maxresults": max_results,
            },
        )

    # GENMHASH:C46786F6B91252DA02BE9F1B06C19618:BAD04EC703CC97C7222F8C2054B99AF1
    async def list_remote_login_information(
        self,
        resource_group_name: str,
        workspace_name: str,
        experiment_name: str,
        job_name: str,
    ) -> models.RemoteLoginInformationListResult:
        """List the SSH addresses of the nodes that run a job.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            experiment_name: The experiment's name.
            job_name: The job's name.
        """
        return await self._session.call(
            _LIST_REMOTE_LOGIN_INFORMATION,
            path=[resource_group_name, workspace_name, experiment_name, job_name],
        )

    # GENMHASH:652C96F88969B2AADC25BC1D4318453B:9E7345FBF62C6F0A72EC0CAC6BAD5D0A
    def iter_list_remote_login_information(
        self,
        resource_group_name: str,
        workspace_name: str,
        experiment_name: str,
        job_name: str,
    ) -> AsyncPager[models.RemoteLoginInformation]:
        """List the SSH addresses of the nodes that run a job.

        Gives the items of every page, fetching pages as they are needed.
        """
        return self._session.pages(
            _LIST_REMOTE_LOGIN_INFORMATION,
            path=[resource_group_name, workspace_name, experiment_name, job_name],
        )

    # GENMHASH:C1EF53A2B38A4DCE34F6D81E1051C0EF:476BBCB48C816D77293942DC9EB74873
    async def terminate(
        self,
        resource_group_name: str,
        workspace_name: str,
        experiment_name: str,
        job_name: str,
    ) -> None:
        """Stop a job.

        Args:
            resource_group_name: The resource group's name.
            workspace_name: The workspace's name.
            experiment_name: The experiment's name.
            job_name: The job's name.
        """
        return await self._session.send(
            _TERMINATE,
            path=[resource_group_name, workspace_name, experiment_name, job_name],
        )

    # GENMHASH:29CE99D3846287D49179F42536F6E894:10A314E8DB07CCC4DE4DE9ECC8262A35
    async def begin_terminate(
        self,
        resource_group_name: str,
        workspace_name: str,
        experiment_name: str,
        job_name: str,
    ) -> AsyncPoller[None]:
        """Stop a job.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return await self._session.begin(
            _TERMINATE,
            path=[resource_group_name, workspace_name, experiment_name, job_name],
        )
