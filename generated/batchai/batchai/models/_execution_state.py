"""Models of `ExecutionState`."""

from __future__ import annotations

from .._runtime.enums import OpenStrEnum


class ExecutionState(OpenStrEnum):
    """How far the job has come."""

    QUEUED = "queued"
    RUNNING = "running"
    TERMINATING = "terminating"
    SUCCEEDED = "succeeded"
    FAILED = "failed"
