"""Models of `ClusterCreateParameters`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel

if TYPE_CHECKING:
    from .. import models


class ClusterCreateParameters(ApiModel):
    """A request for a new cluster."""

    properties: models.ClusterBaseProperties | None = None
    """The settings of a new cluster."""
