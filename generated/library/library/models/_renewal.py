"""Models of `Renewal`."""

from __future__ import annotations

from .._runtime.model import ApiModel


class Renewal(ApiModel):
    """A request to keep a book longer."""

    days: int
    """How many days to add."""
