"""`ClusterImpl` and its stages."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Protocol, Self

from .. import builders, models, resources
from .._runtime.builder import Builder, Identified, NextT, ParentT
from .._runtime.polling import AsyncPoller, Poller


class ClusterNeedsUserAccountSettings(Protocol[NextT]):
    """`with_user_account_settings` comes next."""

    # GENMHASH:BA8091E62B763CB8E6507F15298F1D1E:D41D8CD98F00B204E9800998ECF8427E
    def with_user_account_settings(
        self, value: models.UserAccountSettings | Mapping[str, Any]
    ) -> NextT:
        """The administrator of each machine. Give a key, a password or both."""
        ...

    # GENMHASH:9C7B2AD139577B7DA2BE4FEFC3240EB6:D41D8CD98F00B204E9800998ECF8427E
    def define_user_account_settings(
        self,
    ) -> builders.UserAccountSettingsNeedsAdminUserName[
        builders.UserAccountSettingsImpl[NextT]
    ]:
        """The administrator of each machine. Give a key, a password or both.

        Starts its definition; `attach()` comes back here.
        """
        ...

    # GENMHASH:5FBF0F432BDAF2B2CFB114F578828CA9:D41D8CD98F00B204E9800998ECF8427E
    def with_user_name(self, value: str) -> NextT:
        """The login name."""
        ...


class ClusterNeedsVmSize(Protocol[NextT]):
    """`with_vm_size` comes next."""

    # GENMHASH:DAD3BBB8AE56245106D71CBD0C38F51D:D41D8CD98F00B204E9800998ECF8427E
    def with_vm_size(self, value: str) -> ClusterNeedsUserAccountSettings[NextT]:
        """The Azure size of each machine, such as `STANDARD_NC6`."""
        ...


class _ClusterImplSetters(Builder["models.ClusterCreateParameters", ParentT]):
    """The setters, shared by the sync and async builders."""

    _required: ClassVar = {
        "with_vm_size": ["properties", "vmSize"],
        "with_user_account_settings": ["properties", "userAccountSettings"],
    }

    # GENMHASH:C1464C707DA3643787A43FCC6A46003C:4DD16F998DA4DD60567C137089490C34
    def with_vm_size(self, value: str) -> Self:
        """The Azure size of each machine, such as `STANDARD_NC6`."""
        return self._set(["properties", "vmSize"], value)

    # GENMHASH:7719A8D7DFE208B16FAE430B4D88E69D:E1593B923B804F0127250490F9B1F3E0
    def with_vm_priority(self, value: models.VmPriority | str) -> Self:
        """Low-priority nodes cost less, but Azure may take them back."""
        return self._set(["properties", "vmPriority"], value)

    # GENMHASH:3873E426BD970B2473826EF50C691F97:79B80C368F225B5135009FA62783572E
    def with_scale_settings(
        self, value: models.ScaleSettings | Mapping[str, Any]
    ) -> Self:
        """How a cluster is sized: by hand or by demand, never both."""
        return self._set(["properties", "scaleSettings"], value)

    # GENMHASH:B20A1D9195A6551589AFEF4FFACA9F36:946FCDE0408F9A5612468D6520500142
    def define_scale_settings(self) -> builders.ScaleSettingsImpl[Self]:
        """How a cluster is sized: by hand or by demand, never both.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.ScaleSettingsImpl(models.ScaleSettings.blank(), self)
        return self._define(["properties", "scaleSettings"], child)

    # GENMHASH:6A10CCF3291F2526E7F0D1EBE5D02B1F:206E603E1AF99BD0C8BDCAB97E4D197B
    def with_virtual_machine_configuration(
        self, value: models.VirtualMachineConfiguration | Mapping[str, Any]
    ) -> Self:
        """What a cluster's machines boot."""
        return self._set(["properties", "virtualMachineConfiguration"], value)

    # GENMHASH:FBF23B4EB46A7FD24EA9D3085B9EC37A:BF58403DEF952A7EC247ACF3D6D8CA66
    def define_virtual_machine_configuration(
        self,
    ) -> builders.VirtualMachineConfigurationImpl[Self]:
        """What a cluster's machines boot.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.VirtualMachineConfigurationImpl(
            models.VirtualMachineConfiguration.blank(), self
        )
        return self._define(["properties", "virtualMachineConfiguration"], child)

    # GENMHASH:E56CDB8F11F9110295CE023D9A69FBEB:312E0D3A60D71CE9B50736B4E408670F
    def with_node_setup(self, value: models.NodeSetup | Mapping[str, Any]) -> Self:
        """What each node does before it takes jobs."""
        return self._set(["properties", "nodeSetup"], value)

    # GENMHASH:93421C29FF3EB2F24767090BDFB7F904:D0C3E4231EAC2FD5A151239E47332551
    def define_node_setup(self) -> builders.NodeSetupImpl[Self]:
        """What each node does before it takes jobs.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.NodeSetupImpl(models.NodeSetup.blank(), self)
        return self._define(["properties", "nodeSetup"], child)

    # GENMHASH:14873D3B8D5CD11AD73ED4473FF2F28F:3B3CBC5A64B9F70088CB6FFBE641BB9B
    def with_user_account_settings(
        self, value: models.UserAccountSettings | Mapping[str, Any]
    ) -> Self:
        """The administrator of each machine. Give a key, a password or both."""
        return self._set(["properties", "userAccountSettings"], value)

    # GENMHASH:E2ADB99E8DD103B8B7CBBF0981EB5615:33945995941082A2EB9942A61042E5AC
    def define_user_account_settings(
        self,
    ) -> builders.UserAccountSettingsNeedsAdminUserName[
        builders.UserAccountSettingsImpl[Self]
    ]:
        """The administrator of each machine. Give a key, a password or both.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.UserAccountSettingsImpl(
            models.UserAccountSettings.blank(), self
        )
        return self._define(["properties", "userAccountSettings"], child)

    # GENMHASH:85B49F48E249AE1CA43DBBFD3A1A9A3D:CABB42A169B00C0032E1DDDC442E6F42
    def with_subnet(self, value: models.ResourceId | Identified | str) -> Self:
        """The virtual network subnet to join.

        Takes an id, or a resource that has one.
        """
        return self._set_id(["properties", "subnet"], value)

    # GENMHASH:2CC0F80AFE798CAD237E92B70BF04AF3:10D158926E88BEB47B41E203E33FE91A
    def with_user_name(self, value: str) -> Self:
        """The login name."""
        return self._set(["properties", "userAccountSettings", "adminUserName"], value)

    # GENMHASH:1A1362F30D3D92E171D550AE6B732AE1:7672D3D5B3B3B244ECCDFEA29151E264
    def with_password(self, value: str) -> Self:
        """The password to accept."""
        return self._set(
            ["properties", "userAccountSettings", "adminUserPassword"], value
        )

    # GENMHASH:C67C8AC5642D92C50364706AF5687D40:F9C4472C30816A794A53393A7ED7C85E
    def with_ssh_public_key(self, value: str) -> Self:
        """The public key to accept."""
        return self._set(
            ["properties", "userAccountSettings", "adminUserSshPublicKey"], value
        )

    # GENMHASH:831C3D7C55E4FF76D7BC9E258F40108D:6493348CA6CAE9DAE77E6FED0CBEB075
    def with_auto_scale(
        self, value: models.AutoScaleSettings | Mapping[str, Any]
    ) -> Self:
        """A cluster size that follows demand."""
        return self._set(["properties", "scaleSettings", "autoScale"], value)

    # GENMHASH:1365620274CD59A083C40A50F6F7ED2C:83EB9AB0BF78E2D021C7805BA906816B
    def define_auto_scale(
        self,
    ) -> builders.AutoScaleSettingsNeedsMinimumNodeCount[
        builders.AutoScaleSettingsImpl[Self]
    ]:
        """A cluster size that follows demand.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.AutoScaleSettingsImpl(models.AutoScaleSettings.blank(), self)
        return self._define(["properties", "scaleSettings", "autoScale"], child)

    # GENMHASH:4EFF80ADBD6FEE62F0589D652E21D6B2:6DD3088ADCC67E4F561DBE0DC1066E7B
    def with_manual_scale(
        self, value: models.ManualScaleSettings | Mapping[str, Any]
    ) -> Self:
        """A fixed cluster size."""
        return self._set(["properties", "scaleSettings", "manual"], value)

    # GENMHASH:E78525BA5CE8D7FF641B955ADDAA02F8:EA2517F90F349814B8E25A7D9C515E3C
    def define_manual_scale(
        self,
    ) -> builders.ManualScaleSettingsNeedsTargetNodeCount[
        builders.ManualScaleSettingsImpl[Self]
    ]:
        """A fixed cluster size.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.ManualScaleSettingsImpl(
            models.ManualScaleSettings.blank(), self
        )
        return self._define(["properties", "scaleSettings", "manual"], child)

    # GENMHASH:1C6A3AEA18DBAD991ED6AB8DEB49AE53:F78B4FE4D5BF9907F05D599B28C3F148
    def with_virtual_machine_image(
        self, value: models.ImageReference | Mapping[str, Any]
    ) -> Self:
        """An operating system image."""
        return self._set(
            ["properties", "virtualMachineConfiguration", "imageReference"], value
        )

    # GENMHASH:F31A1DA18B84929BD8171E2BA23BC7F8:90FFA27B1F713CB0311D54330A245D41
    def define_virtual_machine_image(
        self,
    ) -> builders.ImageReferenceNeedsPublisher[builders.ImageReferenceImpl[Self]]:
        """An operating system image.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.ImageReferenceImpl(models.ImageReference.blank(), self)
        return self._define(
            ["properties", "virtualMachineConfiguration", "imageReference"], child
        )

    # GENMHASH:D224B39FC22C4DBD519F599E0D0E6763:BB7BAA67FA9C335709E7164B444C3FE4
    def with_setup_task(self, value: models.SetupTask | Mapping[str, Any]) -> Self:
        """A command that a node runs whenever it boots."""
        return self._set(["properties", "nodeSetup", "setupTask"], value)

    # GENMHASH:19DDF52E22771B749DC0906694F80A6E:5147FB5F4A86D3931966CB03B1CD2788
    def define_setup_task(
        self,
    ) -> builders.SetupTaskNeedsCommandLine[builders.SetupTaskImpl[Self]]:
        """A command that a node runs whenever it boots.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.SetupTaskImpl(models.SetupTask.blank(), self)
        return self._define(["properties", "nodeSetup", "setupTask"], child)

    # GENMHASH:F53BF3EFBDB6EDA0D793BB833A69EC34:30486BAC3D42F6900B3199F08CF549DA
    def with_azure_file_shares(
        self, value: Sequence[models.AzureFileShareReference | Mapping[str, Any]]
    ) -> Self:
        """Shares in Azure Files."""
        return self._set(
            ["properties", "nodeSetup", "mountVolumes", "azureFileShares"], value
        )

    # GENMHASH:46E1C4CA99B4D92BD06DCE4604E09F0E:AF742A8E42F7EE7812175E50399ECF12
    def define_azure_file_share(
        self,
    ) -> builders.AzureFileShareReferenceNeedsAccountName[
        builders.AzureFileShareReferenceImpl[Self]
    ]:
        """Shares in Azure Files.

        Starts the definition of one more item; `attach()` comes back here.
        """
        child = builders.AzureFileShareReferenceImpl(
            models.AzureFileShareReference.blank(), self
        )
        return self._append(
            ["properties", "nodeSetup", "mountVolumes", "azureFileShares"], child
        )

    # GENMHASH:28419E2F8CC4C0CD9087C3D15E089B90:0E72DFB11097DF8438813EC83FC5DDC4
    def with_azure_blob_file_systems(
        self, value: Sequence[models.AzureBlobFileSystemReference | Mapping[str, Any]]
    ) -> Self:
        """Blob containers."""
        return self._set(
            ["properties", "nodeSetup", "mountVolumes", "azureBlobFileSystems"], value
        )

    # GENMHASH:F9BE90FCA5210EBA161E5B1040F0E3BC:ACD7E0FDFC5BC7B5321CC843160B4DFC
    def define_azure_blob_file_system(
        self,
    ) -> builders.AzureBlobFileSystemReferenceNeedsAccountName[
        builders.AzureBlobFileSystemReferenceImpl[Self]
    ]:
        """Blob containers.

        Starts the definition of one more item; `attach()` comes back here.
        """
        child = builders.AzureBlobFileSystemReferenceImpl(
            models.AzureBlobFileSystemReference.blank(), self
        )
        return self._append(
            ["properties", "nodeSetup", "mountVolumes", "azureBlobFileSystems"], child
        )

    # GENMHASH:0330D4589C684C9F351E3B6CACB54E07:896A41809D3E6E10D8780957D0E22D05
    def with_file_servers(
        self, value: Sequence[models.FileServerReference | Mapping[str, Any]]
    ) -> Self:
        """Batch AI file servers."""
        return self._set(
            ["properties", "nodeSetup", "mountVolumes", "fileServers"], value
        )

    # GENMHASH:21C5EE88DE1E1133D81B21DE8BFF8232:C68621FCAEECD95508D5EE2EE402F8DA
    def define_file_server(
        self,
    ) -> builders.FileServerReferenceNeedsFileServer[
        builders.FileServerReferenceImpl[Self]
    ]:
        """Batch AI file servers.

        Starts the definition of one more item; `attach()` comes back here.
        """
        child = builders.FileServerReferenceImpl(
            models.FileServerReference.blank(), self
        )
        return self._append(
            ["properties", "nodeSetup", "mountVolumes", "fileServers"], child
        )

    # GENMHASH:6F4321E5334F5D224D56BACF7B368086:410200830D4ED55C0A476660366B3BEC
    def with_app_insights(
        self, value: models.AppInsightsReference | Mapping[str, Any]
    ) -> Self:
        """An Application Insights component and the key to it."""
        return self._set(
            [
                "properties",
                "nodeSetup",
                "performanceCountersSettings",
                "appInsightsReference",
            ],
            value,
        )

    # GENMHASH:29921F5833D2B75BCBFE78F583310DFB:19DB643EC1B42D8A67E2AD23D5759EE2
    def define_app_insights(
        self,
    ) -> builders.AppInsightsReferenceNeedsComponent[
        builders.AppInsightsReferenceImpl[Self]
    ]:
        """An Application Insights component and the key to it.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.AppInsightsReferenceImpl(
            models.AppInsightsReference.blank(), self
        )
        return self._define(
            [
                "properties",
                "nodeSetup",
                "performanceCountersSettings",
                "appInsightsReference",
            ],
            child,
        )


