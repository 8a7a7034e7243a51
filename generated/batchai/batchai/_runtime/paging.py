"""Lists that are fetched a page at a time."""

from __future__ import annotations

from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from typing import Any, Generic, TypeVar

import httpx2

from .flow import Flow, arun, run

T_co = TypeVar("T_co", covariant=True)
U = TypeVar("U")


class Page(Generic[T_co]):
    """One response of a list.

    Attributes:
        items: What it adds to the list.
        body: Its whole decoded body, where totals and the like are found.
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


NextPage = Callable[[], Flow[Page[Any] | None]]
"""Fetches one more page each time it is called, and gives None after the last."""


def _mapped(
    start: Callable[[], NextPage], function: Callable[[Any], object]
) -> NextPage:
    fetch = start()

    def next_page() -> Flow[Page[Any] | None]:
        page = yield from fetch()
        if page is None:
            return None
        return Page([function(item) for item in page], page.body, page.response)

    return next_page


class Pager(Generic[T_co]):
    """All items of a list. Pages are fetched as they are reached, anew in each loop."""

    def __init__(self, start: Callable[[], NextPage]) -> None:
        self._start = start

    def __iter__(self) -> Iterator[T_co]:
        for page in self.pages():
            yield from page

    def pages(self) -> Iterator[Page[T_co]]:
        """The pages, one request each."""
        next_page = self._start()
        while (page := run(next_page())) is not None:
            yield page

    def map(self, function: Callable[[T_co], U]) -> Pager[U]:
        """The same list, with a function applied to each item."""
        return Pager(lambda: _mapped(self._start, function))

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

    def __init__(self, start: Callable[[], NextPage]) -> None:
        self._start = start

    async def __aiter__(self) -> AsyncIterator[T_co]:
        next_page = self._start()
        while (page := await arun(next_page())) is not None:
            for item in page:
                yield item

    async def pages(self) -> AsyncIterator[Page[T_co]]:
        """The pages, one request each."""
        next_page = self._start()
        while (page := await arun(next_page())) is not None:
            yield page

    def map(self, function: Callable[[T_co], U]) -> AsyncPager[U]:
        """The same list, with a function applied to each item."""
        return AsyncPager(lambda: _mapped(self._start, function))

    async def to_list(self: AsyncPager[U]) -> list[U]:
        """Fetch every page."""
        return [item async for item in self]

    async def first(self) -> T_co | None:
        """The first item, or None if the list is empty."""
        return await anext(aiter(self), None)

    def __repr__(self) -> str:
        return "<AsyncPager: iterate it with async for, or await to_list()>"
