"""`BatchAIJobImpl` and its stages."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Protocol, Self

from .. import builders, models, resources
from .._runtime.builder import Builder, Identified, NextT, ParentT
from .._runtime.polling import AsyncPoller, Poller


class BatchAIJobNeedsStdOutErrPathPrefix(Protocol[NextT]):
    """`with_std_out_err_path_prefix` comes next."""

    # GENMHASH:28B61B859A30B51210EAA627B536E211:D41D8CD98F00B204E9800998ECF8427E
    def with_std_out_err_path_prefix(self, value: str) -> NextT:
        """The directory under which standard output and error are kept."""
        ...


class BatchAIJobNeedsNodeCount(Protocol[NextT]):
    """`with_node_count` comes next."""

    # GENMHASH:ECA5E38F74EB8B0E4EBDB750AC1BBFAE:D41D8CD98F00B204E9800998ECF8427E
    def with_node_count(self, value: int) -> BatchAIJobNeedsStdOutErrPathPrefix[NextT]:
        """How many nodes the job takes."""
        ...


class BatchAIJobNeedsCluster(Protocol[NextT]):
    """`with_cluster` comes next."""

    # GENMHASH:8160FE0CFED2256628D4227139CE683C:D41D8CD98F00B204E9800998ECF8427E
    def with_cluster(
        self, value: models.ResourceId | Identified | str
    ) -> BatchAIJobNeedsNodeCount[NextT]:
        """The cluster that runs the job.

        Takes an id, or a resource that has one.
        """
        ...


class _BatchAIJobImplSetters(Builder["models.JobCreateParameters", ParentT]):
    """The setters, shared by the sync and async builders."""

    _required: ClassVar = {
        "with_cluster": ["properties", "cluster"],
        "with_node_count": ["properties", "nodeCount"],
        "with_std_out_err_path_prefix": ["properties", "stdOutErrPathPrefix"],
    }

    # GENMHASH:7991E8BEDE0CF2C0ECA170ED100DFBCA:86661B7873983EE0E5B0D983260D5D5F
    def with_scheduling_priority(self, value: models.JobPriority | str) -> Self:
        """Its rank among the jobs that wait for the same cluster."""
        return self._set(["properties", "schedulingPriority"], value)

    # GENMHASH:689D274ACE36107C8ADD6323BF920DFD:9046EAFF5DC1A6428A741558C489EECF
    def with_cluster(self, value: models.ResourceId | Identified | str) -> Self:
        """The cluster that runs the job.

        Takes an id, or a resource that has one.
        """
        return self._set_id(["properties", "cluster"], value)

    # GENMHASH:B03C29ABEE9282C9B7CCC00E1356B231:9E586F42982DE8D291A0AAC8797FDF17
    def with_mount_volumes(
        self, value: models.MountVolumes | Mapping[str, Any]
    ) -> Self:
        """The storage to mount on each node."""
        return self._set(["properties", "mountVolumes"], value)

    # GENMHASH:5405122BD3653C729E7D8E982861E7A6:3B67D919E14CBB6117B3B0D8A331D9DB
    def define_mount_volumes(self) -> builders.MountVolumesImpl[Self]:
        """The storage to mount on each node.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.MountVolumesImpl(models.MountVolumes.blank(), self)
        return self._define(["properties", "mountVolumes"], child)

    # GENMHASH:6DDF1D6D43E25947A50FDB67F9AA77CA:496E43E3A694D11F65C7AC18C854FA9C
    def with_node_count(self, value: int) -> Self:
        """How many nodes the job takes."""
        return self._set(["properties", "nodeCount"], value)

    # GENMHASH:23D1EB5665084F53D8F9A9951A19FE1E:F08066591AA21E38C088C136F9CBD253
    def with_container_settings(
        self, value: models.ContainerSettings | Mapping[str, Any]
    ) -> Self:
        """The container that a job runs in."""
        return self._set(["properties", "containerSettings"], value)

    # GENMHASH:3385034187BDFB0D82BFF9AB0E491404:59EDCDE4D3CCC7A91B16B7809FDEB08E
    def define_container_settings(
        self,
    ) -> builders.ContainerSettingsNeedsImageSourceRegistry[
        builders.ContainerSettingsImpl[Self]
    ]:
        """The container that a job runs in.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.ContainerSettingsImpl(models.ContainerSettings.blank(), self)
        return self._define(["properties", "containerSettings"], child)

    # GENMHASH:A4ACDD15F2CFE76502C709BF0BE6ABD3:0704F4E4BB3A7C9672B296454A2ED525
    def with_cognitive_toolkit(
        self, value: models.CNTKsettings | Mapping[str, Any]
    ) -> Self:
        """How to run a Cognitive Toolkit (CNTK) job."""
        return self._set(["properties", "cntkSettings"], value)

    # GENMHASH:D82F7EA545D95955D9B8BA0BBFA32E6A:9637F039874BE365AEB5B9373426AD1D
    def define_cognitive_toolkit(self) -> builders.CognitiveToolkitImpl[Self]:
        """How to run a Cognitive Toolkit (CNTK) job.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.CognitiveToolkitImpl(models.CNTKsettings.blank(), self)
        return self._define(["properties", "cntkSettings"], child)

    # GENMHASH:628C268D4B411057A2B2356F04779559:EBF95C3A77500679BE093643802613EA
    def with_py_torch(self, value: models.PyTorchSettings | Mapping[str, Any]) -> Self:
        """How to run a PyTorch job."""
        return self._set(["properties", "pyTorchSettings"], value)

    # GENMHASH:217F47C87ED98D6737A21C9C241081AA:CFAC0FC461C184D77C222C9C55765E87
    def define_py_torch(
        self,
    ) -> builders.PyTorchNeedsPythonScriptFilePath[builders.PyTorchImpl[Self]]:
        """How to run a PyTorch job.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.PyTorchImpl(models.PyTorchSettings.blank(), self)
        return self._define(["properties", "pyTorchSettings"], child)

    # GENMHASH:4F4ADFF2C37D3081EA9D05DBAA91F413:8EB5DADC86177F739896B3546F4786B4
    def with_tensor_flow(
        self, value: models.TensorFlowSettings | Mapping[str, Any]
    ) -> Self:
        """How to run a TensorFlow job."""
        return self._set(["properties", "tensorFlowSettings"], value)

    # GENMHASH:A258726D9C348078ADA90AA52A402368:405FE48D70995808C4229F29DE482A52
    def define_tensor_flow(
        self,
    ) -> builders.TensorFlowNeedsPythonScriptFilePath[builders.TensorFlowImpl[Self]]:
        """How to run a TensorFlow job.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.TensorFlowImpl(models.TensorFlowSettings.blank(), self)
        return self._define(["properties", "tensorFlowSettings"], child)

    # GENMHASH:E2899E1A54BAE7F061AEDF86B34ED0E4:9B0599CA0B3ECC103DABEEB0E8AFC321
    def with_caffe(self, value: models.CaffeSettings | Mapping[str, Any]) -> Self:
        """How to run a Caffe job."""
        return self._set(["properties", "caffeSettings"], value)

    # GENMHASH:3298D0026DF935B700008272630FFE6F:4B2C86F5B96D0605C1BD65C84EF24031
    def define_caffe(self) -> builders.CaffeImpl[Self]:
        """How to run a Caffe job.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.CaffeImpl(models.CaffeSettings.blank(), self)
        return self._define(["properties", "caffeSettings"], child)

    # GENMHASH:11F4C54A136B1108B5AEA3E05C468D99:FED58C30D135792FC5834C06AD16F8ED
    def with_caffe2(self, value: models.Caffe2Settings | Mapping[str, Any]) -> Self:
        """How to run a Caffe2 job."""
        return self._set(["properties", "caffe2Settings"], value)

    # GENMHASH:F236232197FB58ADCB49C1696A56485D:4BEEB6949CC6C48EF5C88F597286433E
    def define_caffe2(
        self,
    ) -> builders.Caffe2NeedsPythonScriptFilePath[builders.Caffe2Impl[Self]]:
        """How to run a Caffe2 job.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.Caffe2Impl(models.Caffe2Settings.blank(), self)
        return self._define(["properties", "caffe2Settings"], child)

    # GENMHASH:DE05DA2291D5C3457A1DCACAA6329AD6:CD4F188E4B75D784D55B0BBF5FEB662D
    def with_chainer(self, value: models.ChainerSettings | Mapping[str, Any]) -> Self:
        """How to run a Chainer job."""
        return self._set(["properties", "chainerSettings"], value)

    # GENMHASH:968141C0C957EA7CE07BD3CF24CA54E7:A7E73CBAED2F35C83A1C844CA0E09304
    def define_chainer(
        self,
    ) -> builders.ChainerNeedsPythonScriptFilePath[builders.ChainerImpl[Self]]:
        """How to run a Chainer job.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.ChainerImpl(models.ChainerSettings.blank(), self)
        return self._define(["properties", "chainerSettings"], child)

    # GENMHASH:03D3A03E2A1353C1417E7B086614D31F:532086545829D078A0295836413BD8D9
    def with_custom_toolkit(
        self, value: models.CustomToolkitSettings | Mapping[str, Any]
    ) -> Self:
        """How to run a job that is a plain command."""
        return self._set(["properties", "customToolkitSettings"], value)

    # GENMHASH:D82B464B44A87D4E26780DF04875CB47:18116473A59AA70AA00659D68AC4F8A2
    def define_custom_toolkit(self) -> builders.CustomToolkitImpl[Self]:
        """How to run a job that is a plain command.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.CustomToolkitImpl(models.CustomToolkitSettings.blank(), self)
        return self._define(["properties", "customToolkitSettings"], child)

    # GENMHASH:750153F28173E48ED42C2C8BF66D9CE0:B8C79306FC53E776E18E660B61DCA2EB
    def with_custom_mpi(
        self, value: models.CustomMpiSettings | Mapping[str, Any]
    ) -> Self:
        """How to run a command under MPI."""
        return self._set(["properties", "customMpiSettings"], value)

    # GENMHASH:FC63F68DB8B482DFC5469263DC9AD68A:6AD40F63853E14D7C4EED63D35F43715
    def define_custom_mpi(
        self,
    ) -> builders.CustomMpiNeedsCommandLine[builders.CustomMpiImpl[Self]]:
        """How to run a command under MPI.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.CustomMpiImpl(models.CustomMpiSettings.blank(), self)
        return self._define(["properties", "customMpiSettings"], child)

    # GENMHASH:11FEE904FC620BB66CAED750BEEED19B:016884F90FADF6D5CD7D4B760248D0F3
    def with_horovod(self, value: models.HorovodSettings | Mapping[str, Any]) -> Self:
        """How to run a Horovod job."""
        return self._set(["properties", "horovodSettings"], value)

    # GENMHASH:CC233E7BAFFA7A10C6CB77644967AF7E:D7F9EA2A898903D85711FB5723D2E482
    def define_horovod(
        self,
    ) -> builders.HorovodNeedsPythonScriptFilePath[builders.HorovodImpl[Self]]:
        """How to run a Horovod job.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.HorovodImpl(models.HorovodSettings.blank(), self)
        return self._define(["properties", "horovodSettings"], child)

    # GENMHASH:A716E2838874374050027F2200DC0351:A1D34F1934137E309A280AF289BA354A
    def with_job_preparation(
        self, value: models.JobPreparation | Mapping[str, Any]
    ) -> Self:
        """A step that runs on each node before the job."""
        return self._set(["properties", "jobPreparation"], value)

    # GENMHASH:319C96472D16407857D1D3E547921DCB:E49904395EC138BD9B6DAB8C7C1A5F2C
    def define_job_preparation(
        self,
    ) -> builders.JobPreparationNeedsCommandLine[builders.JobPreparationImpl[Self]]:
        """A step that runs on each node before the job.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.JobPreparationImpl(models.JobPreparation.blank(), self)
        return self._define(["properties", "jobPreparation"], child)

    # GENMHASH:69DF79F575F3A7B71BCF551B747C40E0:3F1A8B4E4E6B20C7F1D442F967C96A26
    def with_std_out_err_path_prefix(self, value: str) -> Self:
        """The directory under which standard output and error are kept."""
        return self._set(["properties", "stdOutErrPathPrefix"], value)

    # GENMHASH:2F8C0B857B3A94B198BBA87194E2BC77:725943CD92DF94DA38E523E541D2EC76
    def with_input_directories(
        self, value: Sequence[models.InputDirectory | Mapping[str, Any]]
    ) -> Self:
        """Where the job reads its data."""
        return self._set(["properties", "inputDirectories"], value)

    # GENMHASH:714651A06F24763DD41E7B65ADA28CE0:F7CFEFEF497229DE1FA805FCF129E6ED
    def define_input_directory(
        self,
    ) -> builders.InputDirectoryNeedsId[builders.InputDirectoryImpl[Self]]:
        """Where the job reads its data.

        Starts the definition of one more item; `attach()` comes back here.
        """
        child = builders.InputDirectoryImpl(models.InputDirectory.blank(), self)
        return self._append(["properties", "inputDirectories"], child)

    # GENMHASH:943AAA5C7AC19F15AC173F1AF847085F:1C2570042FA8BDE47505020572DDE9EF
    def with_output_directories(
        self, value: Sequence[models.OutputDirectory | Mapping[str, Any]]
    ) -> Self:
        """Where the job writes its results."""
        return self._set(["properties", "outputDirectories"], value)

    # GENMHASH:3184A67E5A56D0CD87F6550659F635B3:65E5D8D60F2FCF87BE9A2CC2781972C1
    def define_output_directory(
        self,
    ) -> builders.OutputDirectorySettingsNeedsId[
        builders.OutputDirectorySettingsImpl[Self]
    ]:
        """Where the job writes its results.

        Starts the definition of one more item; `attach()` comes back here.
        """
        child = builders.OutputDirectorySettingsImpl(
            models.OutputDirectory.blank(), self
        )
        return self._append(["properties", "outputDirectories"], child)

    # GENMHASH:48F68C1E849BC491508E638660E30C65:92E31727643E0071C7360610C9850855
    def with_environment_variables(
        self, value: Sequence[models.EnvironmentVariable | Mapping[str, Any]]
    ) -> Self:
        """Variables to set for the command."""
        return self._set(["properties", "environmentVariables"], value)

    # GENMHASH:36B4645A986298C9E87C1E8AEF4754DA:824BA50C3F1A9817C592454564F33601
    def define_environment_variable(
        self,
    ) -> builders.EnvironmentVariableNeedsName[builders.EnvironmentVariableImpl[Self]]:
        """Variables to set for the command.

        Starts the definition of one more item; `attach()` comes back here.
        """
        child = builders.EnvironmentVariableImpl(
            models.EnvironmentVariable.blank(), self
        )
        return self._append(["properties", "environmentVariables"], child)

    # GENMHASH:51D0890271544A6BE7ED912A0ACB8624:79E08B963C58E730FD54AB57B6F84B8A
    def with_secrets(
        self,
        value: Sequence[models.EnvironmentVariableWithSecretValue | Mapping[str, Any]],
    ) -> Self:
        """Variables whose values the service never gives back."""
        return self._set(["properties", "secrets"], value)

    # GENMHASH:B038F990EE1B0C08454D05F6374582E4:D0E24E4531F756BF51600D8D4C630D98
    def define_secret(
        self,
    ) -> builders.EnvironmentVariableWithSecretValueNeedsName[
        builders.EnvironmentVariableWithSecretValueImpl[Self]
    ]:
        """Variables whose values the service never gives back.

        Starts the definition of one more item; `attach()` comes back here.
        """
        child = builders.EnvironmentVariableWithSecretValueImpl(
            models.EnvironmentVariableWithSecretValue.blank(), self
        )
        return self._append(["properties", "secrets"], child)

    # GENMHASH:96758D3FA0798F754D0BD9204D12764F:6F597E3BAB78C336227A04365EDBA819
    def with_constraints(
        self, value: models.JobBasePropertiesConstraints | Mapping[str, Any]
    ) -> Self:
        """Limits on the job."""
        return self._set(["properties", "constraints"], value)

    # GENMHASH:63D5EF9D8631B2E8F096B2A6EF09E65C:29ACF3122D08D55DB4AF5DDC9EE50B06
    def define_constraints(self) -> builders.JobBasePropertiesConstraintsImpl[Self]:
        """Limits on the job.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.JobBasePropertiesConstraintsImpl(
            models.JobBasePropertiesConstraints.blank(), self
        )
        return self._define(["properties", "constraints"], child)

    # GENMHASH:A0C7A8F621E2FC2CF5CB913C652695F5:E27F7DDF4339B7465F3369B079DE4813
    def with_container_image(self, value: str) -> Self:
        """The image's name, with its tag if any."""
        return self._set(
            ["properties", "containerSettings", "imageSourceRegistry", "image"], value
        )

    # GENMHASH:063AA82069F051021D7C61C4CC9CB9A1:3D2969B4D21E75AB11DB46391C501802
    def with_container_image_settings(
        self, value: models.ImageSourceRegistry | Mapping[str, Any]
    ) -> Self:
        """A container image and where to pull it from."""
        return self._set(
            ["properties", "containerSettings", "imageSourceRegistry"], value
        )

    # GENMHASH:84D2CEC83EAEEC7FD30F2123BCA522BF:75BBBBBA2245F97C226CBC5466CDBEAD
    def define_container_image_settings(
        self,
    ) -> builders.ContainerImageSettingsNeedsImage[
        builders.ContainerImageSettingsImpl[Self]
    ]:
        """A container image and where to pull it from.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.ContainerImageSettingsImpl(
            models.ImageSourceRegistry.blank(), self
        )
        return self._define(
            ["properties", "containerSettings", "imageSourceRegistry"], child
        )

    # GENMHASH:D9078E36EE21A536EDDC6EDB77C9FBF2:54235DE6C6FE7BE4840EB0BC40F7971D
    def with_command_line(self, value: str) -> Self:
        """The command to run."""
        return self._set(["properties", "customToolkitSettings", "commandLine"], value)

    # GENMHASH:F53BF3EFBDB6EDA0D793BB833A69EC34:DD35BEA6ADCF860682FD02C2CAC28B14
    def with_azure_file_shares(
        self, value: Sequence[models.AzureFileShareReference | Mapping[str, Any]]
    ) -> Self:
        """Shares in Azure Files."""
        return self._set(["properties", "mountVolumes", "azureFileShares"], value)

    # GENMHASH:46E1C4CA99B4D92BD06DCE4604E09F0E:EBCB4814FA9A77B71AD8C0AAB19ECF5E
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
        return self._append(["properties", "mountVolumes", "azureFileShares"], child)

    # GENMHASH:28419E2F8CC4C0CD9087C3D15E089B90:1A919E393D4A63006D4018062C17031C
    def with_azure_blob_file_systems(
        self, value: Sequence[models.AzureBlobFileSystemReference | Mapping[str, Any]]
    ) -> Self:
        """Blob containers."""
        return self._set(["properties", "mountVolumes", "azureBlobFileSystems"], value)

    # GENMHASH:F9BE90FCA5210EBA161E5B1040F0E3BC:61581817B5A5722D13EB1F33EBE3C5A3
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
            ["properties", "mountVolumes", "azureBlobFileSystems"], child
        )

    # GENMHASH:0330D4589C684C9F351E3B6CACB54E07:C1B8CCF59D1AE8300B7AA18F1823FD29
    def with_file_servers(
        self, value: Sequence[models.FileServerReference | Mapping[str, Any]]
    ) -> Self:
        """Batch AI file servers."""
        return self._set(["properties", "mountVolumes", "fileServers"], value)

    # GENMHASH:21C5EE88DE1E1133D81B21DE8BFF8232:4AE35CA9F0DBB78DBAE13F200E2C8A33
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
        return self._append(["properties", "mountVolumes", "fileServers"], child)


class BatchAIJobImpl(_BatchAIJobImplSetters["resources.ExperimentRef"]):
    """Defines a resource, which `create()` sends."""

    # GENMHASH:3F73EBCE0105C15BD5A3393E7D49B8A3:957A5DCB8D64164299F183CC19B1D157
    def __init__(
        self, inner: models.JobCreateParameters, parent: resources.ExperimentRef
    ) -> None:
        super().__init__(inner, parent)

    # GENMHASH:D1B3BC62E7B056E982B64326621B7479:ED291FBEF0393203C236C07B3A74AF5A
    def create(self) -> resources.Job:
        """Sends the definition, and waits for the operation to end."""
        collection = resources.JobCollection(self.parent)
        return collection.create(self._key[0], body=self._body())

    # GENMHASH:9F70FF2878301F0B3C28B456F0585A93:19B08B6F618BEBC5AA93643DB8A3A3E2
    def begin_create(self) -> Poller[resources.Job]:
        """Sends the definition, and gives a poller."""
        collection = resources.JobCollection(self.parent)
        return collection.begin_create(self._key[0], body=self._body())


class AsyncBatchAIJobImpl(_BatchAIJobImplSetters["resources.AsyncExperimentRef"]):
    """Defines a resource, which `create()` sends."""

    # GENMHASH:0654D516A5CB117E5D2E0EA340B436C3:957A5DCB8D64164299F183CC19B1D157
    def __init__(
        self, inner: models.JobCreateParameters, parent: resources.AsyncExperimentRef
    ) -> None:
        super().__init__(inner, parent)

    # GENMHASH:1BDBB54FE91D64BA98F2AA770030058A:7F4369D3D69B701A3F1B067E3972D8DE
    async def create(self) -> resources.AsyncJob:
        """Sends the definition, and waits for the operation to end."""
        collection = resources.AsyncJobCollection(self.parent)
        return await collection.create(self._key[0], body=self._body())

    # GENMHASH:6E5DEA5BE10874606338A708707CDAC1:C6927019EF9A9E55326B379D3C7F2AED
    async def begin_create(self) -> AsyncPoller[resources.AsyncJob]:
        """Sends the definition, and gives a poller."""
        collection = resources.AsyncJobCollection(self.parent)
        return await collection.begin_create(self._key[0], body=self._body())
