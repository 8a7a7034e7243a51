"""Fetches a list: page by page or as a stream, and sees a bulk delete through."""

from __future__ import annotations

from collections.abc import AsyncGenerator, Generator, Sequence
from typing import Any

import httpx2

from .errors import ApiError, UnexpectedResponseError
from .exchange import fetch
from .flow import Flow, arun, run
from .media import dig, is_array, is_object
from .page_info import page_info
from .page_items import are_unique, is_error, put
from .page_requests import PageRequests
from .pagination import NO_WAY, PageReader, paging_error
from .paging import Page
from .pending import settle
from .records import LineReader
from .responses import api_error, choose, json_of, success_contents, typed
from .streaming import AsyncStream, Stream
from .tracking import Tracker


def pages(call: PageRequests) -> Generator[Page[Any]]:
    """The pages of a list, each fetched when it is asked for."""
    reader = PageReader(call)
    response = run(_first_response(call))
    if lines := _line_reader(call, response):
        with Stream[Any](lines) as values:
            for value in values:
                yield _line_page(call, response, value)
        return
    page = run(_page(call, reader, response))
    while page is not None:
        yield page
        page = run(_page(call, reader))


async def async_pages(call: PageRequests) -> AsyncGenerator[Page[Any]]:
    """The pages of a list, each fetched when it is asked for."""
    reader = PageReader(call)
    response = await arun(_first_response(call))
    if lines := _line_reader(call, response):
        async with AsyncStream[Any](lines) as values:
            async for value in values:
                yield _line_page(call, response, value)
        return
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
    return _with_body(first, put(reader.data, paging.items, items))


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
    while response is None or (items := reader.read(response)) is None:
        request = reader.next_request()
        if request is None:
            return None
        response = yield from fetch(request)
    body = typed(_annotation(call, response), reader.data)
    return Page(_typed_items(call, body, items), body, response)


def _line_reader(call: PageRequests, response: httpx2.Response) -> LineReader | None:
    """A reader for a list that comes as one JSON value on each line."""
    if _is_streamed(call):
        return LineReader(call.first, response, None)
    first, _, rest = response.content.strip().partition(b"\n")
    has_lines = rest and first.rstrip()[:1] + first.rstrip()[-1:] in (b"{}", b"[]")
    if has_lines and not json_of(response):
        return LineReader(call.first, response, None)
    return None


def _line_page(call: PageRequests, response: httpx2.Response, line: Any) -> Page[Any]:
    """One line as a page. It holds a change to an item, several items, or one."""
    paging, change = call.paging, dig(line, "type")
    items: Sequence[Any]
    if isinstance(change, str) and is_object(dig(line, "object")):
        # Kubernetes' watch events. A bookmark only says how far the stream has come.
        if change == "ERROR":
            raise _stream_error(call, response, line["object"])
        items = [] if change == "BOOKMARK" else [line["object"]]
    elif is_array(items := dig(line, *paging.items)):
        info = page_info(paging, response, line, len(items), None)
        if info.more or info.link or info.cursor:
            raise paging_error(call.first, _with_body(response, line), NO_WAY)
    elif is_object(line) and (are_unique([line]) or not is_error(line)):
        items = [line]
    else:
        raise _stream_error(call, response, line)
    body = typed(_annotation(call, response), put(None, paging.items, items))
    return Page(_typed_items(call, body, items), line, response)


def _stream_error(call: PageRequests, response: httpx2.Response, data: Any) -> ApiError:
    remark = "The stream of items broke off with this."
    failure = _with_body(response, data)
    return api_error(call.first, failure, UnexpectedResponseError, remark)


def _with_body(response: httpx2.Response, data: Any) -> httpx2.Response:
    """A response with another body, such as one line of its stream."""
    return httpx2.Response(response.status_code, json=data, request=response.request)


def _annotation(call: PageRequests, response: httpx2.Response) -> str | None:
    """The type of a page's body."""
    operation = call.first.operation
    if operation.polling is not None and operation.polling.result is not None:
        return operation.polling.result
    contents = success_contents(operation, response.status_code)
    return choose(contents, "application/json")[1]


def _typed_items(call: PageRequests, body: Any, raw: Sequence[Any]) -> Sequence[Any]:
    """The items as the decoded body holds them."""
    from .fields import Record, contents

    for name in call.paging.items:
        body = dig(contents(body) if isinstance(body, Record) else body, name)
    return body if is_array(body) else raw
