"""Models of `JobProperties`."""

from __future__ import annotations

import datetime
from typing import TYPE_CHECKING

from .._runtime.model import ApiModel, Wire

if TYPE_CHECKING:
    from .. import models


class JobProperties(ApiModel):
    """A job's settings and state."""

    scheduling_priority: models.JobPriority | str | None = Wire(
        "schedulingPriority", default=None
    )
    """Its rank among the jobs that wait for the same cluster."""

    cluster: models.ResourceId | None = None
    """The cluster that runs the job."""

    mount_volumes: models.MountVolumes | None = Wire("mountVolumes", default=None)
    """The storage to mount on each node."""

    node_count: int | None = Wire("nodeCount", default=None)
    """How many nodes the job takes."""

    container_settings: models.ContainerSettings | None = Wire(
        "containerSettings", default=None
    )
    """The container that a job runs in."""

    tool_type: models.ToolType | str | None = Wire("toolType", default=None)
    """The framework that a job uses."""

    cntk_settings: models.CNTKsettings | None = Wire("cntkSettings", default=None)
    """How to run a Cognitive Toolkit (CNTK) job."""

    py_torch_settings: models.PyTorchSettings | None = Wire(
        "pyTorchSettings", default=None
    )
    """How to run a PyTorch job."""

    tensor_flow_settings: models.TensorFlowSettings | None = Wire(
        "tensorFlowSettings", default=None
    )
    """How to run a TensorFlow job."""

    caffe_settings: models.CaffeSettings | None = Wire("caffeSettings", default=None)
    """How to run a Caffe job."""

    caffe2_settings: models.Caffe2Settings | None = Wire("caffe2Settings", default=None)
    """How to run a Caffe2 job."""

    chainer_settings: models.ChainerSettings | None = Wire(
        "chainerSettings", default=None
    )
    """How to run a Chainer job."""

    custom_toolkit_settings: models.CustomToolkitSettings | None = Wire(
        "customToolkitSettings", default=None
    )
    """How to run a job that is a plain command."""

    custom_mpi_settings: models.CustomMpiSettings | None = Wire(
        "customMpiSettings", default=None
    )
    """How to run a command under MPI."""

    horovod_settings: models.HorovodSettings | None = Wire(
        "horovodSettings", default=None
    )
    """How to run a Horovod job."""

    job_preparation: models.JobPreparation | None = Wire("jobPreparation", default=None)
    """A step that runs on each node before the job."""

    job_output_directory_path_segment: str | None = Wire(
        "jobOutputDirectoryPathSegment", default=None
    )
    """The part of each output path that the service adds.

    Read-only.
    """

    std_out_err_path_prefix: str | None = Wire("stdOutErrPathPrefix", default=None)
    """The directory under which standard output and error are kept."""

    input_directories: list[models.InputDirectory] | None = Wire(
        "inputDirectories", default=None
    )
    """Where the job reads its data."""

    output_directories: list[models.OutputDirectory] | None = Wire(
        "outputDirectories", default=None
    )
    """Where the job writes its results."""

    environment_variables: list[models.EnvironmentVariable] | None = Wire(
        "environmentVariables", default=None
    )
    """Variables to set for the command."""

    secrets: list[models.EnvironmentVariableWithSecretValue] | None = None
    """Variables whose values the service never gives back."""

    constraints: models.JobPropertiesConstraints | None = None
    """Limits on the job."""

    creation_time: datetime.datetime | None = Wire("creationTime", default=None)
    """When it was created.

    Read-only.
    """

    provisioning_state: models.ProvisioningState | str | None = Wire(
        "provisioningState", default=None
    )
    """How far Azure has come in setting it up.

    Read-only.
    """

    provisioning_state_transition_time: datetime.datetime | None = Wire(
        "provisioningStateTransitionTime", default=None
    )
    """When the provisioning state last changed.

    Read-only.
    """

    execution_state: models.ExecutionState | str | None = Wire(
        "executionState", default=None
    )
    """How far the job has come.

    Read-only.
    """

    execution_state_transition_time: datetime.datetime | None = Wire(
        "executionStateTransitionTime", default=None
    )
    """When the execution state last changed.

    Read-only.
    """

    execution_info: models.JobPropertiesExecutionInfo | None = Wire(
        "executionInfo", default=None
    )
    """How its run went."""


class JobPropertiesConstraints(ApiModel):
    """Limits on the job."""

    max_wall_clock_time: datetime.timedelta | None = Wire(
        "maxWallClockTime", default=None
    )
    """How long the job may run."""


class JobPropertiesExecutionInfo(ApiModel):
    """How its run went."""

    start_time: datetime.datetime | None = Wire("startTime", default=None)
    """When it began to run.

    Read-only.
    """

    end_time: datetime.datetime | None = Wire("endTime", default=None)
    """When it stopped.

    Read-only.
    """

    exit_code: int | None = Wire("exitCode", default=None)
    """The status that it exited with.

    Read-only.
    """

    errors: list[models.BatchAIError] | None = None
    """What went wrong, if anything.

    Read-only.
    """
