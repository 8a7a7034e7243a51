"""`AppInsightsReferenceImpl` and its stages."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar, Protocol, Self

from .. import builders, models
from .._runtime.builder import ChildBuilder, Identified, NextT, ParentT


class AppInsightsReferenceNeedsComponent(Protocol[NextT]):
    """`with_component` comes next."""

    # GENMHASH:1C4ACFD34DD9BAFBF9D562CE0E17705F:D41D8CD98F00B204E9800998ECF8427E
    def with_component(self, value: models.ResourceId | Identified | str) -> NextT:
        """The component that takes the reports.

        Takes an id, or a resource that has one.
        """
        ...


class AppInsightsReferenceImpl(ChildBuilder["models.AppInsightsReference", ParentT]):
    """Defines a `models.AppInsightsReference`, which `attach()` hands to its parent."""

    _required: ClassVar = {"with_component": ["component"]}

    # GENMHASH:F223F9E1196F5C2209C611858C5CB595:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: models.AppInsightsReference, parent: ParentT) -> None:
        super().__init__(inner, parent)

    # GENMHASH:3D63B4C06D35C09B9AE85631D4EACBDD:229E3C861F9F94A3B211DA601E6E254C
    def with_component(self, value: models.ResourceId | Identified | str) -> Self:
        """The component that takes the reports.

        Takes an id, or a resource that has one.
        """
        return self._set_id(["component"], value)

    # GENMHASH:28665C658910A7A7D9AEFBC8D021EFD6:9662F8C5A4CD802DE175FB9BB1B75DA4
    def with_instrumentation_key(self, value: str) -> Self:
        """The key itself."""
        return self._set(["instrumentationKey"], value)

    # GENMHASH:39276417DEA7BF7149D97321E7B1F9CD:505DF1873BC78BBD1CBE996A3F3F14BE
    def with_instrumentation_key_secret_reference(
        self, value: models.KeyVaultSecretReference | Mapping[str, Any]
    ) -> Self:
        """The key, kept in a vault."""
        return self._set(["instrumentationKeySecretReference"], value)

    # GENMHASH:C40E84A4A4CDB0D916B7413B18853D5B:6291C3514D8CD51AEEA9E792F4F9A136
    def define_instrumentation_key_secret_reference(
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
        return self._define(["instrumentationKeySecretReference"], child)

    # GENMHASH:D7850551D1BB2C916C6A57FFF890AE6F:13A9414D02AB6B63EBAF4BED36FE34DF
    def attach(self) -> ParentT:
        """Adds the definition to its parent, and returns the parent."""
        return self._attach()
