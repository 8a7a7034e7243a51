"""Builds the request for a later page from the first call."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import httpx2

from . import urls
from .exchange import follow
from .media import dig
from .operation import Operation, Paging, Param
from .page_info import COUNTERS, squashed
from .page_items import put
from .request import Arguments, Outgoing, path_names, path_values, prepare


class PageRequests:
    """The first call of a list, and the requests that continue it."""

    def __init__(self, first: Outgoing, arguments: Arguments) -> None:
        self.first = first
        self.paging = first.operation.paging or Paging("link")
        # The client's `query` may say where to start, and must then not say it again.
        query = dict(arguments.get("query", {}))
        query |= {n: v for n, v in first.options.query.items() if query.get(n) is None}
        self.arguments = arguments.copy()
        self.arguments["query"] = query

    def given(self, place: Sequence[str]) -> Any:
        """What the first call gave for a parameter or body property."""
        return dig(self._values(self.arguments, place), *place[1:]) if place else None

    def backwards(self) -> Sequence[str]:
        """The parameter, if the call gave one, that reads the list towards its start."""
        query = self.arguments.get("query", {})
        names = (n for n in query if squashed(n) in ("endingbefore", "beforeid"))
        return next((("query", n) for n in names if query[n] is not None), ())

    def with_values(self, *changes: tuple[Sequence[str], object]) -> Outgoing:
        """The first call again, with another cursor, offset or page number at a place."""
        arguments: Any = dict(self.arguments)
        for place, value in changes:
            values = self._values(arguments, place)
            if self.paging.style in ("cursor", "last_item") and place[0] == "query":
                # A page number said where to start. Beside a cursor it would skip again.
                counters = [n for n in values if re.fullmatch(COUNTERS, squashed(n))]
                values = {n: v for n, v in values.items() if n not in counters}
            keyword = "headers" if place[0] == "header" else place[0]
            arguments[keyword] = put(values, place[1:], value)
        options = replace(self.first.options, query={})
        return prepare(options, self.first.operation, arguments)

    def _values(self, arguments: Arguments, place: Sequence[str]) -> Any:
        """A call's query, headers or body, as plain data where `place` leads."""
        from . import codec

        if place[0] == "body":
            body = self.first.operation.body
            return codec.encode_form(arguments.get("body"), body.type if body else None)
        values = dict(
            arguments.get("query", {})
            if place[0] == "query"
            else arguments.get("headers", {})
        )
        if len(place) > 2:
            values[place[1]] = codec.encode(values.get(place[1]))
        return values

    def by_link(self, response: httpx2.Response, link: str, as_uri: bool) -> Outgoing:
        """The request that a next link asks for."""
        first = self.first
        if self.paging.operation is not None and not as_uri:
            return self._by_operation(self.paging.operation, response, link)
        url = self._versioned(follow(first, response, link, as_uri=as_uri))
        if self.paging.resend and url.path.rstrip("/") == first.url.path.rstrip("/"):
            # Keeping the first query means that a delete never loses its filters.
            pairs = urls.overlaid(urls.pairs_of(first.url), urls.pairs_of(url))
            return first._replace(url=urls.with_pairs(first.url, pairs))
        return first.get(url)

    def _versioned(self, url: httpx2.URL) -> httpx2.URL:
        """Azure's links may lack `api-version`, or name another than the client's."""
        ours = [pair for pair in urls.pairs_of(self.first.url) if _is_version(pair)]
        if not ours:
            return url
        pairs = [ours[0] if _is_version(pair) else pair for pair in urls.pairs_of(url)]
        return urls.with_pairs(url, pairs if ours[0] in pairs else [*pairs, ours[0]])

    def _by_operation(
        self, operation: Operation, response: httpx2.Response, link: str
    ) -> Outgoing:
        """Azure's `operationName`, whose link may be only a piece of a URL."""
        values = path_values(self.first.operation, self.arguments)
        names = path_names(operation)
        unknown = [name for name in names if name not in values]
        slot = "nextLink" if "nextLink" in names else next(iter(unknown), None)
        path, _, query = link.partition("?")
        whole = "://" in path or not path
        if slot is not None:
            values[slot] = "-" if whole else path
            params = [*operation.params, Param("path", slot, escape="none")]
            operation = operation._replace(params=params)
        keeps = self.paging.keeps
        given = self.arguments.get("query", {})
        arguments = self.arguments.copy()
        arguments["path"] = [values.get(name) for name in names]
        arguments["query"] = {n: given[n] for n in given if keeps is None or n in keeps}
        if operation.body is None:
            arguments["body"] = None
        request = prepare(self.first.options, operation, arguments)
        if slot is None:
            return request
        url = follow(self.first, response, link) if whole else request.url
        theirs = (
            urls.pairs_of(follow(self.first, response, f"?{query}")) if query else []
        )
        pairs = urls.overlaid(urls.pairs_of(request.url), theirs)
        return request._replace(url=self._versioned(urls.with_pairs(url, pairs)))


def _is_version(pair: str) -> bool:
    return urls.name_of(pair).lower() == "api-version"
