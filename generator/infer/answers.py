"""What an operation's answer looks like: a list, one object, or an envelope."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from ..core.words import singular, squashed
from ..model.api import Api
from ..model.operations import Format, Operation
from ..model.types import (
    EnumType,
    Field,
    ListOf,
    Named,
    ObjectType,
    Primitive,
    Type,
    UnionOf,
    union,
)
from .tree import FieldPath

_KEYS = (
    Primitive.STRING,
    Primitive.INTEGER,
    Primitive.NUMBER,
    Primitive.DATE,
    Primitive.DATE_TIME,
)
_GENERIC_ONE = ("data", "result")
_STATUSES = ("status", "statuscode", "code", "message", "msg", "warning", "jsonapi")
_ABOUT_THE_ANSWER = set(
    "meta metadata links link pagination paging kind object apiversion etag url uri "
    "href self ok success error errors messages warnings included limit offset start end "
    "size hasmore incompleteresults requestid responsemetadata".split()
)
_ABOUT_PAGES = re.compile("total|count|page|next|prev|cursor|token|odata")
_ONLY_LOOKS_SO = re.compile("(ac|dis)count|countr|county|homepage|preview|prevent")


def result_of(operation: Operation) -> Type | None:
    """The type of the main answer: the first success with a body."""
    if operation.long_running and operation.long_running.result:
        return operation.long_running.result
    for response in operation.successes:
        if response.contents:
            content = response.contents[0]
            return (
                None
                if content.format in (Format.EVENTS, Format.LINES)
                else content.type
            )
    return None


def objects_of(api: Api, type_: Type | None) -> list[ObjectType]:
    """The objects that `type_` can be; none if it can be anything else."""
    if definition := api.object(type_):
        return [definition]
    found: dict[str, ObjectType] = {}
    pending, seen = [] if type_ is None else [type_], set()
    while pending:
        resolved = api.resolve(pending.pop())
        if resolved in seen:
            continue
        seen.add(resolved)
        if isinstance(resolved, UnionOf):
            pending.extend(reversed(resolved.members))
        elif definition := api.object(resolved):
            found[definition.id] = definition
        else:
            return []
    return list(found.values())


def common_fields(api: Api, type_: Type | None) -> list[tuple[Field, ...]]:
    """The lifted fields that a value of `type_` has, whichever object it is."""
    objects = objects_of(api, type_)
    if len(objects) < 2:
        return list(api.lifted_fields(objects[0])) if objects else []
    common: list[tuple[Field, ...]] = []
    for first in objects[0].fields:
        same = [found for each in objects if (found := each.field(first.name))]
        if len(same) == len(objects):
            merged = replace(
                first,
                type=union(*(each.type for each in same)),
                required=all(each.required for each in same),
            )
            common.append((merged,))
    return common


def nested_fields(
    api: Api, type_: Type, depth: int
) -> Iterator[tuple[FieldPath, Field]]:
    """Every field that `type_` may have, down to `depth`; shallow ones first."""
    level: list[tuple[FieldPath, Type]] = [((), type_)]
    for _ in range(depth):
        below = []
        for path, holder in level:
            resolved = api.resolve(holder)
            options = resolved.members if isinstance(resolved, UnionOf) else (resolved,)
            for definition in filter(None, map(api.object, options)):
                for each in definition.fields:
                    yield (*path, each.name), each
                    below.append(((*path, each.name), each.type))
        level = below


def item_of(api: Api, type_: Type | None) -> Type | None:
    """What `type_` is a list of."""
    resolved = None if type_ is None else api.resolve(type_)
    return resolved.item if isinstance(resolved, ListOf) else None


def envelope_field(
    api: Api, type_: Type | None, word: str, *, with_status: bool = False
) -> Field | None:
    """The field that holds the resource, in an answer like `{"droplet": {...}}`.

    With `with_status`, fields such as `status` and `message` may stand beside it.
    """
    holder, found = api.object(type_), wrapped_field(api, type_, word)
    is_alone = holder and all(
        each is found
        or about_the_answer(each)
        or (with_status and squashed(each.name) in _STATUSES)
        for each in holder.fields
    )
    return found if is_alone else None


def wrapped_field(api: Api, type_: Type | None, word: str) -> Field | None:
    """The one object in `type_` that is called `data`, or after the resource."""
    holder = api.object(type_)
    found = [
        each
        for each in (holder.fields if holder else ())
        # DigitalOcean's `/account/keys/{id}` answers with `ssh_key`.
        if squashed(each.name) in _GENERIC_ONE
        or squashed(each.name).endswith(squashed(singular(word)))
        if not (each.flatten or about_the_answer(each)) and objects_of(api, each.type)
    ]
    return found[0] if len(found) == 1 else None


def is_scalar(api: Api, type_: Type) -> bool:
    """Whether a value of `type_` can be a key."""
    resolved = api.resolve(type_)
    options = resolved.members if isinstance(resolved, UnionOf) else (resolved,)
    return all(plain(api, api.resolve(each)) in _KEYS for each in options)


def about_the_answer(field: Field) -> bool:
    """Whether a field belongs to an envelope or a page, and not to the data in it."""
    name = squashed(field.name)
    return name in _ABOUT_THE_ANSWER or (
        _ABOUT_PAGES.search(name) is not None
        and not _ONLY_LOOKS_SO.search(name)
        and not isinstance(field.type, ListOf)
    )


def plain(api: Api, type_: Type) -> Type:
    """`type_`, or what it is an enum of."""
    definition = api.types[type_.id] if isinstance(type_, Named) else None
    return definition.base if isinstance(definition, EnumType) else type_
