"""The `clusters` collection."""

from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self

from .. import builders, models, resources
from .._runtime.keys import KeyFinder
from .._runtime.paging import AsyncPager, Pager
from .._runtime.polling import AsyncPoller, Poller
from .._runtime.resource import NodeBase, ReferenceBase, ResourceBase, field_of

if TYPE_CHECKING:
    from ..inner import AsyncInner, Inner

_KEYS = KeyFinder(
    "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/clusters/{clusterName}",
    route={"ResourceGroupRef": 1, "WorkspaceRef": 1, "ClusterRef": 1},
    fields=[None, None, ["name"]],
    links=[["id"]],
    client={"subscriptionId": "subscription_id"},
)


class _ClusterFields(ResourceBase):
    """The fields of the resource."""

    inner: models.Cluster
    _schema = "models.Cluster"

    # GENMHASH:02BFFD64D02AF8A9389D7EF3AE6E0A23:B14E149EE96CF2C0E2A3F1AD0A164FF6
    @property
    def id(self) -> str | None:
        """Its full Azure resource id."""
        return self.inner.id

    # GENMHASH:F350DB9CFB941098844454CCB14D2873:416FCF29C846DB0DB87EE3B970DFEF7B
    @property
    def name(self) -> str | None:
        """Its name."""
        return self.inner.name

    # GENMHASH:8A4C45593621BEC017A8DF37DE457865:088E94F62D36DF24ACB1AA30F1FC1D69
    @property
    def type(self) -> str | None:
        """Its Azure resource type."""
        return self.inner.type

    # GENMHASH:EEEAC50A96F28045B2ED3DEB5EAAD956:4D476ABECC3D1C86CEA7BA879CFA2D2B
    @property
    def vm_size(self) -> str | None:
        """The Azure size of each machine, such as `STANDARD_NC6`."""
        return field_of(self.inner, "properties", "vmSize")

    # GENMHASH:D91888E3BA30CA878F4B640348365BAD:53D3D01287657146D0E42A65B73570A8
    @property
    def vm_priority(self) -> models.VmPriority | str | None:
        """Low-priority nodes cost less, but Azure may take them back."""
        return field_of(self.inner, "properties", "vmPriority")

    # GENMHASH:8E1600CCBD5B4AB4BD76E4A17D2F2A86:5D1AC1443A1CE426C9BB7D6F7ECB91DF
    @property
    def scale_settings(self) -> models.ScaleSettings | None:
        """How a cluster is sized: by hand or by demand, never both."""
        return field_of(self.inner, "properties", "scaleSettings")

    # GENMHASH:C12FC7D310409629D3B39C1214AC6C28:B558E275C6D459316600FCA17B9E2889
    @property
    def virtual_machine_configuration(
        self,
    ) -> models.VirtualMachineConfiguration | None:
        """What a cluster's machines boot."""
        return field_of(self.inner, "properties", "virtualMachineConfiguration")

    # GENMHASH:CC4ED68B3DBA816C45EEFA10EB3AECE9:18487A67133EA79DDC6EA8C3D48811C5
    @property
    def node_setup(self) -> models.NodeSetup | None:
        """What each node does before it takes jobs."""
        return field_of(self.inner, "properties", "nodeSetup")

    # GENMHASH:A43B41541A850D9F3EA08B7876898BEA:1BCD4FD3DD630B75A657B1F0803EA0A4
    @property
    def user_account_settings(self) -> models.UserAccountSettings | None:
        """The administrator of each machine. Give a key, a password or both."""
        return field_of(self.inner, "properties", "userAccountSettings")

    # GENMHASH:BDB2B9570F22B0B1494F6207683C1F49:881ACFCE47ABA525D14D6D5AFAEFAD74
    @property
    def subnet(self) -> models.ResourceId | None:
        """The virtual network subnet to join."""
        return field_of(self.inner, "properties", "subnet")

    # GENMHASH:9CF5BCF8C017F4730D939950FB1A3BED:26A05826B5D22CC8C1C0F89A0EC23570
    @property
    def creation_time(self) -> datetime.datetime | None:
        """When it was created."""
        return field_of(self.inner, "properties", "creationTime")

    # GENMHASH:1B37E75ACAC06E9CF88DD631AC4985C1:97D18350784CC560FECBBE37B67827B1
    @property
    def provisioning_state(self) -> models.ProvisioningState | str | None:
        """How far Azure has come in setting it up."""
        return field_of(self.inner, "properties", "provisioningState")

    # GENMHASH:73F3DB8F3E4210100108A421DE00546F:80F5A5772162FCFC620708CCB3B9C01E
    @property
    def provisioning_state_transition_time(self) -> datetime.datetime | None:
        """When the provisioning state last changed."""
        return field_of(self.inner, "properties", "provisioningStateTransitionTime")

    # GENMHASH:6593E83E91E865D9FD57ACD197B2F39B:A88EED63089C0C10DC242B9AB0B369AF
    @property
    def allocation_state(self) -> models.AllocationState | str | None:
        """Whether nodes are being added or removed."""
        return field_of(self.inner, "properties", "allocationState")

    # GENMHASH:D733386537F7ADE5B563C88934A761D7:00065398C45E5E63690DF5E753C9BB76
    @property
    def allocation_state_transition_time(self) -> datetime.datetime | None:
        """When the allocation state last changed."""
        return field_of(self.inner, "properties", "allocationStateTransitionTime")

    # GENMHASH:95D9651D5AE58391FFD249332BFC30D2:3CA0784894388C594E16F875437F3A9F
    @property
    def errors(self) -> list[models.BatchAIError] | None:
        """What went wrong, if anything."""
        return field_of(self.inner, "properties", "errors")

    # GENMHASH:FC5E6665B69679516CBF8182F774B602:C8BBA98BDC8BA65BF0330BE9FF8F6997
    @property
    def current_node_count(self) -> int | None:
        """How many nodes it has now."""
        return field_of(self.inner, "properties", "currentNodeCount")

    # GENMHASH:BD88B35223D5B01F5CF840AE88C9F3EF:9D5A58308AF0D0A1A10CDF2F6B6311C8
    @property
    def node_state_counts(self) -> models.NodeStateCounts | None:
        """How many of a cluster's nodes are in each state."""
        return field_of(self.inner, "properties", "nodeStateCounts")


