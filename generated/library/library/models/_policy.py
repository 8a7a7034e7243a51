"""Models of `Policy`."""

from __future__ import annotations

from .._runtime.model import ApiModel


class Policy(ApiModel):
    """A branch's lending rules."""

    loan_days: int
    """How many days a new loan lasts."""

    max_renewals: int | None = None
    """How often a loan may be renewed; null for no limit."""
