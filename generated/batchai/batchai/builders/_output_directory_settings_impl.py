"""`OutputDirectorySettingsImpl` and its stages."""

from __future__ import annotations

from typing import ClassVar, Protocol, Self

from .. import models
from .._runtime.builder import ChildBuilder, NextT, ParentT


class OutputDirectorySettingsNeedsPathPrefix(Protocol[NextT]):
    """`with_path_prefix` comes next."""

    # GENMHASH:E94813F31E3316027076FED4AC0DE7DB:D41D8CD98F00B204E9800998ECF8427E
    def with_path_prefix(self, value: str) -> NextT:
        """How its path begins."""
        ...


class OutputDirectorySettingsNeedsId(Protocol[NextT]):
    """`with_id` comes next."""

    # GENMHASH:76207E8E8073150AAAB899FAE92A3357:D41D8CD98F00B204E9800998ECF8427E
    def with_id(self, value: str) -> OutputDirectorySettingsNeedsPathPrefix[NextT]:
        """The job finds the path in `AZ_BATCHAI_OUTPUT_<id>`."""
        ...


class OutputDirectorySettingsImpl(ChildBuilder["models.OutputDirectory", ParentT]):
    """Defines a `models.OutputDirectory`, which `attach()` hands to its parent."""

    _required: ClassVar = {"with_id": ["id"], "with_path_prefix": ["pathPrefix"]}

    # GENMHASH:06CC367BAC2F8D0A8552D4D6B42656A2:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: models.OutputDirectory, parent: ParentT) -> None:
        super().__init__(inner, parent)

    # GENMHASH:CAABF80E7BB417788DB5FDF273568ABA:9AE42D1452C017B6A26E9649595F4711
    def with_id(self, value: str) -> Self:
        """The job finds the path in `AZ_BATCHAI_OUTPUT_<id>`."""
        return self._set(["id"], value)

    # GENMHASH:4F1CA329BAB37C887E595F5E68AC5229:3833A236B576750EFC47B61A69E6B84F
    def with_path_prefix(self, value: str) -> Self:
        """How its path begins."""
        return self._set(["pathPrefix"], value)

    # GENMHASH:E400209B1DCADF47D80878964D9DD095:9385E7A01F715D4AFAB3087E0FA4B4B2
    def with_path_suffix(self, value: str) -> Self:
        """How its path ends."""
        return self._set(["pathSuffix"], value)

    # GENMHASH:D7850551D1BB2C916C6A57FFF890AE6F:13A9414D02AB6B63EBAF4BED36FE34DF
    def attach(self) -> ParentT:
        """Adds the definition to its parent, and returns the parent."""
        return self._attach()
