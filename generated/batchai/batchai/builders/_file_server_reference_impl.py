"""`FileServerReferenceImpl` and its stages."""

from __future__ import annotations

from typing import ClassVar, Protocol, Self

from .. import models
from .._runtime.builder import ChildBuilder, Identified, NextT, ParentT


class FileServerReferenceNeedsRelativeMountPath(Protocol[NextT]):
    """`with_relative_mount_path` comes next."""

    # GENMHASH:C3831A5F95484E26AC1B8AB7ADCF1DDA:D41D8CD98F00B204E9800998ECF8427E
    def with_relative_mount_path(self, value: str) -> NextT:
        """Where to mount it, below the mount root."""
        ...


class FileServerReferenceNeedsFileServer(Protocol[NextT]):
    """`with_file_server` comes next."""

    # GENMHASH:B1F3008CE3F96A0886A0FB1B216B13BC:D41D8CD98F00B204E9800998ECF8427E
    def with_file_server(
        self, value: models.ResourceId | Identified | str
    ) -> FileServerReferenceNeedsRelativeMountPath[NextT]:
        """The server to mount.

        Takes an id, or a resource that has one.
        """
        ...


class FileServerReferenceImpl(ChildBuilder["models.FileServerReference", ParentT]):
    """Defines a `models.FileServerReference`, which `attach()` hands to its parent."""

    _required: ClassVar = {
        "with_file_server": ["fileServer"],
        "with_relative_mount_path": ["relativeMountPath"],
    }

    # GENMHASH:D0EAE6B9297490CED9BD78F6055704F9:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: models.FileServerReference, parent: ParentT) -> None:
        super().__init__(inner, parent)

    # GENMHASH:8915DEE8EDD43D9E866E834E11F7DC04:F71451A24879BA6878EC6D47DDFFE8F6
    def with_file_server(self, value: models.ResourceId | Identified | str) -> Self:
        """The server to mount.

        Takes an id, or a resource that has one.
        """
        return self._set_id(["fileServer"], value)

    # GENMHASH:E73B210DECE1431A8A1656653A209655:39AE0624DF674052F6CF4C413E40A995
    def with_source_directory(self, value: str) -> Self:
        """The directory to take from it; its root unless set."""
        return self._set(["sourceDirectory"], value)

    # GENMHASH:149B830D83A81837DEE04DFEC7EA4DA1:E7AED8B5536D365A4FA791C74FF91152
    def with_relative_mount_path(self, value: str) -> Self:
        """Where to mount it, below the mount root."""
        return self._set(["relativeMountPath"], value)

    # GENMHASH:2D587443C6034A36A997AB39B04D94BB:9FE6A418AD638477EC037D2D25D6E74F
    def with_mount_options(self, value: str) -> Self:
        """Extra options for the mount command."""
        return self._set(["mountOptions"], value)

    # GENMHASH:D7850551D1BB2C916C6A57FFF890AE6F:13A9414D02AB6B63EBAF4BED36FE34DF
    def attach(self) -> ParentT:
        """Adds the definition to its parent, and returns the parent."""
        return self._attach()
