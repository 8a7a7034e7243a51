"""Models of `NewLoan`."""

from __future__ import annotations

import datetime

from .._runtime.model import ApiModel


class NewLoan(ApiModel):
    """A request to borrow a book."""

    card_number: str
    """The number on the borrower's library card."""

    due_on: datetime.date | None = None
    """The last day of the loan; the policy decides unless set."""
