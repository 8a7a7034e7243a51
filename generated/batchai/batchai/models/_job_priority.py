"""Models of `JobPriority`."""

from __future__ import annotations

from .._runtime.enums import OpenStrEnum


class JobPriority(OpenStrEnum):
    """Its rank among the jobs that wait for the same cluster."""

    LOW = "low"
    NORMAL = "normal"
    HIGH = "high"
