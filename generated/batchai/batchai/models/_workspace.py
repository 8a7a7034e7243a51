"""Models of `Workspace`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ._resource import Resource

if TYPE_CHECKING:
    from .. import models


class Workspace(Resource):
    """A home for clusters, file servers and experiments."""

    properties: models.WorkspaceProperties | None = None
    """A workspace's state."""
