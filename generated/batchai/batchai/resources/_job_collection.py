"""The `jobs` collection."""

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
    "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}/jobs/{jobName}",
    route={"ResourceGroupRef": 1, "WorkspaceRef": 1, "ExperimentRef": 1, "JobRef": 1},
    fields=[None, None, None, ["name"]],
    links=[["id"]],
    client={"subscriptionId": "subscription_id"},
)


class _JobFields(ResourceBase):
    """The fields of the resource."""

    inner: models.Job
    _schema = "models.Job"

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

    # GENMHASH:3273881C0E8FAE53ED6626CF46B93904:16A442C5687CF01EA2B283D339162710
    @property
    def scheduling_priority(self) -> models.JobPriority | str | None:
        """Its rank among the jobs that wait for the same cluster."""
        return field_of(self.inner, "properties", "schedulingPriority")

    # GENMHASH:C30FB606B0BDDA298C3108607028E8BD:94DD7CD1F5BE18D8FB31A2B5470FC560
    @property
    def cluster(self) -> models.ResourceId | None:
        """The cluster that runs the job."""
        return field_of(self.inner, "properties", "cluster")

    # GENMHASH:EF0A039240AE85F31808A566251E0760:8F92F219ED3D5B400961E2F74C9479FC
    @property
    def mount_volumes(self) -> models.MountVolumes | None:
        """The storage to mount on each node."""
        return field_of(self.inner, "properties", "mountVolumes")

    # GENMHASH:81F06E3F09513CD934B2E8B703112EDF:C4F599C1B5850A17BD4278AE7C99C5C9
    @property
    def node_count(self) -> int | None:
        """How many nodes the job takes."""
        return field_of(self.inner, "properties", "nodeCount")

    # GENMHASH:4E2E98D5B532E06453050E9A335F7DFE:E8CF0FD494EC442670AD4D53D98D367F
    @property
    def container_settings(self) -> models.ContainerSettings | None:
        """The container that a job runs in."""
        return field_of(self.inner, "properties", "containerSettings")

    # GENMHASH:52ADB8C44E812608537A0E3AB888409F:45FEF8260C41B5905E2350B597644F4E
    @property
    def tool_type(self) -> models.ToolType | str | None:
        """The framework that a job uses."""
        return field_of(self.inner, "properties", "toolType")

    # GENMHASH:7C09A8C6B845624E1E028AF41C7EA237:95E04BD57C6F202F9E56160BF43BC401
    @property
    def cntk_settings(self) -> models.CNTKsettings | None:
        """How to run a Cognitive Toolkit (CNTK) job."""
        return field_of(self.inner, "properties", "cntkSettings")

    # GENMHASH:582097F1E7E4BAF6F5031A5514C2F16E:87A09393702AF0718C29BE637A63BC9D
    @property
    def py_torch_settings(self) -> models.PyTorchSettings | None:
        """How to run a PyTorch job."""
        return field_of(self.inner, "properties", "pyTorchSettings")

    # GENMHASH:F4F6E02761C12D8657641756045290FF:F94A9430E2DAFC40BC49D4DC0B90885D
    @property
    def tensor_flow_settings(self) -> models.TensorFlowSettings | None:
        """How to run a TensorFlow job."""
        return field_of(self.inner, "properties", "tensorFlowSettings")

    # GENMHASH:0312AC9BC9EB7A3B706B580754BCF00A:B00DF81C77F7FBE7430B045DBF5AE516
    @property
    def caffe_settings(self) -> models.CaffeSettings | None:
        """How to run a Caffe job."""
        return field_of(self.inner, "properties", "caffeSettings")

    # GENMHASH:14A1A455EBEB880167EA0A6E808948F0:72AC062D505EFF180F33A804D8352BED
    @property
    def caffe2_settings(self) -> models.Caffe2Settings | None:
        """How to run a Caffe2 job."""
        return field_of(self.inner, "properties", "caffe2Settings")

    # GENMHASH:3FB5CBC4145445447276AA28AC91CA99:11D69AF8AE04D4694C49DAB4121EFDA3
    @property
    def chainer_settings(self) -> models.ChainerSettings | None:
        """How to run a Chainer job."""
        return field_of(self.inner, "properties", "chainerSettings")

    # GENMHASH:0EAFC886D9D3F3C1814062A83E7025C0:D0EF96F65BE9EE49E62D0CCF559CB46C
    @property
    def custom_toolkit_settings(self) -> models.CustomToolkitSettings | None:
        """How to run a job that is a plain command."""
        return field_of(self.inner, "properties", "customToolkitSettings")

    # GENMHASH:FCFEB38E958969B11863DBAC8A346009:14C5BE74D95FAB48F8B85D7AFF49081D
    @property
    def custom_mpi_settings(self) -> models.CustomMpiSettings | None:
        """How to run a command under MPI."""
        return field_of(self.inner, "properties", "customMpiSettings")

    # GENMHASH:4CD85C668B91FAFA57554D527D6580CA:E3E701EFE10639EFF943021305C1C2AA
    @property
    def horovod_settings(self) -> models.HorovodSettings | None:
        """How to run a Horovod job."""
        return field_of(self.inner, "properties", "horovodSettings")

    # GENMHASH:8FCA9F4040E08619CEB764622E43C126:5867C73C872B1328138A06DB47EE3CC1
    @property
    def job_preparation(self) -> models.JobPreparation | None:
        """A step that runs on each node before the job."""
        return field_of(self.inner, "properties", "jobPreparation")

    # GENMHASH:6B202C71405AEFB1B557A134EF091647:86FD3656DEBDE6239A9251D3996ED12D
    @property
    def job_output_directory_path_segment(self) -> str | None:
        """The part of each output path that the service adds."""
        return field_of(self.inner, "properties", "jobOutputDirectoryPathSegment")

    # GENMHASH:AF6A05E393DEDEB10CF4DAC0477ECECC:73C7A45060D8FC9112D3F64E360543E4
    @property
    def std_out_err_path_prefix(self) -> str | None:
        """The directory under which standard output and error are kept."""
        return field_of(self.inner, "properties", "stdOutErrPathPrefix")

    # GENMHASH:B1E0CC2BB4C20DFBEC784D7B938D0FF1:7B13BF637AE1F0257D82EC1FE5FD105E
    @property
    def input_directories(self) -> list[models.InputDirectory] | None:
        """Where the job reads its data."""
        return field_of(self.inner, "properties", "inputDirectories")

    # GENMHASH:BFC89CFC2917B57B3C75BF6BA8DDBBE9:2A72B6F66A51B8ADA774055E06703F9C
    @property
    def output_directories(self) -> list[models.OutputDirectory] | None:
        """Where the job writes its results."""
        return field_of(self.inner, "properties", "outputDirectories")

    # GENMHASH:4DCD8895490348C3F817E7B8E6147459:B2BD80B4316B4F99F507253D56F71202
    @property
    def environment_variables(self) -> list[models.EnvironmentVariable] | None:
        """Variables to set for the command."""
        return field_of(self.inner, "properties", "environmentVariables")

    # GENMHASH:A93DF421E385CAB18F3887686A3670EF:248CED7F4EAAF1547F681B4C176CE7EE
    @property
    def secrets(self) -> list[models.EnvironmentVariableWithSecretValue] | None:
        """Variables whose values the service never gives back."""
        return field_of(self.inner, "properties", "secrets")

    # GENMHASH:6CC4BB9F83BC83C7756EFFF303C73BD4:BE4820BFAC3A47B90764FA9726635690
    @property
    def constraints(self) -> models.JobPropertiesConstraints | None:
        """Limits on the job."""
        return field_of(self.inner, "properties", "constraints")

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

    # GENMHASH:8D97B0B7A444281B1A284C7F895CB3A2:7EEA019212E37C2DDCA52E40D791F191
    @property
    def execution_state(self) -> models.ExecutionState | str | None:
        """How far the job has come."""
        return field_of(self.inner, "properties", "executionState")

    # GENMHASH:DF6256579FAFC5F03A9BC5A968F579A2:FDB1B442955E050230BC29277B829587
    @property
    def execution_state_transition_time(self) -> datetime.datetime | None:
        """When the execution state last changed."""
        return field_of(self.inner, "properties", "executionStateTransitionTime")

    # GENMHASH:CC0C3A5B7DDAF2B94E58E8D34A509894:1A5F8DCF2679852DA5446B8611746321
    @property
    def execution_info(self) -> models.JobPropertiesExecutionInfo | None:
        """How its run went."""
        return field_of(self.inner, "properties", "executionInfo")


