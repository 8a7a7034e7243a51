"""Cuts a list into pages, in each style of paging."""

from __future__ import annotations

import base64
from collections.abc import Sequence
from typing import Any, NamedTuple

import httpx2

from .data import Data, as_text, dig, drop, put, squashed
from .description import Description
from .fitting import Fitter
from .messages import Call, Refusal
from .page_fields import PageFields, blank

_TOKEN = "fakePage"
_PAGE_NUMBERS = ("page", "currentpage", "pagenumber", "pagenum", "pageindex", "number")

Row = tuple[int, Any]
"""An item and its serial number, which holds its place though others are deleted."""


class Page(NamedTuple):
    rows: Sequence[Row]
    start: int
    size: int
    total: int
    following: int | None
    """The serial number of the next page's first item."""


class Pages:
    def __init__(self, description: Description, size: int) -> None:
        self._schemas = description.schemas
        self._fitter = Fitter(self._schemas)
        self._fields = PageFields(description)
        self._size = size
        self._linked: dict[str, tuple[Call, int]] = {}
        # The item that a page ended with may be deleted before the next is asked for.
        self._after: dict[tuple[str, str], int] = {}

    def resumed(self, url: httpx2.URL) -> Call | None:
        """The earlier call of the list that a next link continues."""
        token = url.params.get(_TOKEN, "")
        return self._linked[token][0] if token in self._linked else None

    def cut(self, call: Call, rows: Sequence[Row], schema: Data) -> Page:
        paging = call.operation["paging"]
        size = _number(_sent(call, paging.get("size"))) or self._size
        if paging["style"] == "single" or not self._can_continue(paging, rows, schema):
            size = max(len(rows), 1)
        start = self._start(call, rows, size)
        following = rows[start + size][0] if start + size < len(rows) else None
        return Page(rows[start : start + size], start, size, len(rows), following)

    def _can_continue(self, paging: Data, rows: Sequence[Row], schema: Data) -> bool:
        if paging["style"] == "last_item":
            return all(dig(item, paging["next"]) is not None for _, item in rows)
        is_data = self._cursor_type(paging, schema) in ("object", "array")
        return not (paging["style"] == "cursor" and is_data)

    def _cursor_type(self, paging: Data, schema: Data) -> str | None:
        field = self._schemas.at(schema, paging["next"]) if "next" in paging else None
        return field.get("type") if field else None

    def _start(self, call: Call, rows: Sequence[Row], size: int) -> int:
        paging = call.operation["paging"]
        style, sent = paging["style"], _sent(call, paging.get("send"))
        if style in ("offset", "page"):
            position = max(_number(sent) - paging.get("first", 0), 0)
            return int(position * (size if style == "page" else 1))
        if style == "last_item" and sent is not None:
            ids = [as_text(dig(item, paging["next"])) for _, item in rows]
            if as_text(sent) in ids:
                return ids.index(as_text(sent)) + 1
        token = call.request.url.params.get(_TOKEN, "")
        serial: int | None
        if token in self._linked:
            serial = self._linked[token][1]
        elif sent and style == "cursor":
            serial = _serial_in(sent)
        elif sent and style == "last_item":
            serial = self._after.get((call.operation["name"], as_text(sent)))
        else:
            return 0
        if serial is None:
            name = paging["send"][-1]
            raise Refusal(400, f"{name} is not from an earlier page.", name)
        return sum(number < serial for number, _ in rows)

    def finish(self, call: Call, page: Page, body: Any, schema: Data) -> dict[str, str]:
        """Write into a page's body how the list goes on, and give its headers."""
        paging = call.operation["paging"]
        style, more = paging["style"], page.following is not None
        marker = self._marker(call, page, schema)
        links = _numbered_links(call, page) if style in ("offset", "page") else {}
        facts = _facts(page, paging, links)
        headers = self._write(call, paging, body, schema, facts, marker)
        if style in ("offset", "page"):
            headers["x-total-count"] = str(page.total)
        elif style == "last_item" and "more" not in paging:
            headers["x-has-more"] = as_text(more)
        elif marker and style == "link" and not paging.keys() & {"next", "header"}:
            links = {"next": marker}
        elif marker and style == "cursor" and not paging.keys() & {"next", "header"}:
            headers["x-next-cursor"] = marker
        if links:
            headers["link"] = ", ".join(
                f'<{url}>; rel="{n}"' for n, url in links.items()
            )
        return headers

    def finish_only_page(
        self, call: Call, paging: Data, body: Any, schema: Data
    ) -> dict[str, str]:
        """The same for an answer that holds all that there is."""
        items = dig(body, paging.get("items", ()))
        count = len(items) if isinstance(items, list) else 0
        facts = _facts(Page((), 0, max(count, 1), count, None), paging, {})
        return self._write(call, paging, body, schema, facts, None)

    def _write(
        self,
        call: Call,
        paging: Data,
        body: Any,
        schema: Data,
        facts: Data,
        marker: Any,
    ) -> dict[str, str]:
        if isinstance(body, dict):
            self._fields.write(body, schema, paging.get("items", ()), facts)
            for kind in paging.keys() & {"more", "total", "pages"}:
                put(body, paging[kind], facts[kind])
            if "next" in paging and paging["style"] != "last_item":
                self._continue(body, paging["next"], marker, schema)
        headers = self._fields.headers(call.operation, facts)
        # The first part of a cursor is all that the fake needs.
        for where, *path in paging.get("other_parts", ()):
            if where == "header":
                headers[path[0].lower()] = ""
            elif isinstance(body, dict):
                self._continue(body, path, None, schema)
        if "header" in paging:
            headers[paging["header"].lower()] = as_text(marker or "")
        return headers

    def _marker(self, call: Call, page: Page, schema: Data) -> Any:
        """The link or the cursor that leads to the next page."""
        paging = call.operation["paging"]
        if page.following is None:
            return None
        if paging["style"] == "link":
            token = str(len(self._linked) + 1)
            self._linked[token] = call, page.following
            return str(call.request.url.copy_set_param(_TOKEN, token))
        if paging["style"] == "last_item":
            last = as_text(dig(page.rows[-1][1], paging["next"]))
            self._after[call.operation["name"], last] = page.following
        if self._cursor_type(paging, schema) in ("integer", "number"):
            return page.following
        return base64.b64encode(f"from {page.following:07}".encode()).decode()

    def _continue(self, body: Data, path: list[str], marker: Any, schema: Data) -> None:
        field = self._schemas.at(schema, path) or {}
        if marker is not None:
            put(body, path, marker)
            if len(path) > 1 and (holder := self._schemas.at(schema, path[:1])):
                body[path[0]] = self._fitter.fit(body[path[0]], holder)
        elif "required" not in field or dig(body, path[:-1]) is None:
            drop(body, path)
        else:
            put(body, path, blank(field))


