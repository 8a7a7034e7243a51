"""The model's types as C# types."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ...model.api import Api
from ...model.types import (
    AliasType,
    Constant,
    EnumType,
    ListOf,
    MapOf,
    Named,
    Primitive,
    Type,
    UnionOf,
    without_null,
)
from ...name.names import Names


class CType(NamedTuple):
    name: str
    nullable: bool = False
    format: str = ""
    """How the times or bytes in it are written, where that is not the usual way."""
    concrete: str = ""
    """The class behind an interface, which C# needs for a conversion."""
    loose: str = ""
    """What an argument may be, if that is more."""

    def __str__(self) -> str:
        return self.name + "?" * self.nullable

    def optional(self, condition: bool = True) -> CType:
        return self._replace(nullable=True) if condition else self

    @property
    def taken(self) -> str:
        return (self.loose or self.name) + "?" * self.nullable

    @property
    def typeof(self) -> str:
        return f"typeof({self.name})"


JSON = CType("JsonNode", nullable=True)
STRING = CType("string")
BYTES = CType("byte[]")
_PRIMITIVES = {
    Primitive.ANY: JSON,
    Primitive.NULL: JSON,
    Primitive.STRING: STRING,
    Primitive.INTEGER: CType("long"),
    Primitive.NUMBER: CType("double"),
    Primitive.BOOLEAN: CType("bool"),
    Primitive.DATE: CType("DateOnly"),
    Primitive.DATE_TIME: CType("DateTimeOffset"),
    Primitive.HTTP_DATE: CType("DateTimeOffset", format=Primitive.HTTP_DATE.value),
    Primitive.UNIX_TIME: CType("DateTimeOffset", format=Primitive.UNIX_TIME.value),
    Primitive.DURATION: CType("TimeSpan"),
    Primitive.BASE64: BYTES,
    Primitive.BASE64_URL: CType("byte[]", format=Primitive.BASE64_URL.value),
    Primitive.BINARY: CType("FileContent"),
}
_CONSTANTS = {
    str: Primitive.STRING,
    int: Primitive.INTEGER,
    float: Primitive.NUMBER,
    bool: Primitive.BOOLEAN,
}
_WIDEST_UNION = 6
"""The runtime has `OneOf<...>` up to this; a wider union is the plain `OneOf`."""


def list_type(item: CType) -> CType:
    return CType(
        f"IList<{item}>", False, item.format, f"List<{item}>", f"IEnumerable<{item}>"
    )


def options_of(alias: AliasType) -> tuple[Type, ...]:
    target = without_null(alias.target)
    return target.members if isinstance(target, UnionOf) else (target,)


class Types:
    def __init__(self, api: Api, names: Names) -> None:
        self._api, self._names = api, names
        self._known: dict[Type, CType] = {}
        self._is_class: dict[str, bool] = {}
        self._enums = {
            self.model(each.id): _PRIMITIVES[each.base].name
            for each in api.types.values()
            if isinstance(each, EnumType)
        }

    def model(self, type_id: str) -> str:
        return f"Models.{self._names.model(type_id)}"

    def of(self, type_: Type) -> CType:
        if type_ not in self._known:
            self._known[type_] = self._make(type_, frozenset())
        return self._known[type_]

    def is_class(self, alias: AliasType) -> bool:
        """Whether it is a union. C# has no other names for types, so others are inlined."""
        if alias.id not in self._is_class:
            options = options_of(alias)
            is_one = len(options) == 1 or (
                all(map(self._is_plain, options))
                and len(self.variants(map(self.of, options))) == 1
            )
            self._is_class[alias.id] = bool(alias.discriminator) or not is_one
        return self._is_class[alias.id]

    def variants(self, options: Iterable[CType]) -> list[CType]:
        """The distinct ones. An enum is open, and so stands for its plain type too."""
        distinct = {each.name: each for each in options}
        covered = {self._enums[name] for name in distinct if name in self._enums}
        return [each for name, each in distinct.items() if name not in covered]

    def either(self, options: Iterable[CType]) -> CType:
        options = list(options)
        members = self.variants(options)
        nullable = any(each.nullable for each in options)
        if len(members) == 1:
            return members[0].optional(nullable)
        if not members or JSON.name in (each.name for each in members):
            return JSON
        # The order is part of the type, so it cannot be the spec's. A tie goes to the first.
        members.sort(key=lambda each: (each.name == "FileContent", each.name.lower()))
        listed = ", ".join(each.concrete or each.name for each in members)
        name = f"OneOf<{listed}>" if len(members) <= _WIDEST_UNION else "OneOf"
        return CType(name, nullable, max(each.format for each in members))

    def _is_plain(self, type_: Type) -> bool:
        if isinstance(type_, Named):
            return isinstance(self._api.types[type_.id], EnumType)
        return isinstance(type_, Primitive | Constant)

    def _make(self, type_: Type, within: frozenset[str]) -> CType:
        match type_:
            case Primitive():
                return _PRIMITIVES[type_]
            case Constant(value):
                return _PRIMITIVES[_CONSTANTS[type(value)]]
            case ListOf(item):
                return list_type(self._make(item, within))
            case MapOf(value):
                made = self._make(value, within)
                name = f"Dictionary<string, {made}>"
                return CType(f"I{name}", False, made.format, name)
            case UnionOf(members):
                present = [each for each in members if each is not Primitive.NULL]
                made = self.either(self._make(each, within) for each in present)
                return made.optional(len(present) < len(members))
            case Named(id_):
                alias = self._api.types[id_]
                if not isinstance(alias, AliasType):
                    return CType(self.model(id_))
                if self.is_class(alias):
                    nullable = without_null(alias.target) != alias.target
                    plain = filter(self._is_plain, options_of(alias))
                    format_ = max((self.of(each).format for each in plain), default="")
                    return CType(self.model(id_), nullable, format_)
                if id_ in within:
                    return JSON
                return self._make(alias.target, within | {id_})
