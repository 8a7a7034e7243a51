"""The inner layer."""

from __future__ import annotations

from .. import inner
from .._runtime.client import AsyncOperations, Operations


class Inner(Operations):
    """The inner layer, one request each."""

    # GENMHASH:81B4D903E8D2A89F9485192B0293E313:E59AE982752CD7E9BC7BB77DF3D10BBE
    @property
    def clusters(self) -> inner.ClustersOperations:
        """The `clusters` operations."""
        return inner.ClustersOperations(self._session)

    # GENMHASH:9619E8CEF78F1E04B1B46D275C11A09C:EAC673D70DAAAC2168A7BF71B30AA0C8
    @property
    def experiments(self) -> inner.ExperimentsOperations:
        """The `experiments` operations."""
        return inner.ExperimentsOperations(self._session)

    # GENMHASH:B006E661C3A0264017CE2A2C4ED0EFB1:22557EABA14F442E2EEB26A4A8B29312
    @property
    def file_servers(self) -> inner.FileServersOperations:
        """The `file_servers` operations."""
        return inner.FileServersOperations(self._session)

    # GENMHASH:35AE79ECC1B1C622FE27ADA76CDE405E:CA56D0088843012C2BA4FBEAE143B75D
    @property
    def jobs(self) -> inner.JobsOperations:
        """The `jobs` operations."""
        return inner.JobsOperations(self._session)

    # GENMHASH:59A8AD2EA4ECBAD8B57638827CCE38AE:70CFBF9343354707DA5D0CF80C167CE5
    @property
    def operations(self) -> inner.OperationsOperations:
        """The `operations` operations."""
        return inner.OperationsOperations(self._session)

    # GENMHASH:A6091049980E3C5FE3FA68338EDA0DD8:27C075BB39AA1644AE0F7CCC52D47912
    @property
    def usages(self) -> inner.UsagesOperations:
        """The `usages` operations."""
        return inner.UsagesOperations(self._session)

    # GENMHASH:7721CC62B4DD3FFA699FC7B3BE3BBACB:742E1F72D95A1BE1996C34FD27047D16
    @property
    def workspaces(self) -> inner.WorkspacesOperations:
        """The `workspaces` operations."""
        return inner.WorkspacesOperations(self._session)


class AsyncInner(AsyncOperations):
    """The inner layer, one request each."""

    # GENMHASH:BA4C6EC69EADDA5A78E435650853EC41:2F5155E0694680A957F00D5C92A694A1
    @property
    def clusters(self) -> inner.AsyncClustersOperations:
        """The `clusters` operations."""
        return inner.AsyncClustersOperations(self._session)

    # GENMHASH:261C8FA20D85BF2A5F0595045B1C5D9B:C3A8D8D5887E79B099B314BF02AFDBE7
    @property
    def experiments(self) -> inner.AsyncExperimentsOperations:
        """The `experiments` operations."""
        return inner.AsyncExperimentsOperations(self._session)

    # GENMHASH:9D2C2F998BCC1A6F80C93452A81FC83C:ACF91985056DA5EC66AAE5657DAAAE84
    @property
    def file_servers(self) -> inner.AsyncFileServersOperations:
        """The `file_servers` operations."""
        return inner.AsyncFileServersOperations(self._session)

    # GENMHASH:3113E5921C13F2F402CDC119E67BBAD9:2B8E38B4E7676D0BB992AA71EA62D120
    @property
    def jobs(self) -> inner.AsyncJobsOperations:
        """The `jobs` operations."""
        return inner.AsyncJobsOperations(self._session)

    # GENMHASH:D34250E562890F7D1A10B3B441405244:74379054A75EFBD606CCC09C29FB5B20
    @property
    def operations(self) -> inner.AsyncOperationsOperations:
        """The `operations` operations."""
        return inner.AsyncOperationsOperations(self._session)

    # GENMHASH:BF1EDA0E20D8A937942A781056FF97B8:10A05C7A1F68FF463B745FD24FAD8396
    @property
    def usages(self) -> inner.AsyncUsagesOperations:
        """The `usages` operations."""
        return inner.AsyncUsagesOperations(self._session)

    # GENMHASH:22AE5AF18AF7827F22A531EFF82510D7:EF5B4797DAE6F8D11557F0DBD065A4C9
    @property
    def workspaces(self) -> inner.AsyncWorkspacesOperations:
        """The `workspaces` operations."""
        return inner.AsyncWorkspacesOperations(self._session)
