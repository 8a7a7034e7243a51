"""Models of `Book`."""

from __future__ import annotations

import datetime

from ._new_book import NewBook


class Book(NewBook):
    """A book in the catalogue."""

    id: str | None = None
    """Chosen by the library.

    Read-only.
    """

    added_at: datetime.datetime | None = None
    """When it entered the catalogue.

    Read-only.
    """
