"""JSON data to models. Whatever does not fit its annotation stays as it came."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from functools import cache
from typing import Any

from .masking import Unmatched
from .scalars import FORMATS
from .shapes import (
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
    bare,
)
from .unions import choose, deciding_key, settled_by, sole_model

Decoder = Callable[[Any], Any]


def _unchanged(value: Any) -> Any:
    return value


def _is_plain(shape: Shape) -> bool:
    """Whether decoding has nothing to do, as far as is known without an import."""
    if isinstance(shape, OneOf):
        return all(map(_is_plain, shape.members))
    if isinstance(shape, ListOf | MapOf):
        return _is_plain(shape.item)
    return isinstance(shape, Plain) or (isinstance(shape, Choice) and not shape.enum)


@cache
def decoder(shape: Shape) -> Decoder:
    """The function that decodes values of `shape`. It never changes its argument."""
    if isinstance(shape, OneOf) and shape.tagged:
        return _union(shape)
    shape = bare(shape)
    if _is_plain(shape) or isinstance(shape, Named):
        return _unchanged
    if isinstance(shape, Object) and not shape.cls.__tagged__:
        return _exactly(shape)
    if isinstance(shape, ListOf | MapOf):
        return _exactly(shape)
    if isinstance(shape, Formatted):
        return FORMATS[shape.format][1]
    return _union(shape)


@cache
def _exactly(shape: Shape) -> Decoder:
    """The decoder of one model, list or map, once any choice has been made."""
    if isinstance(shape, Object):
        return _model(shape.cls)
    assert isinstance(shape, ListOf | MapOf)
    item = shape.item

    def decode_list(value: Any) -> Any:
        if type(value) is not list:
            return value
        return list(map(decoder(item), value)) if value else []

    def decode_map(value: Any) -> Any:
        if type(value) is not dict:
            return value
        decode = decoder(item) if value else _unchanged
        return {key: decode(entry) for key, entry in value.items()}

    return decode_list if isinstance(shape, ListOf) else decode_map


def _model(cls: Any) -> Decoder:
    layout = cls.__layout__
    new, store = object.__new__, cls.__wire__.__set__
    steps: list[tuple[str, Decoder]] = []

    def first_use(index: int, wire: str, shape: Shape) -> Decoder:
        # A field's models are imported when it first has a value, and no sooner.
        def decode(value: Any) -> Any:
            steps[index] = (wire, decoder(shape))
            return decoder(shape)(value)

        return decode

    for wire, field in layout.by_wire.items():
        if not _is_plain(field.shape):
            steps.append((wire, first_use(len(steps), wire, field.shape)))
    has_typed_extras = not _is_plain(layout.extra)

    def decode_model(value: Any) -> Any:
        if type(value) is not dict:
            return value
        data = value.copy()
        for wire, decode in steps:
            if wire in data and (item := data[wire]) is not None:
                data[wire] = decode(item)
        if has_typed_extras:
            for wire in data.keys() - layout.by_wire.keys():
                data[wire] = decoder(layout.extra)(data[wire])
        model = new(cls)
        store(model, data)
        return model

    return decode_model


def _union(shape: Shape) -> Decoder:
    listed: dict[str | int, Any] = {}
    by_tag: dict[str, Decoder] = {}
    key: str | None = None
    only: Decoder | None = None

    def decode_union(value: Any) -> Any:
        kind = type(value)
        if kind is str or kind is int:
            return listed.get(value) or _scalar(shape, value, listed)
        if kind is dict:
            tag = value.get(key)
            return (only or (type(tag) is str and by_tag.get(tag)) or learn)(value)
        if kind is list:
            return _chosen(shape, value)
        return _scalar(shape, value, listed) if kind is float else value

    def learn(data: dict[str, Any]) -> Any:
        """Decodes the slow way, and notes a shortcut if there is one."""
        nonlocal key, only
        key = deciding_key(shape)
        if sole := sole_model(shape):
            only = _exactly(sole)
        tag = None if key is None else data.get(key)
        if key and type(tag) is str and (member := settled_by(shape, key, tag)):
            by_tag[tag] = _exactly(member)
        return _chosen(shape, data)

    return decode_union


def _chosen(shape: Shape, value: Any) -> Any:
    member = choose(shape, value)
    if member is not None:
        return _exactly(member)(value)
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


def _scalar(shape: Shape, value: Any, listed: dict[Any, Any]) -> Any:
    """A listed enum member, else a date or the like, else an unlisted member."""
    enums, readers = _scalar_options(shape)
    if not enums and not readers:
        return value
    enums = [enum for enum in enums if issubclass(enum, type(value))]
    for enum in enums:
        if value in enum._value2member_map_:
            return listed.setdefault(value, enum(value))
    for read in readers:
        if (result := read(value)) is not value:
            return result
    return enums[0](value) if enums else value
