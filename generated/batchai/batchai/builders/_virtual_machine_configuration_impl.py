"""`VirtualMachineConfigurationImpl` and its stages."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self

from .. import builders, models
from .._runtime.builder import ChildBuilder, ParentT


class VirtualMachineConfigurationImpl(
    ChildBuilder["models.VirtualMachineConfiguration", ParentT]
):
    """Defines a `models.VirtualMachineConfiguration`, which `attach()` hands to its
    parent.
    """

    # GENMHASH:FC16FC0FD35B17BD131AA8399F1999C0:957A5DCB8D64164299F183CC19B1D157
    def __init__(
        self, inner: models.VirtualMachineConfiguration, parent: ParentT
    ) -> None:
        super().__init__(inner, parent)

    # GENMHASH:00C4F67B0BCBB930DC6BF41E5C60F8D3:757130CEBCB5F4F3A3577200AC183BF4
    def with_image_reference(
        self, value: models.ImageReference | Mapping[str, Any]
    ) -> Self:
        """An operating system image."""
        return self._set(["imageReference"], value)

    # GENMHASH:C66F1B202F658F26B913B02F961D7AD1:2659E82B0592AC7274360B6D1E4DE6D1
    def define_image_reference(
        self,
    ) -> builders.ImageReferenceNeedsPublisher[builders.ImageReferenceImpl[Self]]:
        """An operating system image.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.ImageReferenceImpl(models.ImageReference.blank(), self)
        return self._define(["imageReference"], child)

    # GENMHASH:D7850551D1BB2C916C6A57FFF890AE6F:13A9414D02AB6B63EBAF4BED36FE34DF
    def attach(self) -> ParentT:
        """Adds the definition to its parent, and returns the parent."""
        return self._attach()
