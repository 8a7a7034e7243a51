"""Models of `FileServerBaseProperties`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel, Wire

if TYPE_CHECKING:
    from .. import models


class FileServerBaseProperties(ApiModel):
    """The settings of a new file server."""

    vm_size: str = Wire("vmSize")
    """The Azure size of its machine."""

    ssh_configuration: models.SshConfiguration = Wire("sshConfiguration")
    """Who may log in over SSH, and from where."""

    data_disks: models.DataDisks = Wire("dataDisks")
    """The disks that hold a file server's data."""

    subnet: models.ResourceId | None = None
    """The virtual network subnet to join."""
