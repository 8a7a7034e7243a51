"""Models of `OutputDirectory`."""

from __future__ import annotations

from .._runtime.model import ApiModel, Wire


class OutputDirectory(ApiModel):
    """A directory that the service makes for a job's results."""

    id: str
    """The job finds the path in `AZ_BATCHAI_OUTPUT_<id>`."""

    path_prefix: str = Wire("pathPrefix")
    """How its path begins."""

    path_suffix: str | None = Wire("pathSuffix", default=None)
    """How its path ends."""
