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
    Tagged,
    TypeInfo,
    unwrapped,
)

__all__ = ["Tagged", "choose", "discriminators", "with_tag"]

Mismatches = tuple[int, int]
"""How many values are wrong or missing, and how many properties are undeclared."""
_Memo = dict[tuple[TypeInfo, int], Mismatches]
_FITS: Mismatches = (0, 0)
_WRONG: Mismatches = (1, 0)


def choose(
    type_: TypeInfo, value: Any, seen: tuple[TypeInfo, ...] = ()
) -> TypeInfo | None:
    """The model, map or list of `type_` that a dict or list is, if there is one."""
    type_ = unwrapped(type_)
    if isinstance(value, dict) and type_ not in seen:
        seen = (*seen, type_)
        if isinstance(type_, Object):
            return _subclass_for(type_, value, seen)
        for tagged in discriminators(type_):
            target = tagged.target(value)
            if target is not None:
                return choose(target, value, seen)
        if isinstance(type_, OneOf) and type_.tagged and type_.tagged.name in value:
            return _member_with_tag(type_, type_.tagged.name, value)
    best = _best(_containers(type_, isinstance(value, dict)), value)
    return _subclass_for(best, value, seen) if isinstance(best, Object) else best


def _subclass_for(
    type_: Object, data: dict[str, Any], seen: tuple[TypeInfo, ...]
) -> TypeInfo:
    """Follows a class's discriminator. An inherited one only leads to subclasses."""
    cls = type_.cls
    target = cls.__tagged__.target(data) if cls.__tagged__ else None
    if target is None or unwrapped(target) in seen:
        return type_
    found = choose(target, data, (*seen, type_))
    if not isinstance(found, Object):
        return type_
    return found if "__tagged__" in vars(cls) or issubclass(found.cls, cls) else type_


def _member_with_tag(
    type_: TypeInfo, tag: str, data: dict[str, Any]
) -> TypeInfo | None:
    """The member that lists a tag which the discriminator's mapping leaves out."""
    for option in _containers(type_, True):
        if isinstance(option, Object):
            choices = _choices(option.cls.__layout__.type_at(tag))
            if any(choice.lists(data[tag]) for choice in choices):
                return option
    return None


@cache
def discriminators(type_: TypeInfo) -> list[Tagged]:
    """The union's discriminator, or that of the only member that can be an object."""
    if not isinstance(type_, OneOf):
        return []
    if type_.tagged:
        return [type_.tagged]
    members = [
        unwrapped(member) for member in type_.members if _containers(member, True)
    ]
    only = members[0] if len(members) == 1 else None
    return [only.tagged] if isinstance(only, OneOf) and only.tagged else []


def with_tag(type_: TypeInfo, value: Any) -> Any:
    """A dict with the discriminator that it lacks, if just one variant has its keys."""
    for tagged in (
        discriminators(unwrapped(type_)) if type(value) is dict and value else ()
    ):
        if tagged.name in value or tagged.default:
            continue
        variants = (o.cls for o in type_.options if isinstance(o, Object))
        declared = (variant.__layout__.by_wire for variant in variants)
        fitting = [fields for fields in declared if value.keys() <= fields.keys()]
        tag = fitting[0].get(tagged.name) if len(fitting) == 1 else None
        if tag and tag.always:
            return {tagged.name: tag.default, **value}
    return value


@cache
def _containers(type_: TypeInfo, for_dict: bool) -> list[TypeInfo]:
    kinds = (Object, MapOf) if for_dict else (ListOf,)
    return [option for option in type_.options if isinstance(option, kinds)]


@cache
def _choices(type_: TypeInfo) -> list[Choice]:
    return [option for option in type_.options if isinstance(option, Choice)]


