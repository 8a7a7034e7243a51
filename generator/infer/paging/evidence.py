"""Collects what an operation takes and gives that may have to do with paging."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ...core.words import squashed
from ...model.api import Api
from ...model.operations import Operation, Parameter
from ...model.types import Facets, Field, Primitive, Type, UnionOf
from .. import answers
from ..tree import FieldPath
from .vocabulary import ANSWER, REQUEST

_HEADER_PREFIX = re.compile(r"^x(ms|wp|pagination)?")
_PARAMETER_HOLDERS = re.compile(r"pag.*|options|params|parameters|query|cursor")


class Slot(NamedTuple):
    """A parameter, a header, or a field of a request or an answer."""

    place: FieldPath
    """`query`, `header` or `body`, and the wire names that lead to it from there."""
    name: str
    """What it is matched by: lower case, without punctuation."""
    types: frozenset[Type]
    description: str
    facets: Facets
    deprecated: bool

    @property
    def label(self) -> str:
        return f"`{'.'.join(self.place[1:])}`"

    @property
    def is_number(self) -> bool:
        return not self.types.isdisjoint((Primitive.INTEGER, Primitive.NUMBER))

    @property
    def is_text(self) -> bool:
        return not self.types.isdisjoint((Primitive.STRING, Primitive.ANY))

    @property
    def is_flag(self) -> bool:
        return Primitive.BOOLEAN in self.types

    def takes(self, kind: str) -> bool:
        """Whether it has a name of this kind in the vocabulary of requests."""
        return _matches(REQUEST[kind], self.name)

    def says(self, kind: str) -> bool:
        """Whether it has a name of this kind in the vocabulary of answers."""
        return _matches(ANSWER[kind], self.name)


@cache
def _matches(pattern: str, name: str) -> bool:
    return re.fullmatch(pattern, name) is not None


def _slot(api: Api, place: FieldPath, source: Field | Parameter, name: str) -> Slot:
    resolved = api.resolve(source.type)
    options = resolved.members if isinstance(resolved, UnionOf) else (resolved,)
    text = " ".join(source.doc).strip()
    deprecated = source.deprecated or text.lower().startswith("deprecated")
    types = frozenset(answers.plain(api, api.resolve(each)) for each in options)
    return Slot(place, name, types, text, source.facets, deprecated)


def _header_name(name: str) -> str:
    return _HEADER_PREFIX.sub("", squashed(name))


def inputs_of(api: Api, operation: Operation, *, all_: bool = False) -> list[Slot]:
    """What a call can send. Without `all_`, only objects about paging are opened."""
    tops: list[tuple[FieldPath, Field | Parameter]] = [
        ((each.location, each.name), each)
        for each in operation.parameters
        if each.location in ("query", "header") and (all_ or not each.on_client)
    ]
    if operation.body:
        fields = answers.nested_fields(api, operation.body.contents[0].type, 1)
        tops += [(("body", *path), each) for path, each in fields]
    found = []
    for place, source in tops:
        name = (_header_name if place[0] == "header" else squashed)(source.name)
        found.append(_slot(api, place, source, name))
        if all_ or _PARAMETER_HOLDERS.fullmatch(name):
            # `page: {number}` is read like `page[number]`.
            prefix = name if name in ("page", "pagination") else ""
            for path, each in answers.nested_fields(api, source.type, 1 + 2 * all_):
                inner = prefix + squashed(each.name)
                found.append(_slot(api, (*place, *path), each, inner))
    return found


def outputs_of(api: Api, operation: Operation, items: FieldPath) -> list[Slot]:
    """What the answer holds beside the array at `items`, its headers included."""
    result = answers.result_of(operation)
    found = list(_fields(api, result, ("body",), items, 3)) if result else []
    return found + [
        _slot(api, ("header", header.name), header, _header_name(header.name))
        for response in operation.successes
        for header in response.headers
    ]


def _fields(
    api: Api, holder: Type, place: FieldPath, items: FieldPath, depth: int
) -> Iterator[Slot]:
    fields = [each for _, each in answers.nested_fields(api, holder, 1)]
    # The `after` in `next: {after}` is read like `next_after`.
    prefix = "next" if squashed(place[-1]) in ("next", "nextpage") else ""
    slots = [
        (each, _slot(api, (*place, each.name), each, prefix + squashed(each.name)))
        for each in fields
        if (each.name,) != items
    ]
    yield from (slot for _, slot in slots)
    for each, slot in slots:
        if (each.name,) == items[:1]:
            yield from _fields(api, each.type, slot.place, items[1:], depth)
        elif depth > 1 and (
            slot.says("holder") or "pag" in slot.name or slot.says("next")
        ):
            yield from _fields(api, each.type, slot.place, (), depth - 1)
