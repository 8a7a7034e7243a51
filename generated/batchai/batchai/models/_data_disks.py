"""Models of `DataDisks`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel, Wire

if TYPE_CHECKING:
    from .. import models


class DataDisks(ApiModel):
    """The disks that hold a file server's data."""

    disk_size_in_gb: int = Wire("diskSizeInGB")
    """Gigabytes on each disk."""

    caching_type: models.CachingType | str | None = Wire("cachingType", default=None)
    """What the host caches."""

    disk_count: int = Wire("diskCount")
    """How many disks to attach."""

    storage_account_type: models.StorageAccountType | str = Wire("storageAccountType")
    """The storage tier of the disks."""