def _best(candidates: list[TypeInfo], value: Any) -> TypeInfo | None:
    if len(candidates) > 1 and isinstance(value, dict):
        candidates = [option for option in candidates if _may_be(option, value)]
        candidates = _narrowed_by_constants(candidates, value)
    if len(candidates) < 2:
        return candidates[0] if candidates else None
    memo: _Memo = {}
    return min(
        candidates,
        key=lambda option: (
            _mismatches(option, value, memo),
            isinstance(option, MapOf),
        ),
    )


def _narrowed_by_constants(
    options: list[TypeInfo], data: dict[str, Any]
) -> list[TypeInfo]:
    """A constant outweighs any drift, but not another model that fits without fault."""
    named = [option for option in options if _has_constant(option, data)]
    if not named:
        return options
    others = (o for o in options if isinstance(o, Object) and o not in named)
    return [*named, *(o for o in others if _mismatches(o, data, {}) == _FITS)]


@cache
def _constants(type_: Object) -> list[tuple[str, Choice]]:
    """The required fields with one value, which serve as an undeclared tag."""
    found = []
    for wire, field in type_.cls.__layout__.by_wire.items():
        choices = _choices(field.type) if field.required or field.always else []
        if len(choices) == 1 and len(choices[0].values) == 1:
            found.append((wire, choices[0]))
    return found


def _may_be(type_: TypeInfo, data: dict[str, Any]) -> bool:
    """Rules out a model that knows none of the keys, or has another constant."""
    if not isinstance(type_, Object) or not data:
        return True
    if type_.cls.__layout__.by_wire.keys().isdisjoint(data) and not type_.cls.__extra__:
        return False
    return not _contradicts(type_, data)


def _contradicts(type_: Object, data: dict[str, Any]) -> bool:
    return any(
        data.get(wire) is not None and not choice.lists(data[wire])
        for wire, choice in _constants(type_)
    )


def _has_constant(type_: TypeInfo, data: dict[str, Any]) -> bool:
    """Whether `data` has a constant of this model."""
    return isinstance(type_, Object) and any(
        choice.lists(data.get(wire)) for wire, choice in _constants(type_)
    )


def _total(counts: Iterable[Mismatches]) -> Mismatches:
    wrong = undeclared = 0
    for each in counts:
        wrong += each[0]
        undeclared += each[1]
    return wrong, undeclared


def _mismatches(type_: TypeInfo, value: Any, memo: _Memo) -> Mismatches:
    if not isinstance(value, dict | list):
        return _FITS if _allows(type_, value) else _WRONG
    # Without the memo, unions inside unions would take exponential time.
    key = (type_, id(value))
    if key not in memo:
        memo[key] = _container_mismatches(type_, value, memo)
    return memo[key]


def _container_mismatches(type_: TypeInfo, value: Any, memo: _Memo) -> Mismatches:
    if isinstance(type_, Named | OneOf):
        # A member of the wrong kind must not look better than a near miss.
        near = [
            _mismatches(o, value, memo) for o in _containers(type_, type(value) is dict)
        ]
        return _FITS if ANY in type_.options else min(near, default=_WRONG)
    if isinstance(type_, ListOf) and isinstance(value, list):
        return _total(_mismatches(type_.item, item, memo) for item in value)
    if isinstance(type_, MapOf) and isinstance(value, dict):
        items = (_mismatches(type_.item, item, memo) for item in value.values())
        return _total([(0, len(value)), *items])
    if isinstance(type_, Object) and isinstance(value, dict):
        layout = type_.cls.__layout__
        fields = layout.by_wire
        missing = sum(f.required and wire not in value for wire, f in fields.items())
        items = (
            _mismatches(layout.type_at(k), item, memo) for k, item in value.items()
        )
        return _total([(missing, len(value.keys() - fields.keys())), *items])
    return _FITS if type_ is ANY else _WRONG


def _allows(type_: TypeInfo, value: object) -> bool:
    """Whether a value that is no dict or list fits."""
    choices = _choices(type_)
    for option in type_.options:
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
