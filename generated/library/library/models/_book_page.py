"""Models of `BookPage`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel

if TYPE_CHECKING:
    from .. import models


class BookPage(ApiModel):
    """One page of books."""

    items: list[models.Book]

    next_cursor: str | None
    """Leads to the next page; null on the last."""
