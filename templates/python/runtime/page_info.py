"""Reads what a page says about the rest of its list: flags, links, cursors and totals.

The spec may declare none of them, so they are also looked for under their usual names.
Names are compared in lower case, without punctuation.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import httpx2

from .media import dig, is_array, is_object
from .operation import Paging

NAMES = {
    "more": r"has(more|next)(pages?|items|results|records|data)?|(is)?truncated"
    r"|more(items|results|records)?(available|incollection)?",
    "last": r"(is)?last(page)?",
    "next": r"(odata)?next(page|records|results|continuation|pagination|start(ing)?)?"
    r"(link|url|uri|href|token|cursor|marker|offset|key|number|id|index|after|batch)?",
    "cursor": r"(after|end)?cursor|continue|continuation(token)?|lastevaluatedkey"
    r"|pagination(token|key)",
    "total": r"total(count|items|results|records|elements|entries|size|rows|hits)?"
    r"|odatacount|count|numfound|nbhits",
    "pages": r"(total|num|nb|numberof)?pages|(total)?pagecount|lastpage",
    "holder": r"(response)?meta(data)?|pag(es?|ing|ination)|(page|result)?info"
    r"|links?|cursors?",
}
"""The usual names of each thing that a page may say, and of objects that hold them."""

COUNTERS = r"page(number|num|no|index)?|(page)?offset|skip"
"""Parameters that take a page number or an offset."""

_CURSOR_PART = r"(continuation)?next(?!sync).*(id|key|name|token|marker|cursor|params)"
_HEADER_PREFIX = r"^x(ms|wp|pagination)?"
_PAGE_NUMBER = r"(current)?page(number|num|no|index)?|number"
_ITEM_RANGE = r"(?!bytes)(\w+ )?[\d*-]+/(\d+)"
_URL = r"https?://|\?\S+=|/[\w/.~%-]*\?"
_PAGE_RELATIONS = {"prev", "previous", "first", "last"}
_LINK = r'<([^>]*)>((?:"(?:[^"\\]|\\.)*"|[^,"<])*)'
_LINK_PARAMETER = r';\s*([^\s=;]+)\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^;]*))'

_Members = list[tuple[str, Any]]


class PageInfo(NamedTuple):
    """What one page says. None stands for what it does not say."""

    more: bool | None
    link: str | None
    """The next page's link, from the body or from a header other than `Link`."""
    header_link: str | None
    """The next page's link, from the `Link` header."""
    cursor: Any
    parts: list[Any]
    """The value of each part of a cursor that has several."""
    names_next: bool
    """It names what comes next in an unusual way, such as `nextFileName`."""
    ends: bool
    """It has a place for a next link or cursor, and that place is empty."""
    total: int | None
    pages: int | None
    position: int | None
    """The offset or page number that it gives as its own."""


def squashed(name: str) -> str:
    """A name in lower case, without punctuation."""
    return re.sub(r"[\W_]", "", name).lower()


def is_about_paging(name: str) -> bool:
    """Whether a member of this name describes the page, and is none of its data."""
    return any(re.fullmatch(pattern, squashed(name)) for pattern in NAMES.values())


def page_info(
    paging: Paging, response: httpx2.Response, data: Any, count: int, sent: object
) -> PageInfo:
    """Read a page of `count` items, which was asked for with the cursor `sent`."""
    members = [*_members(data, paging.items, 3), *_headers(response)]
    own = squashed(paging.send[-1]) if paging.send else ""
    relations = _link_header(response)
    declared = _declared_next(paging, response, data)
    nexts = _named(members, "next")
    found = [value for _, value in nexts]
    if paging.style in ("link", "cursor") and not (paging.next or paging.header):
        # A plain `cursor` may be the next one, or only repeat the one that was sent.
        others = [m for m in members if m[0] == own] + _named(members, "cursor")
        found = found or [v for _, v in others if not is_object(v) and v != sent]

    if declared and paging.style == "link":
        link = declared if isinstance(declared, str) else _url_in(declared)
    elif declared:
        takes_url = re.search("link|url|uri", paging.send[-1].lower())
        link = None if takes_url or is_object(declared) else _url_in(declared)
    else:
        texts = (v for n, v in nexts if re.search("link|url|uri|href", n))
        links = (*map(_url_in, found), *(v for v in texts if isinstance(v, str)))
        link = next(filter(None, links), None)
    cursor = declared or next(filter(None, found), None)
    if not declared and is_object(cursor) and paging.send:
        cursor = cursor.get(paging.send[-1], cursor)

    # A numbered list may leave its cursor empty although it goes on.
    numbered = paging.style in ("offset", "page")
    places = [
        n for n, _ in nexts if not (numbered and re.search("token|cursor|mark", n))
    ]
    has_place = bool(places or relations.keys() & _PAGE_RELATIONS)
    position = _PAGE_NUMBER if paging.style == "page" else own
    totals = [] if _has_prices(members) else _named(members, "total")
    return PageInfo(
        more=_more(dig(data, *paging.more) if paging.more else None, members),
        link=link,
        header_link=relations.get("next"),
        cursor=None if link or paging.parts else cursor,
        parts=[_value_at(source, response, data) for _, source in paging.parts],
        names_next=any(v and re.fullmatch(_CURSOR_PART, n) for n, v in members),
        ends=has_place and not (link or cursor or "next" in relations),
        total=_number(
            dig(data, *paging.total) if paging.total else None,
            # `count` is as often the size of this page.
            *(v for n, v in totals if (_number(v) or 0) >= count + (n == "count")),
        ),
        pages=_number(
            dig(data, *paging.pages) if paging.pages else None,
            *(value for _, value in _named(members, "pages")),
        ),
        position=_number(*(v for n, v in members if re.fullmatch(position, n))),
    )


