"""Models of `AzureBlobFileSystemReference`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel, Wire

if TYPE_CHECKING:
    from .. import models


class AzureBlobFileSystemReference(ApiModel):
    """A blob container to mount."""

    account_name: str = Wire("accountName")
    """The storage account's name."""

    container_name: str = Wire("containerName")
    """The container's name."""

    credentials: models.AzureStorageCredentialsInfo
    """The key to a storage account."""

    relative_mount_path: str = Wire("relativeMountPath")
    """Where to mount it, below the mount root."""

    mount_options: str | None = Wire("mountOptions", default=None)
    """Extra options for the mount command."""
