"""Choosing the member of a union that a value belongs to."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import Any

from .scalars import FORMATS
from .type_info import (
    ANY,
    Choice,
    Formatted,
    ListOf,
    MapOf,
    Named,
    Object,
    OneOf,
    Plain,
    Shape,
    Tagged,
    bare,
)

__all__ = ["Tagged", "choose", "discriminators", "with_tag"]

Misfit = tuple[int, int]
"""How many values are wrong or missing, and how many properties are undeclared."""
_Memo = dict[tuple[Shape, int], Misfit]
_FITS: Misfit = (0, 0)
_WRONG: Misfit = (1, 0)


def choose(shape: Shape, value: Any, seen: tuple[Shape, ...] = ()) -> Shape | None:
    """The model, map or list of `shape` that a dict or list is, if there is one."""
    shape = bare(shape)
    if isinstance(value, dict) and shape not in seen:
        seen = (*seen, shape)
        if isinstance(shape, Object):
            return _descendant(shape, value, seen)
        for tagged in discriminators(shape):
            target = tagged.target(value)
            if target is not None:
                return choose(target, value, seen)
        if isinstance(shape, OneOf) and shape.tagged and shape.tagged.name in value:
            return _claimant(shape, shape.tagged.name, value)
    best = _best(_containers(shape, isinstance(value, dict)), value)
    return _descendant(best, value, seen) if isinstance(best, Object) else best


def _descendant(shape: Object, data: dict[str, Any], seen: tuple[Shape, ...]) -> Shape:
    """Follows a class's discriminator. An inherited one only leads to subclasses."""
    cls = shape.cls
    target = cls.__tagged__.target(data) if cls.__tagged__ else None
    if target is None or bare(target) in seen:
        return shape
    found = choose(target, data, (*seen, shape))
    if not isinstance(found, Object):
        return shape
    return found if "__tagged__" in vars(cls) or issubclass(found.cls, cls) else shape


def _claimant(shape: Shape, tag: str, data: dict[str, Any]) -> Shape | None:
    """The member that lists a tag which the discriminator's mapping leaves out."""
    for option in _containers(shape, True):
        if isinstance(option, Object):
            choices = _choices(option.cls.__layout__.shape_at(tag))
            if any(choice.lists(data[tag]) for choice in choices):
                return option
    return None


@cache
def discriminators(shape: Shape) -> list[Tagged]:
    """The union's discriminator, or that of the only member that can be an object."""
    if not isinstance(shape, OneOf):
        return []
    if shape.tagged:
        return [shape.tagged]
    members = [bare(member) for member in shape.members if _containers(member, True)]
    only = members[0] if len(members) == 1 else None
    return [only.tagged] if isinstance(only, OneOf) and only.tagged else []


def with_tag(shape: Shape, value: Any) -> Any:
    """A dict with the discriminator that it lacks, if just one variant has its keys."""
    for tagged in discriminators(bare(shape)) if type(value) is dict and value else ():
        if tagged.name in value or tagged.default:
            continue
        variants = (o.cls for o in shape.options if isinstance(o, Object))
        declared = (variant.__layout__.by_wire for variant in variants)
        fitting = [fields for fields in declared if value.keys() <= fields.keys()]
        tag = fitting[0].get(tagged.name) if len(fitting) == 1 else None
        if tag and tag.always:
            return {tagged.name: tag.default, **value}
    return value


@cache
def _containers(shape: Shape, for_dict: bool) -> list[Shape]:
    kinds = (Object, MapOf) if for_dict else (ListOf,)
    return [option for option in shape.options if isinstance(option, kinds)]


@cache
def _choices(shape: Shape) -> list[Choice]:
    return [option for option in shape.options if isinstance(option, Choice)]


def _best(candidates: list[Shape], value: Any) -> Shape | None:
    if len(candidates) > 1 and isinstance(value, dict):
        candidates = [option for option in candidates if _may_be(option, value)]
        candidates = _narrowed_by_constants(candidates, value)
    if len(candidates) < 2:
        return candidates[0] if candidates else None
    memo: _Memo = {}
    return min(
        candidates,
        key=lambda option: (_misfit(option, value, memo), isinstance(option, MapOf)),
    )


