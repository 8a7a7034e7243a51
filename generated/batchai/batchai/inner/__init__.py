"""One method for each operation."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.lazy import load_on_first_use

if TYPE_CHECKING:
    from ._clusters_operations import AsyncClustersOperations as AsyncClustersOperations
    from ._clusters_operations import ClustersOperations as ClustersOperations
    from ._experiments_operations import (
        AsyncExperimentsOperations as AsyncExperimentsOperations,
    )
    from ._experiments_operations import ExperimentsOperations as ExperimentsOperations
    from ._file_servers_operations import (
        AsyncFileServersOperations as AsyncFileServersOperations,
    )
    from ._file_servers_operations import FileServersOperations as FileServersOperations
    from ._inner import AsyncInner as AsyncInner
    from ._inner import Inner as Inner
    from ._jobs_operations import AsyncJobsOperations as AsyncJobsOperations
    from ._jobs_operations import JobsOperations as JobsOperations
    from ._operations_operations import (
        AsyncOperationsOperations as AsyncOperationsOperations,
    )
    from ._operations_operations import OperationsOperations as OperationsOperations
    from ._usages_operations import AsyncUsagesOperations as AsyncUsagesOperations
    from ._usages_operations import UsagesOperations as UsagesOperations
    from ._workspaces_operations import (
        AsyncWorkspacesOperations as AsyncWorkspacesOperations,
    )
    from ._workspaces_operations import WorkspacesOperations as WorkspacesOperations

_NAMES = load_on_first_use(
    __name__,
    {
        "AsyncClustersOperations": "_clusters_operations",
        "AsyncExperimentsOperations": "_experiments_operations",
        "AsyncFileServersOperations": "_file_servers_operations",
        "AsyncInner": "_inner",
        "AsyncJobsOperations": "_jobs_operations",
        "AsyncOperationsOperations": "_operations_operations",
        "AsyncUsagesOperations": "_usages_operations",
        "AsyncWorkspacesOperations": "_workspaces_operations",
        "ClustersOperations": "_clusters_operations",
        "ExperimentsOperations": "_experiments_operations",
        "FileServersOperations": "_file_servers_operations",
        "Inner": "_inner",
        "JobsOperations": "_jobs_operations",
        "OperationsOperations": "_operations_operations",
        "UsagesOperations": "_usages_operations",
        "WorkspacesOperations": "_workspaces_operations",
    },
)
