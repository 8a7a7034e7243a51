"""Models of `ManualScaleSettings`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel, Wire

if TYPE_CHECKING:
    from .. import models


class ManualScaleSettings(ApiModel):
    """A fixed cluster size."""

    target_node_count: int = Wire("targetNodeCount")
    """How many nodes to keep."""

    node_deallocation_option: models.DeallocationOption | str | None = Wire(
        "nodeDeallocationOption", default=None
    )
    """What becomes of a running job when its node is taken away."""
