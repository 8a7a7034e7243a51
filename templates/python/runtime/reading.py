"""Fills in a model's fields from a response.

The fields' types are not checked, so nothing that the service sent is lost. Validators
that were added by hand do run.
"""

from __future__ import annotations

from functools import cache, partial
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import SchemaValidator, core_schema

from .core_schemas import inner, is_validator, schema_of
from .decoding import READING, decoder, is_plain
from .fields import Field
from .type_info import NULL

Fields = tuple[dict[str, Any], dict[str, Any] | None, set[str]]
"""What pydantic makes a model of: values, extra values, and the names that are set."""


def read_fields(cls: Any, data: dict[str, Any]) -> Fields:
    """The fields of a `cls`, from data under wire names."""
    fields, extra = cls.__layout__.by_wire, {}
    if not data.keys() <= fields.keys():
        decode = decoder(cls.__layout__.extra)
        extra = {k: decode(item) for k, item in data.items() if k not in fields}
    values, _, given = _reader(cls).validate_python(data, context=READING)
    return values, extra if cls.model_config["extra"] == "allow" else None, given


def read_field(cls: Any, wire: str, value: Any) -> Any:
    """One value, as the field `wire` of a `cls` would hold it."""
    values, _, _ = read_fields(cls, {wire: value})
    return values[cls.__layout__.by_wire[wire].name]


@cache
def _reader(cls: Any) -> SchemaValidator:
    declared = inner(schema_of(cls), "model-fields")["fields"]
    fields = {}
    for name, field in cls.__layout__.by_name.items():
        schema = _unchecked(declared[name]["schema"], field)
        if field.required:
            schema = core_schema.with_default_schema(schema, default=None)
        elif field.always:
            # A constant reads as itself even if the service leaves it out.
            nullable = NULL in field.type.options
            default = None if nullable else decoder(field.type)(field.default)
            schema = schema.copy()
            schema["default"] = default
        fields[name] = core_schema.model_field(schema, validation_alias=field.wire)
    config = core_schema.CoreConfig(title=cls.__name__, hide_input_in_errors=True)
    return SchemaValidator(core_schema.model_fields_schema(fields), config)


def _unchecked(schema: Any, field: Field) -> Any:
    """A field's schema, with decoding in the place of its type check."""
    if is_validator(schema) or schema["type"] == "default":
        return {**schema, "schema": _unchecked(schema["schema"], field)}
    if schema["type"] == "function-plain":
        return schema
    if field.custom:
        adapter = TypeAdapter(field.annotation)
        read = partial(adapter.validate_python, context=READING)
        return core_schema.no_info_plain_validator_function(read)
    if is_plain(field.type):
        return core_schema.any_schema()
    return core_schema.no_info_plain_validator_function(decoder(field.type))
