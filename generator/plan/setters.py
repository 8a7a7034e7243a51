"""The setters that a field gets."""

from __future__ import annotations

from collections.abc import Container, Iterator
from dataclasses import replace

from ..model.api import Api
from ..model.types import Field, ListOf, MapOf, ObjectType, Primitive, Type, union
from .builders import Does, Setter


def path_id(path: tuple[Field, ...]) -> str:
    return "/".join(each.name.replace("~", "~0").replace("/", "~1") for each in path)


def setters_for(
    api: Api,
    top: str,
    path: tuple[Field, ...],
    took_ids: Container[str],
    shortcut: str = "",
) -> Iterator[Setter]:
    """`top` is the id of the object that `path` starts from.

    `took_ids` are the objects that users already give as an id, though they may have grown.
    """
    above = api.object(path[-2].type) if len(path) > 1 else None
    holder = above.id if above else top
    name = f"shortcut {shortcut}" if shortcut else path_id(path)

    def setter(does: Does, type_: Type, child: str = "") -> Setter:
        verb = Does.SET if does is Does.SET_ID else does
        return Setter(f"{verb} {name}", does, path, type_, holder, shortcut, child)

    type_ = path[-1].type
    resolved = api.resolve(type_)
    target = api.object(resolved)
    if target and _is_only_an_id(api, target):
        yield replace(setter(Does.SET_ID, type_), target=target.id)
        return
    if target and target.id in took_ids and _an_id_is_enough(target):
        yield replace(setter(Does.SET_ID, type_), target=target.id)
    else:
        yield setter(Does.SET, type_)
    if target and _deserves_a_builder(target):
        yield setter(Does.DEFINE, resolved, target.id)
    elif isinstance(resolved, MapOf):
        yield setter(Does.PUT, resolved.value)
    elif isinstance(resolved, ListOf):
        item = api.object(resolved.item)
        if item and _deserves_a_builder(item):
            yield setter(Does.APPEND, api.resolve(resolved.item), item.id)


def _is_only_an_id(api: Api, target: ObjectType) -> bool:
    writable = [each for each in target.fields if each.writable]
    return (
        len(writable) == 1
        and writable[0].name == "id"
        and api.resolve(writable[0].type) is Primitive.STRING
    )


def _an_id_is_enough(target: ObjectType) -> bool:
    writable = {each.name: each for each in target.fields if each.writable}
    has_id = writable.pop("id", None) is not None
    return has_id and not any(each.required for each in writable.values())


def _deserves_a_builder(target: ObjectType) -> bool:
    # Without the limit on depth, Stripe's unnamed objects need 1,151 builders.
    return target.depth <= 1 and any(each.writable for each in target.fields)


def union_fields(objects: list[ObjectType]) -> list[tuple[Field, ...]]:
    """Every field of a union's objects; required only where all of them require it."""
    by_name: dict[str, list[Field]] = {}
    for each in objects:
        for field in each.fields:
            by_name.setdefault(field.name, []).append(field)
    return [
        (
            replace(
                same[0],
                type=union(*(each.type for each in same)),
                required=len(same) == len(objects)
                and all(each.required for each in same),
                client_default=None,
            ),
        )
        for same in by_name.values()
    ]
