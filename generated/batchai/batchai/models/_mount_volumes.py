"""Models of `MountVolumes`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel, Wire

if TYPE_CHECKING:
    from .. import models


class MountVolumes(ApiModel):
    """The storage to mount on each node."""

    azure_file_shares: list[models.AzureFileShareReference] | None = Wire(
        "azureFileShares", default=None
    )
    """Shares in Azure Files."""

    azure_blob_file_systems: list[models.AzureBlobFileSystemReference] | None = Wire(
        "azureBlobFileSystems", default=None
    )
    """Blob containers."""

    file_servers: list[models.FileServerReference] | None = Wire(
        "fileServers", default=None
    )
    """Batch AI file servers."""

    unmanaged_file_systems: list[models.UnmanagedFileSystemReference] | None = Wire(
        "unmanagedFileSystems", default=None
    )
    """Anything else."""
