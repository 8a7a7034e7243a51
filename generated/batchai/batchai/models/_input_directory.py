"""Models of `InputDirectory`."""

from __future__ import annotations

from .._runtime.model import ApiModel


class InputDirectory(ApiModel):
    """A directory that a job reads."""

    id: str
    """The job finds the path in `AZ_BATCHAI_INPUT_<id>`."""

    path: str
    """Where the directory is."""
