"""The `fileServers` collection."""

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
    "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/fileServers/{fileServerName}",
    route={"ResourceGroupRef": 1, "WorkspaceRef": 1, "FileServerRef": 1},
    fields=[None, None, ["name"]],
    links=[["id"]],
    client={"subscriptionId": "subscription_id"},
)


class _FileServerFields(ResourceBase):
    """The fields of the resource."""

    inner: models.FileServer
    _schema = "models.FileServer"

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
        """The Azure size of its machine."""
        return field_of(self.inner, "properties", "vmSize")

    # GENMHASH:ECF46B20AC8C4048BDBE6CD6EB4C2A3F:42ED5CFFD95897A28E5F3060B99DE5D9
    @property
    def ssh_configuration(self) -> models.SshConfiguration | None:
        """Who may log in over SSH, and from where."""
        return field_of(self.inner, "properties", "sshConfiguration")

    # GENMHASH:D6F3F0FA669C2197E59A361C2206E7C9:CE1B04824C89FB1E6AD8BC092BBAA0C7
    @property
    def data_disks(self) -> models.DataDisks | None:
        """The disks that hold a file server's data."""
        return field_of(self.inner, "properties", "dataDisks")

    # GENMHASH:BDB2B9570F22B0B1494F6207683C1F49:881ACFCE47ABA525D14D6D5AFAEFAD74
    @property
    def subnet(self) -> models.ResourceId | None:
        """The virtual network subnet to join."""
        return field_of(self.inner, "properties", "subnet")

    # GENMHASH:F4AA8390B396C623AEB17093B010EE12:00907237976F62D6464842D4B045E440
    @property
    def mount_settings(self) -> models.MountSettings | None:
        """What a client needs to mount a file server."""
        return field_of(self.inner, "properties", "mountSettings")

    # GENMHASH:73F3DB8F3E4210100108A421DE00546F:80F5A5772162FCFC620708CCB3B9C01E
    @property
    def provisioning_state_transition_time(self) -> datetime.datetime | None:
        """When the provisioning state last changed."""
        return field_of(self.inner, "properties", "provisioningStateTransitionTime")

    # GENMHASH:9CF5BCF8C017F4730D939950FB1A3BED:26A05826B5D22CC8C1C0F89A0EC23570
    @property
    def creation_time(self) -> datetime.datetime | None:
        """When it was created."""
        return field_of(self.inner, "properties", "creationTime")

    # GENMHASH:66BC8E71930E0D0993326ABDC3BE5A2B:97D18350784CC560FECBBE37B67827B1
    @property
    def provisioning_state(self) -> models.FileServerProvisioningState | str | None:
        """How far Azure has come in setting it up."""
        return field_of(self.inner, "properties", "provisioningState")


class FileServerCollection(NodeBase):
    """The `fileServers` collection."""

    parent: resources.WorkspaceRef
    _api: Inner

    # GENMHASH:EBDB328D29E764B91FA84902612DEC8C:2756F91076BC1011F46BF86E083360D1
    def __call__(self, file_server_name: str) -> FileServerRef:
        """A reference to one item. Costs no request.

        Args:
            file_server_name: The file server's name.
        """
        return FileServerRef(self.parent, file_server_name)

    # GENMHASH:B19B72CD9668C2B2724A01F09F85B775:DB7E79C989E08EC57E24969B44F8C010
    def get(self, file_server_name: str) -> FileServer:
        """Fetch a file server.

        Args:
            file_server_name: The file server's name.
        """
        return self(file_server_name).get()

    # GENMHASH:8FFFFA5D239DC6028AF14922DEB85242:1F6BDD71FD66E55A4B3644CA7C2489A8
    def list(self, *, max_results: int | None = None) -> Pager[FileServer]:
        """List a workspace's file servers.

        Args:
            max_results: The most items that one page may hold.
        """
        items = self._api.file_servers.iter_list_by_workspace(
            *self._path, max_results=max_results
        )
        return items.map(lambda item: FileServer._under(self.parent, item))

    # GENMHASH:EED4BBA6452BE69BA7A2F996D40BE124:4127479E6F75D632114BB5A4EC0B6631
    def define(
        self, file_server_name: str
    ) -> builders.FileServerNeedsVmSize[builders.FileServerImpl]:
        """Starts a definition. Nothing is sent until `create()`.

        Args:
            file_server_name: The file server's name.
        """
        builder = builders.FileServerImpl(
            models.FileServerCreateParameters.blank(), self.parent
        )
        return builder._named(file_server_name)

    # GENMHASH:6ACE09A446C2062D559634C8755CD19E:B4C5B66C974D29CEE2EEBFBD00E6E7DF
    def create(
        self,
        file_server_name: str,
        body: models.FileServerCreateParameters | Mapping[str, Any],
    ) -> FileServer:
        """Create a file server.

        Args:
            file_server_name: The file server's name.
        """
        poller = self.begin_create(file_server_name=file_server_name, body=body)
        return poller.result()

    # GENMHASH:E9541D41900D3A552D653B5A9491E274:EFBF370D48CAF38C765C2F518E5F51C1
    def begin_create(
        self,
        file_server_name: str,
        body: models.FileServerCreateParameters | Mapping[str, Any],
    ) -> Poller[FileServer]:
        """Create a file server.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        poller = self._api.file_servers.begin_create(
            *self._path_with(file_server_name), body=body
        )
        return poller.map(lambda answer: FileServer._at(self(file_server_name), answer))


class FileServerRef(ReferenceBase):
    """A reference to one item of `fileServers`."""

    parent: resources.WorkspaceRef
    _api: Inner
    _keys = _KEYS

    # GENMHASH:F3CF03AE024A6FCDE915EE839E8CAE9D:DE4BEE980EB2D4CD0104B2BCA73973F2
    def get(self) -> FileServer:
        """Fetch a file server."""
        answer = self._api.file_servers.get(*self._path)
        return FileServer._at(self, answer)

    # GENMHASH:5D1A8D86B60D9E47E5C04B540AF9983F:F2FD68CA170C612A9451B91A9DD44D6D
    def delete(self) -> None:
        """Delete a file server."""
        poller = self.begin_delete()
        poller.result()

    # GENMHASH:909EE7BA73A0A8AE7437B42EE986406A:653D8B162BE8911742A82071E647DD40
    def begin_delete(self) -> Poller[None]:
        """Delete a file server.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return self._api.file_servers.begin_delete(*self._path)


