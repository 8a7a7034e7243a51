"""Models of `FileServerListResult`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel, Wire

if TYPE_CHECKING:
    from .. import models


class FileServerListResult(ApiModel):
    """One page of file servers."""

    value: list[models.FileServer] | None = None
    """This page's items."""

    next_link: str | None = Wire("nextLink", default=None)
    """Where the next page is, if there is one.

    Read-only.
    """