def _facts(page: Page, paging: Data, links: dict[str, str]) -> Data:
    """What an answer may say about itself, by the usual names."""
    first = paging.get("first", 0) if paging["style"] == "page" else 1
    facts: Data = {
        "total": page.total,
        "pages": -(-page.total // page.size),
        "more": page.following is not None,
        "last": page.following is None,
        "first": page.start == 0,
        "offset": page.start,
        **dict.fromkeys(_PAGE_NUMBERS, page.start // page.size + first),
        **dict.fromkeys(("limit", "pagesize", "perpage"), page.size),
    }
    if paging["style"] == "offset":
        facts[squashed(paging["send"][-1])] = page.start + paging.get("first", 0)
    elif paging["style"] == "cursor":
        # A made-up value under the parameter's name would be taken for the cursor.
        facts[squashed(paging["send"][-1])] = None
    elif paging["style"] == "last_item":
        ids = [dig(item, paging["next"]) for _, item in page.rows] or [None]
        facts |= {"firstid": ids[0], "lastid": ids[-1]}
    if links:
        facts |= {"next": links.get("next"), "previous": links.get("prev")}
    return facts


def _sent(call: Call, place: Sequence[str] | None) -> Any:
    if not place:
        return None
    request = call.request
    if place[0] == "header":
        return request.headers.get(place[1])
    if place[0] == "body":
        return dig(request.body, place[1:])
    # Most styles spread an object's members among the other parameters.
    found = dig(request.query, place[1:])
    return request.query.get(place[-1]) if found is None else found


def _number(value: object) -> int:
    text = str(value)
    return int(text) if text.isdecimal() and len(text) < 20 else 0


def _serial_in(cursor: object) -> int | None:
    if number := _number(cursor):
        return number
    try:
        return int(base64.b64decode(str(cursor)).removeprefix(b"from "))
    except ValueError:
        return None


def _numbered_links(call: Call, page: Page) -> dict[str, str]:
    """By relation."""
    paging = call.operation["paging"]
    if paging["send"][0] != "query" or len(paging["send"]) > 2:
        return {}
    step = page.size if paging["style"] == "page" else 1
    starts = {"first": 0, "last": max(page.total - 1, 0) // page.size * page.size}
    if page.following is not None:
        starts["next"] = page.start + page.size
    if page.start:
        starts["prev"] = max(page.start - page.size, 0)
    links = {}
    for relation, start in starts.items():
        position = start // step + paging.get("first", 0)
        url = call.request.url.copy_set_param(paging["send"][1], position)
        links[relation] = str(url)
    return links
