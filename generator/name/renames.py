"""Recognises the schemas that a spec renamed, and carries the lock over to them.

A schema's name is not on the wire, so a type is known again by where it is used and by
the wire names of its members.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

from ..core.lock import Lock, Table
from ..model.api import Api
from ..model.types import (
    AliasType,
    Definition,
    EnumType,
    ListOf,
    MapOf,
    Named,
    ObjectType,
    Primitive,
    Type,
    UnionOf,
)
from ..plan.builders import TAKES_IDS, UPDATE_CHILDREN, partial_id
from .letter_case import with_paths_respelled
from .names import BUILDERS, MODELS, fields_of, setters_of
from .siblings import unique_pairs, with_operations_followed

USES = "uses"
"""The table of `Lock.sources` with one place where each type is used."""


def one_use_each(api: Api, lock: Lock) -> dict[str, str]:
    """A use that the lock has comes first, so that other changes leave its line alone."""
    locked = lock.sources.get(USES, {})
    of_gone = {use for id_, use in locked.items() if id_ not in api.types}
    uses: dict[str, str] = {}
    for id_, use in _named_uses(api):
        is_known = use == locked[id_] if id_ in locked else use in of_gone
        if id_ not in uses or is_known:
            uses[id_] = use
    return uses


def _named_uses(api: Api) -> Iterator[tuple[str, str]]:
    for type_, use in _uses(api):
        pending = [type_]
        while pending:
            each = pending.pop()
            if isinstance(each, Named):
                yield each.id, use
            elif isinstance(each, UnionOf):
                pending.extend(each.members)
            elif isinstance(each, ListOf):
                pending.append(each.item)
            elif isinstance(each, MapOf):
                pending.append(each.value)


def _uses(api: Api) -> Iterator[tuple[Type, str]]:
    for operation in api.operations.values():
        for content in operation.body.contents if operation.body else ():
            yield content.type, f"body of {operation.id}"
        for response in operation.responses:
            for content in response.contents:
                yield content.type, f"{response.status} of {operation.id}"
        for parameter in operation.parameters:
            yield parameter.type, f"{parameter.id} of {operation.id}"
    for definition in api.types.values():
        if isinstance(definition, ObjectType):
            for field in definition.fields:
                if not isinstance(field.type, Primitive):
                    yield field.type, f"{field.name} of {definition.id}"
        elif isinstance(definition, AliasType):
            yield definition.target, f"part of {definition.id}"


def member_ids(definition: Definition) -> list[str]:
    if isinstance(definition, ObjectType):
        return [field.name for field in definition.fields]
    if isinstance(definition, EnumType):
        return [str(each.value) for each in definition.values]
    return []


def find_renames(api: Api, lock: Lock) -> dict[str, str]:
    """The lock's id -> the spec's, for each type that is the same under a new id."""
    known = lock.names.get(MODELS, {})
    gone = {
        id_: frozenset(lock.names.get(fields_of(id_), ()))
        for id_ in known
        if id_ not in api.types
    }
    new = {
        id_: frozenset(member_ids(each))
        for id_, each in api.types.items()
        if id_ not in known
    }
    if not (gone and new):
        return {}
    uses = one_use_each(api, lock)
    renamed: dict[str, str] = {}

    def match(old_keys: Mapping[str, object], new_keys: Mapping[str, object]) -> bool:
        pairs = [
            (old, id_)
            for old, id_ in unique_pairs(old_keys, new_keys)
            if 2 * len(gone[old] & new[id_]) >= len(gone[old])
        ]
        for old, id_ in pairs:
            renamed[old] = id_
            del gone[old], new[id_]
        return bool(pairs)

    def use_now(old: str) -> str | None:
        return _use_now(lock, old, renamed)

    while (
        match(
            {k: (use_now(k), gone[k]) for k in gone},
            {k: (uses.get(k), new[k]) for k in new},
        )
        or match({k: use_now(k) for k in gone}, {k: uses.get(k) for k in new})
        # One member in common, an `id` perhaps, proves nothing.
        or match({k: v for k, v in gone.items() if len(v) > 1}, new)
    ):
        pass
    return renamed


def carried_over(api: Api, lock: Lock) -> Lock:
    """`lock`, as it applies to the operations and types that `api` has now."""
    lock = with_operations_followed(api, with_paths_respelled(api, lock))
    renamed = find_renames(api, lock)
    merged = _merged(api, lock, renamed)
    lock = _with_new_ids(lock, renamed)
    if not merged:
        return lock
    aliases = {k: merged.get(v, v) for k, v in lock.aliases.get(MODELS, {}).items()}
    aliases |= {lock.names[MODELS][old]: new for old, new in merged.items()}
    return replace(lock, aliases={**lock.aliases, MODELS: aliases})


def _merged(api: Api, lock: Lock, renamed: Mapping[str, str]) -> dict[str, str]:
    """Each type that is gone -> the one in its place, if that has all of its members.

    An unnamed schema was replaced by a `$ref`, say, or has grown equal to its neighbour.
    """
    gone = lock.names.get(MODELS, {}).keys() - api.types.keys() - renamed.keys()
    at: dict[str, set[str]] = defaultdict(set)
    for id_, use in _named_uses(api) if gone else ():
        at[use].add(id_)
    merged = {}
    for old in sorted(gone):
        members = lock.names.get(fields_of(old), {}).keys()
        match sorted(at[_use_now(lock, old, renamed) or ""]):
            case [new] if members and members <= set(member_ids(api.types[new])):
                merged[old] = new
    return merged


def _use_now(lock: Lock, old: str, renamed: Mapping[str, str]) -> str | None:
    place, _, owner = lock.sources.get(USES, {}).get(old, "").partition(" of ")
    return f"{place} of {renamed.get(owner, owner)}" if owner else None


def _with_new_ids(lock: Lock, renamed: Mapping[str, str]) -> Lock:
    """`lock`, speaking of renamed types by their new ids."""
    if not renamed:
        return lock
    renamed = {**renamed, **{partial_id(k): partial_id(v) for k, v in renamed.items()}}
    scopes = {
        scope_of(old): scope_of(new)
        for old, new in renamed.items()
        for scope_of in (fields_of, setters_of)
    }

    def new_id(scope: str, id_: str) -> str:
        if scope not in (MODELS, BUILDERS):
            return id_
        builder, needs, stage = id_.partition(" needs ")
        return renamed.get(id_) or renamed.get(builder, builder) + needs + stage

    def by_id(table: Table) -> Table:
        return {
            scopes.get(scope, scope): {new_id(scope, k): v for k, v in entries.items()}
            for scope, entries in table.items()
        }

    return replace(
        lock,
        names=by_id(lock.names),
        sources=by_id(lock.sources),
        aliases={
            scopes.get(scope, scope): {k: new_id(scope, v) for k, v in entries.items()}
            for scope, entries in lock.aliases.items()
        },
        tree={
            name: (
                {renamed.get(k, k): v for k, v in entries.items()}
                if name in (TAKES_IDS, UPDATE_CHILDREN)
                else entries
            )
            for name, entries in lock.tree.items()
        },
        stages={renamed.get(id_, id_): order for id_, order in lock.stages.items()},
    )
