"""The `books` collection."""

from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self

from .. import builders, models, resources
from .._runtime.keys import KeyFinder
from .._runtime.paging import AsyncPager, Pager
from .._runtime.resource import NodeBase, ReferenceBase, ResourceBase, field_of

if TYPE_CHECKING:
    from .._client import AsyncClient, Client
    from ..inner import AsyncInner, Inner

_KEYS = KeyFinder("/books/{book_id}", route={"BookRef": 1}, fields=[["id"]])


class _BookFields(ResourceBase):
    """The fields of the resource."""

    inner: models.Book
    _schema = "models.Book"

    # GENMHASH:FE9167F9EE2A0DCCEF09B5E429A09504:26B3B6C09182644EFF13296A9E3F73A6
    @property
    def title(self) -> str:
        """The title on its cover."""
        return self.inner.title

    # GENMHASH:4DC40ECEC774462CA5040A6335586FD4:491D579B5B467077924842BE5209B11D
    @property
    def author(self) -> str:
        """Who wrote it."""
        return self.inner.author

    # GENMHASH:766724D787BC33290A4CFBA09B7C30E4:C280AECECE7DC0AD2EC9A5D3B180C9E5
    @property
    def edition(self) -> models.Edition:
        """The form that a book takes."""
        return self.inner.edition

    # GENMHASH:6E32732BC346B27E5CB8548C220E3394:DB1FB99B18F9BBF19DA5A4A03C6D8E84
    @property
    def subtitle(self) -> str | None:
        """The line under the title, if it has one."""
        return self.inner.subtitle

    # GENMHASH:838C21C3BAE35F31DD13B2CC073910B9:529DA075D5E9679556D9CF437733D5E5
    @property
    def genres(self) -> list[models.Genre | str] | None:
        """The shelves that it belongs on."""
        return self.inner.genres

    # GENMHASH:43A43B8721854120D4EC8D4BBDDC9C92:96889F91282FB6A3B0B2547114F9003A
    @property
    def id(self) -> str:
        """Chosen by the library."""
        return field_of(self.inner, "id")

    # GENMHASH:A7878B248EFEF5665E1FBFB3E8DB89D2:4B85626C568315A0F3D41A7EE2FF555B
    @property
    def added_at(self) -> datetime.datetime:
        """When it entered the catalogue."""
        return field_of(self.inner, "added_at")


class BookCollection(NodeBase):
    """The `books` collection."""

    parent: Client
    _api: Inner

    # GENMHASH:D9F9D0E83BACDD12A1D781E5C91E1C05:01F51C9E4261C870500C5E78833BE61C
    def __call__(self, book_id: str) -> BookRef:
        """A reference to one item. Costs no request.

        Args:
            book_id: The book's id.
        """
        return BookRef(self.parent, book_id)

    # GENMHASH:246DE459719799B58F062B95F36290AE:1B7C08E205110895C97C6647967F000E
    def get(self, book_id: str) -> Book:
        """Fetch a book.

        Args:
            book_id: The book's id.
        """
        return self(book_id).get()

    # GENMHASH:060EB07688190C5A8DF3969F8DBC933C:22B30C51F639AF226EDD9085D782B930
    def list(
        self,
        *,
        author: str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
    ) -> Pager[Book]:
        """Search the catalogue.

        Args:
            author: Keep only this author's books.
            cursor: The `next_cursor` of the page before.
            limit: The most books that one page may hold.
        """
        items = self._api.books.iter_list_books(
            author=author, cursor=cursor, limit=limit
        )
        return items.map(lambda item: Book._under(self.parent, item))

    # GENMHASH:1CD6B1E3A26588EC4AEDD4209C99C4B8:890D685CFFAAEBA9A3B610930F5453D6
    def define(self) -> builders.BookNeedsTitle[builders.BookImpl]:
        """Starts a definition. Nothing is sent until `create()`."""
        return builders.BookImpl(models.NewBook.blank(), self.parent)

    # GENMHASH:32374426D2BF6BED891FB5009EAA5CBE:D603B4940AD20D7D8A1CD8575A5399B9
    def create(self, body: models.NewBook | Mapping[str, Any]) -> Book:
        """Add a book to the catalogue."""
        answer = self._api.books.create_book(body=body)
        return Book._under(self.parent, answer, created=True)


class BookRef(ReferenceBase):
    """A reference to one item of `books`."""

    parent: Client
    _api: Inner
    _keys = _KEYS

    # GENMHASH:783C36E3912714014107EB1B4766145E:CB3D3330A71F151B676957D3E9FE1AC7
    def get(self) -> Book:
        """Fetch a book."""
        answer = self._api.books.get_book(*self._path)
        return Book._at(self, answer)

    # GENMHASH:2DD49E9B4BA99EF737AE77246E69B222:1D5C836B863BCB6171D5D3B8A6C81B68
    def update(self) -> builders.BookUpdateImpl:
        """Starts an update. Nothing is sent until `apply()`."""
        return builders.BookUpdateImpl(models.BookPatch.blank(), self)

    # GENMHASH:5D1A8D86B60D9E47E5C04B540AF9983F:7517D6FD88A46EFCF9FAAFA18F0C4A54
    def delete(self) -> None:
        """Take a book out of the catalogue."""
        return self._api.books.delete_book(*self._path)

    # GENMHASH:D2EEA8980BA6740F92D9ADADB11ADDF5:F114006F8E01C47DAE7C0F22FBB48CC9
    @property
    def cover(self) -> resources.CoverGroup:
        """The `cover` group. Costs no request."""
        return resources.CoverGroup(self)

    # GENMHASH:91C7584D30B7F1BF10B53AD7AD53B313:9A370F7E3C4C94A8CBF7A7BBCAB2B9EF
    @property
    def loans(self) -> resources.LoanCollection:
        """The `loans` collection. Costs no request."""
        return resources.LoanCollection(self)


