"""Models of `KeyVaultSecretReference`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel, Wire

if TYPE_CHECKING:
    from .. import models


class KeyVaultSecretReference(ApiModel):
    """A secret that is kept in Azure Key Vault."""

    source_vault: models.ResourceId = Wire("sourceVault")
    """The vault that holds it."""

    secret_url: str = Wire("secretUrl")
    """Its address in that vault."""
