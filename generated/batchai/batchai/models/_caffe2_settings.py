"""Models of `Caffe2Settings`."""

from __future__ import annotations

from .._runtime.model import ApiModel, Wire


class Caffe2Settings(ApiModel):
    """How to run a Caffe2 job."""

    python_script_file_path: str = Wire("pythonScriptFilePath")
    """The Python script to run."""

    python_interpreter_path: str | None = Wire("pythonInterpreterPath", default=None)
    """The Python that runs the script."""

    command_line_args: str | None = Wire("commandLineArgs", default=None)
    """Arguments for the script."""