def _members(data: Any, items: Sequence[str], depth: int) -> Iterator[tuple[str, Any]]:
    """The members beside the items, and those of objects such as `meta`."""
    if not is_object(data):
        return
    inside = {name: value for name, value in data.items() if [name] != list(items)}
    yield from ((squashed(name), value) for name, value in inside.items())
    for name, value in inside.items():
        if items and name == items[0]:
            yield from _members(value, items[1:], depth)
        elif is_array(value) and re.search("links?$", name.lower()):
            for each in value:
                if (dig(each, "rel") or dig(each, "relation")) == "next":
                    yield "nextlink", each
        elif depth > 1 and re.fullmatch(NAMES["holder"], squashed(name)):
            yield from _members(value, (), depth - 1)


def _headers(response: httpx2.Response) -> Iterator[tuple[str, Any]]:
    for name, value in response.headers.items():
        yield re.sub(_HEADER_PREFIX, "", squashed(name)), value
    if found := re.fullmatch(_ITEM_RANGE, response.headers.get("content-range", "")):
        yield "total", found[2]


def _named(members: _Members, kind: str) -> _Members:
    return [each for each in members if re.fullmatch(NAMES[kind], each[0])]


def _link_header(response: httpx2.Response) -> dict[str, str]:
    """The Link headers by relation. httpx2's own cuts a URL short at a semicolon."""
    found: dict[str, str] = {}
    for target, text in re.findall(_LINK, response.headers.get("link", "")):
        parts = reversed(re.findall(_LINK_PARAMETER, text))
        parameters = {name.lower(): quoted or bare for name, quoted, bare in parts}
        # A link with an anchor is about another resource (RFC 8288, 3.2).
        if not parameters.get("anchor"):
            for relation in parameters.get("rel", "").lower().split():
                found.setdefault(relation, target.strip())
    return found


def _declared_next(paging: Paging, response: httpx2.Response, data: Any) -> Any:
    if paging.header:
        return response.headers.get(paging.header)
    in_body = paging.next and paging.style in ("link", "cursor")
    return dig(data, *paging.next) if in_body else None


def _value_at(place: Sequence[str], response: httpx2.Response, data: Any) -> Any:
    is_header = place[0] == "header"
    value = response.headers.get(place[1]) if is_header else dig(data, *place[1:])
    return None if value == "" else value


def _url_in(value: Any) -> str | None:
    """The URL that a value is, or that a link object holds."""
    if is_object(value):
        held = (value.get(name) for name in ("href", "url", "uri", "link"))
        return next((each for each in held if each and isinstance(each, str)), None)
    return value if isinstance(value, str) and re.match(_URL, value) else None


def _more(declared: Any, members: _Members) -> bool | None:
    if declared is not None:
        return bool(declared) and str(declared).lower() not in ("false", "0")
    for kind, goes_on in (("more", "true"), ("last", "false")):
        for name, value in _named(members, kind):
            text = str(value).lower()
            # `truncated: false` may be about something else than the list.
            if text in ("true", "false") and (name, text) != ("truncated", "false"):
                return text == goes_on
    return None


def _has_prices(members: _Members) -> bool:
    """Whether `total` is a sum of money, as in a cart."""
    return any(name in ("currency", "subtotal", "tax") for name, _ in members)


def _number(*values: Any) -> int | None:
    """The first value that is a whole number, or the text of one."""
    numbers = (v for v in map(str, values) if re.fullmatch(r"[0-9]{1,18}", v))
    return next(map(int, numbers), None)
