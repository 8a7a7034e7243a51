"""Models of `PrivateRegistryCredentials`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel, Wire

if TYPE_CHECKING:
    from .. import models


class PrivateRegistryCredentials(ApiModel):
    """A login for a private container registry."""

    username: str
    """The login name."""

    password: str | None = Wire("password", default=None, secret=True)
    """The password itself."""

    password_secret_reference: models.KeyVaultSecretReference | None = Wire(
        "passwordSecretReference", default=None
    )
    """The password, kept in a vault."""
