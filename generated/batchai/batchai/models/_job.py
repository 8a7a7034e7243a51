"""Models of `Job`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ._proxy_resource import ProxyResource

if TYPE_CHECKING:
    from .. import models


class Job(ProxyResource):
    """One training run on a cluster."""

    properties: models.JobProperties | None = None
    """A job's settings and state."""
