"""Models of `DeallocationOption`."""

from __future__ import annotations

from .._runtime.enums import OpenStrEnum


class DeallocationOption(OpenStrEnum):
    """What becomes of a running job when its node is taken away."""

    REQUEUE = "requeue"
    TERMINATE = "terminate"
    WAITFORJOBCOMPLETION = "waitforjobcompletion"
