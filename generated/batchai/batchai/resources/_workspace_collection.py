"""The `workspaces` collection."""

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
    "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}",
    route={"ResourceGroupRef": 1, "WorkspaceRef": 1},
    fields=[None, ["name"]],
    links=[["id"]],
    client={"subscriptionId": "subscription_id"},
)


class _WorkspaceFields(ResourceBase):
    """The fields of the resource."""

    inner: models.Workspace
    _schema = "models.Workspace"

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

    # GENMHASH:DAA04DF5C2F9CA6FDC84B6AE4091EBF7:DC1775FAA2E7E9BDB79A234BFD2EEC64
    @property
    def location(self) -> str | None:
        """The region that hosts it."""
        return self.inner.location

    # GENMHASH:7C193C98BA6D25E1C8FB80ECFEF4DCE0:8B8D218B54044C52F2D4892D97CC497F
    @property
    def tags(self) -> dict[str, str] | None:
        """Labels of your own choosing."""
        return self.inner.tags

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


class WorkspaceCollection(NodeBase):
    """The `workspaces` collection."""

    parent: resources.ResourceGroupRef
    _api: Inner

    # GENMHASH:743743B3A3F0D29989D1B439D3C451DA:4F6761E53E1760C7E6CDA7DACEE15973
    def __call__(self, workspace_name: str) -> WorkspaceRef:
        """A reference to one item. Costs no request.

        Args:
            workspace_name: The workspace's name.
        """
        return WorkspaceRef(self.parent, workspace_name)

    # GENMHASH:2D2DA3953AA6430FEB7C7D1EFDB3351E:111BE6DBD09D9961306C0717159F9FA6
    def get(self, workspace_name: str) -> Workspace:
        """Fetch a workspace.

        Args:
            workspace_name: The workspace's name.
        """
        return self(workspace_name).get()

    # GENMHASH:3EFB50D5F9343E34A06BAE0BA436209C:0379A3DFC59A225E022BC6E796FDB59E
    def list(self, *, max_results: int | None = None) -> Pager[Workspace]:
        """List a resource group's workspaces.

        Args:
            max_results: The most items that one page may hold.
        """
        items = self._api.workspaces.iter_list_by_resource_group(
            *self._path, max_results=max_results
        )
        return items.map(lambda item: Workspace._under(self.parent, item))

    # GENMHASH:14032ACB71DCEFA37B92F4F6C220EF3E:CD291A732D996B7DD7D295A8017FDF06
    def define(
        self, workspace_name: str
    ) -> builders.WorkspaceNeedsLocation[builders.WorkspaceImpl]:
        """Starts a definition. Nothing is sent until `create()`.

        Args:
            workspace_name: The workspace's name.
        """
        builder = builders.WorkspaceImpl(
            models.WorkspaceCreateParameters.blank(), self.parent
        )
        return builder._named(workspace_name)

    # GENMHASH:A2D5050C57D55CEAB75A605E469AF22E:E805EE0E2870DC97F2DC6217B09462C1
    def create(
        self,
        workspace_name: str,
        body: models.WorkspaceCreateParameters | Mapping[str, Any],
    ) -> Workspace:
        """Create a workspace.

        Args:
            workspace_name: The workspace's name.
        """
        poller = self.begin_create(workspace_name=workspace_name, body=body)
        return poller.result()

    # GENMHASH:88BDE4E5AC1CE3F28B0CFA4DF9BBE94D:2B98BF64C3AD1CCD8CBD9A100A3EB5F8
    def begin_create(
        self,
        workspace_name: str,
        body: models.WorkspaceCreateParameters | Mapping[str, Any],
    ) -> Poller[Workspace]:
        """Create a workspace.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        poller = self._api.workspaces.begin_create(
            *self._path_with(workspace_name), body=body
        )
        return poller.map(lambda answer: Workspace._at(self(workspace_name), answer))


class WorkspaceRef(ReferenceBase):
    """A reference to one item of `workspaces`."""

    parent: resources.ResourceGroupRef
    _api: Inner
    _keys = _KEYS

    # GENMHASH:1382A2BA891942139336A5E439473E61:A4EF9C9068ECBCDA14E5F792D2656CE3
    def get(self) -> Workspace:
        """Fetch a workspace."""
        answer = self._api.workspaces.get(*self._path)
        return Workspace._at(self, answer)

    # GENMHASH:263FA41F97FC7C14ADFF4E4038DA452F:575FE208FA61F9A362DE789BC5D1EF3B
    def update(self) -> builders.WorkspaceUpdateImpl:
        """Starts an update. Nothing is sent until `apply()`."""
        return builders.WorkspaceUpdateImpl(
            models.WorkspaceUpdateParameters.blank(), self
        )

    # GENMHASH:5D1A8D86B60D9E47E5C04B540AF9983F:F2FD68CA170C612A9451B91A9DD44D6D
    def delete(self) -> None:
        """Delete a workspace."""
        poller = self.begin_delete()
        poller.result()

    # GENMHASH:909EE7BA73A0A8AE7437B42EE986406A:B76DC93781480412D3A41C562FC474CD
    def begin_delete(self) -> Poller[None]:
        """Delete a workspace.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return self._api.workspaces.begin_delete(*self._path)

    # GENMHASH:C5C58A0B9D2FFBE40435C9093CE16B01:FB1EB06F04CAE06043FFA5052B41993B
    @property
    def clusters(self) -> resources.ClusterCollection:
        """The `clusters` collection. Costs no request."""
        return resources.ClusterCollection(self)

    # GENMHASH:0899FA0F5F8FC0191729E16F95940262:7701554F7878EEEA30071F68F9BE4D8E
    @property
    def experiments(self) -> resources.ExperimentCollection:
        """The `experiments` collection. Costs no request."""
        return resources.ExperimentCollection(self)

    # GENMHASH:2532E1279A544F0202FAD10104351EC7:014D5F729CDDF0047560FEACE19E969B
    @property
    def file_servers(self) -> resources.FileServerCollection:
        """The `fileServers` collection. Costs no request."""
        return resources.FileServerCollection(self)


