"""The `books` operations."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from .. import models
from .._runtime.client import AsyncOperations, Operations
from .._runtime.operation import Body, Operation, Paging, Part
from .._runtime.paging import AsyncPager, Pager
from .._runtime.streaming import AsyncDownload, Download

_LIST_BOOKS = Operation(
    "GET",
    "/books",
    responses={200: "models.BookPage"},
    errors={"default": {"application/problem+json": "models.Problem"}},
    security=[["api_key"], ["oauth"]],
    paging=Paging(
        "cursor", items=["items"], next=["next_cursor"], send=["query", "cursor"]
    ),
)

_CREATE_BOOK = Operation(
    "POST",
    "/books",
    body=Body("application/json", type="models.NewBook"),
    responses={201: "models.Book"},
    errors={"default": {"application/problem+json": "models.Problem"}},
    security=[["api_key"], ["oauth"]],
)

_DELETE_BOOK = Operation(
    "DELETE",
    "/books/{book_id}",
    responses={204: None},
    errors={"default": {"application/problem+json": "models.Problem"}},
    security=[["api_key"], ["oauth"]],
)

_GET_BOOK = Operation(
    "GET",
    "/books/{book_id}",
    responses={200: "models.Book"},
    errors={"default": {"application/problem+json": "models.Problem"}},
    security=[["api_key"], ["oauth"]],
)

_UPDATE_BOOK = Operation(
    "PATCH",
    "/books/{book_id}",
    body=Body("application/merge-patch+json", type="models.BookPatch"),
    responses={200: "models.Book"},
    errors={"default": {"application/problem+json": "models.Problem"}},
    security=[["api_key"], ["oauth"]],
)

_DOWNLOAD_COVER = Operation(
    "GET",
    "/books/{book_id}/cover",
    responses={200: {"image/png": "bytes"}},
    errors={"default": {"application/problem+json": "models.Problem"}},
    security=[["api_key"], ["oauth"]],
)

_UPLOAD_COVER = Operation(
    "POST",
    "/books/{book_id}/cover",
    body=Body(
        "multipart/form-data",
        parts={"picture": Part(content_type="image/png", file=True)},
        type="models.UploadCoverRequest",
    ),
    responses={204: None},
    errors={"default": {"application/problem+json": "models.Problem"}},
    security=[["api_key"], ["oauth"]],
)


class BooksOperations(Operations):
    """The `books` operations, one request each."""

    # GENMHASH:6EFE7DFA1B4CBAEB7AF33C60E5A93854:F12DA6FC867C9600BCDE02E0C01FF295
    def list_books(
        self,
        *,
        author: str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
    ) -> models.BookPage:
        """Search the catalogue.

        Args:
            author: Keep only this author's books.
            cursor: The `next_cursor` of the page before.
            limit: The most books that one page may hold.
        """
        return self._session.call(
            _LIST_BOOKS, query={"author": author, "cursor": cursor, "limit": limit}
        )

    # GENMHASH:DC826C3A9542693CCF5A39DEB8EA5738:CDC3DE593AE18017BF4CC1BCF3CE0EAE
    def iter_list_books(
        self,
        *,
        author: str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
    ) -> Pager[models.Book]:
        """Search the catalogue.

        Gives the items of every page, fetching pages as they are needed.
        """
        return self._session.pages(
            _LIST_BOOKS, query={"author": author, "cursor": cursor, "limit": limit}
        )

    # GENMHASH:D28CFDD889D066EE0396A5151668679D:8086083676CA2E5193550AE11465E467
    def create_book(self, *, body: models.NewBook | Mapping[str, Any]) -> models.Book:
        """Add a book to the catalogue."""
        return self._session.call(_CREATE_BOOK, body=body)

    # GENMHASH:EFEA9FBB892847C986931BDD2BD04009:6537BD432E7B84EEE007E2AC6F05BEBA
    def delete_book(self, book_id: str) -> None:
        """Take a book out of the catalogue.

        Args:
            book_id: The book's id.
        """
        return self._session.send(_DELETE_BOOK, path=[book_id])

    # GENMHASH:E687EE0007F272F990E743DC28E7A1EC:91E29DB4E11F7253E2D1B1069B406601
    def get_book(self, book_id: str) -> models.Book:
        """Fetch a book.

        Args:
            book_id: The book's id.
        """
        return self._session.call(_GET_BOOK, path=[book_id])

    # GENMHASH:BEA4E98828B1C7E967F58845296361B7:21F237ACF460053EF19F5F7A5EC36453
    def update_book(
        self, book_id: str, *, body: models.BookPatch | Mapping[str, Any]
    ) -> models.Book:
        """Change a book.

        Args:
            book_id: The book's id.
        """
        return self._session.call(_UPDATE_BOOK, path=[book_id], body=body)

    # GENMHASH:F8705D41F35A815F1F4F2ABDE018434C:C7155073724CC06ACCF6E5E655459259
    def download_cover(self, book_id: str) -> bytes:
        """Download the picture of a book's cover.

        Args:
            book_id: The book's id.
        """
        return self._session.call(_DOWNLOAD_COVER, path=[book_id])

    # GENMHASH:2B21A090A82A227733B226F84A891E2D:461E91149873ADF44263210BE9A701C4
    def stream_download_cover(self, book_id: str) -> Download:
        """Download the picture of a book's cover.

        Gives the answer as it arrives.
        """
        return self._session.download(_DOWNLOAD_COVER, path=[book_id])

    # GENMHASH:2D40F3A5B72E03DAE2CC84F355631CE6:BF8D93BCA02F0250B210F9259DE61397
    def upload_cover(
        self, book_id: str, *, body: models.UploadCoverRequest | Mapping[str, Any]
    ) -> None:
        """Upload a picture of a book's cover.

        Args:
            book_id: The book's id.
        """
        return self._session.send(_UPLOAD_COVER, path=[book_id], body=body)


class AsyncBooksOperations(AsyncOperations):
    """The `books` operations, one request each."""

    # GENMHASH:CF51A8EBF59D5B1AB53A813B336F8CD2:CBBC5E264A519968FD37F817AD23F65A
    async def list_books(
        self,
        *,
        author: str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
    ) -> models.BookPage:
        """Search the catalogue.

        Args:
            author: Keep only this author's books.
            cursor: The `next_cursor` of the page before.
            limit: The most books that one page may hold.
        """
        return await self._session.call(
            _LIST_BOOKS, query={"author": author, "cursor": cursor, "limit": limit}
        )

    # GENMHASH:903B172E6D30D9EA371021EB52FAF21B:CDC3DE593AE18017BF4CC1BCF3CE0EAE
    def iter_list_books(
        self,
        *,
        author: str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
    ) -> AsyncPager[models.Book]:
        """Search the catalogue.

        Gives the items of every page, fetching pages as they are needed.
        """
        return self._session.pages(
            _LIST_BOOKS, query={"author": author, "cursor": cursor, "limit": limit}
        )

    # GENMHASH:AA0CE9FD324EE2787BE5AB33ED4599F4:AFC1810D22CE9B5C902A7727B52D3493
    async def create_book(
        self, *, body: models.NewBook | Mapping[str, Any]
    ) -> models.Book:
        """Add a book to the catalogue."""
        return await self._session.call(_CREATE_BOOK, body=body)

    # GENMHASH:4DEA1D69DF9D92C2D6B95C1435F2413C:8EAAF8BF1977ECF81B12B47D00FD63FE
    async def delete_book(self, book_id: str) -> None:
        """Take a book out of the catalogue.

        Args:
            book_id: The book's id.
        """
        return await self._session.send(_DELETE_BOOK, path=[book_id])

    # GENMHASH:06DE8AB44A60CE7E9E0D68562A1B5BAC:F0A0D4143BC2FFA3081C4B1000940B85
    async def get_book(self, book_id: str) -> models.Book:
        """Fetch a book.

        Args:
            book_id: The book's id.
        """
        return await self._session.call(_GET_BOOK, path=[book_id])

    # GENMHASH:A7EC5C7AEF650D54FA394EE2D9C6E20F:DFA6B45780943E3BDE7E718ACF01692C
    async def update_book(
        self, book_id: str, *, body: models.BookPatch | Mapping[str, Any]
    ) -> models.Book:
        """Change a book.

        Args:
            book_id: The book's id.
        """
        return await self._session.call(_UPDATE_BOOK, path=[book_id], body=body)

    # GENMHASH:7A338ABBB70E7A0C59DA58FCFD285A0F:340ADEF45F32370D14D1C4949F806938
    async def download_cover(self, book_id: str) -> bytes:
        """Download the picture of a book's cover.

        Args:
            book_id: The book's id.
        """
        return await self._session.call(_DOWNLOAD_COVER, path=[book_id])

    # GENMHASH:6A68E0BF12970A747F7BD56750AB1292:AA7579836BE7CA1B2B77846ADB4C2986
    async def stream_download_cover(self, book_id: str) -> AsyncDownload:
        """Download the picture of a book's cover.

        Gives the answer as it arrives.
        """
        return await self._session.download(_DOWNLOAD_COVER, path=[book_id])

    # GENMHASH:1E577CA358D00E77CD40056F5B8E8954:160CD2F968DD3DDE132817C5AB650355
    async def upload_cover(
        self, book_id: str, *, body: models.UploadCoverRequest | Mapping[str, Any]
    ) -> None:
        """Upload a picture of a book's cover.

        Args:
            book_id: The book's id.
        """
        return await self._session.send(_UPLOAD_COVER, path=[book_id], body=body)
