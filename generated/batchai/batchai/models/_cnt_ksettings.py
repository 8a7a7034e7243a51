"""Models of `CNTKsettings`."""

from __future__ import annotations

from .._runtime.model import ApiModel, Wire


class CNTKsettings(ApiModel):
    """How to run a Cognitive Toolkit (CNTK) job."""

    language_type: str | None = Wire("languageType", default=None)
    """Either `BrainScript` or `Python`."""

    config_file_path: str | None = Wire("configFilePath", default=None)
    """The configuration file to run, in place of a Python script."""

    python_script_file_path: str | None = Wire("pythonScriptFilePath", default=None)
    """The Python script to run."""

    python_interpreter_path: str | None = Wire("pythonInterpreterPath", default=None)
    """The Python that runs the script."""

    command_line_args: str | None = Wire("commandLineArgs", default=None)
    """Arguments for the script."""

    process_count: int | None = Wire("processCount", default=None)
    """How many processes to start; one on each node unless set."""
