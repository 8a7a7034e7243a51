"""Annotations as trees of `TypeInfo`, which the runtime walks beside the data."""

from __future__ import annotations

import builtins
import collections.abc
import datetime
import typing
from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from functools import cache, cached_property
from importlib import import_module
from types import UnionType
from typing import Annotated, Any, ForwardRef, Literal, Union, get_args, get_origin

from . import scalars

PACKAGE = __name__.rsplit(".", 2)[0]
"""The SDK that this copy of the runtime belongs to."""


class Tagged:
    """The property that tells variants apart, and the model for each of its values."""

    def __init__(
        self, name: str, mapping: Mapping[str, str], default: str | None = None
    ) -> None:
        self.name = name
        self.mapping = mapping
        self.default = default

    def target(self, data: Mapping[str, Any]) -> TypeInfo | None:
        """The variant that `data` names, or else the default."""
        tag = data.get(self.name)
        if isinstance(tag, int):
            tag = str(tag).lower()
        name = self.mapping.get(tag) if isinstance(tag, str) else None
        name = name or self.default
        return named(name) if name else None


class TypeInfo:
    """What an annotation allows."""

    @cached_property
    def options(self) -> tuple[TypeInfo, ...]:
        """The alternatives, with names looked up and nested unions flattened."""
        found: dict[TypeInfo, None] = {}
        pending: list[TypeInfo] = [self]
        while pending:
            type_ = pending.pop()
            if type_ not in found:
                found[type_] = None
                if isinstance(type_, Named):
                    pending.append(type_.target)
                elif isinstance(type_, OneOf):
                    pending.extend(reversed(type_.members))
        return tuple(type_ for type_ in found if not isinstance(type_, Named | OneOf))


class Plain(TypeInfo):
    """A type that JSON has. `object` stands for any value."""

    def __init__(self, kind: type) -> None:
        self.kind = kind


class Formatted(TypeInfo):
    """A date, a duration or bytes, by its key in `scalars.FORMATS`."""

    def __init__(self, format: str) -> None:
        self.format = format


class Choice(TypeInfo):
    """Listed values: a `Literal`, or the members of an enum."""

    def __init__(self, values: Iterable[Any], enum: type[Enum] | None = None) -> None:
        self.values = tuple(values)
        self.enum = enum

    def lists(self, value: object) -> bool:
        """Whether `value` is listed. Python takes True for 1, and JSON does not."""
        return value in self.values and any(
            value == listed and isinstance(value, bool) == isinstance(listed, bool)
            for listed in self.values
        )


class ListOf(TypeInfo):
    """An array."""

    def __init__(self, item: TypeInfo) -> None:
        self.item = item


class MapOf(TypeInfo):
    """An object with free keys."""

    def __init__(self, item: TypeInfo) -> None:
        self.item = item


class Object(TypeInfo):
    """A model class."""

    def __init__(self, cls: Any) -> None:
        self.cls = cls


class OneOf(TypeInfo):
    """A union."""

    def __init__(
        self, members: Iterable[TypeInfo], tagged: Tagged | None = None
    ) -> None:
        self.members = tuple(members)
        self.tagged = tagged


class Named(TypeInfo):
    """A type that is looked up when first needed, so it may contain itself."""

    def __init__(self, annotation: Callable[[], Any]) -> None:
        self._annotation = annotation

    @cached_property
    def target(self) -> TypeInfo:
        """What the name stands for."""
        return type_info_of(self._annotation())


ANY = Plain(object)
NULL = Plain(type(None))
FILE = Plain(object)
"""A file's content."""
CUSTOM = Plain(object)
"""A type that was written by hand, and that only pydantic understands."""
_FORMATS = {format: Formatted(format) for format in scalars.FORMATS}
_CLASSES: dict[Any, TypeInfo] = {
    **{kind: Plain(kind) for kind in (str, int, float, bool)},
    type(None): NULL,
    Any: ANY,
    object: ANY,
    list: ListOf(ANY),
    dict: MapOf(ANY),
    datetime.datetime: _FORMATS["date-time"],
    datetime.date: _FORMATS["date"],
    datetime.time: _FORMATS["time"],
    datetime.timedelta: _FORMATS["duration"],
    bytes: _FORMATS["base64"],
}