class JobCollection(NodeBase):
    """The `jobs` collection."""

    parent: resources.ExperimentRef
    _api: Inner

    # GENMHASH:CBF7EE12E6FB552011143CFEF3D99C1A:D958A68FD71A9236A618F0C574F5C390
    def __call__(self, job_name: str) -> JobRef:
        """A reference to one item. Costs no request.

        Args:
            job_name: The job's name.
        """
        return JobRef(self.parent, job_name)

    # GENMHASH:CCF3770C665BC5794C79ED13680A8700:64D18C16A974E08FC659994375591213
    def get(self, job_name: str) -> Job:
        """Fetch a job.

        Args:
            job_name: The job's name.
        """
        return self(job_name).get()

    # GENMHASH:6C626F6E8672FCC209F854515900569F:3E9942D9EAB5835B69F7BDA5FF4E0C87
    def list(self, *, max_results: int | None = None) -> Pager[Job]:
        """List an experiment's jobs.

        Args:
            max_results: The most items that one page may hold.
        """
        items = self._api.jobs.iter_list_by_experiment(
            *self._path, max_results=max_results
        )
        return items.map(lambda item: Job._under(self.parent, item))

    # GENMHASH:A7DCBD04A8F7A22D18F3EB0C0EFE99DC:17FD3E1B84AC3B2AB5EF2D3D27895F66
    def define(
        self, job_name: str
    ) -> builders.BatchAIJobNeedsCluster[builders.BatchAIJobImpl]:
        """Starts a definition. Nothing is sent until `create()`.

        Args:
            job_name: The job's name.
        """
        builder = builders.BatchAIJobImpl(
            models.JobCreateParameters.blank(), self.parent
        )
        return builder._named(job_name)

    # GENMHASH:DEF976CFB022D8E621AE45BAFD30F554:7D4029EF76AF2B94EC884927F0513BD1
    def create(
        self, job_name: str, body: models.JobCreateParameters | Mapping[str, Any]
    ) -> Job:
        """Submit a job.

        Args:
            job_name: The job's name.
        """
        poller = self.begin_create(job_name=job_name, body=body)
        return poller.result()

    # GENMHASH:28DA1087B3E2772A55827E7EDA64782A:7A6FA309EC2F6DB59FEE9207473A13AC
    def begin_create(
        self, job_name: str, body: models.JobCreateParameters | Mapping[str, Any]
    ) -> Poller[Job]:
        """Submit a job.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        poller = self._api.jobs.begin_create(*self._path_with(job_name), body=body)
        return poller.map(lambda answer: Job._at(self(job_name), answer))


class JobRef(ReferenceBase):
    """A reference to one item of `jobs`."""

    parent: resources.ExperimentRef
    _api: Inner
    _keys = _KEYS

    # GENMHASH:A2C078CE723FDB2061006A184FC40957:78246DAEC2B3202C5CB864FDC962C8E1
    def get(self) -> Job:
        """Fetch a job."""
        answer = self._api.jobs.get(*self._path)
        return Job._at(self, answer)

    # GENMHASH:5D1A8D86B60D9E47E5C04B540AF9983F:F2FD68CA170C612A9451B91A9DD44D6D
    def delete(self) -> None:
        """Delete a job."""
        poller = self.begin_delete()
        poller.result()

    # GENMHASH:909EE7BA73A0A8AE7437B42EE986406A:561F4B61BC9EB69CE5CD9B071B7AC788
    def begin_delete(self) -> Poller[None]:
        """Delete a job.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return self._api.jobs.begin_delete(*self._path)

    # GENMHASH:9A6D40553D6375EF8D992D13D246AB71:4F103FCE7CAE3A6B3064F14DA2455AD3
    def list_output_files(
        self,
        *,
        outputdirectoryid: str,
        directory: str | None = None,
        linkexpiryinminutes: int | None = None,
        max_results: int | None = None,
    ) -> Pager[models.File]:
        """List what a job wrote to one of its output directories.

        Args:
            outputdirectoryid: The `id` of an output directory, or `stdouterr` for
                the logs.
            directory: The subdirectory to list.
            linkexpiryinminutes: How many minutes the download links stay valid.
            max_results: The most items that one page may hold.
        """
        return self._api.jobs.iter_list_output_files(
            *self._path,
            outputdirectoryid=outputdirectoryid,
            directory=directory,
            linkexpiryinminutes=linkexpiryinminutes,
            max_results=max_results,
        )

    # GENMHASH:A8F35D4B9326E7D14C8677FEBEE74F17:13E1876DA7E351AE9A0BA3F8C597D919
    def list_remote_login_information(self) -> Pager[models.RemoteLoginInformation]:
        """List the SSH addresses of the nodes that run a job."""
        return self._api.jobs.iter_list_remote_login_information(*self._path)

    # GENMHASH:74D072B660DB6CDBC72416E0C0447ABA:5D151FDC93D2A3DC2233D68520E85246
    def terminate(self) -> None:
        """Stop a job."""
        poller = self.begin_terminate()
        poller.result()

    # GENMHASH:87C80AA84C23CE18AC08AF212AFF5D84:C85A0F42985D2C758810C670A60C5DD0
    def begin_terminate(self) -> Poller[None]:
        """Stop a job.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return self._api.jobs.begin_terminate(*self._path)


class Job(_JobFields, JobRef):
    """One training run on a cluster."""

    # GENMHASH:E93837BF0606FFA92D2F71FBECC2E90D:19CC3CC8E82542B6D5368F41485751D5
    def refresh(self) -> Self:
        """Reads the resource again, and returns it."""
        fresh = self.get()
        self.inner = fresh.inner
        return self


class AsyncJobCollection(NodeBase):
    """The `jobs` collection."""

    parent: resources.AsyncExperimentRef
    _api: AsyncInner

    # GENMHASH:8B7B7716F4A6BE29E13FF35F7355AEC2:C57130C63D74322AB25BA4B8B7AF1745
    def __call__(self, job_name: str) -> AsyncJobRef:
        """A reference to one item. Costs no request.

        Args:
            job_name: The job's name.
        """
        return AsyncJobRef(self.parent, job_name)

    # GENMHASH:5AF2E03DE77F897F85D0111B616A2244:CBDEBF9896413D6776BC08E6050FEDAA
    async def get(self, job_name: str) -> AsyncJob:
        """Fetch a job.

        Args:
            job_name: The job's name.
        """
        return await self(job_name).get()

    # GENMHASH:12323AB9BBCE3340393EC8CF7C22AB3B:08617938737C433D3EE09199484E4FF1
    def list(self, *, max_results: int | None = None) -> AsyncPager[AsyncJob]:
        """List an experiment's jobs.

        Args:
            max_results: The most items that one page may hold.
        """
        items = self._api.jobs.iter_list_by_experiment(
            *self._path, max_results=max_results
        )
        return items.map(lambda item: AsyncJob._under(self.parent, item))

    # GENMHASH:15BD6ECFC72560611E0B18BE6AC81466:A043F93BE549AE2521E9F8C13C22AD86
    def define(
        self, job_name: str
    ) -> builders.BatchAIJobNeedsCluster[builders.AsyncBatchAIJobImpl]:
        """Starts a definition. Nothing is sent until `create()`.

        Args:
            job_name: The job's name.
        """
        builder = builders.AsyncBatchAIJobImpl(
            models.JobCreateParameters.blank(), self.parent
        )
        return builder._named(job_name)

    # GENMHASH:595230B06FBF5415627D4A15A35D26E6:CF00A8104826FBFC4DE4D83BAA817ED7
    async def create(
        self, job_name: str, body: models.JobCreateParameters | Mapping[str, Any]
    ) -> AsyncJob:
        """Submit a job.

        Args:
            job_name: The job's name.
        """
        poller = await self.begin_create(job_name=job_name, body=body)
        return await poller.result()

    # GENMHASH:ED257E273EBD57368B57C1306957E3A5:0E45F1893F787134D4506E0C54B915B7
    async def begin_create(
        self, job_name: str, body: models.JobCreateParameters | Mapping[str, Any]
    ) -> AsyncPoller[AsyncJob]:
        """Submit a job.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        poller = await self._api.jobs.begin_create(
            *self._path_with(job_name), body=body
        )
        return poller.map(lambda answer: AsyncJob._at(self(job_name), answer))


