"""Models of `EnvironmentVariableWithSecretValue`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel, Wire

if TYPE_CHECKING:
    from .. import models


class EnvironmentVariableWithSecretValue(ApiModel):
    """A variable whose value is secret."""

    name: str
    """Its name."""

    value: str | None = Wire("value", default=None, secret=True)
    """The value itself."""

    value_secret_reference: models.KeyVaultSecretReference | None = Wire(
        "valueSecretReference", default=None
    )
    """The value, kept in a vault."""
