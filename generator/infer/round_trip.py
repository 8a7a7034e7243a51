"""Whether what is read from a service can be written back to it."""

from __future__ import annotations

from collections.abc import Container, Iterator

from ..core.words import singular, squashed, words
from ..model.api import Api
from ..model.types import (
    Constant,
    Field,
    ListOf,
    MapOf,
    ObjectType,
    Primitive,
    Type,
    UnionOf,
)
from . import answers
from .tree import FieldPath

_DEEPEST = 4


def can_go_back(api: Api, returned: Type, taken: Type) -> bool:
    """Whether JSON that was read as `returned` has the shape of a `taken`.

    GitHub's branch protection, for one, is read with objects and written with flags.
    """
    known: dict[tuple[Type, Type], bool] = {}

    def holds(ours: Type, theirs: Type) -> bool:
        pair = api.resolve(ours), api.resolve(theirs)
        if pair not in known:
            known[pair] = True  # For a schema that leads back to itself.
            known[pair] = Primitive.ANY in pair or compare(*pair)
        return known[pair]

    def compare(ours: Type, theirs: Type) -> bool:
        if isinstance(ours, UnionOf):
            return all(holds(each, theirs) for each in ours.members)
        if isinstance(theirs, UnionOf):
            return any(holds(ours, each) for each in theirs.members)
        if isinstance(ours, ListOf) and isinstance(theirs, ListOf):
            return holds(ours.item, theirs.item)
        if isinstance(ours, MapOf) and isinstance(theirs, MapOf):
            return holds(ours.value, theirs.value)
        source, target = api.object(ours), api.object(theirs)
        if not (source and target):
            return _shape(api, ours) == _shape(api, theirs)
        readable = {each.name: each.type for each in source.fields if each.on_read}
        taken = [each for each in target.fields if each.on_update]
        shared = [each for each in taken if each.name in readable]
        return all(holds(readable[each.name], each.type) for each in shared) and bool(
            shared or not (readable and taken)
        )

    return holds(returned, taken)


def unreadable_fields(
    api: Api, resource: list[ObjectType], body: list[ObjectType], above: FieldPath = ()
) -> Iterator[FieldPath]:
    """The fields of a body that the resource hides, or shows in another shape."""
    for taken in (each for holder in body for each in holder.fields if each.on_update):
        path = (*above, taken.name)
        same = [found for each in resource if (found := each.field(taken.name))]
        shown = [each.type for each in same if each.on_read]
        if not shown:
            if same or taken.secret:
                yield path
        elif not any(can_go_back(api, each, taken.type) for each in shown):
            ours, theirs = api.object(shown[0]), api.object(taken.type)
            inside = []
            if ours and theirs and len(path) < _DEEPEST:
                inside = list(unreadable_fields(api, [ours], [theirs], path))
            yield from inside or [path]


def source_of(
    api: Api, resource: list[ObjectType], taken: Field, siblings: Container[str]
) -> FieldPath:
    """Where a resource shows a field of a request's body; empty if nowhere.

    That may be under another spelling, or `owner.id` for `owner_id`. `siblings` are the
    names of the body's fields, which stand for themselves.
    """
    shown = [each for holder in resource for each in holder.fields if each.on_read]
    if any(each.name == taken.name for each in shown):
        return (taken.name,)
    *head, last = words(taken.name) or [""]
    owner = "".join(head) if last in ("id", "ids") else ""
    others = [each for each in shown if each.name not in siblings]
    for each in others:
        if squashed(each.name) == squashed(taken.name):
            return (each.name,) if can_go_back(api, each.type, taken.type) else ()
    for each in others:
        item = answers.item_of(api, each.type)
        holder = api.object(item or each.type)
        id_ = holder.field("id") if holder else None
        if (
            id_
            and owner
            and owner == squashed(singular(each.name) if item else each.name)
            and can_go_back(api, ListOf(id_.type) if item else id_.type, taken.type)
        ):
            return each.name, "id"
    return ()


def _shape(api: Api, type_: Type) -> str:
    """All scalars are alike: GitLab's spec calls a flag text where it is read."""
    type_ = answers.plain(api, type_)
    if isinstance(type_, Primitive | Constant):
        return "scalar"
    return "array" if isinstance(type_, ListOf) else "object"
