"""Models of `WorkspaceProperties`."""

from __future__ import annotations

import datetime
from typing import TYPE_CHECKING

from .._runtime.model import ApiModel, Wire

if TYPE_CHECKING:
    from .. import models


class WorkspaceProperties(ApiModel):
    """A workspace's state."""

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
