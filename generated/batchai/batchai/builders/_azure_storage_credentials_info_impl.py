"""`AzureStorageCredentialsInfoImpl` and its stages."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self

from .. import builders, models
from .._runtime.builder import ChildBuilder, ParentT


class AzureStorageCredentialsInfoImpl(
    ChildBuilder["models.AzureStorageCredentialsInfo", ParentT]
):
    """Defines a `models.AzureStorageCredentialsInfo`, which `attach()` hands to its
    parent.
    """

    # GENMHASH:6158EE7AC255157852313C6639CA18C5:957A5DCB8D64164299F183CC19B1D157
    def __init__(
        self, inner: models.AzureStorageCredentialsInfo, parent: ParentT
    ) -> None:
        super().__init__(inner, parent)

    # GENMHASH:E5642617077B8BEEBF50291D387E4FFE:957EEBC866895FE57A540BB68EDC5DD5
    def with_account_key(self, value: str) -> Self:
        """The key itself."""
        return self._set(["accountKey"], value)

    # GENMHASH:7CC66CBE293F60CDEC05C54092DAFAC2:4E600A2365D350F293BA2822803F04C0
    def with_account_key_secret_reference(
        self, value: models.KeyVaultSecretReference | Mapping[str, Any]
    ) -> Self:
        """The key, kept in a vault."""
        return self._set(["accountKeySecretReference"], value)

    # GENMHASH:D8B6466D483A11FC503178CF1A496E03:41B5960F80047577B511607EDE9D53B4
    def define_account_key_secret_reference(
        self,
    ) -> builders.KeyVaultSecretReferenceNeedsSourceVault[
        builders.KeyVaultSecretReferenceImpl[Self]
    ]:
        """The key, kept in a vault.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.KeyVaultSecretReferenceImpl(
            models.KeyVaultSecretReference.blank(), self
        )
        return self._define(["accountKeySecretReference"], child)

    # GENMHASH:D7850551D1BB2C916C6A57FFF890AE6F:13A9414D02AB6B63EBAF4BED36FE34DF
    def attach(self) -> ParentT:
        """Adds the definition to its parent, and returns the parent."""
        return self._attach()
