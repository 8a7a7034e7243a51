"""Spells the values of examples in TypeScript."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from ...model.types import ListOf, MapOf, Named, ObjectType, Primitive, Type, UnionOf
from ..readme import NoExample
from ..values import ExampleValues
from .code import literal, object_of

_FILE = 'new Blob(["Hello"])'


class Values(ExampleValues):
    def code(self, data: Any, type_: Type) -> str:
        """Raises `NoExample`."""
        plain = self._api.resolve(type_)
        if plain is Primitive.BINARY:
            return _FILE
        if data is None or (isinstance(data, int) and literal(data).endswith("n")):
            raise NoExample
        if isinstance(plain, UnionOf):
            return self._variant(data, plain)
        if isinstance(plain, ListOf) and isinstance(data, list):
            return f"[{', '.join(self.code(each, plain.item) for each in data)}]"
        if isinstance(plain, MapOf) and isinstance(data, dict):
            return object_of((key, self.code(data[key], plain.value)) for key in data)
        if (model := self._api.object(plain)) and isinstance(data, dict):
            return self._object(data, model)
        if model or isinstance(plain, ListOf | MapOf):
            raise NoExample
        return literal(data)

    def _object(self, data: dict[str, Any], model: ObjectType) -> str:
        if (tags := model.discriminator) and tags.mapping:
            subtype = dict(tags.mapping).get(data.get(tags.property, ""))
            if not (found := subtype and self._api.object(Named(subtype))):
                raise NoExample
            model = found
        types = {each.name: each.type for each in model.fields}
        required = {f.name for f in model.fields if f.required and f.on_create}
        if not required <= data.keys() <= types.keys():
            raise NoExample
        return object_of((key, self.code(data[key], types[key])) for key in data)

    def _variant(self, data: Any, union: UnionOf) -> str:
        for member in union.members:
            if self._examples.fits(data, member, {}):
                with suppress(NoExample):
                    return self.code(data, member)
        raise NoExample
