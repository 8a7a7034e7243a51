"""Finds where a value breaks its schema."""

from __future__ import annotations

import base64
import datetime
import json
import math
import operator
import uuid
from collections.abc import Callable, Iterator
from typing import Any, Literal, NamedTuple

from .data import Data
from .patterns import matches
from .schemas import Schemas, admits_null, has_type, member_schema

Use = Literal["create", "update", "patch", "answer", "example"]
"""A `patch` may leave out anything. An `example` is an answer held to its formats."""

_Compare = Callable[[Any, Any], bool]
_BOUNDS: dict[str, tuple[_Compare, str]] = {
    "minimum": (operator.ge, "at least"),
    "maximum": (operator.le, "at most"),
    "exclusiveMinimum": (operator.gt, "more than"),
    "exclusiveMaximum": (operator.lt, "less than"),
}
_SIZES: dict[type, tuple[str, str]] = {
    str: ("Length", "characters"),
    list: ("Items", "items"),
    dict: ("Properties", "properties"),
}
_FORMATS: dict[str, Callable[[str], object]] = {
    "date": datetime.date.fromisoformat,
    "date-time": lambda text: datetime.datetime.fromisoformat(text.upper()),
}


def _zoned(text: str) -> None:
    if datetime.datetime.fromisoformat(text).tzinfo is None or text[10] != "T":
        raise ValueError(text)


_STRICT_FORMATS: dict[str, Callable[[str], object]] = {
    **_FORMATS,
    "date-time": _zoned,
    "uuid": uuid.UUID,
    "byte": lambda text: base64.b64decode(text, validate=True),
}


class Problem(NamedTuple):
    field: str
    """Wire names with dots between them; empty for the whole value."""
    text: str


class Checker:
    def __init__(self, schemas: Schemas, use: Use, null_unsets: bool = False) -> None:
        """With `null_unsets`, as in any patch, null may stand for an optional field."""
        self._schemas = schemas
        self._use = use
        self._null_unsets = null_unsets or use == "patch"
        self._is_request = use not in ("answer", "example")

    def fits(self, value: Any, schema: Data) -> bool:
        return next(self.problems(value, schema), None) is None

    def problems(self, value: Any, schema: Data, at: str = "") -> Iterator[Problem]:
        schema = self._schemas.variant(schema, value)
        if value is None:
            if not admits_null(schema):
                yield Problem(at, "must not be null")
        elif self._has_stray_tag(value, schema):
            field = f"{at}.{schema['tag']}" if at else schema["tag"]
            yield Problem(field, _one_of([*schema["variants"]]))
        elif "anyOf" in schema:
            yield from self._union_problems(value, schema, at)
        elif text := self.flaw(value, schema):
            yield Problem(at, text)
        elif isinstance(value, dict) and "type" in schema:
            yield from self._members(value, schema, at)
        elif isinstance(value, list) and "items" in schema:
            for index, item in enumerate(value):
                yield from self.problems(item, schema["items"], f"{at}[{index}]")

    def _union_problems(self, value: Any, schema: Data, at: str) -> list[Problem]:
        """Those of the closest member, unless another fits. Each is tried only once."""
        closest = self._schemas.closest(schema, value)
        found = list(self.problems(value, closest, at))
        others = (each for each in self._schemas.options(schema) if each != closest)
        return [] if found and any(self.fits(value, o) for o in others) else found

    def flaw(self, value: Any, schema: Data) -> str:
        """What is wrong with a value itself, whatever it holds."""
        if not has_type(value, schema):
            return f"must be of type {schema['type']}"
        if "enum" in schema and not self._is_listed(value, schema):
            return _one_of(schema["enum"])
        if type(value) in (int, float):
            return _number_flaw(value, schema)
        if isinstance(value, str) and (text := self._text_flaw(value, schema)):
            return text
        return _size_flaw(value, schema)

    def _has_stray_tag(self, value: Any, schema: Data) -> bool:
        """Whether a request's discriminator names no member of its union."""
        is_closed = "anyOf" in schema and schema.get("variants")
        if not (is_closed and self._is_request and isinstance(value, dict)):
            return False
        name, tag = schema["tag"], value.get(schema["tag"])
        options = self._schemas.options(schema)
        tagged = {
            self._schemas.resolve(v).get("id") for v in schema["variants"].values()
        }
        if any(option.get("id") not in tagged for option in options):
            # A member that has no tag may be meant by any.
            return False
        # A member may list tags of its own, or go by its name beside a mapping.
        known = [*schema["variants"], *(each.get("id") for each in options)]
        for option in options:
            known += (self._schemas.at(option, [name]) or {}).get("enum", ())
        return isinstance(tag, str) and tag not in known and "anyTag" not in schema

    def _is_listed(self, value: Any, schema: Data) -> bool:
        if self._is_request:
            return self._schemas.enum_value(schema, value) is not None
        return value in schema["enum"]

    def _text_flaw(self, value: str, schema: Data) -> str:
        if "pattern" in schema and not matches(schema["pattern"], value):
            return f"must match {schema['pattern']}"
        formats = _STRICT_FORMATS if self._use == "example" else _FORMATS
        try:
            formats.get(schema.get("format", ""), str)(value)
        except ValueError:
            return f"must be a {schema['format']}"
        return ""

    def _members(self, value: Data, schema: Data, at: str) -> Iterator[Problem]:
        prefix = at and f"{at}."
        for name, field in schema.get("properties", {}).items():
            if name not in value and self._needs(field):
                yield Problem(prefix + name, "is required")
        for name, item in value.items():
            member = member_schema(schema, name)
            if member is None:
                yield Problem(prefix + name, "is not a known property")
            elif not self._overlooks(item, member):
                yield from self.problems(item, member, prefix + name)

    def _needs(self, field: Data) -> bool:
        if "required" not in field or self._use == "patch":
            return False
        if not self._is_request:
            return "writeOnly" not in field
        return "readOnly" not in field and field.get("only", self._use) == self._use

    def _overlooks(self, item: object, field: Data) -> bool:
        """Services ignore what is read-only, and may take null for "not set"."""
        stays = "required" in field and self._use == "patch"
        unset = item is None and self._null_unsets and not (stays or self._needs(field))
        return self._is_request and ("readOnly" in field or unset)


def _one_of(values: list[Any]) -> str:
    return "must be one of " + ", ".join(map(json.dumps, values[:20]))


def _number_flaw(value: float, schema: Data) -> str:
    for facet, (holds, words) in _BOUNDS.items():
        if facet in schema and not holds(value, schema[facet]):
            return f"must be {words} {schema[facet]}"
    step = schema.get("multipleOf")
    if step and abs(value) < 1e15 and abs(math.remainder(value, step)) > step * 1e-6:
        return f"must be a multiple of {step}"
    return ""


def _size_flaw(value: Any, schema: Data) -> str:
    if type(value) not in _SIZES:
        return ""
    facet, unit = _SIZES[type(value)]
    if len(value) < schema.get(f"min{facet}", 0):
        return f"must have at least {schema[f'min{facet}']} {unit}"
    if len(value) > schema.get(f"max{facet}", math.inf):
        return f"must have at most {schema[f'max{facet}']} {unit}"
    unique = isinstance(value, list) and schema.get("uniqueItems")
    if unique and len(set(map(repr, value))) < len(value):
        return "must not repeat an item"
    return ""
