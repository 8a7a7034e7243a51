"""Models of `FileServerReference`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel, Wire

if TYPE_CHECKING:
    from .. import models


class FileServerReference(ApiModel):
    """A Batch AI file server to mount."""

    file_server: models.ResourceId = Wire("fileServer")
    """The server to mount."""

    source_directory: str | None = Wire("sourceDirectory", default=None)
    """The directory to take from it; its root unless set."""

    relative_mount_path: str = Wire("relativeMountPath")
    """Where to mount it, below the mount root."""

    mount_options: str | None = Wire("mountOptions", default=None)
    """Extra options for the mount command."""
