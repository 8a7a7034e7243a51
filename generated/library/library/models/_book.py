"""Models of `Book`."""

from __future__ import annotations

import datetime

from .._runtime.model import Wire
from ._new_book import NewBook


class Book(NewBook):
    """A book in the catalogue."""

    id: str = Wire("id", default=None)
    """Chosen by the library.

    Read-only.
    """

    added_at: datetime.datetime = Wire("added_at", default=None)
    """When it entered the catalogue.

    Read-only.
    """
