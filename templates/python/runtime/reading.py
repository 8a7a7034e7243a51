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
from .decoding import READING, Decoder, decoder, is_plain
from .fields import Field, built
from .type_info import NULL

Fields = tuple[dict[str, Any], dict[str, Any] | None, set[str]]
"""What pydantic makes a model of: values, extra values, and the names that are set."""


def model_reader(cls: Any) -> Decoder:
    """The function that makes a `cls` from data under wire names."""
    if _has_own_code(built(cls)):
        return partial(cls.model_validate, context=READING)
    # With nothing to run around it, pydantic can fill in the model in one step.
    fields = core_schema.model_fields_schema(_fields(cls), extra_behavior="allow")
    validate = _validator(cls, core_schema.model_schema(cls, fields)).validate_python
    declared, decode = frozenset(cls.__layout__.by_wire), decoder(cls.__layout__.extra)

    def read(data: dict[str, Any]) -> Any:
        if declared.issuperset(data):
            return validate(data, context=READING)
        # pydantic would take an unknown `part_code` to set the field of `partCode`.
        model = validate({k: data[k] for k in data if k in declared}, context=READING)
        model.model_extra.update(
            {k: decode(data[k]) for k in data if k not in declared}
        )
        return model

    return read


def _has_own_code(cls: Any) -> bool:
    """Whether a class has validators, types or settings that were added by hand."""
    schema = schema_of(cls)
    model, fields = inner(schema, "model"), inner(schema, "model-fields")
    # `model_schema` puts one function around the model, and one around its fields.
    if schema.get("schema") is not model or model["schema"].get("schema") is not fields:
        return True
    declared = (each["schema"] for each in fields["fields"].values())
    checks = (
        each["schema"] if each["type"] == "default" else each for each in declared
    )
    return (
        "post_init" in model
        or cls.model_config["extra"] != "allow"
        or any(each["type"].startswith("function-") for each in checks)
        or any(field.custom for field in cls.__layout__.by_name.values())
    )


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
    return _validator(cls, core_schema.model_fields_schema(_fields(cls)))


def _validator(cls: Any, schema: Any) -> SchemaValidator:
    config = core_schema.CoreConfig(title=cls.__name__, hide_input_in_errors=True)
    return SchemaValidator(schema, config)


def _fields(cls: Any) -> dict[str, core_schema.ModelField]:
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
    return fields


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
    decode = core_schema.no_info_plain_validator_function(decoder(field.type))
    return core_schema.nullable_schema(decode)
