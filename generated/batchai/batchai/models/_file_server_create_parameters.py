"""Models of `FileServerCreateParameters`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel

if TYPE_CHECKING:
    from .. import models


class FileServerCreateParameters(ApiModel):
    """A request for a new file server."""

    properties: models.FileServerBaseProperties | None = None
    """The settings of a new file server."""
