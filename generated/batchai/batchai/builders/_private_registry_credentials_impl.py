"""`PrivateRegistryCredentialsImpl` and its stages."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar, Protocol, Self

from .. import builders, models
from .._runtime.builder import ChildBuilder, NextT, ParentT


class PrivateRegistryCredentialsNeedsUsername(Protocol[NextT]):
    """`with_username` comes next."""

    # GENMHASH:838AD42AA50819901E9DBA0ADC7BDED7:D41D8CD98F00B204E9800998ECF8427E
    def with_username(self, value: str) -> NextT:
        """The login name."""
        ...


class PrivateRegistryCredentialsImpl(
    ChildBuilder["models.PrivateRegistryCredentials", ParentT]
):
    """Defines a `models.PrivateRegistryCredentials`, which `attach()` hands to its
    parent.
    """

    _required: ClassVar = {"with_username": ["username"]}

    # GENMHASH:AE669A22351365B63B23EA0D2E929724:957A5DCB8D64164299F183CC19B1D157
    def __init__(
        self, inner: models.PrivateRegistryCredentials, parent: ParentT
    ) -> None:
        super().__init__(inner, parent)

    # GENMHASH:3EBD108B2665F14ED55858AB3D229147:1D11E0A44647BF654EE67F665DBCDF2C
    def with_username(self, value: str) -> Self:
        """The login name."""
        return self._set(["username"], value)

    # GENMHASH:1A1362F30D3D92E171D550AE6B732AE1:F8982785FEFEF90D2EE7FF2923F736D3
    def with_password(self, value: str) -> Self:
        """The password itself."""
        return self._set(["password"], value)

    # GENMHASH:5AA8FD5A6D52E3374E9E64103791033D:33C196E753C912EE1D044A7736F7A712
    def with_password_secret_reference(
        self, value: models.KeyVaultSecretReference | Mapping[str, Any]
    ) -> Self:
        """The password, kept in a vault."""
        return self._set(["passwordSecretReference"], value)

    # GENMHASH:E1D2761C528A6B35637A9AA9A0094D87:B95D7413D30538ECB636DA8B62366701
    def define_password_secret_reference(
        self,
    ) -> builders.KeyVaultSecretReferenceNeedsSourceVault[
        builders.KeyVaultSecretReferenceImpl[Self]
    ]:
        """The password, kept in a vault.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.KeyVaultSecretReferenceImpl(
            models.KeyVaultSecretReference.blank(), self
        )
        return self._define(["passwordSecretReference"], child)

    # GENMHASH:D7850551D1BB2C916C6A57FFF890AE6F:13A9414D02AB6B63EBAF4BED36FE34DF
    def attach(self) -> ParentT:
        """Adds the definition to its parent, and returns the parent."""
        return self._attach()
