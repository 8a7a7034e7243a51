"""`ScaleSettingsImpl` and its stages."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self

from .. import builders, models
from .._runtime.builder import ChildBuilder, ParentT


class ScaleSettingsImpl(ChildBuilder["models.ScaleSettings", ParentT]):
    """Defines a `models.ScaleSettings`, which `attach()` hands to its parent."""

    # GENMHASH:22499EE4F8B053C2ED75564633C28B01:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: models.ScaleSettings, parent: ParentT) -> None:
        super().__init__(inner, parent)

    # GENMHASH:4BC316E3E5A3250F4578A19563FF8BDC:1F60184D72E261047DC2992EB6E558B2
    def with_manual(
        self, value: models.ManualScaleSettings | Mapping[str, Any]
    ) -> Self:
        """A fixed cluster size."""
        return self._set(["manual"], value)

    # GENMHASH:4F8B84B7B08C6708EB8FEC6B0BDA9D6D:7BE9FFB7B3E13DE2CA9CF50F1F660768
    def define_manual(
        self,
    ) -> builders.ManualScaleSettingsNeedsTargetNodeCount[
        builders.ManualScaleSettingsImpl[Self]
    ]:
        """A fixed cluster size.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.ManualScaleSettingsImpl(
            models.ManualScaleSettings.blank(), self
        )
        return self._define(["manual"], child)

    # GENMHASH:831C3D7C55E4FF76D7BC9E258F40108D:69C9BB4CF17B41BD628BB0DCFF65F021
    def with_auto_scale(
        self, value: models.AutoScaleSettings | Mapping[str, Any]
    ) -> Self:
        """A cluster size that follows demand."""
        return self._set(["autoScale"], value)

    # GENMHASH:1365620274CD59A083C40A50F6F7ED2C:19163F550FF51E1EEABF5EC0C0C64636
    def define_auto_scale(
        self,
    ) -> builders.AutoScaleSettingsNeedsMinimumNodeCount[
        builders.AutoScaleSettingsImpl[Self]
    ]:
        """A cluster size that follows demand.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.AutoScaleSettingsImpl(models.AutoScaleSettings.blank(), self)
        return self._define(["autoScale"], child)

    # GENMHASH:D7850551D1BB2C916C6A57FFF890AE6F:13A9414D02AB6B63EBAF4BED36FE34DF
    def attach(self) -> ParentT:
        """Adds the definition to its parent, and returns the parent."""
        return self._attach()
