"""`MountVolumesImpl` and its stages."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Self

from .. import builders, models
from .._runtime.builder import ChildBuilder, ParentT


class MountVolumesImpl(ChildBuilder["models.MountVolumes", ParentT]):
    """Defines a `models.MountVolumes`, which `attach()` hands to its parent."""

    # GENMHASH:976E42ACEB5BDB18CB10D9359EDF2D07:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: models.MountVolumes, parent: ParentT) -> None:
        super().__init__(inner, parent)

    # GENMHASH:F53BF3EFBDB6EDA0D793BB833A69EC34:99A03947DEE11117D6B710F7785D1D5E
    def with_azure_file_shares(
        self, value: Sequence[models.AzureFileShareReference | Mapping[str, Any]]
    ) -> Self:
        """Shares in Azure Files."""
        return self._set(["azureFileShares"], value)

    # GENMHASH:46E1C4CA99B4D92BD06DCE4604E09F0E:7361678E657B4AA842CB30C6BBA37342
    def define_azure_file_share(
        self,
    ) -> builders.AzureFileShareReferenceNeedsAccountName[
        builders.AzureFileShareReferenceImpl[Self]
    ]:
        """Shares in Azure Files.

        Starts the definition of one more item; `attach()` comes back here.
        """
        child = builders.AzureFileShareReferenceImpl(
            models.AzureFileShareReference.blank(), self
        )
        return self._append(["azureFileShares"], child)

    # GENMHASH:28419E2F8CC4C0CD9087C3D15E089B90:BB0F159A043CC69F85EA42AD9712796F
    def with_azure_blob_file_systems(
        self, value: Sequence[models.AzureBlobFileSystemReference | Mapping[str, Any]]
    ) -> Self:
        """Blob containers."""
        return self._set(["azureBlobFileSystems"], value)

    # GENMHASH:F9BE90FCA5210EBA161E5B1040F0E3BC:116CFC6D9FE1E1F54E01F2BA46FFFE2F
    def define_azure_blob_file_system(
        self,
    ) -> builders.AzureBlobFileSystemReferenceNeedsAccountName[
        builders.AzureBlobFileSystemReferenceImpl[Self]
    ]:
        """Blob containers.

        Starts the definition of one more item; `attach()` comes back here.
        """
        child = builders.AzureBlobFileSystemReferenceImpl(
            models.AzureBlobFileSystemReference.blank(), self
        )
        return self._append(["azureBlobFileSystems"], child)

    # GENMHASH:0330D4589C684C9F351E3B6CACB54E07:968066942163718E4F454AF8E52CC776
    def with_file_servers(
        self, value: Sequence[models.FileServerReference | Mapping[str, Any]]
    ) -> Self:
        """Batch AI file servers."""
        return self._set(["fileServers"], value)

    # GENMHASH:21C5EE88DE1E1133D81B21DE8BFF8232:783083803E8F94E7B1D3884A85285804
    def define_file_server(
        self,
    ) -> builders.FileServerReferenceNeedsFileServer[
        builders.FileServerReferenceImpl[Self]
    ]:
        """Batch AI file servers.

        Starts the definition of one more item; `attach()` comes back here.
        """
        child = builders.FileServerReferenceImpl(
            models.FileServerReference.blank(), self
        )
        return self._append(["fileServers"], child)

    # GENMHASH:C69C2D189F820F29A64BCED602B27685:110200C95D8356EE69802C0726B2A44E
    def with_unmanaged_file_systems(
        self, value: Sequence[models.UnmanagedFileSystemReference | Mapping[str, Any]]
    ) -> Self:
        """Anything else."""
        return self._set(["unmanagedFileSystems"], value)

    # GENMHASH:E3E53B34FDFC45F659CE6E952D6CBF9C:CAB28A1944C6FA01741E6C23EDF84117
    def define_unmanaged_file_system(
        self,
    ) -> builders.UnmanagedFileSystemReferenceNeedsMountCommand[
        builders.UnmanagedFileSystemReferenceImpl[Self]
    ]:
        """Anything else.

        Starts the definition of one more item; `attach()` comes back here.
        """
        child = builders.UnmanagedFileSystemReferenceImpl(
            models.UnmanagedFileSystemReference.blank(), self
        )
        return self._append(["unmanagedFileSystems"], child)

    # GENMHASH:D7850551D1BB2C916C6A57FFF890AE6F:13A9414D02AB6B63EBAF4BED36FE34DF
    def attach(self) -> ParentT:
        """Adds the definition to its parent, and returns the parent."""
        return self._attach()
