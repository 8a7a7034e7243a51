"""Models of `NameValuePair`."""

from __future__ import annotations

from .._runtime.model import ApiModel


class NameValuePair(ApiModel):
    """One named detail."""

    name: str | None = None
    """Its name."""

    value: str | None = None
    """Its value."""
