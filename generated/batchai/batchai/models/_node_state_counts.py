"""Models of `NodeStateCounts`."""

from __future__ import annotations

from .._runtime.model import ApiModel, Wire


class NodeStateCounts(ApiModel):
    """How many of a cluster's nodes are in each state."""

    idle_node_count: int | None = Wire("idleNodeCount", default=None)
    """Nodes that wait for work.

    Read-only.
    """

    running_node_count: int | None = Wire("runningNodeCount", default=None)
    """Nodes busy with a job.

    Read-only.
    """

    preparing_node_count: int | None = Wire("preparingNodeCount", default=None)
    """Nodes still being set up.

    Read-only.
    """

    unusable_node_count: int | None = Wire("unusableNodeCount", default=None)
    """Nodes that are broken.

    Read-only.
    """

    leaving_node_count: int | None = Wire("leavingNodeCount", default=None)
    """Nodes on their way out.

    Read-only.
    """
