"""Models of `JobPreparation`."""

from __future__ import annotations

from .._runtime.model import ApiModel, Wire


class JobPreparation(ApiModel):
    """A step that runs on each node before the job."""

    command_line: str = Wire("commandLine")
    """The command to run."""
