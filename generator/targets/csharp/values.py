"""Spells the values of examples in C#."""

from __future__ import annotations

from typing import Any

from ...model.types import (
    Constant,
    EnumType,
    ListOf,
    MapOf,
    Named,
    ObjectType,
    Primitive,
    Type,
    UnionOf,
)
from ...name.names import fields_of
from ..readme import NoExample
from ..values import ExampleValues
from .code import literal
from .context import Context

_MOMENT = "new DateTimeOffset(2025, 1, 15, 9, 30, 0, TimeSpan.Zero)"
_NOT_JSON = {
    Primitive.DATE: "new DateOnly(2025, 1, 15)",
    Primitive.DATE_TIME: _MOMENT,
    Primitive.HTTP_DATE: _MOMENT,
    Primitive.UNIX_TIME: _MOMENT,
    Primitive.DURATION: "TimeSpan.FromHours(1)",
}
_PLAIN = (Primitive.STRING, Primitive.NUMBER, Primitive.BOOLEAN)


class Values(ExampleValues):
    def __init__(self, context: Context, package: str) -> None:
        super().__init__(context.api)
        self._context, self._package = context, package

    def code(self, data: Any, type_: Type) -> str:
        """Raises `NoExample`."""
        plain = self._api.resolve(type_)
        definition = self._api.types[plain.id] if isinstance(plain, Named) else None
        if data is None:
            raise NoExample
        if isinstance(plain, Primitive) and plain in _NOT_JSON:
            return _NOT_JSON[plain]
        if plain is Primitive.INTEGER and abs(data) < 2**63:
            return literal(int(data))
        if plain in _PLAIN or isinstance(plain, Constant):
            return literal(data)
        if isinstance(definition, EnumType):
            return literal(data)
        if isinstance(definition, ObjectType) and isinstance(data, dict):
            return self._object(data, definition)
        if isinstance(plain, ListOf) and isinstance(data, list):
            return f"[{', '.join(self.code(each, plain.item) for each in data)}]"
        if isinstance(plain, MapOf) and isinstance(data, dict):
            entries = {f"[{literal(k)}]": self.code(data[k], plain.value) for k in data}
            name = self._context.types.of(plain).concrete
            return _new(name.replace("Models.", f"{self._package}.Models."), entries)
        if isinstance(plain, UnionOf):
            return self._variant(data, plain, type_)
        raise NoExample

    def _object(self, data: dict[str, Any], model: ObjectType) -> str:
        if tags := model.discriminator:
            subtype = dict(tags.mapping).get(data.get(tags.property, ""), model.id)
            model = self._api.object(Named(subtype)) or model
        names, given = self._context.names, {}
        for key, value in data.items():
            if not (field := model.field(key)):
                raise NoExample
            given[names.of(fields_of(model.id), key)] = self.code(value, field.type)
        return _new(f"{self._package}.Models.{names.model(model.id)}", given)

    def _variant(self, data: Any, union: UnionOf, declared: Type) -> str:
        """Only a model or text is sure to convert to its union without a cast."""
        if self._context.types.of(declared).name in ("OneOf", "JsonNode"):
            raise NoExample
        for member in union.members:
            converts = member is Primitive.STRING or self._api.object(member)
            if converts and self.fits(data, member, {}):
                return self.code(data, member)
        raise NoExample


def _new(class_name: str, given: dict[str, str]) -> str:
    inside = ", ".join(f"{name} = {value}" for name, value in given.items())
    return f"new {class_name} {{ {inside} }}" if given else f"new {class_name}()"
