"""Models of `AllocationState`."""

from __future__ import annotations

from .._runtime.enums import OpenStrEnum


class AllocationState(OpenStrEnum):
    """Whether nodes are being added or removed."""

    STEADY = "steady"
    RESIZING = "resizing"
