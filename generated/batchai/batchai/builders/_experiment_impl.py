"""`ExperimentImpl` and its stages."""

from __future__ import annotations

from .. import resources
from .._runtime.builder import Builder, ParentT
from .._runtime.model import ApiModel
from .._runtime.polling import AsyncPoller, Poller


class _ExperimentImplSetters(Builder["ApiModel", ParentT]):
    """The setters, shared by the sync and async builders."""


class ExperimentImpl(_ExperimentImplSetters["resources.WorkspaceRef"]):
    """Defines a resource, which `create()` sends."""

    # GENMHASH:AE4AA0193062F445EE1250610CD56F9A:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: ApiModel, parent: resources.WorkspaceRef) -> None:
        super().__init__(inner, parent)

    # GENMHASH:EF5667F0B08641F7CB3C4FC69203140A:75519EE13D86B7D0D21BBC33CF75BEFF
    def create(self) -> resources.Experiment:
        """Sends the definition, and waits for the operation to end."""
        collection = resources.ExperimentCollection(self.parent)
        return collection.create(self._key[0])

    # GENMHASH:B315F6AD0FE89E9871189218617ACB26:71C0301A687055C84B1291F0E00F1ACC
    def begin_create(self) -> Poller[resources.Experiment]:
        """Sends the definition, and gives a poller."""
        collection = resources.ExperimentCollection(self.parent)
        return collection.begin_create(self._key[0])


class AsyncExperimentImpl(_ExperimentImplSetters["resources.AsyncWorkspaceRef"]):
    """Defines a resource, which `create()` sends."""

    # GENMHASH:3A202D594E2AB1888F15DFC6EBDFA471:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: ApiModel, parent: resources.AsyncWorkspaceRef) -> None:
        super().__init__(inner, parent)

    # GENMHASH:EE5EF0D32D71666C4695CFB1B5689100:D67680DA7CA8920A241F139AC587424C
    async def create(self) -> resources.AsyncExperiment:
        """Sends the definition, and waits for the operation to end."""
        collection = resources.AsyncExperimentCollection(self.parent)
        return await collection.create(self._key[0])

    # GENMHASH:8CCD7533A11E2002F994E942DA66B577:75B77F75394F7F2CC94C65AFFABB6404
    async def begin_create(self) -> AsyncPoller[resources.AsyncExperiment]:
        """Sends the definition, and gives a poller."""
        collection = resources.AsyncExperimentCollection(self.parent)
        return await collection.begin_create(self._key[0])
