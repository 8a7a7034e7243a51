"""`WorkspaceUpdateImpl` and its stages."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Self

from .. import models, resources
from .._runtime.builder import Builder, ParentT


class _WorkspaceUpdateImplSetters(Builder["models.WorkspaceUpdateParameters", ParentT]):
    """The setters, shared by the sync and async builders."""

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


class WorkspaceUpdateImpl(_WorkspaceUpdateImplSetters["resources.WorkspaceRef"]):
    """Collects changes. `apply()` sends only what was set."""

    # GENMHASH:96281046A9FCD3C381EE8AD570A87AAB:957A5DCB8D64164299F183CC19B1D157
    def __init__(
        self, inner: models.WorkspaceUpdateParameters, parent: resources.WorkspaceRef
    ) -> None:
        super().__init__(inner, parent)

    # GENMHASH:E4933F03CEC0F3631DB685FF0154AE1A:5E5CD647D9E807067637161747DB4643
    def apply(self) -> resources.Workspace:
        """Change a workspace's tags."""
        answer = self.parent._api.workspaces.update(
            *self.parent._path, body=self._changes()
        )
        return resources.Workspace._updated(self.parent, answer)


class AsyncWorkspaceUpdateImpl(
    _WorkspaceUpdateImplSetters["resources.AsyncWorkspaceRef"]
):
    """Collects changes. `apply()` sends only what was set."""

    # GENMHASH:3BCD70ECE0A539C75076BA86F74B1265:957A5DCB8D64164299F183CC19B1D157
    def __init__(
        self,
        inner: models.WorkspaceUpdateParameters,
        parent: resources.AsyncWorkspaceRef,
    ) -> None:
        super().__init__(inner, parent)

    # GENMHASH:EB6C0375E8F3E5897CC2015223707E1D:509599B01B28253039C3CBC0BFAC3862
    async def apply(self) -> resources.AsyncWorkspace:
        """Change a workspace's tags."""
        answer = await self.parent._api.workspaces.update(
            *self.parent._path, body=self._changes()
        )
        return resources.AsyncWorkspace._updated(self.parent, answer)
