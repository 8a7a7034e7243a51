"""Models of `ClusterProperties`."""

from __future__ import annotations

import datetime
from typing import TYPE_CHECKING

from .._runtime.model import ApiModel, Wire

if TYPE_CHECKING:
    from .. import models


class ClusterProperties(ApiModel):
    """A cluster's settings and state."""

    vm_size: str | None = Wire("vmSize", default=None)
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

    user_account_settings: models.UserAccountSettings | None = Wire(
        "userAccountSettings", default=None
    )
    """The administrator of each machine. Give a key, a password or both."""

    subnet: models.ResourceId | None = None
    """The virtual network subnet to join."""

    creation_time: datetime.datetime | None = Wire("creationTime", default=None)
    """When it was created.

    Read-only.
    """

    provisioning_state: models.ProvisioningState | str | None = Wire(
        "provisioningState", default=None
    )
    """How far Azure has come in setting it up.

    Read-only.
    """

    provisioning_state_transition_time: datetime.datetime | None = Wire(
        "provisioningStateTransitionTime", default=None
    )
    """When the provisioning state last changed.

    Read-only.
    """

    allocation_state: models.AllocationState | str | None = Wire(
        "allocationState", default=None
    )
    """Whether nodes are being added or removed.

    Read-only.
    """

    allocation_state_transition_time: datetime.datetime | None = Wire(
        "allocationStateTransitionTime", default=None
    )
    """When the allocation state last changed.

    Read-only.
    """

    errors: list[models.BatchAIError] | None = None
    """What went wrong, if anything.

    Read-only.
    """

    current_node_count: int | None = Wire("currentNodeCount", default=None)
    """How many nodes it has now.

    Read-only.
    """

    node_state_counts: models.NodeStateCounts | None = Wire(
        "nodeStateCounts", default=None
    )
    """How many of a cluster's nodes are in each state.

    Read-only.
    """
