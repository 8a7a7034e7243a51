"""Models of `ScaleSettings`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel, Wire

if TYPE_CHECKING:
    from .. import models


class ScaleSettings(ApiModel):
    """How a cluster is sized: by hand or by demand, never both."""

    manual: models.ManualScaleSettings | None = None
    """A fixed cluster size."""

    auto_scale: models.AutoScaleSettings | None = Wire("autoScale", default=None)
    """A cluster size that follows demand."""
