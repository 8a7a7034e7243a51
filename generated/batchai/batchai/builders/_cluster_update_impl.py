"""`ClusterUpdateImpl` and its stages."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self

from .. import builders, models, resources
from .._runtime.builder import Builder, ParentT


class _ClusterUpdateImplSetters(Builder["models.ClusterUpdateParameters", ParentT]):
    """The setters, shared by the sync and async builders."""

    # GENMHASH:3873E426BD970B2473826EF50C691F97:79B80C368F225B5135009FA62783572E
    def with_scale_settings(
        self, value: models.ScaleSettings | Mapping[str, Any]
    ) -> Self:
        """How a cluster is sized: by hand or by demand, never both."""
        return self._set(["properties", "scaleSettings"], value)

    # GENMHASH:B20A1D9195A6551589AFEF4FFACA9F36:946FCDE0408F9A5612468D6520500142
    def define_scale_settings(self) -> builders.ScaleSettingsImpl[Self]:
        """How a cluster is sized: by hand or by demand, never both.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.ScaleSettingsImpl(models.ScaleSettings.blank(), self)
        return self._define(["properties", "scaleSettings"], child)

    # GENMHASH:831C3D7C55E4FF76D7BC9E258F40108D:6493348CA6CAE9DAE77E6FED0CBEB075
    def with_auto_scale(
        self, value: models.AutoScaleSettings | Mapping[str, Any]
    ) -> Self:
        """A cluster size that follows demand."""
        return self._set(["properties", "scaleSettings", "autoScale"], value)

    # GENMHASH:1365620274CD59A083C40A50F6F7ED2C:83EB9AB0BF78E2D021C7805BA906816B
    def define_auto_scale(
        self,
    ) -> builders.AutoScaleSettingsNeedsMinimumNodeCount[
        builders.AutoScaleSettingsImpl[Self]
    ]:
        """A cluster size that follows demand.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.AutoScaleSettingsImpl(models.AutoScaleSettings.blank(), self)
        return self._define(["properties", "scaleSettings", "autoScale"], child)

    # GENMHASH:4EFF80ADBD6FEE62F0589D652E21D6B2:6DD3088ADCC67E4F561DBE0DC1066E7B
    def with_manual_scale(
        self, value: models.ManualScaleSettings | Mapping[str, Any]
    ) -> Self:
        """A fixed cluster size."""
        return self._set(["properties", "scaleSettings", "manual"], value)

    # GENMHASH:E78525BA5CE8D7FF641B955ADDAA02F8:EA2517F90F349814B8E25A7D9C515E3C
    def define_manual_scale(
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
        return self._define(["properties", "scaleSettings", "manual"], child)


class ClusterUpdateImpl(_ClusterUpdateImplSetters["resources.ClusterRef"]):
    """Collects changes. `apply()` sends only what was set."""

    # GENMHASH:95816928F454D88D4182F38324B1FE3A:957A5DCB8D64164299F183CC19B1D157
    def __init__(
        self, inner: models.ClusterUpdateParameters, parent: resources.ClusterRef
    ) -> None:
        super().__init__(inner, parent)

    # GENMHASH:352BA768B6A01538D21F7FEAF9311F4F:AB10CD4A0B513536E66A8124F24A6F0A
    def apply(self) -> resources.Cluster:
        """Change how a cluster scales."""
        answer = self.parent._api.clusters.update(
            *self.parent._path, body=self._changes()
        )
        return resources.Cluster._updated(self.parent, answer)


class AsyncClusterUpdateImpl(_ClusterUpdateImplSetters["resources.AsyncClusterRef"]):
    """Collects changes. `apply()` sends only what was set."""

    # GENMHASH:629B7656D4DF65A345A2C74F047BD8A5:957A5DCB8D64164299F183CC19B1D157
    def __init__(
        self, inner: models.ClusterUpdateParameters, parent: resources.AsyncClusterRef
    ) -> None:
        super().__init__(inner, parent)

    # GENMHASH:289540062FBB6FCBBA69C6A738AC0969:12F36D911B29A16E97B440916089E318
    async def apply(self) -> resources.AsyncCluster:
        """Change how a cluster scales."""
        answer = await self.parent._api.clusters.update(
            *self.parent._path, body=self._changes()
        )
        return resources.AsyncCluster._updated(self.parent, answer)
