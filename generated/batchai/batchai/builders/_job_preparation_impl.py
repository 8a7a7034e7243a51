"""`JobPreparationImpl` and its stages."""

from __future__ import annotations

from typing import ClassVar, Protocol, Self

from .. import models
from .._runtime.builder import ChildBuilder, NextT, ParentT


class JobPreparationNeedsCommandLine(Protocol[NextT]):
    """`with_command_line` comes next."""

    # GENMHASH:2ADF44353031382693D593F4DC6A3C9D:D41D8CD98F00B204E9800998ECF8427E
    def with_command_line(self, value: str) -> NextT:
        """The command to run."""
        ...


class JobPreparationImpl(ChildBuilder["models.JobPreparation", ParentT]):
    """Defines a `models.JobPreparation`, which `attach()` hands to its parent."""

    _required: ClassVar = {"with_command_line": ["commandLine"]}

    # GENMHASH:BFE749AC6D35FCDF9997A39A74827061:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: models.JobPreparation, parent: ParentT) -> None:
        super().__init__(inner, parent)

    # GENMHASH:D9078E36EE21A536EDDC6EDB77C9FBF2:0822704311C559FB6D06F75E9E32AE1B
    def with_command_line(self, value: str) -> Self:
        """The command to run."""
        return self._set(["commandLine"], value)

    # GENMHASH:D7850551D1BB2C916C6A57FFF890AE6F:13A9414D02AB6B63EBAF4BED36FE34DF
    def attach(self) -> ParentT:
        """Adds the definition to its parent, and returns the parent."""
        return self._attach()
