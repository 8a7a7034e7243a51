"""Models of `CustomMpiSettings`."""

from __future__ import annotations

from .._runtime.model import ApiModel, Wire


class CustomMpiSettings(ApiModel):
    """How to run a command under MPI."""

    command_line: str = Wire("commandLine")
    """The command to run."""

    process_count: int | None = Wire("processCount", default=None)
    """How many processes to start; one on each node unless set."""
