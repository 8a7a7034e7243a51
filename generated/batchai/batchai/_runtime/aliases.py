"""Named unions, lists and maps, as types that pydantic and FastAPI can use."""

from __future__ import annotations

from functools import cache
from typing import Annotated, Any, get_args, get_origin

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from typing_extensions import TypeAliasType

from .core_schemas import json_schema
from .dumping import value_serializer
from .model_schema import building, in_progress, wants_links
from .type_info import Named, evaluate
from .validation import checked


class Alias(Named):
    """In an `Annotated`, makes pydantic choose a union's member as the SDK does."""

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> Any:
        if wants_links(handler):
            return handler(source)  # The field or alias around this one converts.
        with building(self):
            schema = checked(self, handler(source), new_variants=False)
        return {**schema, "serialization": value_serializer(self)}

    def __get_pydantic_json_schema__(
        self, schema: Any, handler: GetJsonSchemaHandler
    ) -> Any:
        return json_schema(schema, handler)


@cache
def _note(alias: TypeAliasType) -> Alias:
    return Alias(lambda: alias.__value__)


def resolved(alias: TypeAliasType) -> Any:
    """What `models.<alias>` gives. The alias itself names its members only in text."""
    note = _note(alias)
    if alias in in_progress.get():
        return Annotated[Any, note]  # It contains itself.
    value: Any = alias.__value__
    origin: Any = get_origin(value)
    if origin is Annotated:
        value = get_args(value)[0]
    with building(alias):
        return Annotated[evaluate(value), note]