class AsyncJobRef(ReferenceBase):
    """A reference to one item of `jobs`."""

    parent: resources.AsyncExperimentRef
    _api: AsyncInner
    _keys = _KEYS

    # GENMHASH:D509D4A8025EC4323102EFDA31FB5B87:0862266F8F33CC10E0287B8A6FB781E8
    async def get(self) -> AsyncJob:
        """Fetch a job."""
        answer = await self._api.jobs.get(*self._path)
        return AsyncJob._at(self, answer)

    # GENMHASH:AB68AA06CF944949B48167565E306FF2:AAEB2BA04CF7D476FD6FD966C68D0F40
    async def delete(self) -> None:
        """Delete a job."""
        poller = await self.begin_delete()
        await poller.result()

    # GENMHASH:4357CB1134DBF202E88D7A5520C69A08:C72BCA07E91AD7EBD82253A5848EA9C3
    async def begin_delete(self) -> AsyncPoller[None]:
        """Delete a job.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return await self._api.jobs.begin_delete(*self._path)

    # GENMHASH:AFDFB427DCFE59A70A8E5C7BA2017DD3:4F103FCE7CAE3A6B3064F14DA2455AD3
    def list_output_files(
        self,
        *,
        outputdirectoryid: str,
        directory: str | None = None,
        linkexpiryinminutes: int | None = None,
        max_results: int | None = None,
    ) -> AsyncPager[models.File]:
        """List what a job wrote to one of its output directories.

        Args:
            outputdirectoryid: The `id` of an output directory, or `stdouterr` for
                the logs.
            directory: The subdirectory to list.
            linkexpiryinminutes: How many minutes the download links stay valid.
            max_results: The most items that one page may hold.
        """
        return self._api.jobs.iter_list_output_files(
            *self._path,
            outputdirectoryid=outputdirectoryid,
            directory=directory,
            linkexpiryinminutes=linkexpiryinminutes,
            max_results=max_results,
        )

    # GENMHASH:02C74DA2AF09F07C5443EEF6652709ED:13E1876DA7E351AE9A0BA3F8C597D919
    def list_remote_login_information(
        self,
    ) -> AsyncPager[models.RemoteLoginInformation]:
        """List the SSH addresses of the nodes that run a job."""
        return self._api.jobs.iter_list_remote_login_information(*self._path)

    # GENMHASH:1869787A2ED6A1C54BE83FA3FCD23D91:E46A932C99D2C3CB29B3F9459D60E855
    async def terminate(self) -> None:
        """Stop a job."""
        poller = await self.begin_terminate()
        await poller.result()

    # GENMHASH:04DAFD6473E94042A0BF2D961D151C7E:CBE9AF4B42CE3A844CD2281C36DD8BD0
    async def begin_terminate(self) -> AsyncPoller[None]:
        """Stop a job.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return await self._api.jobs.begin_terminate(*self._path)


class AsyncJob(_JobFields, AsyncJobRef):
    """One training run on a cluster."""

    # GENMHASH:646991C97D582141302ADA68CFA6BF13:3DC90C5A83FAB2DD0F8ACFC68CDC0858
    async def refresh(self) -> Self:
        """Reads the resource again, and returns it."""
        fresh = await self.get()
        self.inner = fresh.inner
        return self
