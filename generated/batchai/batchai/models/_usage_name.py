"""Models of `UsageName`."""

from __future__ import annotations

from .._runtime.model import ApiModel, Wire


class UsageName(ApiModel):
    """What a quota is called."""

    value: str | None = None
    """Its name for programs.

    Read-only.
    """

    localized_value: str | None = Wire("localizedValue", default=None)
    """Its name for people.

    Read-only.
    """
