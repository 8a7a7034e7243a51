"""Models of `ClusterUpdateProperties`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel, Wire

if TYPE_CHECKING:
    from .. import models


class ClusterUpdateProperties(ApiModel):
    """The settings of a cluster that can change."""

    scale_settings: models.ScaleSettings | None = Wire("scaleSettings", default=None)
    """How a cluster is sized: by hand or by demand, never both."""
