"""`BookUpdateImpl` and its stages."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from .. import models, resources
from .._runtime.builder import Builder, ParentT


class _BookUpdateImplSetters(Builder["models.BookPatch", ParentT]):
    """The setters, shared by the sync and async builders."""

    # GENMHASH:BEB50A2A3C1CC5772A543F7521C73D35:BB41C434AAC60E9767479C103A3C1D39
    def with_title(self, value: str) -> Self:
        """The title on its cover."""
        return self._set(["title"], value)

    # GENMHASH:A1F03D5EE61B07BF098B75DE1D485FD7:7D462411F6911B89BDCB61EBFEB2444D
    def with_subtitle(self, value: str | None) -> Self:
        """The line under the title; null removes it."""
        return self._set(["subtitle"], value)

    # GENMHASH:3F6A94285B460CD92762F8BFA15F43A5:F4741B92206C2AC409087576A808F405
    def with_genres(self, value: Sequence[models.Genre | str]) -> Self:
        """The shelves that it belongs on."""
        return self._set(["genres"], value)


class BookUpdateImpl(_BookUpdateImplSetters["resources.BookRef"]):
    """Collects changes. `apply()` sends only what was set."""

    # GENMHASH:6A6F0EA062F90BD953216DB603A20791:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: models.BookPatch, parent: resources.BookRef) -> None:
        super().__init__(inner, parent)

    # GENMHASH:F4FA8D9FF0127AA24DEFCFDA4020073D:0698956B245A6B1DBE597CDCD8CC9D5C
    def apply(self) -> resources.Book:
        """Change a book."""
        answer = self.parent._api.books.update_book(
            *self.parent._path, body=self._changes()
        )
        return resources.Book._updated(self.parent, answer)


class AsyncBookUpdateImpl(_BookUpdateImplSetters["resources.AsyncBookRef"]):
    """Collects changes. `apply()` sends only what was set."""

    # GENMHASH:D5BDCBC27C8D9021E8A3C42A2FCDE8B6:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: models.BookPatch, parent: resources.AsyncBookRef) -> None:
        super().__init__(inner, parent)

    # GENMHASH:6639FD94135578A52DFFD78100410FE0:3215EB717275F3651234652B49E947AE
    async def apply(self) -> resources.AsyncBook:
        """Change a book."""
        answer = await self.parent._api.books.update_book(
            *self.parent._path, body=self._changes()
        )
        return resources.AsyncBook._updated(self.parent, answer)
