"""Models of `UnmanagedFileSystemReference`."""

from __future__ import annotations

from .._runtime.model import ApiModel, Wire


class UnmanagedFileSystemReference(ApiModel):
    """A file system that your own command mounts."""

    mount_command: str = Wire("mountCommand")
    """The command, without the mount point."""

    relative_mount_path: str = Wire("relativeMountPath")
    """Where to mount it, below the mount root."""
