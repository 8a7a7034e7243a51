"""`AzureBlobFileSystemReferenceImpl` and its stages."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar, Protocol, Self

from .. import builders, models
from .._runtime.builder import ChildBuilder, NextT, ParentT


class AzureBlobFileSystemReferenceNeedsRelativeMountPath(Protocol[NextT]):
    """`with_relative_mount_path` comes next."""

    # GENMHASH:C3831A5F95484E26AC1B8AB7ADCF1DDA:D41D8CD98F00B204E9800998ECF8427E
    def with_relative_mount_path(self, value: str) -> NextT:
        """Where to mount it, below the mount root."""
        ...


class AzureBlobFileSystemReferenceNeedsCredentials(Protocol[NextT]):
    """`with_credentials` comes next."""

    # GENMHASH:7ED61FF3CC7C5708F915AC2A126E10DD:D41D8CD98F00B204E9800998ECF8427E
    def with_credentials(
        self, value: models.AzureStorageCredentialsInfo | Mapping[str, Any]
    ) -> AzureBlobFileSystemReferenceNeedsRelativeMountPath[NextT]:
        """The key to a storage account."""
        ...

    # GENMHASH:C05C1B1923642A2F7054C3B7D1E78D10:D41D8CD98F00B204E9800998ECF8427E
    def define_credentials(
        self,
    ) -> builders.AzureStorageCredentialsInfoImpl[
        AzureBlobFileSystemReferenceNeedsRelativeMountPath[NextT]
    ]:
        """The key to a storage account.

        Starts its definition; `attach()` comes back here.
        """
        ...

    # GENMHASH:4883F378FAA134CC06ABBFF4D0CDA5F0:D41D8CD98F00B204E9800998ECF8427E
    def with_account_key(
        self, value: str
    ) -> AzureBlobFileSystemReferenceNeedsRelativeMountPath[NextT]:
        """The key itself."""
        ...


class AzureBlobFileSystemReferenceNeedsContainerName(Protocol[NextT]):
    """`with_container_name` comes next."""

    # GENMHASH:13F20DD499F7F3654F03DB7D37854964:D41D8CD98F00B204E9800998ECF8427E
    def with_container_name(
        self, value: str
    ) -> AzureBlobFileSystemReferenceNeedsCredentials[NextT]:
        """The container's name."""
        ...


class AzureBlobFileSystemReferenceNeedsAccountName(Protocol[NextT]):
    """`with_account_name` comes next."""

    # GENMHASH:A122617582287797357FC0C35E7667DA:D41D8CD98F00B204E9800998ECF8427E
    def with_account_name(
        self, value: str
    ) -> AzureBlobFileSystemReferenceNeedsContainerName[NextT]:
        """The storage account's name."""
        ...


class AzureBlobFileSystemReferenceImpl(
    ChildBuilder["models.AzureBlobFileSystemReference", ParentT]
):
    """Defines a `models.AzureBlobFileSystemReference`, which `attach()` hands to its
    parent.
    """

    _required: ClassVar = {
        "with_account_name": ["accountName"],
        "with_container_name": ["containerName"],
        "with_credentials": ["credentials"],
        "with_relative_mount_path": ["relativeMountPath"],
    }

    # GENMHASH:7AF0840D4B94C7635AF725E9B6FC394B:957A5DCB8D64164299F183CC19B1D157
    def __init__(
        self, inner: models.AzureBlobFileSystemReference, parent: ParentT
    ) -> None:
        super().__init__(inner, parent)

    # GENMHASH:DA0EA69B4AC7547D3E22DF3E4A0C79E1:E04422C6D2A08C6AE8A85B808CD97A89
    def with_account_name(self, value: str) -> Self:
        """The storage account's name."""
        return self._set(["accountName"], value)

    # GENMHASH:464D9C47F2033D7D71683AE56E40AA83:5A1AC0D41401B2192279046DF8B04AD5
    def with_container_name(self, value: str) -> Self:
        """The container's name."""
        return self._set(["containerName"], value)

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

    # GENMHASH:2D587443C6034A36A997AB39B04D94BB:9FE6A418AD638477EC037D2D25D6E74F
    def with_mount_options(self, value: str) -> Self:
        """Extra options for the mount command."""
        return self._set(["mountOptions"], value)

    # GENMHASH:E5642617077B8BEEBF50291D387E4FFE:2D04D3B464D9F1322B5B7534FD0E3C37
    def with_account_key(self, value: str) -> Self:
        """The key itself."""
        return self._set(["credentials", "accountKey"], value)

    # GENMHASH:D7850551D1BB2C916C6A57FFF890AE6F:13A9414D02AB6B63EBAF4BED36FE34DF
    def attach(self) -> ParentT:
        """Adds the definition to its parent, and returns the parent."""
        return self._attach()
