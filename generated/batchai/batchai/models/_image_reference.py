"""Models of `ImageReference`."""

from __future__ import annotations

from .._runtime.model import ApiModel, Wire


class ImageReference(ApiModel):
    """An operating system image."""

    publisher: str
    """Who publishes it."""

    offer: str
    """Its product line."""

    sku: str
    """Its edition."""

    version: str | None = None
    """Its release."""

    virtual_machine_image_id: str | None = Wire("virtualMachineImageId", default=None)
    """The resource id of your own image, built on this one."""