class FileServer(_FileServerFields, FileServerRef):
    """An NFS server that clusters and jobs can mount."""

    # GENMHASH:E93837BF0606FFA92D2F71FBECC2E90D:19CC3CC8E82542B6D5368F41485751D5
    def refresh(self) -> Self:
        """Reads the resource again, and returns it."""
        fresh = self.get()
        self.inner = fresh.inner
        return self


class AsyncFileServerCollection(NodeBase):
    """The `fileServers` collection."""

    parent: resources.AsyncWorkspaceRef
    _api: AsyncInner

    # GENMHASH:4F0D78CC5A8AFF57E6095E6934D491FC:2E61C60F34DAFEB4CABA304A1CCD63B6
    def __call__(self, file_server_name: str) -> AsyncFileServerRef:
        """A reference to one item. Costs no request.

        Args:
            file_server_name: The file server's name.
        """
        return AsyncFileServerRef(self.parent, file_server_name)

    # GENMHASH:1AAD16971AB21B7F9F9C583F3E7FE4C7:D08F57DDCA035F9AF10588ABC78F497C
    async def get(self, file_server_name: str) -> AsyncFileServer:
        """Fetch a file server.

        Args:
            file_server_name: The file server's name.
        """
        return await self(file_server_name).get()

    # GENMHASH:66FD6A471647BEB50ED1A956C35E7343:84517069512FF61168970734A429647C
    def list(self, *, max_results: int | None = None) -> AsyncPager[AsyncFileServer]:
        """List a workspace's file servers.

        Args:
            max_results: The most items that one page may hold.
        """
        items = self._api.file_servers.iter_list_by_workspace(
            *self._path, max_results=max_results
        )
        return items.map(lambda item: AsyncFileServer._under(self.parent, item))

    # GENMHASH:CE9B4FEDA99026D0D93237A45B4C2743:B4233ED91D7819381D81818E040B233A
    def define(
        self, file_server_name: str
    ) -> builders.FileServerNeedsVmSize[builders.AsyncFileServerImpl]:
        """Starts a definition. Nothing is sent until `create()`.

        Args:
            file_server_name: The file server's name.
        """
        builder = builders.AsyncFileServerImpl(
            models.FileServerCreateParameters.blank(), self.parent
        )
        return builder._named(file_server_name)

    # GENMHASH:F5781C52E2E75DAF8329A711C1AC02CA:14C29F6392E8260F588ED52E8B2D5BC6
    async def create(
        self,
        file_server_name: str,
        body: models.FileServerCreateParameters | Mapping[str, Any],
    ) -> AsyncFileServer:
        """Create a file server.

        Args:
            file_server_name: The file server's name.
        """
        poller = await self.begin_create(file_server_name=file_server_name, body=body)
        return await poller.result()

    # GENMHASH:A79233790444E171F5D75B090AC2E1C4:7AC6F31FD6C343E51BC8594ECBAD6876
    async def begin_create(
        self,
        file_server_name: str,
        body: models.FileServerCreateParameters | Mapping[str, Any],
    ) -> AsyncPoller[AsyncFileServer]:
        """Create a file server.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        poller = await self._api.file_servers.begin_create(
            *self._path_with(file_server_name), body=body
        )
        return poller.map(
            lambda answer: AsyncFileServer._at(self(file_server_name), answer)
        )


class AsyncFileServerRef(ReferenceBase):
    """A reference to one item of `fileServers`."""

    parent: resources.AsyncWorkspaceRef
    _api: AsyncInner
    _keys = _KEYS

    # GENMHASH:716C4E1E1D281DCD261789DCF5FCF603:E1C3BD4EA22D4657A2FA5E8075E0B5D7
    async def get(self) -> AsyncFileServer:
        """Fetch a file server."""
        answer = await self._api.file_servers.get(*self._path)
        return AsyncFileServer._at(self, answer)

    # GENMHASH:AB68AA06CF944949B48167565E306FF2:AAEB2BA04CF7D476FD6FD966C68D0F40
    async def delete(self) -> None:
        """Delete a file server."""
        poller = await self.begin_delete()
        await poller.result()

    # GENMHASH:4357CB1134DBF202E88D7A5520C69A08:F0E8BE464DBE2B970FA010E3117CAA5E
    async def begin_delete(self) -> AsyncPoller[None]:
        """Delete a file server.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return await self._api.file_servers.begin_delete(*self._path)


class AsyncFileServer(_FileServerFields, AsyncFileServerRef):
    """An NFS server that clusters and jobs can mount."""

    # GENMHASH:646991C97D582141302ADA68CFA6BF13:3DC90C5A83FAB2DD0F8ACFC68CDC0858
    async def refresh(self) -> Self:
        """Reads the resource again, and returns it."""
        fresh = await self.get()
        self.inner = fresh.inner
        return self
