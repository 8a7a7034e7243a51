"""Models of `CustomToolkitSettings`."""

from __future__ import annotations

from .._runtime.model import ApiModel, Wire


class CustomToolkitSettings(ApiModel):
    """How to run a job that is a plain command."""

    command_line: str | None = Wire("commandLine", default=None)
    """The command to run."""
