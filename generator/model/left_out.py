"""Takes the operations that a hint leaves out from an API."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace

from .api import Api
from .operations import Operation
from .types import (
    AliasType,
    Definition,
    EnumType,
    ListOf,
    MapOf,
    Named,
    ObjectType,
    Type,
    UnionOf,
)


def without_left_out(api: Api, released: Collection[str]) -> Api:
    """The `released` operations stay, since users already call them."""
    pageable = (each.pageable for each in api.operations.values())
    needed = {each.next_operation for each in pageable if each}
    gone = api.hints.left_out.keys() - set(released) - needed
    if not gone:
        return api
    operations = {k: each for k, each in api.operations.items() if k not in gone}
    # Their unnamed types go too, but for those that something else shares.
    kept = {id_ for id_, each in api.types.items() if each.owner not in gone}
    pending = [type_ for id_ in kept for type_ in _parts(api.types[id_])]
    pending += [type_ for each in operations.values() for type_ in _messages(each)]
    pending += [each.type for hook in api.webhooks for each in hook.payloads]
    while pending:
        match pending.pop():
            case Named(id_) if id_ not in kept:
                kept.add(id_)
                pending += _parts(api.types[id_])
            case UnionOf(members):
                pending += members
            case ListOf(inner) | MapOf(inner):
                pending.append(inner)
    types = {id_: each for id_, each in api.types.items() if id_ in kept}
    return replace(api, operations=operations, types=types)


def _parts(definition: Definition) -> Iterator[Type]:
    if not isinstance(definition, EnumType) and definition.discriminator:
        yield from (Named(id_) for _, id_ in definition.discriminator.mapping)
    if isinstance(definition, AliasType):
        yield definition.target
    elif isinstance(definition, ObjectType):
        yield from (each.type for each in definition.fields)
        yield from map(Named, definition.bases)
        yield from filter(None, [definition.extra])


def _messages(operation: Operation) -> Iterator[Type]:
    yield from (each.type for each in operation.parameters)
    yield from (
        each.type for each in (operation.body.contents if operation.body else ())
    )
    for response in operation.responses:
        yield from (each.type for each in response.contents)
        yield from (each.type for each in response.headers)
