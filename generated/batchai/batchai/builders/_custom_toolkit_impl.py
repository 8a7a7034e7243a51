"""`CustomToolkitImpl` and its stages."""

from __future__ import annotations

from typing import Self

from .. import models
from .._runtime.builder import ChildBuilder, ParentT


class CustomToolkitImpl(ChildBuilder["models.CustomToolkitSettings", ParentT]):
    """Defines a `models.CustomToolkitSettings`, which `attach()` hands to its
    parent.
    """

    # GENMHASH:B5CCF3DDCB9AD33BED813B935E473F5A:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: models.CustomToolkitSettings, parent: ParentT) -> None:
        super().__init__(inner, parent)

    # GENMHASH:D9078E36EE21A536EDDC6EDB77C9FBF2:0822704311C559FB6D06F75E9E32AE1B
    def with_command_line(self, value: str) -> Self:
        """The command to run."""
        return self._set(["commandLine"], value)

    # GENMHASH:D7850551D1BB2C916C6A57FFF890AE6F:13A9414D02AB6B63EBAF4BED36FE34DF
    def attach(self) -> ParentT:
        """Adds the definition to its parent, and returns the parent."""
        return self._attach()
