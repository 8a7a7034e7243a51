"""Models of `ChainerSettings`."""

from __future__ import annotations

from .._runtime.model import ApiModel, Wire


class ChainerSettings(ApiModel):
    """How to run a Chainer job."""

    python_script_file_path: str = Wire("pythonScriptFilePath")
    """The Python script to run."""

    python_interpreter_path: str | None = Wire("pythonInterpreterPath", default=None)
    """The Python that runs the script."""

    command_line_args: str | None = Wire("commandLineArgs", default=None)
    """Arguments for the script."""

    process_count: int | None = Wire("processCount", default=None)
    """How many processes to start; one on each node unless set."""
