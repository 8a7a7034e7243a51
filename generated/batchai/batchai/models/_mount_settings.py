"""Models of `MountSettings`."""

from __future__ import annotations

from .._runtime.model import ApiModel, Wire


class MountSettings(ApiModel):
    """What a client needs to mount a file server."""

    mount_point: str | None = Wire("mountPoint", default=None)
    """The directory that the server exports."""

    file_server_public_ip: str | None = Wire("fileServerPublicIP", default=None)
    """Its address on the internet."""

    file_server_internal_ip: str | None = Wire("fileServerInternalIP", default=None)
    """Its address in its subnet."""
