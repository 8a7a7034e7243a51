"""Models of `SshConfiguration`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel, Wire

if TYPE_CHECKING:
    from .. import models


class SshConfiguration(ApiModel):
    """Who may log in over SSH, and from where."""

    public_ips_to_allow: list[str] | None = Wire("publicIPsToAllow", default=None)
    """The address ranges let in; all unless set."""

    user_account_settings: models.UserAccountSettings = Wire("userAccountSettings")
    """The administrator of each machine. Give a key, a password or both."""
