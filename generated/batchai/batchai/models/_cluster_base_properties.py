"""Models of `ClusterBaseProperties`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel, Wire

if TYPE_CHECKING:
    from .. import models


class ClusterBaseProperties(ApiModel):
    """The settings of a new cluster."""

    vm_size: str = Wire("vmSize")
    """The Azure size of each machine, such as `STANDARD_NC6`."""

    vm_priority: models.VmPriority | str | None = Wire("vmPriority", default=None)
    """Low-priority nodes cost less, but Azure may take them back."""

    scale_settings: models.ScaleSettings | None = Wire("scaleSettings", default=None)
    """How a cluster is sized: by hand or by demand, never both."""

    virtual_machine_configuration: models.VirtualMachineConfiguration | None = Wire(
        "virtualMachineConfiguration", default=None
    )
    """What a cluster's machines boot."""

    node_setup: models.NodeSetup | None = Wire("nodeSetup", default=None)
    """What each node does before it takes jobs."""

    user_account_settings: models.UserAccountSettings = Wire("userAccountSettings")
    """The administrator of each machine. Give a key, a password or both."""

    subnet: models.ResourceId | None = None
    """The virtual network subnet to join."""
