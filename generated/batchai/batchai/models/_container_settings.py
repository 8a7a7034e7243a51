"""Models of `ContainerSettings`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel, Wire

if TYPE_CHECKING:
    from .. import models


class ContainerSettings(ApiModel):
    """The container that a job runs in."""

    image_source_registry: models.ImageSourceRegistry = Wire("imageSourceRegistry")
    """A container image and where to pull it from."""

    shm_size: str | None = Wire("shmSize", default=None)
    """How much shared memory it gets, such as `64m`."""
