"""Models and Python values to JSON data, and copies of them that share nothing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set, ValuesView
from copy import copy
from datetime import date, datetime
from enum import Enum
from functools import lru_cache
from os import PathLike
from typing import Any

from .exact_json import ExactFloat
from .fields import Record, contents
from .scalars import FORMATS, to_text, write
from .type_info import FILE, Formatted, Object, Plain, TypeInfo, child_types, unwrapped
from .unions import discriminators

Place = TypeInfo | tuple["Place", str | None]
"""Where a value is: at a type, or under a key inside another place."""

_JSON = frozenset({str, int, float, ExactFloat, bool, type(None)})
_BINARY = (bytes, bytearray, memoryview)


@lru_cache(maxsize=1024)
def _types(place: Place) -> list[TypeInfo]:
    return (
        child_types(_types(place[0]), place[1]) if isinstance(place, tuple) else [place]
    )


def _options(place: Place) -> list[TypeInfo]:
    return [option for type_ in _types(place) for option in type_.options]


@lru_cache(maxsize=1024)
def _tag_names(place: Place) -> list[str]:
    """The properties that may be the discriminator of an object in `place`."""
    tags = [tag for type_ in _types(place) for tag in discriminators(unwrapped(type_))]
    tags += [o.cls.__tagged__ for o in _options(place) if isinstance(o, Object)]
    return [tag.name for tag in tags if tag]


def _format(value: object, place: Place) -> str | None:
    """The format that the annotation asks for, if it has one that suits `value`."""
    options = _options(place)
    formats = [option.format for option in options if isinstance(option, Formatted)]
    spelling = getattr(value, "spelling", None)
    if spelling and (spelling[0] in formats or not formats):
        return str(spelling[0])
    kind = bytes if isinstance(value, _BINARY) else type(value)
    suited = [format for format in formats if issubclass(kind, FORMATS[format][0])]
    if suited:
        return min(suited, key=lambda format: format == "date")
    if isinstance(value, date):
        return next((f for f in formats if FORMATS[f][0] is datetime), None)
    kinds = {option.kind for option in options if isinstance(option, Plain)}
    return "string" if str in kinds and not kinds & {int, float} else None


def _is_content(value: object) -> bool:
    return isinstance(value, _BINARY) or hasattr(value, "read")


def is_file(value: object, place: Place) -> bool:
    """Whether `value` is a `FileContent`, and not base64 bytes or a sequence."""
    if isinstance(value, tuple):
        if len(value) not in (2, 3) or not isinstance(value[0], str | None):
            return False
        return _is_content(value[1]) or FILE in _options(place)
    if isinstance(value, _BINARY):
        return _format(value, place) not in ("base64", "base64url")
    if isinstance(value, PathLike):
        return FILE in _options(place)
    return _is_content(value)


def is_sequence(value: object) -> bool:
    """Whether `value` is sent as a JSON array."""
    if isinstance(value, (str, *_BINARY)) or hasattr(value, "read"):
        return False
    return isinstance(value, Sequence | Set | Iterator | ValuesView)


def _items(value: Iterable[Any]) -> Iterable[Any]:
    # A set has no order of its own, and equal requests should be equal bytes.
    if isinstance(value, set | frozenset):
        numbers = all(isinstance(item, int | float) for item in value)
        return sorted(value) if numbers else sorted(value, key=str)
    return value


def _key(key: object) -> str:
    return key if type(key) is str else to_text(key)


def to_data(value: Any, place: Place, keep_files: bool = False) -> Any:
    """`value` as JSON data, in new containers."""
    if type(value) in _JSON:
        return value
    if isinstance(value, Record | dict | Mapping):
        tags = _tag_names(place)
        if isinstance(value, Record):
            value, place = contents(value), value.__layout__.type
        if tags:
            # Some servers, such as those on .NET, need the discriminator first.
            value = {**{tag: None for tag in tags if tag in value}, **value}
        return {
            _key(key): (
                item if type(item) in _JSON else to_data(item, (place, key), keep_files)
            )
            for key, item in value.items()
        }
    if isinstance(value, Enum):
        return to_data(value.value, place, keep_files)
    if keep_files and is_file(value, place):
        return value
    if type(value) is list or is_sequence(value):
        return [to_data(item, (place, None), keep_files) for item in _items(value)]
    if isinstance(value, str | int | float):
        return value
    if hasattr(value, "model_dump"):
        return value.model_dump(mode="json", by_alias=True, exclude_unset=True)
    return write(value, _format(value, place))


def detached(value: Any, place: Place) -> Any:
    """A deep copy made of models, dicts and lists. Files and scalars are shared."""
    if type(value) in _JSON:
        return value
    if isinstance(value, Record):
        model = copy(value)
        model.__wire__.update(detached(contents(value), value.__layout__.type))
        return model
    if isinstance(value, Mapping):
        return {_key(key): detached(item, (place, key)) for key, item in value.items()}
    if is_sequence(value) and not is_file(value, place):
        return [detached(item, (place, None)) for item in _items(value)]
    return bytes(value) if isinstance(value, bytearray) else value