class _Models:
    """Stands for the SDK's `models` package, and imports it only when it is used."""

    def __getattr__(self, name: str) -> Any:
        return getattr(import_module(f"{PACKAGE}.models"), name)


NAMESPACE: dict[str, Any] = {
    **dict.fromkeys(("models", "_models"), _Models()),
    **dict.fromkeys(("datetime", "_datetime"), datetime),
    "_builtins": builtins,
    "Tagged": Tagged,
    **{name: getattr(typing, name) for name in ("Annotated", "Any", "Literal")},
    **{name: getattr(collections.abc, name) for name in ("Mapping", "Sequence")},
    **{
        name: getattr(scalars, name)
        for name in ("Base64UrlBytes", "FileContent", "HttpDate", "UnixTime")
    },
}
"""The names that generated annotations use."""


def evaluate(annotation: Any) -> Any:
    """The type that an annotation names, if it is text. The text is the SDK's own."""
    if isinstance(annotation, ForwardRef):
        annotation = annotation.__forward_arg__
    if isinstance(annotation, str):
        return eval(f"({annotation})", dict(NAMESPACE))
    return annotation


@cache
def named(name: str) -> Named:
    """Describes `models.<name>`."""
    return Named(lambda: f"models.{name}")


@cache
def parse(annotation: str) -> TypeInfo:
    """Describes an annotation given as text. Equal text gives the same object."""
    return type_info_of(annotation)


def type_info_of(annotation: Any) -> TypeInfo:
    """Describes an annotation."""
    annotation = evaluate(annotation)
    if annotation is None:
        return NULL
    if get_origin(annotation) is not None:
        return _generic(get_origin(annotation), get_args(annotation))
    if not isinstance(annotation, type):
        return CUSTOM
    if issubclass(annotation, Enum):
        return Choice((member.value for member in annotation), annotation)
    if hasattr(annotation, "__layout__"):
        type_: TypeInfo = annotation.__layout__.type
        return type_
    return _CLASSES.get(annotation, CUSTOM)


def _generic(origin: Any, arguments: tuple[Any, ...]) -> TypeInfo:
    if origin is Annotated:
        note = arguments[-1]
        if isinstance(note, Tagged):
            return OneOf([type_info_of(arguments[0])], note)
        if isinstance(note, str):
            return _FORMATS.get(note) or type_info_of(arguments[0])
        return note if isinstance(note, TypeInfo) else CUSTOM
    if origin is Literal:
        return Choice(arguments)
    if origin in (list, collections.abc.Sequence) and arguments:
        return ListOf(type_info_of(arguments[0]))
    if origin in (dict, Mapping) and arguments[:1] == (str,):
        return MapOf(type_info_of(arguments[1]))
    if origin not in (Union, UnionType):
        return CUSTOM
    if all(member in arguments for member in get_args(scalars.FileContent)):
        return FILE
    return OneOf(map(type_info_of, arguments))


def leaf_types(type_: TypeInfo) -> set[TypeInfo]:
    """The types at the ends of `type_`'s unions, lists and maps."""
    found, pending = set(), list(type_.options)
    while pending:
        option = pending.pop()
        if option not in found:
            found.add(option)
            if isinstance(option, ListOf | MapOf):
                pending += option.item.options
    return {option for option in found if not isinstance(option, ListOf | MapOf)}


@cache
def unwrapped(type_: TypeInfo) -> TypeInfo:
    """`type_` without the names and the `| None` around it."""
    seen = set()
    while type_ not in seen:
        seen.add(type_)
        if isinstance(type_, Named):
            type_ = type_.target
        elif isinstance(type_, OneOf) and type_.tagged is None:
            members = [member for member in type_.members if member is not NULL]
            if len(members) == 1:
                type_ = members[0]
    return type_


def child_types(types: Iterable[TypeInfo], key: str | None) -> list[TypeInfo]:
    """What any of `types` may hold under a wire name, or for None as a list item."""
    found: dict[TypeInfo, None] = {}
    for type_ in types:
        for option in type_.options:
            if isinstance(option, Object) and key is not None:
                found[option.cls.__layout__.type_at(key)] = None
            elif isinstance(option, ListOf | MapOf) and (
                isinstance(option, ListOf) == (key is None)
            ):
                found[option.item] = None
    return list(found)
