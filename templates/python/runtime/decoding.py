"""JSON data to Python values. Whatever does not fit its annotation stays as it came."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from functools import cache, partial
from types import MappingProxyType
from typing import Any

from .masking import Unmatched
from .scalars import FORMATS
from .type_info import (
    ANY,
    Choice,
    Formatted,
    ListOf,
    MapOf,
    Object,
    Plain,
    TypeInfo,
    leaf_types,
    unwrapped,
)
from .unions import choose

Decoder = Callable[[Any], Any]
READING = MappingProxyType({"reading": True})
"""pydantic's validation context while a model is read, and not checked."""


def is_plain(type_: TypeInfo) -> bool:
    """Whether JSON data of this type needs no decoding."""
    return all(
        isinstance(leaf, Plain) or (isinstance(leaf, Choice) and not leaf.enum)
        for leaf in leaf_types(type_)
    )


@cache
def decoder(type_: TypeInfo) -> Decoder:
    """The function that decodes values of `type_`. It never changes its argument."""
    if is_plain(type_):
        return lambda value: value
    if isinstance(only := unwrapped(type_), Formatted):
        return FORMATS[only.format][1]
    # The commonest types have nothing to choose between.
    if isinstance(only, Object) and not only.cls.__tagged__:
        return _model_decoder(only.cls)
    if isinstance(only, ListOf):
        return partial(_decode_list, only.item)
    if isinstance(only, Choice) and only.enum:
        return partial(_decode_member, only, {each.value: each for each in only.enum})
    return partial(_decode, only)


def _decode_list(item: TypeInfo, value: Any) -> Any:
    return list(map(decoder(item), value)) if type(value) is list else value


def _decode_member(type_: TypeInfo, members: dict[Any, Enum], value: Any) -> Any:
    is_listed = type(value) is str and value in members
    return members[value] if is_listed else _decode(type_, value)


@cache
def _model_decoder(cls: Any) -> Decoder:
    """The class is built only when an object of it turns up."""
    reader = cache(cls.__reader__)
    return lambda value: reader()(value) if type(value) is dict else value


def _decode(type_: TypeInfo, value: Any) -> Any:
    if type(value) is not dict and type(value) is not list:
        return value if value is None else _scalar(type_, value)
    member = choose(type_, value)
    if isinstance(member, Object):
        return _model_decoder(member.cls)(value)
    if isinstance(member, ListOf):
        return list(map(decoder(member.item), value))
    if isinstance(member, MapOf) and type(value) is dict:
        return {key: decoder(member.item)(item) for key, item in value.items()}
    if type(value) is dict and any(isinstance(o, Object) for o in type_.options):
        return Unmatched.of(type_, value)
    return value


@cache
def _scalar_options(type_: TypeInfo) -> tuple[list[type[Enum]], list[Decoder]]:
    options = type_.options
    enums = [o.enum for o in options if isinstance(o, Choice) and o.enum]
    formats = [o.format for o in options if isinstance(o, Formatted)]
    if any(o is ANY or (isinstance(o, Plain) and o.kind is str) for o in options):
        # Many ordinary words are valid base64.
        formats = [format for format in formats if FORMATS[format][0] is not bytes]
    return enums, [FORMATS[format][1] for format in formats]


def _scalar(type_: TypeInfo, value: Any) -> Any:
    """A listed enum member, else a date or the like, else an unlisted member."""
    enums, readers = _scalar_options(type_)
    kind = type(value)
    enums = [enum for enum in enums if kind in (str, int) and issubclass(enum, kind)]
    for enum in enums:
        if value in enum._value2member_map_:
            return enum(value)
    for read in readers:
        if (result := read(value)) is not value:
            return result
    return enums[0](value) if enums else value
