"""Models of `LoanPage`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel

if TYPE_CHECKING:
    from .. import models


class LoanPage(ApiModel):
    """One page of loans."""

    items: list[models.Loan]

    page: int
    """Which page this is."""

    total_pages: int
    """How many pages there are."""
