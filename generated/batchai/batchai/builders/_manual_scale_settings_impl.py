"""`ManualScaleSettingsImpl` and its stages."""

from __future__ import annotations

from typing import ClassVar, Protocol, Self

from .. import models
from .._runtime.builder import ChildBuilder, NextT, ParentT


class ManualScaleSettingsNeedsTargetNodeCount(Protocol[NextT]):
    """`with_target_node_count` comes next."""

    # GENMHASH:73322DA4EC9590BFF6659A9CA44984B0:D41D8CD98F00B204E9800998ECF8427E
    def with_target_node_count(self, value: int) -> NextT:
        """How many nodes to keep."""
        ...


class ManualScaleSettingsImpl(ChildBuilder["models.ManualScaleSettings", ParentT]):
    """Defines a `models.ManualScaleSettings`, which `attach()` hands to its parent."""

    _required: ClassVar = {"with_target_node_count": ["targetNodeCount"]}

    # GENMHASH:AC3BF350C7E0DD0E2EF871D38CC19212:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: models.ManualScaleSettings, parent: ParentT) -> None:
        super().__init__(inner, parent)

    # GENMHASH:278144D7696298333B3BC021B228630B:1E04F1B84958CF4CC423FEF91191BB13
    def with_target_node_count(self, value: int) -> Self:
        """How many nodes to keep."""
        return self._set(["targetNodeCount"], value)

    # GENMHASH:7F8CBF08BB0E0FD64C215F6711257715:5BD8CE2C1AF9FDFEC0389125E8895A10
    def with_node_deallocation_option(
        self, value: models.DeallocationOption | str
    ) -> Self:
        """What becomes of a running job when its node is taken away."""
        return self._set(["nodeDeallocationOption"], value)

    # GENMHASH:D7850551D1BB2C916C6A57FFF890AE6F:13A9414D02AB6B63EBAF4BED36FE34DF
    def attach(self) -> ParentT:
        """Adds the definition to its parent, and returns the parent."""
        return self._attach()
