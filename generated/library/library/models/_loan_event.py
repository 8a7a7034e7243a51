"""Models of `LoanEvent`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.enums import OpenStrEnum
from .._runtime.model import ApiModel

if TYPE_CHECKING:
    from .. import models


class LoanEvent(ApiModel):
    """A change to a loan."""

    change: models.LoanEventChange | str
    """What happened."""

    loan: models.Loan
    """A copy of a book in a member's hands."""


class LoanEventChange(OpenStrEnum):
    """What happened."""

    LENT = "lent"
    RENEWED = "renewed"
    RETURNED = "returned"
