"""Models of `JobBaseProperties`."""

from __future__ import annotations

import datetime
from typing import TYPE_CHECKING

from .._runtime.model import ApiModel, Wire

if TYPE_CHECKING:
    from .. import models


class JobBaseProperties(ApiModel):
    """The settings of a new job."""

    scheduling_priority: models.JobPriority | str | None = Wire(
        "schedulingPriority", default=None
    )
    """Its rank among the jobs that wait for the same cluster."""

    cluster: models.ResourceId
    """The cluster that runs the job."""

    mount_volumes: models.MountVolumes | None = Wire("mountVolumes", default=None)
    """The storage to mount on each node."""

    node_count: int = Wire("nodeCount")
    """How many nodes the job takes."""

    container_settings: models.ContainerSettings | None = Wire(
        "containerSettings", default=None
    )
    """The container that a job runs in."""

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

    std_out_err_path_prefix: str = Wire("stdOutErrPathPrefix")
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

    constraints: models.JobBasePropertiesConstraints | None = None
    """Limits on the job."""


class JobBasePropertiesConstraints(ApiModel):
    """Limits on the job."""

    max_wall_clock_time: datetime.timedelta | None = Wire(
        "maxWallClockTime", default=None
    )
    """How long the job may run."""
