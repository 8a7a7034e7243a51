"""A type as the things that it can be, and which of those admit which."""

from __future__ import annotations

from collections.abc import Sequence

from ..model.api import Api
from ..model.types import (
    AliasType,
    Constant,
    EnumType,
    ListOf,
    MapOf,
    Named,
    ObjectType,
    Primitive,
    Type,
    UnionOf,
)
from ..name.renames import member_ids
from .versions import Versions

_OF_VALUE = {
    str: Primitive.STRING,
    int: Primitive.INTEGER,
    float: Primitive.NUMBER,
    bool: Primitive.BOOLEAN,
}
_WRITTEN_AS = {
    Primitive.DATE: Primitive.STRING,
    Primitive.DATE_TIME: Primitive.STRING,
    Primitive.HTTP_DATE: Primitive.STRING,
    Primitive.DURATION: Primitive.STRING,
    Primitive.BASE64: Primitive.STRING,
    Primitive.BASE64_URL: Primitive.STRING,
    Primitive.UNIX_TIME: Primitive.INTEGER,
}


def variants_of(api: Api, type_: Type) -> list[Type]:
    """Without unions or aliases."""
    if isinstance(type_, UnionOf):
        found = (each for member in type_.members for each in variants_of(api, member))
        return list(dict.fromkeys(found))
    if isinstance(type_, Named) and isinstance(alias := api.types[type_.id], AliasType):
        return variants_of(api, alias.target)
    return [type_]


def pair_up(
    versions: Versions, old: Sequence[Type], new: Sequence[Type]
) -> tuple[list[tuple[Type, Type]], list[Type], list[Type]]:
    """The variants that continue one another; those left of `old`; and of `new`."""
    scored = [
        (score, i, j)
        for i, before in enumerate(old)
        for j, after in enumerate(new)
        if (score := _kinship(versions, before, after, len(old) == len(new) == 1))
    ]
    olds, news, pairs = dict(enumerate(old)), dict(enumerate(new)), []
    for _, i, j in sorted(scored, key=lambda each: -each[0]):
        if i in olds and j in news:
            pairs.append((olds.pop(i), news.pop(j)))
    return pairs, list(olds.values()), list(news.values())


def _kinship(versions: Versions, old: Type, new: Type, alone: bool) -> float:
    if versions.alike(old, new) and not isinstance(old, Named):
        return 3
    if not (isinstance(old, Named) and isinstance(new, Named)):
        return float(isinstance(old, ListOf | MapOf) and type(old) is type(new))
    before, after = versions.old.api.types[old.id], versions.new.api.types[new.id]
    if type(before) is not type(after) or (
        getattr(before, "base", None) is not getattr(after, "base", None)
    ):
        return 0
    if versions.alike(old, new):
        return 3
    ours, theirs = set(member_ids(before)), set(member_ids(after))
    shared = len(ours & theirs) / len(ours | theirs) if ours or theirs else 1
    return 1 + shared if alone or shared >= 0.5 else 0


def plain(api: Api, variant: Type) -> Type:
    """An enum or a constant as its primitive."""
    if isinstance(variant, Constant):
        return _OF_VALUE[type(variant.value)]
    if isinstance(variant, Named) and isinstance(
        enum := api.types[variant.id], EnumType
    ):
        return enum.base
    return variant


def is_converted(api: Api, variant: Type) -> bool:
    """Whether the SDK holds it as something other than plain data."""
    if isinstance(variant, Named):
        return isinstance(api.types[variant.id], ObjectType)
    if isinstance(variant, ListOf | MapOf):
        inside = variant.item if isinstance(variant, ListOf) else variant.value
        return isinstance(inside, Named) or is_converted(api, inside)
    if isinstance(variant, UnionOf):
        return any(is_converted(api, each) for each in variant.members)
    return variant in _WRITTEN_AS


def admits(wide_api: Api, wide: Type, api: Api, narrow: Type, *, in_sdk: bool) -> bool:
    """Whether each value of `narrow` is one of `wide`: as JSON, or else as a value
    in a program, where a date is no string and a model no map."""
    if wide is Primitive.ANY or (wide == narrow and not isinstance(wide, Named)):
        return True
    if isinstance(wide, Named):
        enum = wide_api.types[wide.id]
        return (
            isinstance(enum, EnumType)
            and isinstance(narrow, Constant)
            and any(each.value == narrow.value for each in enum.values)
        )
    if wide == MapOf(Primitive.ANY):
        return not in_sdk and api.object(narrow) is not None
    base = plain(api, narrow)
    if not isinstance(base, Primitive):
        return False
    base = base if in_sdk else _WRITTEN_AS.get(base, base)
    return wide is base or (wide, base) == (Primitive.NUMBER, Primitive.INTEGER)
