"""Models of `WorkspaceCreateParameters`."""

from __future__ import annotations

from .._runtime.model import ApiModel


class WorkspaceCreateParameters(ApiModel):
    """A request for a new workspace."""

    location: str
    """The region that hosts it."""

    tags: dict[str, str] | None = None
    """Labels of your own choosing."""
