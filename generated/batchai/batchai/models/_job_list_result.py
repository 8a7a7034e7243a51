"""Models of `JobListResult`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel, Wire

if TYPE_CHECKING:
    from .. import models


class JobListResult(ApiModel):
    """One page of jobs."""

    value: list[models.Job] | None = None
    """This page's items.

    Read-only.
    """

    next_link: str | None = Wire("nextLink", default=None)
    """Where the next page is, if there is one.

    Read-only.
    """
