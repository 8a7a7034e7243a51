"""Models of `UsageUnit`."""

from __future__ import annotations

from .._runtime.enums import OpenStrEnum


class UsageUnit(OpenStrEnum):
    """What the numbers measure."""

    COUNT = "Count"
