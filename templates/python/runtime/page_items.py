"""Finds the items in a page, and tells an empty page from an answer that is no page."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from typing import Any

from .media import dig, is_array, is_object
from .operation import Paging
from .page_info import is_about_paging, squashed

_ERRORS = r"errors?|err(or)?(code|message|msg)|fault|exception"
_NO_PAGE = r"message|msg|detail|id|name"
_ENVELOPE = (
    r"kind|object|apiversion|etag|ur[il]|href|self|ok|success|errors?|messages|warnings"
    r"|included|limit|offset|start|end|size|incompleteresults|requestid"
    r"|.*(total|count|page|next|prev|cursor|token|odata).*"
)
_NOTES = r"errors|warnings|links|included"
_IDS = ("id", "_id", "Id", "ID", "uuid", "gid", "sid")
_IDENTIFYING = r".*(id|name|key|slug|ur[il])"


def items_in(paging: Paging, data: Any) -> Sequence[Any] | None:
    """The items of a page, or None if `data` is an error or has another shape."""
    holder, value, name = None, data, ""
    for each in _path(paging, data):
        # A service may send the bare array where the spec wraps it.
        if is_object(value):
            holder, name = value, each
            value = value.get(each)
    if is_array(value) and value:
        return value
    if is_error(data) or not (value is None or is_array(value)):
        return None
    if holder is None or name in holder:
        return ()
    # Many services leave an empty array out. What is left must belong to a page.
    others = {n: v for n, v in holder.items() if not _belongs(paging, n)}
    foreign = any(
        value and (is_object(value) or is_array(value) or _is(_NO_PAGE, name))
        for name, value in others.items()
    )
    return None if foreign or (others and len(others) == len(holder)) else ()


def _path(paging: Paging, data: Any) -> Sequence[str]:
    """Where the items are. `*` stands for the one array that the page has."""
    if list(paging.items) != ["*"] or not is_object(data):
        return paging.items
    full = [n for n, v in data.items() if is_array(v) and v and not _is(_NOTES, n)]
    empty = [n for n, v in data.items() if v == [] and not _is(_NOTES, n)]
    names = full or empty[:1]
    return names if len(names) == 1 else paging.items


def _belongs(paging: Paging, name: str) -> bool:
    return name in paging.beside or is_about_paging(name) or _is(_ENVELOPE, name)


def _is(pattern: str, name: str) -> bool:
    return re.fullmatch(pattern, squashed(name)) is not None


def is_error(data: Any) -> bool:
    """Whether a body reports a failure, in one of the usual ways."""
    for name, value in data.items() if is_object(data) else ():
        text = str(value).lower()
        if (
            (_is(_ERRORS, name) and value and text not in ("0", "ok", "success"))
            or (_is("ok|success", name) and value is False)
            or (
                _is("status|code|statuscode|result", name)
                and re.fullmatch(r"error|fail(ed|ure)?|[45]\d\d", text)
            )
        ):
            return True
    return False


def keys_of(items: Sequence[Any]) -> list[str]:
    """A text for each item to compare it by: its id, or else all of it."""
    ids = (next(filter(None, (dig(item, n) for n in _IDS)), item) for item in items)
    return [json.dumps(each, default=str) for each in ids]


def are_unique(items: Sequence[Any]) -> bool:
    """Whether these are things that a list holds once, unlike measurements."""
    return len(set(keys_of(items))) == len(items) and all(
        isinstance(item, str)
        or (is_object(item) and any(_is(_IDENTIFYING, name) for name in item))
        for item in items
    )


def put(data: Any, names: Sequence[str], value: object) -> Any:
    """A copy of JSON data, with `value` where `names` lead. None is left out."""
    if not names:
        return value
    members = dict(data) if is_object(data) else {}
    members[names[0]] = put(members.get(names[0]), names[1:], value)
    if members[names[0]] is None:
        del members[names[0]]
    return members
