"""Models of `BookPatch`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel

if TYPE_CHECKING:
    from .. import models


class BookPatch(ApiModel):
    """The fields of a book to change."""

    title: str | None = None
    """The title on its cover."""

    subtitle: str | None = None
    """The line under the title; null removes it."""

    genres: list[models.Genre | str] | None = None
    """The shelves that it belongs on."""
