"""Models of `Cluster`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ._proxy_resource import ProxyResource

if TYPE_CHECKING:
    from .. import models


class Cluster(ProxyResource):
    """A pool of machines that run jobs."""

    properties: models.ClusterProperties | None = None
    """A cluster's settings and state."""
