"""Finds each next page of a list, in every style of paging."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

import httpx2

from . import tracking, urls
from .errors import UnexpectedResponseError
from .exchange import fetch, follow
from .flow import Flow
from .media import dig, is_array, is_object
from .operation import Operation, Paging, Param
from .paging import Page
from .request import Arguments, Outgoing, path_names, path_values, prepare
from .responses import api_error, json_of, result_of, typed

_PAGE_RELATIONS = {"next", "prev", "previous", "first", "last"}
_LINK = r'<([^>]*)>((?:"(?:[^"\\]|\\.)*"|[^,"<])*)'
_LINK_PARAMETER = r';\s*([^\s=;]+)\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^;]*))'


def links(response: httpx2.Response) -> dict[str, str]:
    """The Link headers by relation. httpx2's own cuts a URL short at a semicolon."""
    found: dict[str, str] = {}
    for target, parameters in re.findall(_LINK, response.headers.get("link", "")):
        for name, quoted, bare in re.findall(_LINK_PARAMETER, parameters):
            if name.lower() == "rel":
                for relation in (quoted or bare).lower().split():
                    found.setdefault(relation, target.strip())
    return found


class PageReader:
    """One pass over a list."""

    def __init__(self, first: Outgoing, arguments: Arguments) -> None:
        self._first = first
        self._arguments = arguments
        self._operation = first.operation
        self._paging = first.operation.paging or Paging("link")
        self._seen = {str(first.url)}
        self._position: int | None = None
        self._linked = False
        self._response: httpx2.Response | None = None
        self._data: Any = None
        self._items: Sequence[Any] = ()

    def next_page(self) -> Flow[Page[Any] | None]:
        polling = self._operation.polling
        if self._response is not None:
            request = self._next_request(self._response)
            if request is None:
                return None
            response = yield from fetch(request)
        elif polling is not None:
            response = yield from (yield from tracking.begin(self._first)).wait()
        else:
            response = yield from fetch(self._first)
        earlier = self._items
        self._read(response)
        counted = self._paging.style in ("offset", "page") and not self._linked
        if counted and earlier and earlier == self._items:
            # The server ignores the page number, or holds it to its last page.
            return None
        if polling is not None and polling.result is not None:
            body = typed(polling.result, self._data)
        else:
            body = result_of(self._operation, response)
        return Page(_typed_items(body, self._paging.items, self._items), body, response)

    def _read(self, response: httpx2.Response) -> None:
        self._response = response
        self._data = json_of(response, response.content or None)
        holder = self._data
        for name in self._paging.items:
            holder = holder.get(name) if is_object(holder) else holder
        if holder is not None and not is_array(holder):
            raise self._stuck(response, "The response holds no list.")
        self._items = holder or ()

    def _stuck(self, response: httpx2.Response, remark: str) -> Exception:
        return api_error(self._first, response, UnexpectedResponseError, remark)

    def _once(self, response: httpx2.Response, marker: object) -> None:
        if str(marker) in self._seen:
            raise self._stuck(response, "The next page is one that was already read.")
        self._seen.add(str(marker))

    def _next_request(self, response: httpx2.Response) -> Outgoing | None:
        paging = self._paging
        more = dig(self._data, *paging.more) if paging.more else None
        if paging.style == "single" or more in (False, "false"):
            return None
        if paging.style in ("offset", "page"):
            return self._next_counted(response)
        if paging.style == "last_item":
            request = (
                self._next_after_item(response) if more or not paging.more else None
            )
        elif not (paging.next and (marker := dig(self._data, *paging.next))):
            request = None
        elif paging.style == "cursor":
            request = self._with_cursor(response, paging.send, marker)
        elif isinstance(marker, str):
            request = self._next_by_link(response, marker)
        else:
            raise self._stuck(response, "The link to the next page is not text.")
        request = request or self._next_by_header(response)
        if request is None and more:
            raise self._stuck(response, "There are more items, but no way to them.")
        return request

    def _next_by_header(self, response: httpx2.Response) -> Outgoing | None:
        link = links(response).get("next")
        if not link:
            return None
        return self._get(response, follow(self._first, response, link, as_uri=True))

    def _next_by_link(self, response: httpx2.Response, link: str) -> Outgoing:
        if self._paging.operation is None:
            return self._get(response, follow(self._first, response, link))
        self._once(response, link)
        return self._continue_with(self._paging.operation, response, link)

    def _get(self, response: httpx2.Response, url: httpx2.URL) -> Outgoing:
        url = self._versioned(url)
        self._once(response, url)
        return self._first.get(url)

    def _versioned(self, url: httpx2.URL) -> httpx2.URL:
        """Azure's links may lack `api-version`, or name another than the client's."""
        ours = [pair for pair in urls.pairs_of(self._first.url) if _is_version(pair)]
        if not ours:
            return url
        pairs = [ours[0] if _is_version(pair) else pair for pair in urls.pairs_of(url)]
        return urls.with_pairs(url, pairs if ours[0] in pairs else [*pairs, ours[0]])

    def _continue_with(
        self, operation: Operation, response: httpx2.Response, link: str
    ) -> Outgoing:
        """Azure's `operationName`, whose link may be only a piece of a URL."""
        values, names = path_values(self._operation, self._arguments), path_names(
            operation
        )
        unknown = [name for name in names if name not in values]
        slot = "nextLink" if "nextLink" in names else next(iter(unknown), None)
        path, _, query = link.partition("?")
        whole = "://" in path or not path
        if slot is not None:
            values[slot] = "-" if whole else path
            params = [*operation.params, Param("path", slot, escape="none")]
            operation = operation._replace(params=params)
        keeps = self._paging.keeps
        given = self._arguments.get("query", {})
        arguments = self._arguments.copy()
        arguments["path"] = [values.get(name) for name in names]
        arguments["query"] = {n: given[n] for n in given if keeps is None or n in keeps}
        if operation.body is None:
            arguments["body"] = None
        request = prepare(self._first.options, operation, arguments)
        if slot is None:
            return request
        url = follow(self._first, response, link) if whole else request.url
        theirs = (
            urls.pairs_of(follow(self._first, response, f"?{query}")) if query else []
        )
        pairs = urls.overlaid(urls.pairs_of(request.url), theirs)
        return request._replace(url=self._versioned(urls.with_pairs(url, pairs)))

    def _next_after_item(self, response: httpx2.Response) -> Outgoing | None:
        send, index = self._paging.send, -1
        backwards = ("query", "ending_before")
        if send[-1] == "starting_after" and self._sent(backwards) is not None:
            # Stripe walks towards the start of a list when it is given this.
            send, index = backwards, 0
        if not self._items:
            return None
        cursor = dig(self._items[index], *self._paging.next)
        if cursor is None:
            raise self._stuck(response, "The last item has no id to continue from.")
        return self._with_cursor(response, send, cursor)

    def _next_counted(self, response: httpx2.Response) -> Outgoing | None:
        paging = self._paging
        if self._position is None:
            given = self._sent(paging.send)
            self._position = paging.first if given is None else int(given)
        self._position += len(self._items) if paging.style == "offset" else 1
        self._linked |= bool(links(response).keys() & _PAGE_RELATIONS)
        by_header = self._next_by_header(response)
        if by_header is not None:
            # Gitea's links name its configured host, which need not be the client's.
            if self._first.options.trusts(by_header.url, self._first.home):
                return by_header
        elif self._linked or not self._items:
            return None
        return self._with(paging.send, self._position)

    def _with_cursor(
        self, response: httpx2.Response, send: Sequence[str], cursor: object
    ) -> Outgoing:
        self._seen.add(str(self._sent(send)))
        self._once(response, cursor)
        return self._with(send, cursor)

    def _holder(self, place: str) -> Any:
        if place != "body":
            return self._arguments.get("query" if place == "query" else "headers")
        from . import codec

        body = self._operation.body
        return codec.encode_form(
            self._arguments.get("body"), body.type if body else None
        )

    def _sent(self, send: Sequence[str]) -> Any:
        """What the first call gave as its cursor, offset or page."""
        return dig(self._holder(send[0]), *send[1:])

    def _with(self, send: Sequence[str], value: object) -> Outgoing:
        """The first call again, with another cursor, offset or page."""
        arguments: Any = dict(self._arguments)
        keyword = "headers" if send[0] == "header" else send[0]
        arguments[keyword] = _put(self._holder(send[0]), send[1:], value)
        return prepare(self._first.options, self._operation, arguments)


def _is_version(pair: str) -> bool:
    return urls.name_of(pair).lower() == "api-version"


def _put(data: Any, names: Sequence[str], value: object) -> object:
    if not names:
        return value
    members: dict[str, object] = dict(data or ())
    members[names[0]] = _put(members.get(names[0]), names[1:], value)
    return members


def _typed_items(body: Any, names: Sequence[str], raw: Sequence[Any]) -> Sequence[Any]:
    """The items as the decoded body holds them."""
    from .fields import Record, contents

    for name in names:
        body = dig(contents(body) if isinstance(body, Record) else body, name)
    return body if is_array(body) else raw
