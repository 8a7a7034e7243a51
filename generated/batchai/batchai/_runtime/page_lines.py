"""Reads a list that comes as one JSON value on each line."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import httpx2

from .errors import UnexpectedResponseError
from .media import JSON, dig, is_array, is_object, json_text
from .page_info import is_about_paging, page_info
from .page_items import are_unique, is_error, put
from .page_requests import PageRequests
from .pagination import NO_WAY, paging_error
from .records import LineReader
from .responses import api_error, json_of


def line_items(
    call: PageRequests, response: httpx2.Response, line: Any
) -> Sequence[Any]:
    """The items of a line. It holds a change to an item, a page of items, or one."""
    change = dig(line, "type")
    if isinstance(change, str) and is_object(dig(line, "object")):
        # Kubernetes' watch events. A bookmark only says how far the stream has come.
        if change != "ERROR":
            return [] if change == "BOOKMARK" else [line["object"]]
        line = line["object"]
    elif is_page(call, line):
        return dig(line, *call.paging.items) or []
    elif is_object(line) and (are_unique([line]) or not is_error(line)):
        return [line]
    remark = "The stream of items broke off with this."
    failure = with_body(response, line)
    raise api_error(call.first, failure, UnexpectedResponseError, remark)


def is_page(call: PageRequests, line: Any) -> bool:
    """Whether a line is a whole page, which may leave an empty array out."""
    is_empty = is_object(line) and all(map(is_about_paging, line))
    return is_empty or is_array(dig(line, *call.paging.items))


def check_end(call: PageRequests, response: httpx2.Response, last: Any) -> None:
    """Raise if a stream that has ended shows that the list goes on."""
    last = last if is_page(call, last) else None
    info = page_info(call.paging, response, last, 0, None)
    if info.more or (
        info.more is None and (info.link or info.header_link or info.cursor)
    ):
        raise paging_error(call.first, with_body(response, last), NO_WAY)


def as_one_page(call: PageRequests, response: httpx2.Response) -> httpx2.Response:
    """A response that has been read, with any lines of it joined into one page."""
    first, _, rest = response.content.strip().partition(b"\n")
    has_lines = rest and first[:1] + first.rstrip()[-1:] in (b"{}", b"[]")
    if not has_lines or json_of(response) is not None:
        return response
    reader = LineReader(call.first, response, None)
    lines = [*reader.feed(response.content), *reader.finish()]
    items = [item for line in lines for item in line_items(call, response, line)]
    last = lines[-1] if is_page(call, lines[-1]) else None
    return with_body(response, put(last, call.paging.items, items))


def with_body(response: httpx2.Response, data: Any) -> httpx2.Response:
    """A response with another body, such as one line of its stream."""
    headers = response.headers.copy()
    for name in "content-length", "content-encoding":
        headers.pop(name, None)
    headers["content-type"] = JSON
    return httpx2.Response(
        response.status_code,
        headers=headers,
        text=json_text(data),
        request=response.request,
    )
