"""Models of `WorkspaceListResult`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel, Wire

if TYPE_CHECKING:
    from .. import models


class WorkspaceListResult(ApiModel):
    """One page of workspaces."""

    value: list[models.Workspace] | None = None
    """This page's items.

    Read-only.
    """

    next_link: str | None = Wire("nextLink", default=None)
    """Where the next page is, if there is one.

    Read-only.
    """
