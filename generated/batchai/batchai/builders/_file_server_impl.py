"""`FileServerImpl` and its stages."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar, Protocol, Self

from .. import builders, models, resources
from .._runtime.builder import Builder, Identified, NextT, ParentT
from .._runtime.polling import AsyncPoller, Poller


class FileServerNeedsDataDisks(Protocol[NextT]):
    """`with_data_disks` comes next."""

    # GENMHASH:8DA308612B1306FD8C3B13F8FEACAC62:D41D8CD98F00B204E9800998ECF8427E
    def with_data_disks(self, value: models.DataDisks | Mapping[str, Any]) -> NextT:
        """The disks that hold a file server's data."""
        ...

    # GENMHASH:7323AACEDB136C60088E3D3C2CA559B3:D41D8CD98F00B204E9800998ECF8427E
    def define_data_disks(
        self,
    ) -> builders.DataDisksNeedsDiskSizeInGB[builders.DataDisksImpl[NextT]]:
        """The disks that hold a file server's data.

        Starts its definition; `attach()` comes back here.
        """
        ...


class FileServerNeedsSshConfiguration(Protocol[NextT]):
    """`with_ssh_configuration` comes next."""

    # GENMHASH:4084BC3BEFFEAEE7736FEC990311F123:D41D8CD98F00B204E9800998ECF8427E
    def with_ssh_configuration(
        self, value: models.SshConfiguration | Mapping[str, Any]
    ) -> FileServerNeedsDataDisks[NextT]:
        """Who may log in over SSH, and from where."""
        ...

    # GENMHASH:5AA2B15945418774A438A4BC5E97E8E7:D41D8CD98F00B204E9800998ECF8427E
    def define_ssh_configuration(
        self,
    ) -> builders.SshConfigurationNeedsUserAccountSettings[
        builders.SshConfigurationImpl[FileServerNeedsDataDisks[NextT]]
    ]:
        """Who may log in over SSH, and from where.

        Starts its definition; `attach()` comes back here.
        """
        ...

    # GENMHASH:971F537E03A95CB01AB6521AC9531B26:D41D8CD98F00B204E9800998ECF8427E
    def with_user_name(self, value: str) -> FileServerNeedsDataDisks[NextT]:
        """The login name."""
        ...


class FileServerNeedsVmSize(Protocol[NextT]):
    """`with_vm_size` comes next."""

    # GENMHASH:BA24B8864CED4E7F3CB53CE06999136F:D41D8CD98F00B204E9800998ECF8427E
    def with_vm_size(self, value: str) -> FileServerNeedsSshConfiguration[NextT]:
        """The Azure size of its machine."""
        ...


