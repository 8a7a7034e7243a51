"""`BookImpl` and its stages."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, Self

from .. import models, resources
from .._runtime.builder import Builder, NextT, ParentT

if TYPE_CHECKING:
    from .._client import AsyncClient, Client


class BookNeedsEdition(Protocol[NextT]):
    """`with_edition` comes next."""

    # GENMHASH:D9ECA7CA2812BDB03CEC4FE8FE047EB2:D41D8CD98F00B204E9800998ECF8427E
    def with_edition(self, value: models.Edition | Mapping[str, Any]) -> NextT:
        """The form that a book takes."""
        ...


class BookNeedsAuthor(Protocol[NextT]):
    """`with_author` comes next."""

    # GENMHASH:50BFEC68EC90672E762247DB40D8A9A1:D41D8CD98F00B204E9800998ECF8427E
    def with_author(self, value: str) -> BookNeedsEdition[NextT]:
        """Who wrote it."""
        ...


class BookNeedsTitle(Protocol[NextT]):
    """`with_title` comes next."""

    # GENMHASH:2056C079F97335904C5CE5E08BA90A5C:D41D8CD98F00B204E9800998ECF8427E
    def with_title(self, value: str) -> BookNeedsAuthor[NextT]:
        """The title on its cover."""
        ...


class _BookImplSetters(Builder["models.NewBook", ParentT]):
    """The setters, shared by the sync and async builders."""

    _required: ClassVar = {
        "with_title": ["title"],
        "with_author": ["author"],
        "with_edition": ["edition"],
    }

    # GENMHASH:BEB50A2A3C1CC5772A543F7521C73D35:BB41C434AAC60E9767479C103A3C1D39
    def with_title(self, value: str) -> Self:
        """The title on its cover."""
        return self._set(["title"], value)

    # GENMHASH:3AFB1D1C298CC6308831AA1EB1E715F8:55EAD1B7CBD3E7E3F62973B905A2E8C8
    def with_author(self, value: str) -> Self:
        """Who wrote it."""
        return self._set(["author"], value)

    # GENMHASH:D07A776E56B9D87C75E79F261C65935A:EB282F651B7ADE28C052E72FC489C5C7
    def with_edition(self, value: models.Edition | Mapping[str, Any]) -> Self:
        """The form that a book takes."""
        return self._set(["edition"], value)

    # GENMHASH:A1F03D5EE61B07BF098B75DE1D485FD7:7D462411F6911B89BDCB61EBFEB2444D
    def with_subtitle(self, value: str | None) -> Self:
        """The line under the title, if it has one."""
        return self._set(["subtitle"], value)

    # GENMHASH:3F6A94285B460CD92762F8BFA15F43A5:F4741B92206C2AC409087576A808F405
    def with_genres(self, value: Sequence[models.Genre | str]) -> Self:
        """The shelves that it belongs on."""
        return self._set(["genres"], value)


class BookImpl(_BookImplSetters["Client"]):
    """Defines a resource, which `create()` sends."""

    # GENMHASH:F6A5BF3094427E19B4762C167C9EC06C:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: models.NewBook, parent: Client) -> None:
        super().__init__(inner, parent)

    # GENMHASH:ECA822DD379966B3F6EB18EA5D2392EF:6BFD798E64BA86DC81485B3B7BAA5D36
    def create(self) -> resources.Book:
        """Sends the definition."""
        collection = resources.BookCollection(self.parent)
        return collection.create(body=self._body())


class AsyncBookImpl(_BookImplSetters["AsyncClient"]):
    """Defines a resource, which `create()` sends."""

    # GENMHASH:6B30E9F76187D4D2240B91CBA89F803E:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: models.NewBook, parent: AsyncClient) -> None:
        super().__init__(inner, parent)

    # GENMHASH:8617612EC21A7E1F088FF549E354F5FA:80820294B58C51F4AC16811022E59994
    async def create(self) -> resources.AsyncBook:
        """Sends the definition."""
        collection = resources.AsyncBookCollection(self.parent)
        return await collection.create(body=self._body())
