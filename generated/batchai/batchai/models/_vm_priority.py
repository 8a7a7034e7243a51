"""Models of `VmPriority`."""

from __future__ import annotations

from .._runtime.enums import OpenStrEnum


class VmPriority(OpenStrEnum):
    """Low-priority nodes cost less, but Azure may take them back."""

    DEDICATED = "dedicated"
    LOWPRIORITY = "lowpriority"