def _narrowed_by_constants(options: list[Shape], data: dict[str, Any]) -> list[Shape]:
    """A constant outweighs any drift, but not another model that fits without fault."""
    named = [option for option in options if _is_named(option, data)]
    if not named:
        return options
    others = (o for o in options if isinstance(o, Object) and o not in named)
    return [*named, *(o for o in others if _misfit(o, data, {}) == _FITS)]


@cache
def _constants(shape: Object) -> list[tuple[str, Choice]]:
    """The required fields with one value, which serve as an undeclared tag."""
    found = []
    for wire, field in shape.cls.__layout__.by_wire.items():
        choices = _choices(field.shape) if field.required or field.always else []
        if len(choices) == 1 and len(choices[0].values) == 1:
            found.append((wire, choices[0]))
    return found


def _may_be(shape: Shape, data: dict[str, Any]) -> bool:
    """Rules out a model that knows none of the keys, or has another constant."""
    if not isinstance(shape, Object) or not data:
        return True
    if shape.cls.__layout__.by_wire.keys().isdisjoint(data) and not shape.cls.__extra__:
        return False
    return not _contradicts(shape, data)


def _contradicts(shape: Object, data: dict[str, Any]) -> bool:
    return any(
        data.get(wire) is not None and not choice.lists(data[wire])
        for wire, choice in _constants(shape)
    )


def _is_named(shape: Shape, data: dict[str, Any]) -> bool:
    """Whether `data` has a constant of this model."""
    return isinstance(shape, Object) and any(
        choice.lists(data.get(wire)) for wire, choice in _constants(shape)
    )


def _total(misfits: Iterable[Misfit]) -> Misfit:
    wrong = undeclared = 0
    for misfit in misfits:
        wrong += misfit[0]
        undeclared += misfit[1]
    return wrong, undeclared


def _misfit(shape: Shape, value: Any, memo: _Memo) -> Misfit:
    if not isinstance(value, dict | list):
        return _FITS if _allows(shape, value) else _WRONG
    # Without the memo, unions inside unions would take exponential time.
    key = (shape, id(value))
    if key not in memo:
        memo[key] = _container_misfit(shape, value, memo)
    return memo[key]


def _container_misfit(shape: Shape, value: Any, memo: _Memo) -> Misfit:
    if isinstance(shape, Named | OneOf):
        # A member of the wrong kind must not look better than a near miss.
        near = [
            _misfit(o, value, memo) for o in _containers(shape, type(value) is dict)
        ]
        return _FITS if ANY in shape.options else min(near, default=_WRONG)
    if isinstance(shape, ListOf) and isinstance(value, list):
        return _total(_misfit(shape.item, item, memo) for item in value)
    if isinstance(shape, MapOf) and isinstance(value, dict):
        items = (_misfit(shape.item, item, memo) for item in value.values())
        return _total([(0, len(value)), *items])
    if isinstance(shape, Object) and isinstance(value, dict):
        layout = shape.cls.__layout__
        fields = layout.by_wire
        missing = sum(f.required and wire not in value for wire, f in fields.items())
        items = (_misfit(layout.shape_at(k), item, memo) for k, item in value.items())
        return _total([(missing, len(value.keys() - fields.keys())), *items])
    return _FITS if shape is ANY else _WRONG


def _allows(shape: Shape, value: object) -> bool:
    """Whether a value that is no dict or list fits."""
    choices = _choices(shape)
    for option in shape.options:
        if isinstance(option, Choice):
            fits = option.lists(value)
        elif isinstance(option, Formatted):
            kind, read = FORMATS[option.format]
            fits = isinstance(read(value), kind)
        elif isinstance(option, Object):
            fits = isinstance(value, option.cls)
        elif isinstance(option, Plain):
            # The `str` in `State | str` only opens the enum, and says nothing of fit.
            opens = any(type(v) is option.kind for c in choices for v in c.values[:1])
            fits = not opens and _is_a(value, option.kind)
        else:
            fits = False
        if fits:
            return True
    return False


def _is_a(value: object, kind: type) -> bool:
    if isinstance(value, bool):
        return kind in (bool, object)
    return isinstance(value, (int, float) if kind is float else kind)
