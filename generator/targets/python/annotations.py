"""The model's types as Python annotations."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from ...model.api import Api
from ...model.types import (
    AliasType,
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
from ...name.names import Names
from .code import literal

_PRIMITIVES = {
    Primitive.ANY: "Any",
    Primitive.NULL: "None",
    Primitive.STRING: "str",
    Primitive.INTEGER: "int",
    Primitive.NUMBER: "float",
    Primitive.BOOLEAN: "bool",
    Primitive.DATE: "datetime.date",
    Primitive.DATE_TIME: "datetime.datetime",
    Primitive.HTTP_DATE: "HttpDate",
    Primitive.UNIX_TIME: "UnixTime",
    Primitive.DURATION: "datetime.timedelta",
    Primitive.BASE64: "bytes",
    Primitive.BASE64_URL: "Base64UrlBytes",
    Primitive.BINARY: "FileContent",
}
Options = tuple[str, ...]
"""The members of a union."""


def joined(options: Iterable[str]) -> str:
    distinct = dict.fromkeys(options)
    if "Any" in distinct or not distinct:
        return "Any"
    if "None" in distinct:
        distinct["None"] = distinct.pop("None")
    return " | ".join(distinct)


@cache
def _annotation(options: Options, optional: bool) -> str:
    return joined((*options, "None") if optional else options)


class Annotations:
    def __init__(self, api: Api, names: Names) -> None:
        self._api, self._names = api, names
        self._held: dict[Type, Options] = {}
        self._taken: dict[Type, Options] = {}

    def model(self, type_id: str) -> str:
        return f"models.{self._names.model(type_id)}"

    def held(self, type_: Type, *, optional: bool = False) -> str:
        """What a model holds and a call returns."""
        return _annotation(self.held_options(type_), optional)

    def taken(self, type_: Type, *, optional: bool = False) -> str:
        """What a call accepts: any sequence for a list, plain data for a model."""
        return _annotation(self.taken_options(type_), optional)

    def held_options(self, type_: Type) -> Options:
        if (options := self._held.get(type_)) is None:
            options = self._held[type_] = self._hold(type_)
        return options

    def taken_options(
        self, type_: Type, within: frozenset[str] = frozenset()
    ) -> Options:
        if within:
            return self._take(type_, within)
        if (options := self._taken.get(type_)) is None:
            options = self._taken[type_] = self._take(type_, within)
        return options

    def _hold(self, type_: Type) -> Options:
        match type_:
            case Primitive():
                return (_PRIMITIVES[type_],)
            case Constant(value):
                return (
                    (
                        "float"
                        if isinstance(value, float)
                        else f"Literal[{literal(value)}]"
                    ),
                )
            case ListOf(item):
                return (f"list[{self.held(item)}]",)
            case MapOf(value):
                return (f"dict[str, {self.held(value)}]",)
            case UnionOf(members):
                return tuple(
                    option for each in members for option in self.held_options(each)
                )
            case Named(id_):
                definition = self._api.types[id_]
                if isinstance(definition, EnumType):
                    return self.model(id_), _PRIMITIVES[definition.base]
                return (self.model(id_),)

    def _take(self, type_: Type, within: frozenset[str]) -> Options:
        match type_:
            case ListOf(item):
                return (f"Sequence[{joined(self.taken_options(item, within))}]",)
            case MapOf(value):
                return (f"Mapping[str, {joined(self.taken_options(value, within))}]",)
            case UnionOf(members):
                options = [
                    o for each in members for o in self.taken_options(each, within)
                ]
                return tuple(
                    sorted(options, key=lambda option: option == "Mapping[str, Any]")
                )
            case Named(id_):
                definition = self._api.types[id_]
                if isinstance(definition, ObjectType):
                    return self.model(id_), "Mapping[str, Any]"
                if isinstance(definition, AliasType):
                    return self._take_alias(definition, within)
        return self.held_options(type_)

    def _take_alias(self, alias: AliasType, within: frozenset[str]) -> Options:
        members = alias.target.members if isinstance(alias.target, UnionOf) else ()
        # Spelling out many lists inside many lists would multiply the annotation's size.
        is_wide = sum(isinstance(each, ListOf | MapOf) for each in members) > 4
        if alias.id in within or len(within) > 2 or (within and is_wide):
            return self.model(alias.id), "Mapping[str, Any]", "Sequence[Any]"
        options = self.taken_options(alias.target, within | {alias.id})
        if not isinstance(alias.target, UnionOf):
            return options
        # The alias stands for its members; only what it does not admit is added.
        own = self.held_options(alias.target)
        return self.model(alias.id), *(
            o for o in options if o not in own or o == "None"
        )
