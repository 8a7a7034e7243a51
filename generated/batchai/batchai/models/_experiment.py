"""Models of `Experiment`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ._proxy_resource import ProxyResource

if TYPE_CHECKING:
    from .. import models


class Experiment(ProxyResource):
    """A group of related jobs."""

    properties: models.ExperimentProperties | None = None
    """An experiment's state."""
