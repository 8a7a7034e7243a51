"""`ContainerSettingsImpl` and its stages."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar, Protocol, Self

from .. import builders, models
from .._runtime.builder import ChildBuilder, NextT, ParentT


class ContainerSettingsNeedsImageSourceRegistry(Protocol[NextT]):
    """`with_image_source_registry` comes next."""

    # GENMHASH:A29BB90D21B6E180198AB15CB2F909CE:D41D8CD98F00B204E9800998ECF8427E
    def with_image_source_registry(
        self, value: models.ImageSourceRegistry | Mapping[str, Any]
    ) -> NextT:
        """A container image and where to pull it from."""
        ...

    # GENMHASH:A708AED02711D66C8AA3005A0563A708:D41D8CD98F00B204E9800998ECF8427E
    def define_image_source_registry(
        self,
    ) -> builders.ContainerImageSettingsNeedsImage[
        builders.ContainerImageSettingsImpl[NextT]
    ]:
        """A container image and where to pull it from.

        Starts its definition; `attach()` comes back here.
        """
        ...


class ContainerSettingsImpl(ChildBuilder["models.ContainerSettings", ParentT]):
    """Defines a `models.ContainerSettings`, which `attach()` hands to its parent."""

    _required: ClassVar = {"with_image_source_registry": ["imageSourceRegistry"]}

    # GENMHASH:A47A57781E836E6D037927F567628E39:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: models.ContainerSettings, parent: ParentT) -> None:
        super().__init__(inner, parent)

    # GENMHASH:596D983FEB8C7139665972866C20F87E:781EBA9DE51DA8C2A12570FE73AA09FB
    def with_image_source_registry(
        self, value: models.ImageSourceRegistry | Mapping[str, Any]
    ) -> Self:
        """A container image and where to pull it from."""
        return self._set(["imageSourceRegistry"], value)

    # GENMHASH:52BBB2133316B90C748720E0CC84F41D:0083B319F182E0BC0004A0A2EFCFF6D9
    def define_image_source_registry(
        self,
    ) -> builders.ContainerImageSettingsNeedsImage[
        builders.ContainerImageSettingsImpl[Self]
    ]:
        """A container image and where to pull it from.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.ContainerImageSettingsImpl(
            models.ImageSourceRegistry.blank(), self
        )
        return self._define(["imageSourceRegistry"], child)

    # GENMHASH:54A6D7F2C628B0379FE3697996687EF3:179954C75BA4BAE202F4F0D737B203A5
    def with_shm_size(self, value: str) -> Self:
        """How much shared memory it gets, such as `64m`."""
        return self._set(["shmSize"], value)

    # GENMHASH:D7850551D1BB2C916C6A57FFF890AE6F:13A9414D02AB6B63EBAF4BED36FE34DF
    def attach(self) -> ParentT:
        """Adds the definition to its parent, and returns the parent."""
        return self._attach()
