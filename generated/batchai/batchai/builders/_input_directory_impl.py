"""`InputDirectoryImpl` and its stages."""

from __future__ import annotations

from typing import ClassVar, Protocol, Self

from .. import models
from .._runtime.builder import ChildBuilder, NextT, ParentT


class InputDirectoryNeedsPath(Protocol[NextT]):
    """`with_path` comes next."""

    # GENMHASH:95CEB29478126F5C55603AF0A784F3AC:D41D8CD98F00B204E9800998ECF8427E
    def with_path(self, value: str) -> NextT:
        """Where the directory is."""
        ...


class InputDirectoryNeedsId(Protocol[NextT]):
    """`with_id` comes next."""

    # GENMHASH:74F99A9A337D59E95E7D09D6CF91F383:D41D8CD98F00B204E9800998ECF8427E
    def with_id(self, value: str) -> InputDirectoryNeedsPath[NextT]:
        """The job finds the path in `AZ_BATCHAI_INPUT_<id>`."""
        ...


class InputDirectoryImpl(ChildBuilder["models.InputDirectory", ParentT]):
    """Defines a `models.InputDirectory`, which `attach()` hands to its parent."""

    _required: ClassVar = {"with_id": ["id"], "with_path": ["path"]}

    # GENMHASH:F9EF4F26E36726D64E03A61D84C62C95:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: models.InputDirectory, parent: ParentT) -> None:
        super().__init__(inner, parent)

    # GENMHASH:CAABF80E7BB417788DB5FDF273568ABA:9AE42D1452C017B6A26E9649595F4711
    def with_id(self, value: str) -> Self:
        """The job finds the path in `AZ_BATCHAI_INPUT_<id>`."""
        return self._set(["id"], value)

    # GENMHASH:73188E738A1B9EFA2A05315AB7B8F7A3:0A62220DE0A0CDADB7C6DEBFFE436F18
    def with_path(self, value: str) -> Self:
        """Where the directory is."""
        return self._set(["path"], value)

    # GENMHASH:D7850551D1BB2C916C6A57FFF890AE6F:13A9414D02AB6B63EBAF4BED36FE34DF
    def attach(self) -> ParentT:
        """Adds the definition to its parent, and returns the parent."""
        return self._attach()
