"""Fetches a list: page by page or as a stream, and sees a bulk delete through."""

from __future__ import annotations

from collections.abc import AsyncGenerator, Generator, Sequence
from typing import Any

import httpx2

from .exchange import fetch
from .flow import Flow, arun, run
from .media import dig, is_array, is_object
from .page_items import put
from .page_lines import as_one_page, check_end, is_page, line_items, with_body
from .page_requests import PageRequests
from .pagination import PageReader
from .paging import Page
from .pending import settle
from .records import LineReader
from .responses import choose, success_contents, typed
from .streaming import AsyncStream, Stream
from .tracking import Tracker


def pages(call: PageRequests) -> Generator[Page[Any]]:
    """The pages of a list, each fetched when it is asked for."""
    reader = PageReader(call)
    response = run(_first_response(call))
    if _is_streamed(call):
        count, line = 0, None
        with Stream[Any](LineReader(call.first, response, None)) as lines:
            for line in lines:
                count += 1
                yield _line_page(call, response, line)
        page = run(_after_stream(call, reader, response, count, line))
    else:
        page = run(_page(call, reader, response))
    while page is not None:
        yield page
        page = run(_page(call, reader))


async def async_pages(call: PageRequests) -> AsyncGenerator[Page[Any]]:
    """The pages of a list, each fetched when it is asked for."""
    reader = PageReader(call)
    response = await arun(_first_response(call))
    if _is_streamed(call):
        count, line = 0, None
        async with AsyncStream[Any](LineReader(call.first, response, None)) as lines:
            async for line in lines:
                count += 1
                yield _line_page(call, response, line)
        page = await arun(_after_stream(call, reader, response, count, line))
    else:
        page = await arun(_page(call, reader, response))
    while page is not None:
        yield page
        page = await arun(_page(call, reader))


def finish_delete(
    call: PageRequests, response: httpx2.Response
) -> Flow[httpx2.Response]:
    """Carry a bulk delete on to its last page. Gives that, with the items of all.

    A call that gave a cursor or a limit asked for one page to go, and no more.
    """
    paging, reader, first = call.paging, PageReader(call), response
    if call.given(paging.send) is not None or call.given(paging.size) is not None:
        return response
    items = list(reader.read(response) or ())
    while (request := reader.next_request()) is not None:
        response = yield from fetch(request)
        items += reader.read(response) or ()
    if response is first or not items:
        return response
    return with_body(first, put(reader.data, paging.items, items))


def _is_streamed(call: PageRequests) -> bool:
    return str(call.given(call.paging.stream)).lower() in ("true", "1")


def _first_response(call: PageRequests) -> Flow[httpx2.Response]:
    first, arguments = call.first, call.arguments
    if _is_streamed(call):
        return (yield from fetch(first._replace(stream=True)))
    response = yield from fetch(first)
    if first.operation.polling is not None:
        return (yield from Tracker(first, response, arguments).wait())
    return (yield from settle(first, response, arguments, fluent=True))


def _page(
    call: PageRequests, reader: PageReader, response: httpx2.Response | None = None
) -> Flow[Page[Any] | None]:
    """The page in `response`, or else the next one; None after the last."""
    while (
        response is None or (items := reader.read(as_one_page(call, response))) is None
    ):
        request = reader.next_request()
        if request is None:
            return None
        response = yield from fetch(request)
        response = yield from settle(request, response, call.arguments, fluent=True)
    annotation = _annotation(call, response)
    body = typed(annotation, reader.data)
    as_declared = is_object(reader.data) or (annotation or "").startswith("list[")
    held = _array_in(call, body) if as_declared else None
    return Page(held or _typed_items(call, annotation, items), body, response)


def _line_page(call: PageRequests, response: httpx2.Response, line: Any) -> Page[Any]:
    items = line_items(call, response, line)
    return Page(_typed_items(call, _annotation(call, response), items), line, response)


def _after_stream(
    call: PageRequests,
    reader: PageReader,
    response: httpx2.Response,
    count: int,
    last: Any,
) -> Flow[Page[Any] | None]:
    """The page after a stream of `count` lines, if there is one."""
    if count != 1 or not is_page(call, last):
        check_end(call, response, last)
        return None
    # The flag meant something else, and the answer was an ordinary first page.
    reader.read(with_body(response, last))
    return (yield from _page(call, reader))


def _annotation(call: PageRequests, response: httpx2.Response) -> str | None:
    """The type of a page's body."""
    operation = call.first.operation
    if operation.polling is not None and operation.polling.result is not None:
        return operation.polling.result
    contents = success_contents(operation, response.status_code)
    return choose(contents, "application/json")[1]


def _typed_items(
    call: PageRequests, annotation: str | None, items: Sequence[Any]
) -> Sequence[Any]:
    """Items as their type, given that of a page."""
    body = typed(annotation, put(None, call.paging.items, items))
    held = _array_in(call, body) or items
    if call.paging.items:
        return held
    # The spec may give one item's type where it means an array of them.
    return [typed(annotation, each) if is_object(each) else each for each in held]


def _array_in(call: PageRequests, body: Any) -> Sequence[Any] | None:
    """The items as a decoded body holds them."""
    from .fields import Record, contents

    for name in call.paging.items:
        body = dig(contents(body) if isinstance(body, Record) else body, name)
    return body if is_array(body) else None
