"""`NodeSetupImpl` and its stages."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self

from .. import builders, models
from .._runtime.builder import ChildBuilder, ParentT


class NodeSetupImpl(ChildBuilder["models.NodeSetup", ParentT]):
    """Defines a `models.NodeSetup`, which `attach()` hands to its parent."""

    # GENMHASH:62206B9F0AA6C9AFDFE2C4DF2D333C01:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: models.NodeSetup, parent: ParentT) -> None:
        super().__init__(inner, parent)

    # GENMHASH:D224B39FC22C4DBD519F599E0D0E6763:0ACFC765264B113EEDD2063AB4533703
    def with_setup_task(self, value: models.SetupTask | Mapping[str, Any]) -> Self:
        """A command that a node runs whenever it boots."""
        return self._set(["setupTask"], value)

    # GENMHASH:19DDF52E22771B749DC0906694F80A6E:102E692ECA0394FB3F859F39D3E6CE93
    def define_setup_task(
        self,
    ) -> builders.SetupTaskNeedsCommandLine[builders.SetupTaskImpl[Self]]:
        """A command that a node runs whenever it boots.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.SetupTaskImpl(models.SetupTask.blank(), self)
        return self._define(["setupTask"], child)

    # GENMHASH:B03C29ABEE9282C9B7CCC00E1356B231:9C34256782923886122E728CBEBAB4DD
    def with_mount_volumes(
        self, value: models.MountVolumes | Mapping[str, Any]
    ) -> Self:
        """The storage to mount on each node."""
        return self._set(["mountVolumes"], value)

    # GENMHASH:5405122BD3653C729E7D8E982861E7A6:7B7FCFF580E12EA6A3F7E31D96B98715
    def define_mount_volumes(self) -> builders.MountVolumesImpl[Self]:
        """The storage to mount on each node.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.MountVolumesImpl(models.MountVolumes.blank(), self)
        return self._define(["mountVolumes"], child)

    # GENMHASH:6257DA19D3C4BB46C773423E6D3DFBF7:13146E880C2F4E6306793367CF279C84
    def with_performance_counters_settings(
        self, value: models.PerformanceCountersSettings | Mapping[str, Any]
    ) -> Self:
        """Where nodes report their load."""
        return self._set(["performanceCountersSettings"], value)

    # GENMHASH:8B3FD151C003D94FD8A505362364909C:D90D31312B00FA64ECB7B160766EA66A
    def define_performance_counters_settings(
        self,
    ) -> builders.PerformanceCountersSettingsNeedsAppInsightsReference[
        builders.PerformanceCountersSettingsImpl[Self]
    ]:
        """Where nodes report their load.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.PerformanceCountersSettingsImpl(
            models.PerformanceCountersSettings.blank(), self
        )
        return self._define(["performanceCountersSettings"], child)

    # GENMHASH:D7850551D1BB2C916C6A57FFF890AE6F:13A9414D02AB6B63EBAF4BED36FE34DF
    def attach(self) -> ParentT:
        """Adds the definition to its parent, and returns the parent."""
        return self._attach()
