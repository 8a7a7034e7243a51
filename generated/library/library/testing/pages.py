"""Cuts a list into pages, in each style of paging."""

from __future__ import annotations

import base64
from collections.abc import Sequence
from typing import Any, NamedTuple

import httpx2

from .checks import Checker
from .data import Data, as_text, dig, drop, put, squashed
from .description import Description
from .fitting import Fitter
from .messages import Call, Refusal

_TOKEN = "fakePage"
_COUNTED = ("", "count", "elements", "entries", "items", "records", "results", "size")
_TOTALS = ("count", *(f"total{word}" for word in _COUNTED))
_ABOUT_PAGES = ("meta", "pagination", "links")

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
        self._checker = Checker(self._schemas, "answer")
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
        cursor = self._schemas.at(schema, paging.get("next", ())) or {}
        return paging["style"] != "cursor" or cursor.get("type") not in (
            "object",
            "array",
        )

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
        if isinstance(body, dict):
            self._tell(body, _facts(page, paging, links), schema)
            if "more" in paging:
                put(body, paging["more"], more)
            if "next" in paging and style != "last_item":
                self._continue(body, paging["next"], marker, schema)
        if links:
            header = ", ".join(f'<{url}>; rel="{name}"' for name, url in links.items())
            return {"link": header, "x-total-count": str(page.total)}
        by_header = style == "link" and "next" not in paging and marker
        return {"link": f'<{marker}>; rel="next"'} if by_header else {}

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
        cursor = self._schemas.at(schema, paging.get("next", ())) or {}
        if cursor.get("type") in ("integer", "number"):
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
            empty = "" if field.get("type") == "string" else 0
            put(body, path, None if "nullable" in field else empty)

    def _tell(self, body: Data, facts: Data, schema: Data) -> None:
        for name, field in self._schemas.fields(schema, body).items():
            word = squashed(name)
            if word in facts and self._checker.fits(facts[word], field):
                body[name] = facts[word]
            elif word in facts and facts[word] is None and "required" not in field:
                body.pop(name, None)
            elif word in _ABOUT_PAGES and isinstance(body.get(name), dict):
                self._tell(body[name], facts, field)


def _facts(page: Page, paging: Data, links: dict[str, str]) -> Data:
    """What an answer may say about itself, by the usual names."""
    first = paging.get("first", 0) if paging["style"] == "page" else 1
    pages = -(-page.total // page.size)
    facts: Data = {
        **dict.fromkeys(_TOTALS, page.total),
        **dict.fromkeys(("totalpages", "pagecount", "pages"), pages),
        **dict.fromkeys(("page", "currentpage"), page.start // page.size + first),
        **dict.fromkeys(("limit", "pagesize", "perpage"), page.size),
        **dict.fromkeys(("hasmore", "hasnext"), page.following is not None),
        **dict.fromkeys(("last", "islast"), page.following is None),
        "first": page.start == 0,
        "offset": page.start,
    }
    if links:
        facts |= {"next": links.get("next"), "previous": links.get("prev")}
    return facts


def _sent(call: Call, place: Sequence[str] | None) -> Any:
    if not place:
        return None
    request = call.request
    if place[0] == "header":
        return request.headers.get(place[1])
    return dig(request.query if place[0] == "query" else request.body, place[1:])


def _number(value: object) -> int:
    text = str(value)
    return int(text) if text.isdecimal() and len(text) < 20 else 0


def _serial_in(cursor: object) -> int | None:
    if isinstance(cursor, int):
        return cursor
    try:
        return int(base64.b64decode(str(cursor)).removeprefix(b"from "))
    except ValueError:
        return None


def _numbered_links(call: Call, page: Page) -> dict[str, str]:
    """By relation."""
    paging = call.operation["paging"]
    if paging["send"][0] != "query":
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
