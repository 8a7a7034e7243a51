"""Models of `AzureFileShareReference`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel, Wire

if TYPE_CHECKING:
    from .. import models


class AzureFileShareReference(ApiModel):
    """An Azure file share to mount."""

    account_name: str = Wire("accountName")
    """The storage account's name."""

    azure_file_url: str = Wire("azureFileUrl")
    """The share's address."""

    credentials: models.AzureStorageCredentialsInfo
    """The key to a storage account."""

    relative_mount_path: str = Wire("relativeMountPath")
    """Where to mount it, below the mount root."""

    file_mode: str | None = Wire("fileMode", default=None)
    """Permissions of its files, in octal."""

    directory_mode: str | None = Wire("directoryMode", default=None)
    """Permissions of its directories, in octal."""
