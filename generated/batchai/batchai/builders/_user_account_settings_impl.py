"""`UserAccountSettingsImpl` and its stages."""

from __future__ import annotations

from typing import ClassVar, Protocol, Self

from .. import models
from .._runtime.builder import ChildBuilder, NextT, ParentT


class UserAccountSettingsNeedsAdminUserName(Protocol[NextT]):
    """`with_admin_user_name` comes next."""

    # GENMHASH:2550380E1C9A44AF7542D1329FEAF0B3:D41D8CD98F00B204E9800998ECF8427E
    def with_admin_user_name(self, value: str) -> NextT:
        """The login name."""
        ...


class UserAccountSettingsImpl(ChildBuilder["models.UserAccountSettings", ParentT]):
    """Defines a `models.UserAccountSettings`, which `attach()` hands to its parent."""

    _required: ClassVar = {"with_admin_user_name": ["adminUserName"]}

    # GENMHASH:06EA56A414FF80B1E88449678CE6AEEA:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: models.UserAccountSettings, parent: ParentT) -> None:
        super().__init__(inner, parent)

    # GENMHASH:516193A604C6F37B8F47FCAF330ABB4A:7CE36F70BFEFD846FEE237B3D5A96D7F
    def with_admin_user_name(self, value: str) -> Self:
        """The login name."""
        return self._set(["adminUserName"], value)

    # GENMHASH:ACA2BD53BEC17099D82987F0B8D2EF37:72318E9ECAA5F919E00879713CC64A69
    def with_admin_user_ssh_public_key(self, value: str) -> Self:
        """The public key to accept."""
        return self._set(["adminUserSshPublicKey"], value)

    # GENMHASH:339232EF6A296827740ECAD6A452937B:6A3B8A7F9B243F5BE23125BE0FD9E1D9
    def with_admin_user_password(self, value: str) -> Self:
        """The password to accept."""
        return self._set(["adminUserPassword"], value)

    # GENMHASH:D7850551D1BB2C916C6A57FFF890AE6F:13A9414D02AB6B63EBAF4BED36FE34DF
    def attach(self) -> ParentT:
        """Adds the definition to its parent, and returns the parent."""
        return self._attach()
