"""Models of `Usage`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel, Wire

if TYPE_CHECKING:
    from .. import models


class Usage(ApiModel):
    """One quota and its use."""

    unit: models.UsageUnit | str | None = None
    """What the numbers measure.

    Read-only.
    """

    current_value: int | None = Wire("currentValue", default=None)
    """How much is in use.

    Read-only.
    """

    limit: int | None = None
    """How much is allowed.

    Read-only.
    """

    name: models.UsageName | None = None
    """Its name.

    Read-only.
    """
