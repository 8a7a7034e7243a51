"""`AutoScaleSettingsImpl` and its stages."""

from __future__ import annotations

from typing import ClassVar, Protocol, Self

from .. import models
from .._runtime.builder import ChildBuilder, NextT, ParentT


class AutoScaleSettingsNeedsMaximumNodeCount(Protocol[NextT]):
    """`with_maximum_node_count` comes next."""

    # GENMHASH:DFA71FFBE778677722D1B54568E67E4E:D41D8CD98F00B204E9800998ECF8427E
    def with_maximum_node_count(self, value: int) -> NextT:
        """The most nodes to grow to."""
        ...


class AutoScaleSettingsNeedsMinimumNodeCount(Protocol[NextT]):
    """`with_minimum_node_count` comes next."""

    # GENMHASH:5A4F13719067EA0C43B9D4E19BA5E5D7:D41D8CD98F00B204E9800998ECF8427E
    def with_minimum_node_count(
        self, value: int
    ) -> AutoScaleSettingsNeedsMaximumNodeCount[NextT]:
        """The fewest nodes to keep."""
        ...


class AutoScaleSettingsImpl(ChildBuilder["models.AutoScaleSettings", ParentT]):
    """Defines a `models.AutoScaleSettings`, which `attach()` hands to its parent."""

    _required: ClassVar = {
        "with_minimum_node_count": ["minimumNodeCount"],
        "with_maximum_node_count": ["maximumNodeCount"],
    }

    # GENMHASH:C6B645EF4F8617BBF9F2C0062A3A1FE5:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: models.AutoScaleSettings, parent: ParentT) -> None:
        super().__init__(inner, parent)

    # GENMHASH:378708C33A17A3F4A5A4BE1C75349692:89980D4A495AFF2C037BCB8DB26CAEE0
    def with_minimum_node_count(self, value: int) -> Self:
        """The fewest nodes to keep."""
        return self._set(["minimumNodeCount"], value)

    # GENMHASH:0154AF822B474D1D2CB3B18CBD61DB56:CC07A21F5B3EE34A2A28E3CFF38B3EAC
    def with_maximum_node_count(self, value: int) -> Self:
        """The most nodes to grow to."""
        return self._set(["maximumNodeCount"], value)

    # GENMHASH:D227FBCC79A63485CD52F3B93276BA17:450BC32BBC987BC80DE95C4D877A60B1
    def with_initial_node_count(self, value: int) -> Self:
        """How many nodes to start with."""
        return self._set(["initialNodeCount"], value)

    # GENMHASH:D7850551D1BB2C916C6A57FFF890AE6F:13A9414D02AB6B63EBAF4BED36FE34DF
    def attach(self) -> ParentT:
        """Adds the definition to its parent, and returns the parent."""
        return self._attach()
