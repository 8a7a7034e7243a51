"""`AzureFileShareReferenceImpl` and its stages."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar, Protocol, Self

from .. import builders, models
from .._runtime.builder import ChildBuilder, NextT, ParentT


class AzureFileShareReferenceNeedsRelativeMountPath(Protocol[NextT]):
    """`with_relative_mount_path` comes next."""

    # GENMHASH:C3831A5F95484E26AC1B8AB7ADCF1DDA:D41D8CD98F00B204E9800998ECF8427E
    def with_relative_mount_path(self, value: str) -> NextT:
        """Where to mount it, below the mount root."""
        ...


class AzureFileShareReferenceNeedsCredentials(Protocol[NextT]):
    """`with_credentials` comes next."""

    # GENMHASH:74E6C888A0E3CCB53686B5AB005A5843:D41D8CD98F00B204E9800998ECF8427E
    def with_credentials(
        self, value: models.AzureStorageCredentialsInfo | Mapping[str, Any]
    ) -> AzureFileShareReferenceNeedsRelativeMountPath[NextT]:
        """The key to a storage account."""
        ...

    # GENMHASH:B56972B01BAFE0129490A1D5F1FB90E4:D41D8CD98F00B204E9800998ECF8427E
    def define_credentials(
        self,
    ) -> builders.AzureStorageCredentialsInfoImpl[
        AzureFileShareReferenceNeedsRelativeMountPath[NextT]
    ]:
        """The key to a storage account.

        Starts its definition; `attach()` comes back here.
        """
        ...

    # GENMHASH:97082B6B5E440A60EB1B3216D78C4082:D41D8CD98F00B204E9800998ECF8427E
    def with_account_key(
        self, value: str
    ) -> AzureFileShareReferenceNeedsRelativeMountPath[NextT]:
        """The key itself."""
        ...


class AzureFileShareReferenceNeedsAzureFileUrl(Protocol[NextT]):
    """`with_azure_file_url` comes next."""

    # GENMHASH:EB3763A343AF6D25D9E29872627925CA:D41D8CD98F00B204E9800998ECF8427E
    def with_azure_file_url(
        self, value: str
    ) -> AzureFileShareReferenceNeedsCredentials[NextT]:
        """The share's address."""
        ...


class AzureFileShareReferenceNeedsAccountName(Protocol[NextT]):
    """`with_account_name` comes next."""

    # GENMHASH:07DC0486DB6CD5AF2AC457A2BCD564A9:D41D8CD98F00B204E9800998ECF8427E
    def with_account_name(
        self, value: str
    ) -> AzureFileShareReferenceNeedsAzureFileUrl[NextT]:
        """The storage account's name."""
        ...


class AzureFileShareReferenceImpl(
    ChildBuilder["models.AzureFileShareReference", ParentT]
):
    """Defines a `models.AzureFileShareReference`, which `attach()` hands to its
    parent.
    """

    _required: ClassVar = {
        "with_account_name": ["accountName"],
        "with_azure_file_url": ["azureFileUrl"],
        "with_credentials": ["credentials"],
        "with_relative_mount_path": ["relativeMountPath"],
    }

    # GENMHASH:7E5D1AE1D4E308873BDAABF6CAB8936D:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: models.AzureFileShareReference, parent: ParentT) -> None:
        super().__init__(inner, parent)

    # GENMHASH:DA0EA69B4AC7547D3E22DF3E4A0C79E1:E04422C6D2A08C6AE8A85B808CD97A89
    def with_account_name(self, value: str) -> Self:
        """The storage account's name."""
        return self._set(["accountName"], value)

    # GENMHASH:E050BC02FAFDAB50275C5E00B20F881F:8475928DA5276905B4F3ABB9F5A978D7
    def with_azure_file_url(self, value: str) -> Self:
        """The share's address."""
        return self._set(["azureFileUrl"], value)

    # GENMHASH:390F75481DA52C38B7C7319F338D5BEE:0978435855057229B152E8328F931594
    def with_credentials(
        self, value: models.AzureStorageCredentialsInfo | Mapping[str, Any]
    ) -> Self:
        """The key to a storage account."""
        return self._set(["credentials"], value)

    # GENMHASH:BC4CB759AD9E3FCDC39CB7C772193113:76D7FBE015FE03F1E6C3A588C806E5DC
    def define_credentials(self) -> builders.AzureStorageCredentialsInfoImpl[Self]:
        """The key to a storage account.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.AzureStorageCredentialsInfoImpl(
            models.AzureStorageCredentialsInfo.blank(), self
        )
        return self._define(["credentials"], child)

    # GENMHASH:149B830D83A81837DEE04DFEC7EA4DA1:E7AED8B5536D365A4FA791C74FF91152
    def with_relative_mount_path(self, value: str) -> Self:
        """Where to mount it, below the mount root."""
        return self._set(["relativeMountPath"], value)

    # GENMHASH:4FF2EDC998EB9E8B9727119A3B3AF2CA:8CE6D0BB8B8AA65A0E801F6D5C189DDA
    def with_file_mode(self, value: str) -> Self:
        """Permissions of its files, in octal."""
        return self._set(["fileMode"], value)

    # GENMHASH:05C458DB785FC3142F638649768502DF:2F344B75EFC79B33DF234CAD7A8C1D8C
    def with_directory_mode(self, value: str) -> Self:
        """Permissions of its directories, in octal."""
        return self._set(["directoryMode"], value)

    # GENMHASH:E5642617077B8BEEBF50291D387E4FFE:2D04D3B464D9F1322B5B7534FD0E3C37
    def with_account_key(self, value: str) -> Self:
        """The key itself."""
        return self._set(["credentials", "accountKey"], value)

    # GENMHASH:D7850551D1BB2C916C6A57FFF890AE6F:13A9414D02AB6B63EBAF4BED36FE34DF
    def attach(self) -> ParentT:
        """Adds the definition to its parent, and returns the parent."""
        return self._attach()
