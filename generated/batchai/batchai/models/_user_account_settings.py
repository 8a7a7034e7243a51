"""Models of `UserAccountSettings`."""

from __future__ import annotations

from .._runtime.model import ApiModel, Wire


class UserAccountSettings(ApiModel):
    """The administrator of each machine. Give a key, a password or both."""

    admin_user_name: str = Wire("adminUserName")
    """The login name."""

    admin_user_ssh_public_key: str | None = Wire("adminUserSshPublicKey", default=None)
    """The public key to accept."""

    admin_user_password: str | None = Wire(
        "adminUserPassword", default=None, secret=True
    )
    """The password to accept."""
