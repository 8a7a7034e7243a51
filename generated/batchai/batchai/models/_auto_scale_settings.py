"""Models of `AutoScaleSettings`."""

from __future__ import annotations

from .._runtime.model import ApiModel, Wire


class AutoScaleSettings(ApiModel):
    """A cluster size that follows demand."""

    minimum_node_count: int = Wire("minimumNodeCount")
    """The fewest nodes to keep."""

    maximum_node_count: int = Wire("maximumNodeCount")
    """The most nodes to grow to."""

    initial_node_count: int | None = Wire("initialNodeCount", default=None)
    """How many nodes to start with."""
