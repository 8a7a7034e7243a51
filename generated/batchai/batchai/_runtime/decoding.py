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
    Shape,
    bare,
    leaves,
)
from .unions import choose

Decoder = Callable[[Any], Any]
READING = MappingProxyType({"reading": True})
"""pydantic's validation context while a model is read, and not checked."""


def is_plain(shape: Shape) -> bool:
    """Whether JSON data of this shape needs no decoding."""
    return all(
        isinstance(leaf, Plain) or (isinstance(leaf, Choice) and not leaf.enum)
        for leaf in leaves(shape)
    )


@cache
def decoder(shape: Shape) -> Decoder:
    """The function that decodes values of `shape`. It never changes its argument."""
    if is_plain(shape):
        return lambda value: value
    if isinstance(only := bare(shape), Formatted):
        return FORMATS[only.format][1]
    return partial(_decode, only)


def _decode(shape: Shape, value: Any) -> Any:
    if type(value) is not dict and type(value) is not list:
        return value if value is None else _scalar(shape, value)
    member = choose(shape, value)
    if isinstance(member, Object):
        return member.cls.model_validate(value, context=READING)
    if isinstance(member, ListOf):
        return list(map(decoder(member.item), value))
    if isinstance(member, MapOf) and type(value) is dict:
        return {key: decoder(member.item)(item) for key, item in value.items()}
    if type(value) is dict and any(isinstance(o, Object) for o in shape.options):
        return Unmatched.of(shape, value)
    return value


@cache
def _scalar_options(shape: Shape) -> tuple[list[type[Enum]], list[Decoder]]:
    options = shape.options
    enums = [o.enum for o in options if isinstance(o, Choice) and o.enum]
    formats = [o.format for o in options if isinstance(o, Formatted)]
    if any(o is ANY or (isinstance(o, Plain) and o.kind is str) for o in options):
        # Many ordinary words are valid base64.
        formats = [format for format in formats if FORMATS[format][0] is not bytes]
    return enums, [FORMATS[format][1] for format in formats]


def _scalar(shape: Shape, value: Any) -> Any:
    """A listed enum member, else a date or the like, else an unlisted member."""
    enums, readers = _scalar_options(shape)
    kind = type(value)
    enums = [enum for enum in enums if kind in (str, int) and issubclass(enum, kind)]
    for enum in enums:
        if value in enum._value2member_map_:
            return enum(value)
    for read in readers:
        if (result := read(value)) is not value:
            return result
    return enums[0](value) if enums else value
