"""Models of `PerformanceCountersSettings`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel, Wire

if TYPE_CHECKING:
    from .. import models


class PerformanceCountersSettings(ApiModel):
    """Where nodes report their load."""

    app_insights_reference: models.AppInsightsReference = Wire("appInsightsReference")
    """An Application Insights component and the key to it."""