class ClusterImpl(_ClusterImplSetters["resources.WorkspaceRef"]):
    """Defines a resource, which `create()` sends."""

    # GENMHASH:AE1DC860887AF1D9767FEE293F86A0E7:957A5DCB8D64164299F183CC19B1D157
    def __init__(
        self, inner: models.ClusterCreateParameters, parent: resources.WorkspaceRef
    ) -> None:
        super().__init__(inner, parent)

    # GENMHASH:0E8A48E118DCF07205FCB7DFD8764CAB:9844FD696C93355FE88840237632D991
    def create(self) -> resources.Cluster:
        """Sends the definition, and waits for the operation to end."""
        collection = resources.ClusterCollection(self.parent)
        return collection.create(self._key[0], body=self._body())

    # GENMHASH:F6EC62AD707F6450E2F122222FBBDEC8:3FA0E6C69AAC1395C2CEBDD8118F54D9
    def begin_create(self) -> Poller[resources.Cluster]:
        """Sends the definition, and gives a poller."""
        collection = resources.ClusterCollection(self.parent)
        return collection.begin_create(self._key[0], body=self._body())


class AsyncClusterImpl(_ClusterImplSetters["resources.AsyncWorkspaceRef"]):
    """Defines a resource, which `create()` sends."""

    # GENMHASH:FB0686FA618CAD4FFEE4B6FD99C7F338:957A5DCB8D64164299F183CC19B1D157
    def __init__(
        self, inner: models.ClusterCreateParameters, parent: resources.AsyncWorkspaceRef
    ) -> None:
        super().__init__(inner, parent)

    # GENMHASH:CCDFA0654CAA05DB6841CC7322A3B63C:8F6B2BF4CD6AB81D91629F023D0B5033
    async def create(self) -> resources.AsyncCluster:
        """Sends the definition, and waits for the operation to end."""
        collection = resources.AsyncClusterCollection(self.parent)
        return await collection.create(self._key[0], body=self._body())

    # GENMHASH:983342B6A776CF2EBC9933A332427389:C12CABA874C032FA8D34ACE3AB04A25C
    async def begin_create(self) -> AsyncPoller[resources.AsyncCluster]:
        """Sends the definition, and gives a poller."""
        collection = resources.AsyncClusterCollection(self.parent)
        return await collection.begin_create(self._key[0], body=self._body())
