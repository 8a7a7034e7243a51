"""`ContainerImageSettingsImpl` and its stages."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar, Protocol, Self

from .. import builders, models
from .._runtime.builder import ChildBuilder, NextT, ParentT


class ContainerImageSettingsNeedsImage(Protocol[NextT]):
    """`with_image` comes next."""

    # GENMHASH:FD5EF858DCDFF315A00361ED9DEEE52B:D41D8CD98F00B204E9800998ECF8427E
    def with_image(self, value: str) -> NextT:
        """The image's name, with its tag if any."""
        ...


class ContainerImageSettingsImpl(ChildBuilder["models.ImageSourceRegistry", ParentT]):
    """Defines a `models.ImageSourceRegistry`, which `attach()` hands to its parent."""

    _required: ClassVar = {"with_image": ["image"]}

    # GENMHASH:B1D30E82086A4BF0778955656311CBE0:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: models.ImageSourceRegistry, parent: ParentT) -> None:
        super().__init__(inner, parent)

    # GENMHASH:0BE33F272E2B8750A562E26DE7247488:7F1C11CA04E535DB178A71D510E941E8
    def with_server_url(self, value: str) -> Self:
        """The registry's address."""
        return self._set(["serverUrl"], value)

    # GENMHASH:22E2D5F300707158E491B08AEFB6D3D2:E97EB7A422810E65A44B9745E4E08B06
    def with_image(self, value: str) -> Self:
        """The image's name, with its tag if any."""
        return self._set(["image"], value)

    # GENMHASH:8600699408980135E51F57F5E1A65C58:0978435855057229B152E8328F931594
    def with_credentials(
        self, value: models.PrivateRegistryCredentials | Mapping[str, Any]
    ) -> Self:
        """A login for a private container registry."""
        return self._set(["credentials"], value)

    # GENMHASH:3E06ABBEEBF546F0F293882F9BB5F65E:058456501CFD7E3208A2138D9F5C905F
    def define_credentials(
        self,
    ) -> builders.PrivateRegistryCredentialsNeedsUsername[
        builders.PrivateRegistryCredentialsImpl[Self]
    ]:
        """A login for a private container registry.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.PrivateRegistryCredentialsImpl(
            models.PrivateRegistryCredentials.blank(), self
        )
        return self._define(["credentials"], child)

    # GENMHASH:D7850551D1BB2C916C6A57FFF890AE6F:13A9414D02AB6B63EBAF4BED36FE34DF
    def attach(self) -> ParentT:
        """Adds the definition to its parent, and returns the parent."""
        return self._attach()
