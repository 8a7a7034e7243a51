"""Models of `NodeSetup`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel, Wire

if TYPE_CHECKING:
    from .. import models


class NodeSetup(ApiModel):
    """What each node does before it takes jobs."""

    setup_task: models.SetupTask | None = Wire("setupTask", default=None)
    """A command that a node runs whenever it boots."""

    mount_volumes: models.MountVolumes | None = Wire("mountVolumes", default=None)
    """The storage to mount on each node."""

    performance_counters_settings: models.PerformanceCountersSettings | None = Wire(
        "performanceCountersSettings", default=None
    )
    """Where nodes report their load."""
