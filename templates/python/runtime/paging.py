"""Lists that are fetched a page at a time."""

from __future__ import annotations

from collections.abc import (
    AsyncGenerator,
    AsyncIterator,
    Callable,
    Generator,
    Iterator,
    Sequence,
)
from contextlib import aclosing, closing
from typing import Any, Generic, TypeVar

import httpx2

T_co = TypeVar("T_co", covariant=True)
U = TypeVar("U")


class Page(Generic[T_co]):
    """One response of a list, or one line of a streamed list.

    Attributes:
        items: What it adds to the list.
        body: Its whole decoded body, where totals and the like are found. For a
            line of a stream, its JSON data.
        response: The response itself.
    """

    def __init__(
        self, items: Sequence[T_co], body: Any, response: httpx2.Response
    ) -> None:
        self.items = items
        self.body = body
        self.response = response

    def __iter__(self) -> Iterator[T_co]:
        return iter(self.items)

    def __len__(self) -> int:
        return len(self.items)

    def __repr__(self) -> str:
        return f"<Page of {len(self)}>"


def _mapped(page: Page[Any], function: Callable[[Any], U]) -> Page[U]:
    return Page([function(item) for item in page], page.body, page.response)


class Pager(Generic[T_co]):
    """All items of a list. Pages are fetched as they are reached, anew in each loop."""

    def __init__(self, start: Callable[[], Generator[Page[T_co]]]) -> None:
        self._start = start

    def __iter__(self) -> Iterator[T_co]:
        with closing(self._start()) as pages:
            for page in pages:
                yield from page

    def pages(self) -> Iterator[Page[T_co]]:
        """The pages, as they arrive."""
        return self._start()

    def map(self, function: Callable[[T_co], U]) -> Pager[U]:
        """The same list, with a function applied to each item."""

        def start() -> Generator[Page[U]]:
            with closing(self._start()) as pages:
                for page in pages:
                    yield _mapped(page, function)

        return Pager(start)

    def to_list(self: Pager[U]) -> list[U]:
        """Fetch every page."""
        return list(self)

    def first(self) -> T_co | None:
        """The first item, or None if the list is empty."""
        return next(iter(self), None)

    def __repr__(self) -> str:
        return "<Pager: iterate it, or call to_list()>"


class AsyncPager(Generic[T_co]):
    """All items of a list. Pages are fetched as they are reached, anew in each loop."""

    def __init__(self, start: Callable[[], AsyncGenerator[Page[T_co]]]) -> None:
        self._start = start

    async def __aiter__(self) -> AsyncIterator[T_co]:
        async with aclosing(self._start()) as pages:
            async for page in pages:
                for item in page:
                    yield item

    def pages(self) -> AsyncIterator[Page[T_co]]:
        """The pages, as they arrive."""
        return self._start()

    def map(self, function: Callable[[T_co], U]) -> AsyncPager[U]:
        """The same list, with a function applied to each item."""

        async def start() -> AsyncGenerator[Page[U]]:
            async with aclosing(self._start()) as pages:
                async for page in pages:
                    yield _mapped(page, function)

        return AsyncPager(start)

    async def to_list(self: AsyncPager[U]) -> list[U]:
        """Fetch every page."""
        return [item async for item in self]

    async def first(self) -> T_co | None:
        """The first item, or None if the list is empty."""
        async with aclosing(self._start()) as pages:
            async for page in pages:
                if page.items:
                    return page.items[0]
        return None

    def __repr__(self) -> str:
        return "<AsyncPager: iterate it with async for, or await to_list()>"
