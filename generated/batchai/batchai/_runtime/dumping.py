"""What `model_dump` and `model_dump_json` use, carried out by pydantic's core."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from pydantic_core import SchemaSerializer
from pydantic_core import core_schema as core

from .encoding import Place, to_data
from .fields import Record, contents


def _in_wire_formats(value: Any, place: Place) -> Any:
    """Writes dates and bytes as the API does, and leaves models for pydantic."""
    if isinstance(value, Record):
        return value
    if isinstance(value, Mapping):
        return {k: _in_wire_formats(item, (place, k)) for k, item in value.items()}
    if isinstance(value, list):
        return [_in_wire_formats(item, (place, None)) for item in value]
    return to_data(value, place)


def _dump(model: Any, dump: Callable[[Any], Any], info: core.SerializationInfo) -> Any:
    if not isinstance(model, Record):
        return model
    layout, data = model.__layout__, contents(model)
    if info.mode_is_json():
        data = _in_wire_formats(data, layout.shape)
    values = {
        field.name: data.get(wire, field.unset)
        for wire, field in layout.by_wire.items()
        if wire in data or not info.exclude_unset
        if field.required
        or not (
            info.exclude_defaults and data.get(wire, field.default) == field.default
        )
    }
    unknown = {wire: item for wire, item in data.items() if wire not in layout.by_wire}
    dumped = dump(values)
    if info.by_alias:
        dumped = {layout.by_name[name].wire: item for name, item in dumped.items()}
    # An unknown field that is spelt like an attribute must not take its place.
    taken = () if info.by_alias else layout.by_name
    dumped |= dump({wire: item for wire, item in unknown.items() if wire not in taken})
    return dumped


def serialization(cls: type[Record]) -> core.SerSchema:
    """Dumps a model by its own class, so that a subclass's fields are not lost."""
    fields = core.typed_dict_schema({}, extra_behavior="allow")
    return core.wrap_serializer_function_ser_schema(_dump, schema=fields, info_arg=True)


@cache
def model_serializer(cls: type[Record]) -> SchemaSerializer:
    """The class's `__pydantic_serializer__`."""
    return SchemaSerializer(core.any_schema(serialization=serialization(cls)))
