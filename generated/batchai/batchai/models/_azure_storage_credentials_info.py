"""Models of `AzureStorageCredentialsInfo`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel, Wire

if TYPE_CHECKING:
    from .. import models


class AzureStorageCredentialsInfo(ApiModel):
    """The key to a storage account."""

    account_key: str | None = Wire("accountKey", default=None, secret=True)
    """The key itself."""

    account_key_secret_reference: models.KeyVaultSecretReference | None = Wire(
        "accountKeySecretReference", default=None
    )
    """The key, kept in a vault."""
