"""Checks what a program passes to a constructor or to `model_validate`.

A value is first converted as a response would be: dicts become models, and text
becomes dates and enum members. Then pydantic checks it against the field's type.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from datetime import date, time, timedelta
from decimal import Decimal
from functools import partial
from types import SimpleNamespace
from typing import Any, NamedTuple

from pydantic_core import (
    PydanticCustomError,
    PydanticKnownError,
    ValidationError,
    core_schema,
)

from .decoding import READING, decoder
from .encoding import is_sequence, to_data
from .fields import built
from .masking import HIDDEN, Unmatched
from .scalars import is_calendar_duration
from .type_info import Formatted, ListOf, MapOf, Object, Plain, TypeInfo, unwrapped
from .unions import choose

Handler = Callable[[Any], Any]
_SCALARS = (str, int, float, Decimal, bytes, bytearray, date, time, timedelta)
_NUMBER = core_schema.with_default_schema(core_schema.int_schema(), default=0)
_PROBE = core_schema.model_fields_schema({"number": core_schema.model_field(_NUMBER)})


class Call(NamedTuple):
    """A validation in progress, whose options must reach the models nested in it."""

    probe: Handler
    """Validates `_PROBE` with the call's options. pydantic does not pass them to a
    validator, so they are found by trying what each one allows."""
    context: Any

    def validate(self, cls: Any, value: Any) -> Any:
        """`value` as a `cls`, with this call's options."""
        if self.context is READING:
            return built(cls).model_validate(value, context=READING)
        strict = None if self._allows({"number": "1"}) else True
        attributes = self._allows(SimpleNamespace()) or None
        return built(cls).model_validate(
            value, strict=strict, from_attributes=attributes, context=self.context
        )

    def _allows(self, value: object) -> bool:
        try:
            self.probe(value)
        except ValidationError:
            return False
        return True


def wrap_with_call(schema: Any, function: Callable[[Any, Handler, Call], Any]) -> Any:
    """A wrap validator for `schema` that is also given the `Call`."""
    with_call = core_schema.with_info_wrap_validator_function(
        lambda value, probe, info: (value, Call(probe, info.context)),
        _PROBE,
        json_schema_input_schema=schema,
    )
    wrapped = core_schema.no_info_wrap_validator_function(
        lambda pair, handler: function(pair[0], handler, pair[1]), schema
    )
    return core_schema.chain_schema([with_call, wrapped])


def checked(type_: TypeInfo, schema: Any, new_variants: bool = True) -> Any:
    """`schema`, after conversion of the value to `type_`.

    Args:
        new_variants: Accept an object that is none of a union's members.
    """
    return wrap_with_call(schema, partial(_check, type_, new_variants))


def _check(type_: TypeInfo, new: bool, value: Any, handler: Handler, call: Call) -> Any:
    if call.context is READING:
        return decoder(type_)(value)
    value = convert(type_, value, call, new)
    return _as_given(value, handler(value))


def convert(type_: TypeInfo, value: Any, call: Call, new_variants: bool = True) -> Any:
    """`value` with the models in it validated, and its wire formats read."""
    options = type_.options
    if value is None or isinstance(value, Unmatched):
        return value
    classes = tuple(option.cls for option in options if isinstance(option, Object))
    if isinstance(value, classes):
        return value
    if isinstance(only := unwrapped(type_), Object):
        return call.validate(only.cls, value)
    if is_sequence(value):
        value = value if isinstance(value, list | tuple) else list(value)
        if isinstance(member := choose(type_, list(value)), ListOf):
            items = _each(member.item, enumerate(value), call, new_variants).values()
            return tuple(items) if isinstance(value, tuple) else list(items)
        return value
    data = under_wire_names(type_, value)
    if data is None:
        return _scalar(type_, value)
    member = choose(type_, data)
    if isinstance(member, Object):
        return call.validate(member.cls, value)
    if isinstance(member, MapOf) and isinstance(value, Mapping):
        return _each(member.item, value.items(), call, new_variants)
    is_new = new_variants and classes and isinstance(value, Mapping)
    return Unmatched.of(type_, data) if is_new else value


def _each(
    type_: TypeInfo, items: Iterable[tuple[Any, Any]], call: Call, new_variants: bool
) -> dict[Any, Any]:
    converted, lines = {}, []
    for key, item in items:
        try:
            converted[key] = convert(type_, item, call, new_variants)
        except ValidationError as error:
            lines += _lines(error, key if isinstance(key, int) else str(key))
    if lines:
        raise ValidationError.from_exception_data("items", lines, hide_input=True)
    return converted


def _scalar(type_: TypeInfo, value: Any) -> Any:
    kinds = {option.kind for option in type_.options if isinstance(option, Plain)}
    if isinstance(value, Decimal) and float in kinds and value.is_finite():
        return to_data(value, type_)
    if isinstance(value, bytearray | memoryview):
        return bytes(value)
    value = decoder(type_)(value)
    only = unwrapped(type_)
    if (
        isinstance(value, str)
        and isinstance(only, Formatted)
        and "base64" in only.format
    ):
        raise PydanticKnownError("bytes_type")  # It is not base64 either.
    return value


def _as_given(given: Any, result: Any) -> Any:
    """`result` without the conversions of pydantic's that change what is sent.

    It would turn 1 into 1.0, round exact numbers, and take `P1M` for 30 days.
    """
    if isinstance(result, list) and isinstance(given, list | tuple):
        return list(map(_as_given, given, result))
    if type(result) is dict and isinstance(given, dict):
        return {key: _as_given(given.get(key), item) for key, item in result.items()}
    if isinstance(given, bool):
        return result
    is_number = isinstance(result, float) and isinstance(given, int | float)
    if is_number or isinstance(given, type(result)) or is_calendar_duration(given):
        return given
    return result


def under_wire_names(type_: TypeInfo, value: Any) -> dict[str, Any] | None:
    """A mapping, or an object's attributes, under the wire names of `type_`'s models.

    A mapping may have wire names, attribute names (as `model_dump` gives), or both.
    """
    layouts = [o.cls.__layout__ for o in type_.options if isinstance(o, Object)]
    is_mapping = isinstance(value, Mapping)
    if not is_mapping and isinstance(value, _SCALARS):
        return None
    names = {n: f.wire for layout in layouts for n, f in layout.by_name.items()}
    if not is_mapping:
        found = {w: getattr(value, n) for n, w in names.items() if hasattr(value, n)}
        return found or None
    wires = set(names.values())
    if not value.keys() <= wires and value.keys() <= names.keys():
        return {names[name]: item for name, item in value.items()}
    return {
        key if key in wires or names.get(key) in value else names.get(key, key): item
        for key, item in value.items()
    }


def without_input(title: str, error: ValidationError) -> ValidationError:
    """Any input may hold a secret: a whole object, or a misspelt keyword's value."""
    return ValidationError.from_exception_data(title, _lines(error), hide_input=True)


def _lines(error: ValidationError, *above: str | int) -> list[Any]:
    lines: list[Any] = error.errors(include_url=False)
    return [
        {
            "type": PydanticCustomError(line["type"], line["msg"]),
            "loc": (*above, *line["loc"]),
            "input": HIDDEN,
        }
        for line in lines
    ]
