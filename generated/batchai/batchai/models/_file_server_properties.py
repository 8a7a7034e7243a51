"""Models of `FileServerProperties`."""

from __future__ import annotations

import datetime
from typing import TYPE_CHECKING

from .._runtime.model import ApiModel, Wire

if TYPE_CHECKING:
    from .. import models


class FileServerProperties(ApiModel):
    """A file server's settings and state."""

    vm_size: str | None = Wire("vmSize", default=None)
    """The Azure size of its machine."""

    ssh_configuration: models.SshConfiguration | None = Wire(
        "sshConfiguration", default=None
    )
    """Who may log in over SSH, and from where."""

    data_disks: models.DataDisks | None = Wire("dataDisks", default=None)
    """The disks that hold a file server's data."""

    subnet: models.ResourceId | None = None
    """The virtual network subnet to join."""

    mount_settings: models.MountSettings | None = Wire("mountSettings", default=None)
    """What a client needs to mount a file server.

    Read-only.
    """

    provisioning_state_transition_time: datetime.datetime | None = Wire(
        "provisioningStateTransitionTime", default=None
    )
    """When the provisioning state last changed.

    Read-only.
    """

    creation_time: datetime.datetime | None = Wire("creationTime", default=None)
    """When it was created.

    Read-only.
    """

    provisioning_state: models.FileServerProvisioningState | str | None = Wire(
        "provisioningState", default=None
    )
    """How far Azure has come in setting it up.

    Read-only.
    """
