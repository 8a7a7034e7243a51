"""Models of `EnvironmentVariable`."""

from __future__ import annotations

from .._runtime.model import ApiModel


class EnvironmentVariable(ApiModel):
    """A variable to set for a command."""

    name: str
    """Its name."""

    value: str
    """Its value."""
