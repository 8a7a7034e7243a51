"""Models of `ClusterUpdateParameters`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel

if TYPE_CHECKING:
    from .. import models


class ClusterUpdateParameters(ApiModel):
    """A request to change a cluster."""

    properties: models.ClusterUpdateProperties | None = None
    """The settings of a cluster that can change."""
