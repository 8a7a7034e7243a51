"""`EnvironmentVariableWithSecretValueImpl` and its stages."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar, Protocol, Self

from .. import builders, models
from .._runtime.builder import ChildBuilder, NextT, ParentT


class EnvironmentVariableWithSecretValueNeedsName(Protocol[NextT]):
    """`with_name` comes next."""

    # GENMHASH:50C5E556C2DFCEE09FC724A030236387:D41D8CD98F00B204E9800998ECF8427E
    def with_name(self, value: str) -> NextT:
        """Its name."""
        ...


class EnvironmentVariableWithSecretValueImpl(
    ChildBuilder["models.EnvironmentVariableWithSecretValue", ParentT]
):
    """Defines a `models.EnvironmentVariableWithSecretValue`, which `attach()` hands
    to its parent.
    """

    _required: ClassVar = {"with_name": ["name"]}

    # GENMHASH:E28683459499E8CF50084F244455AA96:957A5DCB8D64164299F183CC19B1D157
    def __init__(
        self, inner: models.EnvironmentVariableWithSecretValue, parent: ParentT
    ) -> None:
        super().__init__(inner, parent)

    # GENMHASH:2AD05D8DEC1A5B023DFC835301F38E25:E5F721D1AD3E9E2CBA8D0378DC97A8E3
    def with_name(self, value: str) -> Self:
        """Its name."""
        return self._set(["name"], value)

    # GENMHASH:5F9CEA3F0F7C5378BFB2A35367D3F895:6433C1728587A3FBE51AB13846FD1E1C
    def with_value(self, value: str) -> Self:
        """The value itself."""
        return self._set(["value"], value)

    # GENMHASH:C2B060685E76C164E24EB1A0A8088E67:92685E06A1425800936B9A76C27A5D5A
    def with_value_secret_reference(
        self, value: models.KeyVaultSecretReference | Mapping[str, Any]
    ) -> Self:
        """The value, kept in a vault."""
        return self._set(["valueSecretReference"], value)

    # GENMHASH:0D41C3D893272C7541F8393EF3A4D812:C8A168E7FA58E87282AEDF839C5C1257
    def define_value_secret_reference(
        self,
    ) -> builders.KeyVaultSecretReferenceNeedsSourceVault[
        builders.KeyVaultSecretReferenceImpl[Self]
    ]:
        """The value, kept in a vault.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.KeyVaultSecretReferenceImpl(
            models.KeyVaultSecretReference.blank(), self
        )
        return self._define(["valueSecretReference"], child)

    # GENMHASH:D7850551D1BB2C916C6A57FFF890AE6F:13A9414D02AB6B63EBAF4BED36FE34DF
    def attach(self) -> ParentT:
        """Adds the definition to its parent, and returns the parent."""
        return self._attach()