class Workspace(_WorkspaceFields, WorkspaceRef):
    """A home for clusters, file servers and experiments."""

    # GENMHASH:E93837BF0606FFA92D2F71FBECC2E90D:19CC3CC8E82542B6D5368F41485751D5
    def refresh(self) -> Self:
        """Reads the resource again, and returns it."""
        fresh = self.get()
        self.inner = fresh.inner
        return self


class AsyncWorkspaceCollection(NodeBase):
    """The `workspaces` collection."""

    parent: resources.AsyncResourceGroupRef
    _api: AsyncInner

    # GENMHASH:D70F1A78FD3C748AF58F9A7632480D69:4E5CDFC89C9E395E8C2FC0728AB8194C
    def __call__(self, workspace_name: str) -> AsyncWorkspaceRef:
        """A reference to one item. Costs no request.

        Args:
            workspace_name: The workspace's name.
        """
        return AsyncWorkspaceRef(self.parent, workspace_name)

    # GENMHASH:1E52BFA9EF29B63AEBC90258814FB4EA:71A5446E1390471605B5A703227AF998
    async def get(self, workspace_name: str) -> AsyncWorkspace:
        """Fetch a workspace.

        Args:
            workspace_name: The workspace's name.
        """
        return await self(workspace_name).get()

    # GENMHASH:FC283871CF0F0292D5C6C539EF191DD3:516DAD69770A48E25C40925C06783E73
    def list(self, *, max_results: int | None = None) -> AsyncPager[AsyncWorkspace]:
        """List a resource group's workspaces.

        Args:
            max_results: The most items that one page may hold.
        """
        items = self._api.workspaces.iter_list_by_resource_group(
            *self._path, max_results=max_results
        )
        return items.map(lambda item: AsyncWorkspace._under(self.parent, item))

    # GENMHASH:DCA31F865F91FCF9A715FE20FC9D6F40:956EE3C06F115105A8D8048C060405A1
    def define(
        self, workspace_name: str
    ) -> builders.WorkspaceNeedsLocation[builders.AsyncWorkspaceImpl]:
        """Starts a definition. Nothing is sent until `create()`.

        Args:
            workspace_name: The workspace's name.
        """
        builder = builders.AsyncWorkspaceImpl(
            models.WorkspaceCreateParameters.blank(), self.parent
        )
        return builder._named(workspace_name)

    # GENMHASH:543AB7586A8ECA96F73311E99015CB68:58D984022ABBC0E24F72151A8B6979A2
    async def create(
        self,
        workspace_name: str,
        body: models.WorkspaceCreateParameters | Mapping[str, Any],
    ) -> AsyncWorkspace:
        """Create a workspace.

        Args:
            workspace_name: The workspace's name.
        """
        poller = await self.begin_create(workspace_name=workspace_name, body=body)
        return await poller.result()

    # GENMHASH:4A960426F569CB967097AC0A7F941ACA:2266703D020A83260FE3E142856D1BC3
    async def begin_create(
        self,
        workspace_name: str,
        body: models.WorkspaceCreateParameters | Mapping[str, Any],
    ) -> AsyncPoller[AsyncWorkspace]:
        """Create a workspace.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        poller = await self._api.workspaces.begin_create(
            *self._path_with(workspace_name), body=body
        )
        return poller.map(
            lambda answer: AsyncWorkspace._at(self(workspace_name), answer)
        )


class AsyncWorkspaceRef(ReferenceBase):
    """A reference to one item of `workspaces`."""

    parent: resources.AsyncResourceGroupRef
    _api: AsyncInner
    _keys = _KEYS

    # GENMHASH:C3C4FB5158ADA356FA8A98D0F2C8AF73:FB4A7258A2DA66D07DEA941411406426
    async def get(self) -> AsyncWorkspace:
        """Fetch a workspace."""
        answer = await self._api.workspaces.get(*self._path)
        return AsyncWorkspace._at(self, answer)

    # GENMHASH:73D81E010BD83B547EEE98D5A2BA5777:179AB1C1D62D5940BB11B76F2C92F7AC
    def update(self) -> builders.AsyncWorkspaceUpdateImpl:
        """Starts an update. Nothing is sent until `apply()`."""
        return builders.AsyncWorkspaceUpdateImpl(
            models.WorkspaceUpdateParameters.blank(), self
        )

    # GENMHASH:AB68AA06CF944949B48167565E306FF2:AAEB2BA04CF7D476FD6FD966C68D0F40
    async def delete(self) -> None:
        """Delete a workspace."""
        poller = await self.begin_delete()
        await poller.result()

    # GENMHASH:4357CB1134DBF202E88D7A5520C69A08:82C394491BBAE937E2BB14EE90DEFE1E
    async def begin_delete(self) -> AsyncPoller[None]:
        """Delete a workspace.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return await self._api.workspaces.begin_delete(*self._path)

    # GENMHASH:918D1E985BFD5D609060D7F6D86A5F76:2C6BD7A1A43A31FFF57C17B2EB1D5F0F
    @property
    def clusters(self) -> resources.AsyncClusterCollection:
        """The `clusters` collection. Costs no request."""
        return resources.AsyncClusterCollection(self)

    # GENMHASH:CFC4EF09E3297F5CEBB689B658FF91F3:EF9E1FDAC55B0F72444E95EB497A5B3E
    @property
    def experiments(self) -> resources.AsyncExperimentCollection:
        """The `experiments` collection. Costs no request."""
        return resources.AsyncExperimentCollection(self)

    # GENMHASH:EBB53DEA3DFC905F61D599FDDA76D76F:418797A5474AFACA3C3C91A9487C8020
    @property
    def file_servers(self) -> resources.AsyncFileServerCollection:
        """The `fileServers` collection. Costs no request."""
        return resources.AsyncFileServerCollection(self)


class AsyncWorkspace(_WorkspaceFields, AsyncWorkspaceRef):
    """A home for clusters, file servers and experiments."""

    # GENMHASH:646991C97D582141302ADA68CFA6BF13:3DC90C5A83FAB2DD0F8ACFC68CDC0858
    async def refresh(self) -> Self:
        """Reads the resource again, and returns it."""
        fresh = await self.get()
        self.inner = fresh.inner
        return self
