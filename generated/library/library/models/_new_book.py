"""Models of `NewBook`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel

if TYPE_CHECKING:
    from .. import models


class NewBook(ApiModel):
    """What the catalogue needs to know about a book."""

    title: str
    """The title on its cover."""

    author: str
    """Who wrote it."""

    edition: models.Edition
    """The form that a book takes."""

    subtitle: str | None = None
    """The line under the title, if it has one."""

    genres: list[models.Genre | str] | None = None
    """The shelves that it belongs on."""
