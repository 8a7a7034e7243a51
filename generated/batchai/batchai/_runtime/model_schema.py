"""Adapts the core schema that pydantic makes for a model.

The result validates in two ways: it *checks* a program's values (`validation`), and
under the context `READING` it *reads* a response (`reading`).
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import Any

from pydantic import GetCoreSchemaHandler
from pydantic_core import ValidationError, core_schema

from .core_schemas import inner, is_validator, link, replaced
from .decoding import READING, decoder, is_plain
from .dumping import model_serializer, value_serializer
from .fields import Layout
from .reading import Fields, read_fields
from .type_info import FILE, Object, Plain, TypeInfo, evaluate, leaf_types
from .unions import choose
from .validation import (
    Call,
    Handler,
    checked,
    under_wire_names,
    without_input,
    wrap_with_call,
)

FROM_CONSTRUCTOR = "from the constructor"
"""A key that `__init__` adds to its keywords: it cannot give another class's model."""
in_progress: ContextVar[tuple[Any, ...]] = ContextVar("in_progress", default=())
"""The models, and the aliases, whose schemas are being made. The innermost is last."""


@contextmanager
def building(owner: object) -> Iterator[None]:
    """Marks the time in which the schema of a model or an alias is made."""
    token = in_progress.set((*in_progress.get(), owner))
    try:
        yield
    finally:
        in_progress.reset(token)


def wants_links(handler: GetCoreSchemaHandler) -> bool:
    """Whether the type that pydantic is at belongs to a generated field or an alias."""
    owners = in_progress.get()
    if not owners or not isinstance(owners[-1], type):
        return bool(owners)
    layout: Layout = vars(owners[-1])["__layout__"]
    field = layout.by_name.get(handler.field_name or "")
    return field is not None and not field.custom


def model_schema(cls: Any, handler: GetCoreSchemaHandler) -> Any:
    """The schema for `cls`: its own, a link to it, or its own inside a user's type."""
    owners = in_progress.get()
    if owners[-1:] == (cls,):
        return _adapted(cls, handler)
    if cls in owners or wants_links(handler):
        return link(cls)
    cls.model_rebuild()
    return handler(cls)


def _adapted(cls: Any, handler: GetCoreSchemaHandler) -> Any:
    schema: Any = handler.resolve_ref_schema(handler(cls))
    ref, layout = schema.pop("ref"), cls.__layout__
    model, fields = inner(schema, "model"), inner(schema, "model-fields")
    # Validation must not go through `ApiModel.__init__`, which takes no options.
    model["custom_init"] = False
    # With `partCode` and `part_code`, one field's attribute is the other's wire name.
    clash = any(layout.by_wire.get(n, f) is not f for n, f in layout.by_name.items())
    if clash:
        model["config"]["validate_by_name"] = False

    def link_to_itself(part: dict[str, Any]) -> Any:
        return link(cls) if part.get("schema_ref") == ref else None

    for name, field in layout.by_name.items():
        declared = fields["fields"][name]
        if not field.custom:
            declared["schema"] = _field(
                replaced(declared["schema"], link_to_itself), field.type
            )
    if cls.__extra__:
        with building(layout.extra):
            extras = handler.generate_schema(evaluate(cls.__extra__))
        fields["extras_schema"] = _field(replaced(extras, link_to_itself), layout.extra)

    holder = model
    while holder["schema"] is not fields:
        holder = holder["schema"]
    holder["schema"] = core_schema.with_info_wrap_validator_function(
        partial(_fill, cls, clash), fields
    )
    if vars(cls).get("__tagged__"):
        schema = wrap_with_call(schema, partial(_as_variant, cls))
    else:
        schema = core_schema.no_info_wrap_validator_function(
            partial(_as_model, cls), schema
        )
    return {**schema, "ref": ref, "serialization": model_serializer(cls)}


def _field(schema: Any, type_: TypeInfo) -> Any:
    """A field's schema, with conversion put inside its default and its validators."""
    if is_validator(schema) or schema["type"] == "default":
        return {**schema, "schema": _field(schema["schema"], type_)}
    if schema["type"] == "function-plain":
        return schema
    serializer = schema.pop("serialization", None) or value_serializer(type_)
    ends = leaf_types(type_)
    if FILE in ends:
        schema = core_schema.any_schema()
    elif not is_plain(type_) or any(
        isinstance(end, Plain) and end.kind is float for end in ends
    ):
        schema = checked(type_, schema)
    return {**schema, "serialization": serializer}


def _as_variant(cls: Any, value: Any, handler: Handler, call: Call) -> Any:
    """Validates as the subclass that the discriminator names, if there is one."""
    type_ = cls.__layout__.type
    data = None if isinstance(value, cls) else under_wire_names(type_, value)
    if data and data.get(FROM_CONSTRUCTOR) is not cls:
        variant = choose(type_, data)
        if isinstance(variant, Object) and variant.cls is not cls:
            return call.validate(variant.cls, value)
    return _as_model(cls, value, handler)


def _as_model(cls: Any, value: Any, handler: Handler) -> Any:
    if type(value) is dict and value.get(FROM_CONSTRUCTOR) is cls:
        del value[FROM_CONSTRUCTOR]
    try:
        return handler(value)
    except ValidationError as error:
        failure = without_input(cls.__name__, error)
    raise failure


def _fill(cls: Any, clash: bool, data: Any, handler: Handler, info: Any) -> Fields:
    """A model's fields, read or checked. Checked ones get their constants."""
    layout = cls.__layout__
    if info.context is READING and isinstance(data, dict):
        return read_fields(cls, data)
    if clash:
        data = under_wire_names(layout.type, data) or data
    values, extra, given = handler(data)
    for name, field in layout.by_name.items():
        if field.always and name not in given:
            values[name] = decoder(field.type)(field.default)
            given.add(name)
    return values, extra, given
