"""What is under `cover`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from .. import models, resources
from .._runtime.resource import NodeBase
from .._runtime.streaming import AsyncDownload, Download

if TYPE_CHECKING:
    from ..inner import AsyncInner, Inner


class CoverGroup(NodeBase):
    """What is under `cover`."""

    parent: resources.BookRef
    _api: Inner

    # GENMHASH:F438D8E4BF3AC9D8EB9859F0E1CAC39A:2D5E31A5BF333A7BA99E99FD572A87FF
    def download(self) -> bytes:
        """Download the picture of a book's cover."""
        return self._api.books.download_cover(*self._path)

    # GENMHASH:64EA3C439533990EE40DDDE78C24D5E9:213C32649D25A0ACB215C70173A8CFFD
    def stream_download(self) -> Download:
        """Download the picture of a book's cover.

        Gives the answer as it arrives.
        """
        return self._api.books.stream_download_cover(*self._path)

    # GENMHASH:379CC99894F0FC515CA60FD93EF01433:1C8CB64E17A251F57E7E6A00E8EC7BE9
    def upload(self, *, body: models.UploadCoverRequest | Mapping[str, Any]) -> None:
        """Upload a picture of a book's cover."""
        return self._api.books.upload_cover(*self._path, body=body)


class AsyncCoverGroup(NodeBase):
    """What is under `cover`."""

    parent: resources.AsyncBookRef
    _api: AsyncInner

    # GENMHASH:D54FDFD520379409B48959E0C2DA7ACE:D0620D9DF3A40DD04D58ABE894D2997F
    async def download(self) -> bytes:
        """Download the picture of a book's cover."""
        return await self._api.books.download_cover(*self._path)

    # GENMHASH:823D6C96DC304803DAFF4549A93B5087:B3DF0ADB143405DC2BAB1750D489E5B4
    async def stream_download(self) -> AsyncDownload:
        """Download the picture of a book's cover.

        Gives the answer as it arrives.
        """
        return await self._api.books.stream_download_cover(*self._path)

    # GENMHASH:C256AAAA5ED9B57209BD37251158E29F:B39BF0B7DBDE3557957923EB424DF05F
    async def upload(
        self, *, body: models.UploadCoverRequest | Mapping[str, Any]
    ) -> None:
        """Upload a picture of a book's cover."""
        return await self._api.books.upload_cover(*self._path, body=body)
