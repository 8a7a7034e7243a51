"""Turns one of Stainless's paging schemes into an operation's `paging` setting."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any, NamedTuple

from ..core.config import PagingSettings
from ..infer.paging import completed, explicit_paging
from ..model.api import Api
from ..model.operations import Operation

_STYLES = {
    "cursor": "cursor",
    "cursor_id": "last_item",
    "cursor_url": "link",
    "offset": "offset",
    "page_number": "page",
    "fake_page": "single",
}
_PARAMETERS = (
    "next_cursor_param next_cursor_id_param offset_count_param page_number_param"
)
_NOT_THE_POSITION = re.compile(r"limit|size|per_?page|count|max|before|prev", re.I)


class _Field(NamedTuple):
    path: str
    type: Any
    purpose: str
    header: str


def paging_for(
    api: Api, operation: Operation, scheme: dict[str, Any]
) -> dict[str, Any] | None:
    """None unless the operation has the parameters and fields that the scheme names."""
    settings = _settings(scheme)
    problems: list[str] = []

    def note(problem: str, fix: str) -> None:
        problems.append(problem)

    if not settings or not explicit_paging(api, operation, settings, warn=note):
        return None
    if problems:
        return None
    chosen = asdict(completed(api, operation, settings))
    return {key: value for key, value in chosen.items() if value not in ("", None)}


def _settings(scheme: dict[str, Any]) -> PagingSettings | None:
    if scheme["type"] not in _STYLES:
        return None
    style: Any = _STYLES[scheme["type"]]
    request = list(_fields(scheme.get("request", {})))
    response = list(_fields(scheme.get("response", {})))
    # Purposes may be left out where only one field can be meant.
    positions = [each for each in request if not _NOT_THE_POSITION.search(each.path)]
    parameter = _one(request, _PARAMETERS, positions)
    arrays = [each for each in response if each.type == "array"]
    texts = [
        each for each in response if each.type == "string" and "[]" not in each.path
    ]
    texts = [each for each in texts if not _NOT_THE_POSITION.search(each.path)]
    following = _Field("", "", "", "")
    if style in ("cursor", "link"):
        following = _one(response, "next_cursor_field cursor_url_field", texts)
    elif style == "last_item":
        following = _one(response, "cursor_item_id", [])
    flags = [each for each in response if re.search(r"has_?(more|next)", each.path)]
    return PagingSettings(
        style,
        items=_one(response, "items", arrays).path,
        next="" if following.header else following.path.rpartition("[].")[2],
        header=following.header,
        parameter="" if style in ("link", "single") else parameter.path,
        more=_one(response, "has_next_page", flags).path,
        total=_one(response, "offset_total_count_field", []).path,
        pages=_one(response, "total_page_count_field", []).path,
    )


def _fields(schemas: dict[str, Any], prefix: str = "") -> Iterator[_Field]:
    for name, schema in schemas.items():
        said = schema.get("x-stainless-pagination-property", {})
        path = "" if said.get("is_top_level_array") else prefix + name
        purpose, header = said.get("purpose", ""), said.get("from_header", "")
        yield _Field(path, schema.get("type"), purpose, header)
        yield from _fields(schema.get("properties", {}), f"{path}.")
        yield from _fields(schema.get("items", {}).get("properties", {}), f"{path}[].")


def _one(fields: list[_Field], purposes: str, likely: list[_Field]) -> _Field:
    """The field with one of `purposes`, else the only `likely` one, else a blank."""
    found = [each for each in fields if each.purpose in purposes.split()] or likely
    return found[0] if len(found) == 1 else _Field("", "", "", "")
