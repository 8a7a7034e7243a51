"""Models of `AppInsightsReference`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel, Wire

if TYPE_CHECKING:
    from .. import models


class AppInsightsReference(ApiModel):
    """An Application Insights component and the key to it."""

    component: models.ResourceId
    """The component that takes the reports."""

    instrumentation_key: str | None = Wire(
        "instrumentationKey", default=None, secret=True
    )
    """The key itself."""

    instrumentation_key_secret_reference: models.KeyVaultSecretReference | None = Wire(
        "instrumentationKeySecretReference", default=None
    )
    """The key, kept in a vault."""