class ClusterCollection(NodeBase):
    """The `clusters` collection."""

    parent: resources.WorkspaceRef
    _api: Inner

    # GENMHASH:EE8A4378A7B4E7A411CA86AF08965D00:2431A4D281AEDE8845E4F001F2BFF816
    def __call__(self, cluster_name: str) -> ClusterRef:
        """A reference to one item. Costs no request.

        Args:
            cluster_name: The cluster's name.
        """
        return ClusterRef(self.parent, cluster_name)

    # GENMHASH:254C64026EBB70480AA79A11B5214B6A:6C3C18FE6D8DEF19E8BA73958A5A8DF3
    def get(self, cluster_name: str) -> Cluster:
        """Fetch a cluster.

        Args:
            cluster_name: The cluster's name.
        """
        return self(cluster_name).get()

    # GENMHASH:6375915F4CC3B78D45033B0D497B025E:39E4089815353D6099DD692BE4B850F7
    def list(self, *, max_results: int | None = None) -> Pager[Cluster]:
        """List a workspace's clusters.

        Args:
            max_results: The most items that one page may hold.
        """
        items = self._api.clusters.iter_list_by_workspace(
            *self._path, max_results=max_results
        )
        return items.map(lambda item: Cluster._under(self.parent, item))

    # GENMHASH:945177D37AC6E448614C71589384AE46:60BB576B0B2E978D5FB7D5C04982006C
    def define(
        self, cluster_name: str
    ) -> builders.ClusterNeedsVmSize[builders.ClusterImpl]:
        """Starts a definition. Nothing is sent until `create()`.

        Args:
            cluster_name: The cluster's name.
        """
        builder = builders.ClusterImpl(
            models.ClusterCreateParameters.blank(), self.parent
        )
        return builder._named(cluster_name)

    # GENMHASH:F322704B62363C04311BE80E30ACFDDA:E8ACC51F082857516C9130425F0D54B5
    def create(
        self,
        cluster_name: str,
        body: models.ClusterCreateParameters | Mapping[str, Any],
    ) -> Cluster:
        """Create a cluster.

        Args:
            cluster_name: The cluster's name.
        """
        poller = self.begin_create(cluster_name=cluster_name, body=body)
        return poller.result()

    # GENMHASH:CA5B58E76F7DF951529AE3B4832F52E3:58EF3D06E832EAFE4E32D9963EA86B57
    def begin_create(
        self,
        cluster_name: str,
        body: models.ClusterCreateParameters | Mapping[str, Any],
    ) -> Poller[Cluster]:
        """Create a cluster.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        poller = self._api.clusters.begin_create(
            *self._path_with(cluster_name), body=body
        )
        return poller.map(lambda answer: Cluster._at(self(cluster_name), answer))


class ClusterRef(ReferenceBase):
    """A reference to one item of `clusters`."""

    parent: resources.WorkspaceRef
    _api: Inner
    _keys = _KEYS

    # GENMHASH:AF2EBAAB766C2160EDBE0A2286D0416E:54911BF504EA28337BB48948C0202973
    def get(self) -> Cluster:
        """Fetch a cluster."""
        answer = self._api.clusters.get(*self._path)
        return Cluster._at(self, answer)

    # GENMHASH:E4E0ECF4D2FBE58BDAD897B774121528:922F4D530E66AEC1D623CEB420120406
    def update(self) -> builders.ClusterUpdateImpl:
        """Starts an update. Nothing is sent until `apply()`."""
        return builders.ClusterUpdateImpl(models.ClusterUpdateParameters.blank(), self)

    # GENMHASH:5D1A8D86B60D9E47E5C04B540AF9983F:F2FD68CA170C612A9451B91A9DD44D6D
    def delete(self) -> None:
        """Delete a cluster."""
        poller = self.begin_delete()
        poller.result()

    # GENMHASH:909EE7BA73A0A8AE7437B42EE986406A:1F009FC56323C246BCA3B9B09C1F6FB2
    def begin_delete(self) -> Poller[None]:
        """Delete a cluster.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return self._api.clusters.begin_delete(*self._path)

    # GENMHASH:A8F35D4B9326E7D14C8677FEBEE74F17:C1C5F524DD2802B79D31D653D2FD5224
    def list_remote_login_information(self) -> Pager[models.RemoteLoginInformation]:
        """List the SSH addresses of a cluster's nodes."""
        return self._api.clusters.iter_list_remote_login_information(*self._path)