class Book(_BookFields, BookRef):
    """A book in the catalogue."""

    # GENMHASH:E93837BF0606FFA92D2F71FBECC2E90D:19CC3CC8E82542B6D5368F41485751D5
    def refresh(self) -> Self:
        """Reads the resource again, and returns it."""
        fresh = self.get()
        self.inner = fresh.inner
        return self


class AsyncBookCollection(NodeBase):
    """The `books` collection."""

    parent: AsyncClient
    _api: AsyncInner

    # GENMHASH:F009C3B5D258A7A94AE0CBFF12014B34:1C6D6AA9931FCFDAEADC21BC2EEFBD30
    def __call__(self, book_id: str) -> AsyncBookRef:
        """A reference to one item. Costs no request.

        Args:
            book_id: The book's id.
        """
        return AsyncBookRef(self.parent, book_id)

    # GENMHASH:9A7A51319451F22A68324C9F8E03F755:442F0691A018C121CAFDD3D8EA69BDF5
    async def get(self, book_id: str) -> AsyncBook:
        """Fetch a book.

        Args:
            book_id: The book's id.
        """
        return await self(book_id).get()

    # GENMHASH:BD93E3D3D08058C14B25BE70DC13A44C:91C21A46FDF7B3EB8BF67187AECD4101
    def list(
        self,
        *,
        author: str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
    ) -> AsyncPager[AsyncBook]:
        """Search the catalogue.

        Args:
            author: Keep only this author's books.
            cursor: The `next_cursor` of the page before.
            limit: The most books that one page may hold.
        """
        items = self._api.books.iter_list_books(
            author=author, cursor=cursor, limit=limit
        )
        return items.map(lambda item: AsyncBook._under(self.parent, item))

    # GENMHASH:960F3542E9CE5C741F1C33589DCEC7A5:EACE491802A79D0869AAB105F752E67C
    def define(self) -> builders.BookNeedsTitle[builders.AsyncBookImpl]:
        """Starts a definition. Nothing is sent until `create()`."""
        return builders.AsyncBookImpl(models.NewBook.blank(), self.parent)

    # GENMHASH:069523B5CC8C815B9A4C54E952A3A29F:D4ECA60A1A46E2365688759A35DEA9DF
    async def create(self, body: models.NewBook | Mapping[str, Any]) -> AsyncBook:
        """Add a book to the catalogue."""
        answer = await self._api.books.create_book(body=body)
        return AsyncBook._under(self.parent, answer, created=True)


class AsyncBookRef(ReferenceBase):
    """A reference to one item of `books`."""

    parent: AsyncClient
    _api: AsyncInner
    _keys = _KEYS

    # GENMHASH:57450D25F99E91B2A47D39BB96DD0B99:DA3BE956B2694061DD1D2E06B2E35FA4
    async def get(self) -> AsyncBook:
        """Fetch a book."""
        answer = await self._api.books.get_book(*self._path)
        return AsyncBook._at(self, answer)

    # GENMHASH:61DB1B387ABDEE802D9E5FAFDABBA63C:78B2770E16953DF4625ADF2BF1EDC36C
    def update(self) -> builders.AsyncBookUpdateImpl:
        """Starts an update. Nothing is sent until `apply()`."""
        return builders.AsyncBookUpdateImpl(models.BookPatch.blank(), self)

    # GENMHASH:AB68AA06CF944949B48167565E306FF2:C50717822A9651AF960981651B4AC10C
    async def delete(self) -> None:
        """Take a book out of the catalogue."""
        return await self._api.books.delete_book(*self._path)

    # GENMHASH:F773C464C5D94363EFC16C7FEFA57E0F:7059F0BFB88A4CA887ED266AEA66F15A
    @property
    def cover(self) -> resources.AsyncCoverGroup:
        """The `cover` group. Costs no request."""
        return resources.AsyncCoverGroup(self)

    # GENMHASH:1A21E0711FCBAE87C958F87CE7F5430C:2FFD84DBF6630AECD4B60E88B2088E24
    @property
    def loans(self) -> resources.AsyncLoanCollection:
        """The `loans` collection. Costs no request."""
        return resources.AsyncLoanCollection(self)


class AsyncBook(_BookFields, AsyncBookRef):
    """A book in the catalogue."""

    # GENMHASH:646991C97D582141302ADA68CFA6BF13:3DC90C5A83FAB2DD0F8ACFC68CDC0858
    async def refresh(self) -> Self:
        """Reads the resource again, and returns it."""
        fresh = await self.get()
        self.inner = fresh.inner
        return self
