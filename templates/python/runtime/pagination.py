"""Decides after each page whether a list goes on, and how.

The spec's word on paging is a starting point, and the answer has the last word. A list
that shows more than can be fetched raises.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

import httpx2

from .errors import UnexpectedResponseError
from .media import dig
from .page_info import COUNTERS, PageInfo, page_info, squashed
from .page_items import are_unique, is_error, items_in, keys_of
from .page_requests import PageRequests
from .request import Outgoing
from .responses import api_error, json_of

_NO_LIST = "The response holds no list."
NO_WAY = "There are more items, but no way to them."
_REPEATED = "The next page is one that was already read."


def paging_error(first: Outgoing, response: httpx2.Response, cause: str) -> Exception:
    """The error for a list that cannot be finished. It names the setting to change."""
    operation = f"{first.operation.method} {first.operation.path}"
    remark = (
        f"{cause} If the list is paged in another way, or not at all, say so under "
        f"`operations: {operation}: paging` in fluentgen.yaml."
    )
    return api_error(first, response, UnexpectedResponseError, remark)


class PageReader:
    """One pass over a list. Call `read` and `next_request` in turn."""

    def __init__(self, requests: PageRequests) -> None:
        self._requests = requests
        self._first = requests.first
        self._paging = paging = requests.paging
        self._deletes = self._first.method == "DELETE"
        self._numbered = paging.style in ("offset", "page")
        self._sent = self._given = requests.given(paging.send)
        """The cursor, offset or page number of the latest request."""
        self._seen = {str(self._first.url), str(self._given)}
        self._items: Sequence[Any] = ()
        self._longest = self._item_count = self._page_count = self._total = 0
        self._led = False
        """An earlier page gave a link or a cursor, so a page with none is the last."""
        self._promised = False
        """The page before showed that there is more."""
        self._flagged = False
        """The latest page has a flag that says so."""
        self._repeats = False
        self._stalls = False
        """The latest two pages were empty."""
        self._response: httpx2.Response
        self.data: Any = None
        """The latest page's body."""

    def read(self, response: httpx2.Response) -> Sequence[Any] | None:
        """The items of a page; None if it only repeats the page before."""
        self._response = response
        self.data = json_of(response, response.content.strip() or None)
        items = items_in(self._paging, self.data)
        failed = isinstance(self.data, bytes) or is_error(self.data)
        if self._deletes and not (self._page_count and failed):
            # The answer to a delete need not list what went.
            items = items or ()
        elif self.data is None and self._promised and response.status_code != 204:
            items = None
        if items is None:
            raise self._error(_NO_LIST)
        earlier, self._items = self._items, items
        self._repeats = self._is_repeat(earlier, items)
        if self._repeats:
            return None
        self._stalls = self._page_count > 0 and not (earlier or items)
        if not self._page_count:
            self._count_skipped(len(items))
        self._longest = max(self._longest, len(items))
        self._item_count += len(items)
        self._page_count += 1
        return items

    def _count_skipped(self, size: int) -> None:
        """Count what lies before the offset or page that the call gave, at the least."""
        if self._numbered and str(self._given).isdecimal():
            if self._paging.style == "offset":
                self._item_count = max(int(self._given) - self._paging.first, 0)
            else:
                self._page_count = max(int(self._given) - 1, 0)
                self._item_count = self._page_count * size

    def _is_repeat(self, earlier: Sequence[Any], items: Sequence[Any]) -> bool:
        """Whether a page is the one before again. Raises if that hides the rest."""
        unled = self._numbered or self._paging.style == "last_item" or self._deletes
        if self._led or not (unled and earlier and items):
            return False
        before, now = keys_of(earlier), keys_of(items)
        if self._paging.style == "page" and self._sent == 1:
            # Pages count from 1, so the first request had this page already.
            return before[0] in now if are_unique(items) else before == now
        if self._paging.style == "last_item" and before != now and {*before} & {*now}:
            raise self._error(_REPEATED)
        if before != now:
            return False
        # The service ignores the position, or holds it to its last page.
        is_short = len(items) < self._longest
        size = self._requests.given(self._paging.size)
        is_cut = self._page_count == 1 and str(size) == str(len(items))
        if self._promised or is_cut or not (is_short or are_unique(items)):
            raise self._error(_REPEATED)
        return True

    def next_request(self) -> Outgoing | None:
        """The request for the next page, or None after the last."""
        paging, response = self._paging, self._response
        if self._repeats:
            return self._at(2) if paging.style == "page" and self._sent == 1 else None
        info = page_info(paging, response, self.data, len(self._items), self._sent)
        if paging.style == "single" or info.more is False:
            return None
        self._flagged = bool(info.more)
        link = None
        if text := info.link or info.header_link:
            link = self._requests.by_link(response, text, as_uri=not info.link)
        counts_more = self._counts_more(info)
        self._promised = bool(info.more or link or info.cursor or counts_more)
        if self._numbered:
            return self._next_numbered(info, link, counts_more)
        return self._next_marked(info, link, counts_more)

    def _counts_more(self, info: PageInfo) -> bool | None:
        """What the totals say: more, no more, or nothing."""
        says = []
        if info.total is not None:
            self._total = max(self._total, info.total)
            # A total that was passed is an estimate, or counts something else.
            if self._total >= self._item_count:
                says.append(self._total > self._item_count and bool(self._items))
        if info.pages is not None and self._paging.style != "offset":
            says.append(info.pages > self._page_count)
        return any(says) if says and not self._deletes else None

    def _next_numbered(
        self, info: PageInfo, link: Outgoing | None, counts_more: bool | None
    ) -> Outgoing | None:
        by_offset = self._paging.style == "offset"
        if not str(self._sent).isdecimal():
            # The page may know better than the spec where counting starts. A page
            # too early is seen as a repeat.
            is_told = info.position == (1 if by_offset else 0)
            self._sent = info.position if is_told else self._paging.first
        self._sent = int(str(self._sent)) + (len(self._items) if by_offset else 1)
        if link is not None and self._is_trusted(link):
            return self._follow(link, info)
        if link is not None and (number := self._number_in(link)) is not None:
            self._led = True
            return self._once(link.url, self._at(number))
        if link is None and not info.more:
            said_last = info.ends or counts_more is False or not self._items
            if self._led or (said_last and not self._promised):
                return None
        if not self._items and (by_offset or (self._stalls and not counts_more)):
            raise self._error(NO_WAY)
        return self._at(self._sent)

    def _next_marked(
        self, info: PageInfo, link: Outgoing | None, counts_more: bool | None
    ) -> Outgoing | None:
        """For lists that go on by a link, a cursor or the last item."""
        paging = self._paging
        by_item = paging.style == "last_item"
        declared = not by_item and bool(paging.next or paging.header)
        said_last = not info.more and (declared or self._led or info.ends)
        if any(info.parts):
            self._led = True
            places = (place for place, _ in paging.parts)
            values = zip(places, info.parts, strict=True)
            return self._once(info.parts, self._requests.with_values(*values))
        if info.cursor is not None and paging.send:
            self._led = True
            # Some services count on for ever, past their last item.
            is_past = not (self._items or info.more) and self._counts(info.cursor)
            return None if is_past else self._after(paging.send, info.cursor)
        can_go_on = by_item and bool(self._items)
        if link is not None and (self._is_trusted(link) or not can_go_on):
            return self._follow(link, info)
        if can_go_on and (info.more or not (said_last or counts_more is False)):
            backwards = self._requests.backwards()
            key = dig(self._items[0 if backwards else -1], *paging.next)
            if key is None:
                raise self._error("The last item has no id to continue from.")
            return self._after(backwards or paging.send, key)
        if self._deletes and info.more and self._items:
            return self._first
        is_short = (info.names_next and counts_more is not False) or (
            counts_more and self._given is None
        )
        if info.more or info.cursor or (is_short and not said_last):
            raise self._error(NO_WAY)
        return None

    def _counts(self, cursor: object) -> bool:
        """Whether a cursor is only a page number or an offset."""
        is_counter = re.fullmatch(COUNTERS, squashed(self._paging.send[-1]))
        return bool(is_counter) and str(cursor).isdecimal()

    def _is_trusted(self, link: Outgoing) -> bool:
        """Gitea's links name its configured host, which need not be the client's."""
        return self._first.options.trusts(link.url, self._first.home)

    def _number_in(self, link: Outgoing) -> int | None:
        text = link.url.params.get(self._paging.send[-1], "")
        return int(text) if text.isdecimal() else None

    def _at(self, position: int) -> Outgoing:
        self._sent = position
        return self._requests.with_values((self._paging.send, position))

    def _after(self, place: Sequence[str], cursor: object) -> Outgoing | None:
        self._sent = cursor
        return self._once(cursor, self._requests.with_values((place, cursor)))

    def _follow(self, link: Outgoing, info: PageInfo) -> Outgoing | None:
        if self._deletes and link.method != "DELETE":
            raise self._error(NO_WAY)
        self._led = True
        return self._once(info.link if self._paging.operation else link.url, link)

    def _once(self, marker: object, request: Outgoing) -> Outgoing | None:
        """`request`, unless its link or cursor has been used before."""
        if str(marker) not in self._seen:
            self._seen.add(str(marker))
            return request
        if self._items or self._flagged:
            raise self._error(_REPEATED)
        # A feed that has nothing new hands back the cursor that it was sent.
        return None

    def _error(self, cause: str) -> Exception:
        return paging_error(self._first, self._response, cause)
