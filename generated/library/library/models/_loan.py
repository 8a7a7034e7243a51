"""Models of `Loan`."""

from __future__ import annotations

import datetime

from .._runtime.model import ApiModel


class Loan(ApiModel):
    """A copy of a book in a member's hands."""

    id: int | None = None
    """Chosen by the library.

    Read-only.
    """

    book_id: str
    """The book that was lent."""

    card_number: str
    """The number on the borrower's library card."""

    due_on: datetime.date
    """The last day of the loan."""

    renewed_at: datetime.datetime | None = None
    """When it was last renewed; null if never."""
