"""`ImageReferenceImpl` and its stages."""

from __future__ import annotations

from typing import ClassVar, Protocol, Self

from .. import models
from .._runtime.builder import ChildBuilder, NextT, ParentT


class ImageReferenceNeedsSku(Protocol[NextT]):
    """`with_sku` comes next."""

    # GENMHASH:594939F17BA79BF6CC07B9A69EFA7C6D:D41D8CD98F00B204E9800998ECF8427E
    def with_sku(self, value: str) -> NextT:
        """Its edition."""
        ...


class ImageReferenceNeedsOffer(Protocol[NextT]):
    """`with_offer` comes next."""

    # GENMHASH:B969DA03D83798C3104B5E3110DC2F86:D41D8CD98F00B204E9800998ECF8427E
    def with_offer(self, value: str) -> ImageReferenceNeedsSku[NextT]:
        """Its product line."""
        ...


class ImageReferenceNeedsPublisher(Protocol[NextT]):
    """`with_publisher` comes next."""

    # GENMHASH:168415CB38DC50758C41DDAF746603FD:D41D8CD98F00B204E9800998ECF8427E
    def with_publisher(self, value: str) -> ImageReferenceNeedsOffer[NextT]:
        """Who publishes it."""
        ...


class ImageReferenceImpl(ChildBuilder["models.ImageReference", ParentT]):
    """Defines a `models.ImageReference`, which `attach()` hands to its parent."""

    _required: ClassVar = {
        "with_publisher": ["publisher"],
        "with_offer": ["offer"],
        "with_sku": ["sku"],
    }

    # GENMHASH:2AB48EB7C80F10E0C47FD85420F9BF62:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: models.ImageReference, parent: ParentT) -> None:
        super().__init__(inner, parent)

    # GENMHASH:C3CE5BC3E50DC8BAC89541F6B9B0FF22:C4DA903A6E901715229359D8357C5174
    def with_publisher(self, value: str) -> Self:
        """Who publishes it."""
        return self._set(["publisher"], value)

    # GENMHASH:6F3B79C295DBA935C360AD98065AEDFC:397CCD84EFEEC3DB39B05869DC971013
    def with_offer(self, value: str) -> Self:
        """Its product line."""
        return self._set(["offer"], value)

    # GENMHASH:387803C8FD18565252C2C1B410C889EF:FE5A0CADA70069E66F0FB9F1B1A376E3
    def with_sku(self, value: str) -> Self:
        """Its edition."""
        return self._set(["sku"], value)

    # GENMHASH:65FF842326A5AD13FBA225D82F96D6CD:5C54169E0C7EF3B72F767D587792C82D
    def with_version(self, value: str) -> Self:
        """Its release."""
        return self._set(["version"], value)

    # GENMHASH:D32BCC967C3714FC82E867057743FAE1:1463E441A72C0DF71D7E8274F7F27F55
    def with_virtual_machine_image_id(self, value: str) -> Self:
        """The resource id of your own image, built on this one."""
        return self._set(["virtualMachineImageId"], value)

    # GENMHASH:D7850551D1BB2C916C6A57FFF890AE6F:13A9414D02AB6B63EBAF4BED36FE34DF
    def attach(self) -> ParentT:
        """Adds the definition to its parent, and returns the parent."""
        return self._attach()
