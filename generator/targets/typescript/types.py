"""The model's types as TypeScript's."""

from __future__ import annotations

from collections.abc import Iterable

from ...model.api import Api
from ...model.types import (
    Constant,
    Facets,
    ListOf,
    MapOf,
    Named,
    Primitive,
    Type,
    UnionOf,
)
from ...name.names import Names
from .code import literal

Options = tuple[str, ...]
"""The members of a union."""
_PRIMITIVES = {
    Primitive.ANY: "unknown",
    Primitive.NULL: "null",
    Primitive.INTEGER: "number",
    Primitive.NUMBER: "number",
    Primitive.UNIX_TIME: "number",
    Primitive.BOOLEAN: "boolean",
    Primitive.BINARY: "Upload",
}
"""The others are strings, as they are in JSON."""


def joined(options: Iterable[str]) -> str:
    distinct = dict.fromkeys(options)
    return "unknown" if "unknown" in distinct else " | ".join(distinct) or "never"


class Types:
    def __init__(self, api: Api, names: Names) -> None:
        self.api, self._names = api, names

    def model(self, type_id: str) -> str:
        return f"models.{self._names.model(type_id)}"

    def held(self, type_: Type, facets: Facets | None = None) -> str:
        """What a model holds and a call returns."""
        return joined(self.options(type_, _is_64_bit(facets or {})))

    def taken(self, type_: Type) -> str:
        """What a call or a setter accepts: any integer may be a bigint."""
        return joined(self.options(type_, big=True))

    def options(self, type_: Type, big: bool = False) -> Options:
        match type_:
            case Named(id_):
                return (self.model(id_),)
            case Primitive.INTEGER if big:
                return "number", "bigint"
            case Primitive():
                return (_PRIMITIVES.get(type_, "string"),)
            case Constant(value):
                return (literal(value),)
            case ListOf(item):
                return (array_of(self.options(item, big)),)
            case MapOf(value):
                # Unlike `Record`, this may refer to the alias that it is in.
                return (f"{{ [key: string]: {joined(self.options(value, big))} }}",)
            case UnionOf(members):
                return tuple(o for each in members for o in self.options(each, big))


def array_of(options: Options) -> str:
    item = joined(options)
    return f"({item})[]" if " | " in item else f"{item}[]"


def _is_64_bit(facets: Facets) -> bool:
    items = facets.get("items")
    return facets.get("format") in ("int64", "uint64") or bool(
        items and _is_64_bit(items)
    )


def is_string(primitive: Primitive) -> bool:
    return primitive not in _PRIMITIVES
