"""`SshConfigurationImpl` and its stages."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Protocol, Self

from .. import builders, models
from .._runtime.builder import ChildBuilder, NextT, ParentT


class SshConfigurationNeedsUserAccountSettings(Protocol[NextT]):
    """`with_user_account_settings` comes next."""

    # GENMHASH:BA8091E62B763CB8E6507F15298F1D1E:D41D8CD98F00B204E9800998ECF8427E
    def with_user_account_settings(
        self, value: models.UserAccountSettings | Mapping[str, Any]
    ) -> NextT:
        """The administrator of each machine. Give a key, a password or both."""
        ...

    # GENMHASH:9C7B2AD139577B7DA2BE4FEFC3240EB6:D41D8CD98F00B204E9800998ECF8427E
    def define_user_account_settings(
        self,
    ) -> builders.UserAccountSettingsNeedsAdminUserName[
        builders.UserAccountSettingsImpl[NextT]
    ]:
        """The administrator of each machine. Give a key, a password or both.

        Starts its definition; `attach()` comes back here.
        """
        ...


class SshConfigurationImpl(ChildBuilder["models.SshConfiguration", ParentT]):
    """Defines a `models.SshConfiguration`, which `attach()` hands to its parent."""

    _required: ClassVar = {"with_user_account_settings": ["userAccountSettings"]}

    # GENMHASH:7F515D4DB9FC1BC9C6C00F59AEF706C1:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: models.SshConfiguration, parent: ParentT) -> None:
        super().__init__(inner, parent)

    # GENMHASH:D85F26061C605DCDD38A280E904A4983:D123FFCEEDB4DBEB179E7F5049A517D9
    def with_public_ips_to_allow(self, value: Sequence[str]) -> Self:
        """The address ranges let in; all unless set."""
        return self._set(["publicIPsToAllow"], value)

    # GENMHASH:14873D3B8D5CD11AD73ED4473FF2F28F:C0908D53415B08EEB5E7B3F96B237314
    def with_user_account_settings(
        self, value: models.UserAccountSettings | Mapping[str, Any]
    ) -> Self:
        """The administrator of each machine. Give a key, a password or both."""
        return self._set(["userAccountSettings"], value)

    # GENMHASH:E2ADB99E8DD103B8B7CBBF0981EB5615:8DFEF1BF84528A2C16DA47649AE35476
    def define_user_account_settings(
        self,
    ) -> builders.UserAccountSettingsNeedsAdminUserName[
        builders.UserAccountSettingsImpl[Self]
    ]:
        """The administrator of each machine. Give a key, a password or both.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.UserAccountSettingsImpl(
            models.UserAccountSettings.blank(), self
        )
        return self._define(["userAccountSettings"], child)

    # GENMHASH:D7850551D1BB2C916C6A57FFF890AE6F:13A9414D02AB6B63EBAF4BED36FE34DF
    def attach(self) -> ParentT:
        """Adds the definition to its parent, and returns the parent."""
        return self._attach()
