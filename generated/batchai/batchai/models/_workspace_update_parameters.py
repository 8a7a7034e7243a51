"""Models of `WorkspaceUpdateParameters`."""

from __future__ import annotations

from .._runtime.model import ApiModel


class WorkspaceUpdateParameters(ApiModel):
    """A request to change a workspace."""

    tags: dict[str, str] | None = None
    """Labels of your own choosing."""
