"""Collections, references and resources."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.lazy import load_on_first_use

if TYPE_CHECKING:
    from ._cluster_collection import AsyncCluster as AsyncCluster
    from ._cluster_collection import AsyncClusterCollection as AsyncClusterCollection
    from ._cluster_collection import AsyncClusterRef as AsyncClusterRef
    from ._cluster_collection import Cluster as Cluster
    from ._cluster_collection import ClusterCollection as ClusterCollection
    from ._cluster_collection import ClusterRef as ClusterRef
    from ._experiment_collection import AsyncExperiment as AsyncExperiment
    from ._experiment_collection import (
        AsyncExperimentCollection as AsyncExperimentCollection,
    )
    from ._experiment_collection import AsyncExperimentRef as AsyncExperimentRef
    from ._experiment_collection import Experiment as Experiment
    from ._experiment_collection import ExperimentCollection as ExperimentCollection
    from ._experiment_collection import ExperimentRef as ExperimentRef
    from ._file_server_collection import AsyncFileServer as AsyncFileServer
    from ._file_server_collection import (
        AsyncFileServerCollection as AsyncFileServerCollection,
    )
    from ._file_server_collection import AsyncFileServerRef as AsyncFileServerRef
    from ._file_server_collection import FileServer as FileServer
    from ._file_server_collection import FileServerCollection as FileServerCollection
    from ._file_server_collection import FileServerRef as FileServerRef
    from ._job_collection import AsyncJob as AsyncJob
    from ._job_collection import AsyncJobCollection as AsyncJobCollection
    from ._job_collection import AsyncJobRef as AsyncJobRef
    from ._job_collection import Job as Job
    from ._job_collection import JobCollection as JobCollection
    from ._job_collection import JobRef as JobRef
    from ._location_collection import AsyncLocationCollection as AsyncLocationCollection
    from ._location_collection import AsyncLocationRef as AsyncLocationRef
    from ._location_collection import LocationCollection as LocationCollection
    from ._location_collection import LocationRef as LocationRef
    from ._operation_collection import (
        AsyncOperationCollection as AsyncOperationCollection,
    )
    from ._operation_collection import OperationCollection as OperationCollection
    from ._resource_group_collection import (
        AsyncResourceGroupCollection as AsyncResourceGroupCollection,
    )
    from ._resource_group_collection import (
        AsyncResourceGroupRef as AsyncResourceGroupRef,
    )
    from ._resource_group_collection import (
        ResourceGroupCollection as ResourceGroupCollection,
    )
    from ._resource_group_collection import ResourceGroupRef as ResourceGroupRef
    from ._usage_collection import AsyncUsageCollection as AsyncUsageCollection
    from ._usage_collection import UsageCollection as UsageCollection
    from ._workspace_collection import AsyncWorkspace as AsyncWorkspace
    from ._workspace_collection import (
        AsyncWorkspaceCollection as AsyncWorkspaceCollection,
    )
    from ._workspace_collection import AsyncWorkspaceRef as AsyncWorkspaceRef
    from ._workspace_collection import Workspace as Workspace
    from ._workspace_collection import WorkspaceCollection as WorkspaceCollection
    from ._workspace_collection import WorkspaceRef as WorkspaceRef
    from ._workspace_listing import AsyncWorkspaceListing as AsyncWorkspaceListing
    from ._workspace_listing import WorkspaceListing as WorkspaceListing

_NAMES = load_on_first_use(
    __name__,
    {
        "AsyncCluster": "_cluster_collection",
        "AsyncClusterCollection": "_cluster_collection",
        "AsyncClusterRef": "_cluster_collection",
        "AsyncExperiment": "_experiment_collection",
        "AsyncExperimentCollection": "_experiment_collection",
        "AsyncExperimentRef": "_experiment_collection",
        "AsyncFileServer": "_file_server_collection",
        "AsyncFileServerCollection": "_file_server_collection",
        "AsyncFileServerRef": "_file_server_collection",
        "AsyncJob": "_job_collection",
        "AsyncJobCollection": "_job_collection",
        "AsyncJobRef": "_job_collection",
        "AsyncLocationCollection": "_location_collection",
        "AsyncLocationRef": "_location_collection",
        "AsyncOperationCollection": "_operation_collection",
        "AsyncResourceGroupCollection": "_resource_group_collection",
        "AsyncResourceGroupRef": "_resource_group_collection",
        "AsyncUsageCollection": "_usage_collection",
        "AsyncWorkspace": "_workspace_collection",
        "AsyncWorkspaceCollection": "_workspace_collection",
        "AsyncWorkspaceListing": "_workspace_listing",
        "AsyncWorkspaceRef": "_workspace_collection",
        "Cluster": "_cluster_collection",
        "ClusterCollection": "_cluster_collection",
        "ClusterRef": "_cluster_collection",
        "Experiment": "_experiment_collection",
        "ExperimentCollection": "_experiment_collection",
        "ExperimentRef": "_experiment_collection",
        "FileServer": "_file_server_collection",
        "FileServerCollection": "_file_server_collection",
        "FileServerRef": "_file_server_collection",
        "Job": "_job_collection",
        "JobCollection": "_job_collection",
        "JobRef": "_job_collection",
        "LocationCollection": "_location_collection",
        "LocationRef": "_location_collection",
        "OperationCollection": "_operation_collection",
        "ResourceGroupCollection": "_resource_group_collection",
        "ResourceGroupRef": "_resource_group_collection",
        "UsageCollection": "_usage_collection",
        "Workspace": "_workspace_collection",
        "WorkspaceCollection": "_workspace_collection",
        "WorkspaceListing": "_workspace_listing",
        "WorkspaceRef": "_workspace_collection",
    },
)
