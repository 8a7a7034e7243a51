"""How the fake cuts each list into pages."""

from __future__ import annotations

from dataclasses import replace

from ..core.words import squashed
from ..infer.answers import item_of, result_of
from ..infer.paging import ANY_ARRAY, UNKNOWN
from ..infer.tree import Paging
from ..model.api import Api
from ..model.operations import Content, Format, Operation
from ..model.types import ListOf, Primitive
from .schemas import Data


def paging_of(api: Api, operation: Operation, paging: Paging) -> Data:
    numbers = {
        squashed(p.name): p.name
        for p in operation.parameters
        if p.location == "query" and api.resolve(p.type) is Primitive.INTEGER
    }
    if paging.style == "link" and not (paging.next or paging.header):
        if "page" in numbers:
            paging = replace(paging, style="page", send=("query", numbers["page"]))
        elif paging.rule == UNKNOWN and not paging.size:
            paging = replace(paging, style="single")
    if paging.operation and "{nextLink}" not in api.operations[paging.operation].path:
        # The operation for later pages is not told the link.
        paging = replace(paging, style="single")
    if paging.style == "cursor" and squashed("".join(paging.next[-1:])) == "lastid":
        paging = replace(paging, style="last_item", next=("id",))
    if paging.items == ANY_ARRAY:
        is_wrapped = api.object(result_of(operation)) is not None
        paging = replace(paging, items=("items",) if is_wrapped else ())
    data = {
        "style": paging.style,
        "items": paging.items,
        "next": paging.next,
        "header": paging.header,
        "send": paging.send,
        "other_parts": [source for _, source in paging.parts[1:]],
        "more": paging.more,
        "total": paging.total,
        "pages": paging.pages,
        "first": int(paging.style == "page") if paging.first is None else paging.first,
        "size": paging.size,
    }
    return {name: value for name, value in data.items() if value}


def with_list_declared(api: Api, operation: Operation, paging: Paging) -> Operation:
    """The operation with an array as its answer, if its spec leaves that array out."""
    result = result_of(operation)
    if paging_of(api, operation, paging).get("items") or item_of(api, result):
        return operation
    contents = (Content("application/json", Format.JSON, ListOf(paging.item)),)
    responses = tuple(
        replace(each, contents=contents) if each in operation.successes[:1] else each
        for each in operation.responses
    )
    return replace(operation, responses=responses)
