"""Models of `TensorFlowSettings`."""

from __future__ import annotations

from .._runtime.model import ApiModel, Wire


class TensorFlowSettings(ApiModel):
    """How to run a TensorFlow job."""

    python_script_file_path: str = Wire("pythonScriptFilePath")
    """The Python script to run."""

    python_interpreter_path: str | None = Wire("pythonInterpreterPath", default=None)
    """The Python that runs the script."""

    master_command_line_args: str | None = Wire("masterCommandLineArgs", default=None)
    """Arguments for the master."""

    worker_command_line_args: str | None = Wire("workerCommandLineArgs", default=None)
    """Arguments for each worker."""

    parameter_server_command_line_args: str | None = Wire(
        "parameterServerCommandLineArgs", default=None
    )
    """Arguments for each parameter server."""

    worker_count: int | None = Wire("workerCount", default=None)
    """How many workers to start."""

    parameter_server_count: int | None = Wire("parameterServerCount", default=None)
    """How many parameter servers to start."""
