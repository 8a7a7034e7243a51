"""Turns Speakeasy's and Fern's paging hints into fluentgen's own paging settings.

Both functions raise `ValueError` for a hint that the settings cannot express.
"""

from __future__ import annotations

import re
from typing import Any

from ..core.config import PagingSettings
from ..core.words import words

_QUOTED = re.compile(r"""\[['"]([^'"]*)['"]]""")
_LAST_ITEM = re.compile(r"(.*)\[(?:-1:?|\(@\.length ?- ?1\))]\.(.+)")


def speakeasy_paging(hint: dict[str, Any]) -> PagingSettings:
    inputs = {each["type"]: each["name"] for each in hint.get("inputs", ())}
    outputs = hint["outputs"]
    items = _dotted(outputs.get("results", ""))
    if hint["type"] == "url":
        return PagingSettings("link", items, _dotted(_needed(outputs, "nextUrl")))
    if hint["type"] == "cursor":
        return _cursor(items, _needed(outputs, "nextCursor"), _needed(inputs, "cursor"))
    if "offset" in inputs:
        return PagingSettings("offset", items, parameter=inputs["offset"])
    pages = _dotted(outputs.get("numPages", ""))
    return PagingSettings("page", items, parameter=_needed(inputs, "page"), pages=pages)


def fern_paging(hint: dict[str, Any]) -> PagingSettings:
    items = _dotted(_needed(hint, "results"))
    if link := hint.get("next_uri") or hint.get("next_path"):
        return PagingSettings("link", items, _dotted(link))
    if "offset" not in hint:
        parameter = _dotted(_needed(hint, "cursor"))
        return _cursor(items, _needed(hint, "next_cursor"), parameter)
    parameter = _dotted(hint["offset"])
    more = _dotted(hint.get("has-next-page", ""))
    # Fern's `offset` may count pages or items; `step` is a weaker sign than its name.
    said = set(words(parameter.rpartition(".")[2]))
    if said & {"offset", "skip", "start"} or ("step" in hint and "page" not in said):
        return PagingSettings("offset", items, parameter=parameter, more=more)
    return PagingSettings("page", items, parameter=parameter, more=more)


def _cursor(items: str, source: str, parameter: str) -> PagingSettings:
    if last := _LAST_ITEM.fullmatch(source):
        return PagingSettings("last_item", _dotted(last[1]), last[2], parameter)
    return PagingSettings("cursor", items, _dotted(source), parameter)


def _needed(hint: dict[str, str], key: str) -> str:
    if key not in hint:
        raise ValueError(f"it does not say which is the `{key}`")
    return hint[key]


def _dotted(expression: str) -> str:
    """`$.page.rows` and `$response.page.rows` are `page.rows`."""
    path = _QUOTED.sub(r".\1", expression.removesuffix("[*]"))
    path = re.sub(r"^\$(request|response)?\.?", "", path)
    if "*" in path or ".." in expression or re.search(r"\[[-\d?(]", path):
        raise ValueError(f"`{expression}` is no plain path to one field")
    return path
