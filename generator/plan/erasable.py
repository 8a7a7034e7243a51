"""Finds the fields that an update could erase, because it cannot read them first."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from ..core.words import squashed
from ..infer import answers, binding
from ..infer.round_trip import source_of
from ..infer.tree import FieldPath, Member, Node
from ..infer.updates import Updating
from ..model.api import Api
from ..model.types import Field, ObjectType, Primitive

_DEEPEST = 4
_MOST_OBJECTS = 50
"""Limits the size of one descriptor. An object past it can only be set whole."""
_TRIMS = re.compile(r"\$?(fields|select|projection|view)\b", re.IGNORECASE)

_Shape = tuple[FieldPath, tuple[str, ...]]


def with_erasable_fields(
    api: Api, node: Node, body: list[ObjectType], updating: Updating
) -> Updating:
    """Adds `replaced` and `unshown`. `body` is what the update's builder fills."""
    if updating.wrapper:
        wrapper = body[0].field(updating.wrapper)
        body = answers.objects_of(api, wrapper.type if wrapper else None)
    resource = answers.objects_of(api, node.schema)
    is_read = updating.read is not None
    if is_read and updating.format == "body":
        # The GET shows all that there is to lose, and a command's fields are not in it.
        is_read = not _is_shown_deeper(api, resource, body)
    exempt = _exempt(api, node, body, updating)
    replaced: list[_Shape] = []
    if updating.format in ("put", "body") and not is_read:
        replaced += (((), names) for names in _variants(body, exempt))
    if updating.format in ("put", "body", "fields"):
        blind = updating.unreadable if is_read else ((),)
        replaced += _nested(api, body, blind) if blind else ()
    unshown = {
        path
        for member in ([] if updating.read else binding.witnesses(api, node))
        if member.binds is node and updating.format != "body"
        for path in _unshown(api, _shown_by(api, member), body, ())
        if path not in updating.unreadable and path[0] not in exempt
    }
    return replace(updating, replaced=tuple(replaced), unshown=tuple(sorted(unshown)))


def _erasable(holder: ObjectType) -> Iterator[Field]:
    """The fields that an update can set, except constants, which are always sent."""
    for each in holder.fields:
        if each.on_update and (each.client_default is None or each.presumed):
            yield each


def _exempt(
    api: Api, node: Node, body: list[ObjectType], updating: Updating
) -> set[str]:
    """What a PUT may leave out: the key, which is in the path, and passwords."""
    resource = answers.objects_of(api, node.schema)
    keys = {squashed(each.name) for each in node.keys}
    return {
        each.name
        for holder in body
        for each in holder.fields
        if squashed(each.name) in keys
        or (
            (not each.on_read or (each.name,) in updating.unreadable)
            and not source_of(api, resource, each, ())
        )
    }


def _variants(body: list[ObjectType], exempt: set[str]) -> list[tuple[str, ...]]:
    """The fields of each kind of body, unless another kind has them all and more."""
    kinds = [{each.name for each in _erasable(holder)} - exempt for holder in body]
    widest = (kind for kind in kinds if not any(kind < other for other in kinds))
    return sorted({tuple(sorted(kind)) for kind in widest})


def _nested(
    api: Api, body: list[ObjectType], blind: tuple[FieldPath, ...]
) -> list[_Shape]:
    """The fields of each object that a builder can open at or in the `blind` places."""
    found: dict[FieldPath, tuple[str, ...]] = {}
    pending: list[tuple[FieldPath, ObjectType]] = [((), each) for each in body]
    for above, holder in pending:
        for each in sorted(_erasable(holder), key=lambda field: field.name):
            path, inside = (*above, each.name), api.object(each.type)
            if not inside or not (inside.depth <= 1 or each.flatten):
                continue
            if len(path) > _DEEPEST or len(found) >= _MOST_OBJECTS:
                return sorted(found.items())
            is_blind = any(path[: len(place)] == place for place in blind)
            # An object that is also a map has entries that no list of fields covers.
            if is_blind and inside.extra in (None, Primitive.ANY):
                found[path] = tuple(sorted(field.name for field in _erasable(inside)))
            if path in found or any(place[: len(path)] == path for place in blind):
                pending.append((path, inside))
    return sorted(found.items())


def _shown_by(api: Api, member: Member) -> list[ObjectType]:
    """What an answer is sure to show: nothing, if a parameter can leave fields out."""
    is_trimmed = any(
        each.location == "query" and _TRIMS.match(each.name)
        for each in member.operation.parameters
    )
    return [] if is_trimmed else answers.objects_of(api, member.result)


def _unshown(
    api: Api, shown: list[ObjectType], body: list[ObjectType], above: FieldPath
) -> Iterator[FieldPath]:
    """The fields of `body` that an answer, such as a list's summary, does not have."""
    for taken in (each for holder in body for each in _erasable(holder)):
        path = (*above, taken.name)
        same = [each for holder in shown if (each := holder.field(taken.name))]
        if not same:
            if above or not source_of(api, shown, taken, ()):
                yield path
            continue
        ours, theirs = api.object(same[0].type), api.object(taken.type)
        if ours and theirs and ours is not theirs and len(path) < _DEEPEST:
            yield from _unshown(api, [ours], [theirs], path)


def _is_shown_deeper(
    api: Api, resource: list[ObjectType], body: list[ObjectType]
) -> bool:
    """Whether the GET has most of the body's fields in one of its objects."""
    taken = {each.name for holder in body for each in _erasable(holder)}
    return any(
        2 * len(taken.intersection(field.name for field in inside.fields)) > len(taken)
        for holder in resource
        for each in holder.fields
        for inside in answers.objects_of(api, each.type)
    )
