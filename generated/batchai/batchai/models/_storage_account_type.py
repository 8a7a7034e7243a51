"""Models of `StorageAccountType`."""

from __future__ import annotations

from .._runtime.enums import OpenStrEnum


class StorageAccountType(OpenStrEnum):
    """The storage tier of the disks."""

    STANDARD_LRS = "Standard_LRS"
    PREMIUM_LRS = "Premium_LRS"
