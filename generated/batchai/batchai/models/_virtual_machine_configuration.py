"""Models of `VirtualMachineConfiguration`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel, Wire

if TYPE_CHECKING:
    from .. import models


class VirtualMachineConfiguration(ApiModel):
    """What a cluster's machines boot."""

    image_reference: models.ImageReference | None = Wire("imageReference", default=None)
    """An operating system image."""
