"""Models of `OverdueNotice`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel

if TYPE_CHECKING:
    from .. import models


class OverdueNotice(ApiModel):
    """Word that a book is late."""

    loan: models.Loan
    """A copy of a book in a member's hands."""

    days_late: int
    """How many days have passed since it was due."""
