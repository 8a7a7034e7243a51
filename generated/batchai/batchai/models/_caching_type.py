"""Models of `CachingType`."""

from __future__ import annotations

from .._runtime.enums import OpenStrEnum


class CachingType(OpenStrEnum):
    """What the host caches."""

    NONE = "none"
    READONLY = "readonly"
    READWRITE = "readwrite"
