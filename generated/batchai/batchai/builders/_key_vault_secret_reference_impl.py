"""`KeyVaultSecretReferenceImpl` and its stages."""

from __future__ import annotations

from typing import ClassVar, Protocol, Self

from .. import models
from .._runtime.builder import ChildBuilder, Identified, NextT, ParentT


class KeyVaultSecretReferenceNeedsSecretUrl(Protocol[NextT]):
    """`with_secret_url` comes next."""

    # GENMHASH:7EE31256140A88579BC1221BB12E0982:D41D8CD98F00B204E9800998ECF8427E
    def with_secret_url(self, value: str) -> NextT:
        """Its address in that vault."""
        ...


class KeyVaultSecretReferenceNeedsSourceVault(Protocol[NextT]):
    """`with_source_vault` comes next."""

    # GENMHASH:A3BF2B382F690F57A52F1CDFCDCCF11B:D41D8CD98F00B204E9800998ECF8427E
    def with_source_vault(
        self, value: models.ResourceId | Identified | str
    ) -> KeyVaultSecretReferenceNeedsSecretUrl[NextT]:
        """The vault that holds it.

        Takes an id, or a resource that has one.
        """
        ...


class KeyVaultSecretReferenceImpl(
    ChildBuilder["models.KeyVaultSecretReference", ParentT]
):
    """Defines a `models.KeyVaultSecretReference`, which `attach()` hands to its
    parent.
    """

    _required: ClassVar = {
        "with_source_vault": ["sourceVault"],
        "with_secret_url": ["secretUrl"],
    }

    # GENMHASH:146ACBD6DAEEFD35342B748EB305F8E1:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: models.KeyVaultSecretReference, parent: ParentT) -> None:
        super().__init__(inner, parent)

    # GENMHASH:8695240D90E4BA13DEF4FCDCFAF380DE:E3E7E451F4DD200541CA25CCAFC5D4F8
    def with_source_vault(self, value: models.ResourceId | Identified | str) -> Self:
        """The vault that holds it.

        Takes an id, or a resource that has one.
        """
        return self._set_id(["sourceVault"], value)

    # GENMHASH:D39B6E26FC577D25365F6FAC7A3103BF:086414068056FFAA9DDD5E6453FB82C6
    def with_secret_url(self, value: str) -> Self:
        """Its address in that vault."""
        return self._set(["secretUrl"], value)

    # GENMHASH:D7850551D1BB2C916C6A57FFF890AE6F:13A9414D02AB6B63EBAF4BED36FE34DF
    def attach(self) -> ParentT:
        """Adds the definition to its parent, and returns the parent."""
        return self._attach()
