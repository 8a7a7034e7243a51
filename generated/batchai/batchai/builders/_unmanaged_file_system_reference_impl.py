"""`UnmanagedFileSystemReferenceImpl` and its stages."""

from __future__ import annotations

from typing import ClassVar, Protocol, Self

from .. import models
from .._runtime.builder import ChildBuilder, NextT, ParentT


class UnmanagedFileSystemReferenceNeedsRelativeMountPath(Protocol[NextT]):
    """`with_relative_mount_path` comes next."""

    # GENMHASH:C3831A5F95484E26AC1B8AB7ADCF1DDA:D41D8CD98F00B204E9800998ECF8427E
    def with_relative_mount_path(self, value: str) -> NextT:
        """Where to mount it, below the mount root."""
        ...


class UnmanagedFileSystemReferenceNeedsMountCommand(Protocol[NextT]):
    """`with_mount_command` comes next."""

    # GENMHASH:C7EEC09330820DB7667334F199CB0BDF:D41D8CD98F00B204E9800998ECF8427E
    def with_mount_command(
        self, value: str
    ) -> UnmanagedFileSystemReferenceNeedsRelativeMountPath[NextT]:
        """The command, without the mount point."""
        ...


class UnmanagedFileSystemReferenceImpl(
    ChildBuilder["models.UnmanagedFileSystemReference", ParentT]
):
    """Defines a `models.UnmanagedFileSystemReference`, which `attach()` hands to its
    parent.
    """

    _required: ClassVar = {
        "with_mount_command": ["mountCommand"],
        "with_relative_mount_path": ["relativeMountPath"],
    }

    # GENMHASH:ED46A0E48F51F4909F48D5D52916AAC8:957A5DCB8D64164299F183CC19B1D157
    def __init__(
        self, inner: models.UnmanagedFileSystemReference, parent: ParentT
    ) -> None:
        super().__init__(inner, parent)

    # GENMHASH:D844C5AE814E8A1D8ECFC66D9F4C8D10:59ED370859FC41277837074BD8938D0F
    def with_mount_command(self, value: str) -> Self:
        """The command, without the mount point."""
        return self._set(["mountCommand"], value)

    # GENMHASH:149B830D83A81837DEE04DFEC7EA4DA1:E7AED8B5536D365A4FA791C74FF91152
    def with_relative_mount_path(self, value: str) -> Self:
        """Where to mount it, below the mount root."""
        return self._set(["relativeMountPath"], value)

    # GENMHASH:D7850551D1BB2C916C6A57FFF890AE6F:13A9414D02AB6B63EBAF4BED36FE34DF
    def attach(self) -> ParentT:
        """Adds the definition to its parent, and returns the parent."""
        return self._attach()
