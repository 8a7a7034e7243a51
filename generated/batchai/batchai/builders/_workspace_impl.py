"""`WorkspaceImpl` and its stages."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar, Protocol, Self

from .. import models, resources
from .._runtime.builder import Builder, NextT, ParentT
from .._runtime.polling import AsyncPoller, Poller


class WorkspaceNeedsLocation(Protocol[NextT]):
    """`with_location` comes next."""

    # GENMHASH:28E824DBCC0E5880D2F6573EE8A1C621:D41D8CD98F00B204E9800998ECF8427E
    def with_location(self, value: str) -> NextT:
        """The region that hosts it."""
        ...


class _WorkspaceImplSetters(Builder["models.WorkspaceCreateParameters", ParentT]):
    """The setters, shared by the sync and async builders."""

    _required: ClassVar = {"with_location": ["location"]}

    # GENMHASH:13B9BFA871A7909448608971C2446125:DD2FA3B338DDC643FDCAF3DE34A68B78
    def with_location(self, value: str) -> Self:
        """The region that hosts it."""
        return self._set(["location"], value)

    # GENMHASH:638505399C800F6E90484DD76723A420:1B2AFD1018E3122C50496BD03FE3087A
    def with_tags(self, value: Mapping[str, str]) -> Self:
        """Labels of your own choosing."""
        return self._set(["tags"], value)

    # GENMHASH:543ECC21DF961000719D22A72FF8FE5D:605E8D97E12A363E087F2239655D7B4F
    def with_tag(self, key: str, value: str) -> Self:
        """Labels of your own choosing.

        Sets one entry.
        """
        return self._put(["tags"], key, value)


class WorkspaceImpl(_WorkspaceImplSetters["resources.ResourceGroupRef"]):
    """Defines a resource, which `create()` sends."""

    # GENMHASH:C4B59337C806C505B412F67C78E0C472:957A5DCB8D64164299F183CC19B1D157
    def __init__(
        self,
        inner: models.WorkspaceCreateParameters,
        parent: resources.ResourceGroupRef,
    ) -> None:
        super().__init__(inner, parent)

    # GENMHASH:AA272F7F59E4DC02D50CC4B5A4C0DD1E:A08E2035CF8C2DFB433B05E87E7691F7
    def create(self) -> resources.Workspace:
        """Sends the definition, and waits for the operation to end."""
        collection = resources.WorkspaceCollection(self.parent)
        return collection.create(self._key[0], body=self._body())

    # GENMHASH:ACF660AE5CC2810A8F13C9B6C4BFBF7D:A0789A2E3DF2FB34B95860624978E70E
    def begin_create(self) -> Poller[resources.Workspace]:
        """Sends the definition, and gives a poller."""
        collection = resources.WorkspaceCollection(self.parent)
        return collection.begin_create(self._key[0], body=self._body())


class AsyncWorkspaceImpl(_WorkspaceImplSetters["resources.AsyncResourceGroupRef"]):
    """Defines a resource, which `create()` sends."""

    # GENMHASH:62C506EBE8AA0F60014DA3A6F2FF4AFB:957A5DCB8D64164299F183CC19B1D157
    def __init__(
        self,
        inner: models.WorkspaceCreateParameters,
        parent: resources.AsyncResourceGroupRef,
    ) -> None:
        super().__init__(inner, parent)

    # GENMHASH:0F5E67CAF2EEF068BBACC7A996E6DFDB:7A88AA6DAE1E2404DEA68BC4910B67C8
    async def create(self) -> resources.AsyncWorkspace:
        """Sends the definition, and waits for the operation to end."""
        collection = resources.AsyncWorkspaceCollection(self.parent)
        return await collection.create(self._key[0], body=self._body())

    # GENMHASH:C1E915AA7CE92AB2058F74487439A027:84BB74B730BC6A7B098B1D6B448036AA
    async def begin_create(self) -> AsyncPoller[resources.AsyncWorkspace]:
        """Sends the definition, and gives a poller."""
        collection = resources.AsyncWorkspaceCollection(self.parent)
        return await collection.begin_create(self._key[0], body=self._body())
