"""Models of `ImageSourceRegistry`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel, Wire

if TYPE_CHECKING:
    from .. import models


class ImageSourceRegistry(ApiModel):
    """A container image and where to pull it from."""

    server_url: str | None = Wire("serverUrl", default=None)
    """The registry's address."""

    image: str
    """The image's name, with its tag if any."""

    credentials: models.PrivateRegistryCredentials | None = None
    """A login for a private container registry."""
