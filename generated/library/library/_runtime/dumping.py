"""What `model_dump` and `model_dump_json` do differently from plain pydantic."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from datetime import date, timedelta
from functools import partial
from typing import Any

from pydantic_core import core_schema

from .encoding import Place, to_data
from .fields import Record
from .type_info import TypeInfo

_Dump = Callable[[Any], Any]
_Info = core_schema.SerializationInfo


def value_serializer(type_: TypeInfo) -> Any:
    """Dumps any value without a warning, since a response may not fit its types."""
    return core_schema.wrap_serializer_function_ser_schema(
        partial(_dump_value, type_), schema=core_schema.any_schema(), info_arg=True
    )


def _dump_value(type_: TypeInfo, value: Any, dump: _Dump, info: _Info) -> Any:
    return dump(_prepared(value, type_, info.mode_is_json()))


def _prepared(value: Any, place: Place, for_json: bool) -> Any:
    """For JSON, writes dates and bytes as the API does. Models are left to pydantic."""
    if isinstance(value, dict):
        return {k: _prepared(item, (place, k), for_json) for k, item in value.items()}
    if isinstance(value, list):
        return [_prepared(item, (place, None), for_json) for item in value]
    if isinstance(value, Record):
        value.__layout__.cls.model_rebuild()  # After unpickling, it may not be built.
    elif for_json and isinstance(value, date | timedelta | bytes):
        return to_data(value, place)
    return value


def model_serializer(cls: type) -> Any:
    """Dumps a variant by its own class, and lets no unknown field hide a known one."""
    return core_schema.wrap_serializer_function_ser_schema(
        partial(_dump_model, cls), info_arg=True
    )


def _dump_model(cls: Any, model: Any, dump: _Dump, info: _Info) -> Any:
    if not isinstance(model, cls):
        return dump(model)
    if cls.__tagged__ and type(model) is not cls:
        options = "mode include exclude context by_alias round_trip"
        options += " exclude_unset exclude_defaults exclude_none"
        return model.model_dump(
            **{name: getattr(info, name) for name in options.split()}
        )
    if model.model_extra:
        model, layout = copy(model), cls.__layout__
        for name in () if info.by_alias else layout.by_name:
            model.model_extra.pop(name, None)
        extra = _prepared(model.model_extra, layout.type, info.mode_is_json())
        model.model_extra.update(extra)
    return dump(model)