class Cluster(_ClusterFields, ClusterRef):
    """A pool of machines that run jobs."""

    # GENMHASH:E93837BF0606FFA92D2F71FBECC2E90D:19CC3CC8E82542B6D5368F41485751D5
    def refresh(self) -> Self:
        """Reads the resource again, and returns it."""
        fresh = self.get()
        self.inner = fresh.inner
        return self


class AsyncClusterCollection(NodeBase):
    """The `clusters` collection."""

    parent: resources.AsyncWorkspaceRef
    _api: AsyncInner

    # GENMHASH:CD82DD19786EA0ADCC7DEFB34D798A5D:2A8861BDC83689B96121FD5EB964C307
    def __call__(self, cluster_name: str) -> AsyncClusterRef:
        """A reference to one item. Costs no request.

        Args:
            cluster_name: The cluster's name.
        """
        return AsyncClusterRef(self.parent, cluster_name)

    # GENMHASH:5D85842B91D728CAD81004A06CE35B1B:D98525BBA2833F222DFCD2BCAE0BB98A
    async def get(self, cluster_name: str) -> AsyncCluster:
        """Fetch a cluster.

        Args:
            cluster_name: The cluster's name.
        """
        return await self(cluster_name).get()

    # GENMHASH:F4205963CB0806E1ADE676B96FBC2B9D:D22737F35D753F302569F173D26CA5EC
    def list(self, *, max_results: int | None = None) -> AsyncPager[AsyncCluster]:
        """List a workspace's clusters.

        Args:
            max_results: The most items that one page may hold.
        """
        items = self._api.clusters.iter_list_by_workspace(
            *self._path, max_results=max_results
        )
        return items.map(lambda item: AsyncCluster._under(self.parent, item))

    # GENMHASH:F8B0AD70027E775869F18D25B12C1477:9170D9B8E8F561604AF0B46FB4A6A837
    def define(
        self, cluster_name: str
    ) -> builders.ClusterNeedsVmSize[builders.AsyncClusterImpl]:
        """Starts a definition. Nothing is sent until `create()`.

        Args:
            cluster_name: The cluster's name.
        """
        builder = builders.AsyncClusterImpl(
            models.ClusterCreateParameters.blank(), self.parent
        )
        return builder._named(cluster_name)

    # GENMHASH:D389397707B57E361E797E248BE605A0:8A66C6B22B38E68C536573E0C18F228F
    async def create(
        self,
        cluster_name: str,
        body: models.ClusterCreateParameters | Mapping[str, Any],
    ) -> AsyncCluster:
        """Create a cluster.

        Args:
            cluster_name: The cluster's name.
        """
        poller = await self.begin_create(cluster_name=cluster_name, body=body)
        return await poller.result()

    # GENMHASH:D90C24A3A42D55ECA98E1829E194AAF3:C0D08C71F7EA3476B44A5066949F6464
    async def begin_create(
        self,
        cluster_name: str,
        body: models.ClusterCreateParameters | Mapping[str, Any],
    ) -> AsyncPoller[AsyncCluster]:
        """Create a cluster.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        poller = await self._api.clusters.begin_create(
            *self._path_with(cluster_name), body=body
        )
        return poller.map(lambda answer: AsyncCluster._at(self(cluster_name), answer))


class AsyncClusterRef(ReferenceBase):
    """A reference to one item of `clusters`."""

    parent: resources.AsyncWorkspaceRef
    _api: AsyncInner
    _keys = _KEYS

    # GENMHASH:D61796F9C0E8D499DED963D00196CE9A:DF3BC1D595C654BEA6187E654017CEFD
    async def get(self) -> AsyncCluster:
        """Fetch a cluster."""
        answer = await self._api.clusters.get(*self._path)
        return AsyncCluster._at(self, answer)

    # GENMHASH:724E3C34F719854CD3DBEC8337D64041:D3391EB3011BEC7B6EC050CC71B3336F
    def update(self) -> builders.AsyncClusterUpdateImpl:
        """Starts an update. Nothing is sent until `apply()`."""
        return builders.AsyncClusterUpdateImpl(
            models.ClusterUpdateParameters.blank(), self
        )

    # GENMHASH:AB68AA06CF944949B48167565E306FF2:AAEB2BA04CF7D476FD6FD966C68D0F40
    async def delete(self) -> None:
        """Delete a cluster."""
        poller = await self.begin_delete()
        await poller.result()

    # GENMHASH:4357CB1134DBF202E88D7A5520C69A08:D64489A6B88FBD2C6EF4C165891DAEFC
    async def begin_delete(self) -> AsyncPoller[None]:
        """Delete a cluster.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return await self._api.clusters.begin_delete(*self._path)

    # GENMHASH:02C74DA2AF09F07C5443EEF6652709ED:C1C5F524DD2802B79D31D653D2FD5224
    def list_remote_login_information(
        self,
    ) -> AsyncPager[models.RemoteLoginInformation]:
        """List the SSH addresses of a cluster's nodes."""
        return self._api.clusters.iter_list_remote_login_information(*self._path)


class AsyncCluster(_ClusterFields, AsyncClusterRef):
    """A pool of machines that run jobs."""

    # GENMHASH:646991C97D582141302ADA68CFA6BF13:3DC90C5A83FAB2DD0F8ACFC68CDC0858
    async def refresh(self) -> Self:
        """Reads the resource again, and returns it."""
        fresh = await self.get()
        self.inner = fresh.inner
        return self
