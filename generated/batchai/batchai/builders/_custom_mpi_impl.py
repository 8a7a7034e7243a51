"""`CustomMpiImpl` and its stages."""

from __future__ import annotations

from typing import ClassVar, Protocol, Self

from .. import models
from .._runtime.builder import ChildBuilder, NextT, ParentT


class CustomMpiNeedsCommandLine(Protocol[NextT]):
    """`with_command_line` comes next."""

    # GENMHASH:2ADF44353031382693D593F4DC6A3C9D:D41D8CD98F00B204E9800998ECF8427E
    def with_command_line(self, value: str) -> NextT:
        """The command to run."""
        ...


class CustomMpiImpl(ChildBuilder["models.CustomMpiSettings", ParentT]):
    """Defines a `models.CustomMpiSettings`, which `attach()` hands to its parent."""

    _required: ClassVar = {"with_command_line": ["commandLine"]}

    # GENMHASH:8415BA6A3FC772F516B07C924B34B3B0:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: models.CustomMpiSettings, parent: ParentT) -> None:
        super().__init__(inner, parent)

    # GENMHASH:D9078E36EE21A536EDDC6EDB77C9FBF2:0822704311C559FB6D06F75E9E32AE1B
    def with_command_line(self, value: str) -> Self:
        """The command to run."""
        return self._set(["commandLine"], value)

    # GENMHASH:3E1EEC2E16D97ACC8948885DEFE1D5A8:D86F559738739686C467166AB2D476DC
    def with_process_count(self, value: int) -> Self:
        """How many processes to start; one on each node unless set."""
        return self._set(["processCount"], value)

    # GENMHASH:D7850551D1BB2C916C6A57FFF890AE6F:13A9414D02AB6B63EBAF4BED36FE34DF
    def attach(self) -> ParentT:
        """Adds the definition to its parent, and returns the parent."""
        return self._attach()