class _FileServerImplSetters(Builder["models.FileServerCreateParameters", ParentT]):
    """The setters, shared by the sync and async builders."""

    _required: ClassVar = {
        "with_vm_size": ["properties", "vmSize"],
        "with_ssh_configuration": ["properties", "sshConfiguration"],
        "with_data_disks": ["properties", "dataDisks"],
    }

    # GENMHASH:C1464C707DA3643787A43FCC6A46003C:4DD16F998DA4DD60567C137089490C34
    def with_vm_size(self, value: str) -> Self:
        """The Azure size of its machine."""
        return self._set(["properties", "vmSize"], value)

    # GENMHASH:7FF616CE5CD240A6B1E5EB03D9F21A5C:9D90881D4A8732A800A56A635EA80A4B
    def with_ssh_configuration(
        self, value: models.SshConfiguration | Mapping[str, Any]
    ) -> Self:
        """Who may log in over SSH, and from where."""
        return self._set(["properties", "sshConfiguration"], value)

    # GENMHASH:526C75FC4510F099A1BD305DFEBF617A:E21B39CB09636F9279107321BE56E3BB
    def define_ssh_configuration(
        self,
    ) -> builders.SshConfigurationNeedsUserAccountSettings[
        builders.SshConfigurationImpl[Self]
    ]:
        """Who may log in over SSH, and from where.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.SshConfigurationImpl(models.SshConfiguration.blank(), self)
        return self._define(["properties", "sshConfiguration"], child)

    # GENMHASH:2A53E1C227917ADBF27BB147289299B4:274D55477282145E4A2D30DAD0F2ED8F
    def with_data_disks(self, value: models.DataDisks | Mapping[str, Any]) -> Self:
        """The disks that hold a file server's data."""
        return self._set(["properties", "dataDisks"], value)

    # GENMHASH:D24C4C8637A87D6781E61B0106E2C455:ECBA51AD6A90ED536042246CAD4CD322
    def define_data_disks(
        self,
    ) -> builders.DataDisksNeedsDiskSizeInGB[builders.DataDisksImpl[Self]]:
        """The disks that hold a file server's data.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.DataDisksImpl(models.DataDisks.blank(), self)
        return self._define(["properties", "dataDisks"], child)

    # GENMHASH:85B49F48E249AE1CA43DBBFD3A1A9A3D:CABB42A169B00C0032E1DDDC442E6F42
    def with_subnet(self, value: models.ResourceId | Identified | str) -> Self:
        """The virtual network subnet to join.

        Takes an id, or a resource that has one.
        """
        return self._set_id(["properties", "subnet"], value)

    # GENMHASH:2CC0F80AFE798CAD237E92B70BF04AF3:B59890474C1CADAD71945698A1D37EF6
    def with_user_name(self, value: str) -> Self:
        """The login name."""
        return self._set(
            ["properties", "sshConfiguration", "userAccountSettings", "adminUserName"],
            value,
        )

    # GENMHASH:1A1362F30D3D92E171D550AE6B732AE1:AF4438DF113D120E71B49036AC6710E7
    def with_password(self, value: str) -> Self:
        """The password to accept."""
        return self._set(
            [
                "properties",
                "sshConfiguration",
                "userAccountSettings",
                "adminUserPassword",
            ],
            value,
        )

    # GENMHASH:C67C8AC5642D92C50364706AF5687D40:30F6155B3DA21A32821B8418FAD3D17E
    def with_ssh_public_key(self, value: str) -> Self:
        """The public key to accept."""
        return self._set(
            [
                "properties",
                "sshConfiguration",
                "userAccountSettings",
                "adminUserSshPublicKey",
            ],
            value,
        )


class FileServerImpl(_FileServerImplSetters["resources.WorkspaceRef"]):
    """Defines a resource, which `create()` sends."""

    # GENMHASH:BAC0A10B4E8B15D4CB547A7A3EB187B2:957A5DCB8D64164299F183CC19B1D157
    def __init__(
        self, inner: models.FileServerCreateParameters, parent: resources.WorkspaceRef
    ) -> None:
        super().__init__(inner, parent)

    # GENMHASH:0117610F81A8F5332A66387A5B94928A:4CA0FC4DCF546701B341E6EEB0A935EF
    def create(self) -> resources.FileServer:
        """Sends the definition, and waits for the operation to end."""
        collection = resources.FileServerCollection(self.parent)
        return collection.create(self._key[0], body=self._body())

    # GENMHASH:7B0BA32394D637E75ADD10241C01154F:7129186521C5E6CFBCB81AEA8E9263DB
    def begin_create(self) -> Poller[resources.FileServer]:
        """Sends the definition, and gives a poller."""
        collection = resources.FileServerCollection(self.parent)
        return collection.begin_create(self._key[0], body=self._body())


class AsyncFileServerImpl(_FileServerImplSetters["resources.AsyncWorkspaceRef"]):
    """Defines a resource, which `create()` sends."""

    # GENMHASH:6BF530A400526B0C0D7F7FA405128FC8:957A5DCB8D64164299F183CC19B1D157
    def __init__(
        self,
        inner: models.FileServerCreateParameters,
        parent: resources.AsyncWorkspaceRef,
    ) -> None:
        super().__init__(inner, parent)

    # GENMHASH:6B169836329C3424BF0CA36C5FF3371D:0281916BB25A9D42D7556B98C22B7BE4
    async def create(self) -> resources.AsyncFileServer:
        """Sends the definition, and waits for the operation to end."""
        collection = resources.AsyncFileServerCollection(self.parent)
        return await collection.create(self._key[0], body=self._body())

    # GENMHASH:7F3BC7DFDD92AF512BD65788BAC26F7C:753FD1772C59BF97A8CEB62EA788890F
    async def begin_create(self) -> AsyncPoller[resources.AsyncFileServer]:
        """Sends the definition, and gives a poller."""
        collection = resources.AsyncFileServerCollection(self.parent)
        return await collection.begin_create(self._key[0], body=self._body())
