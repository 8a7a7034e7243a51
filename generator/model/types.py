"""The shapes of an API's data, free of OpenAPI versions and of target languages."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field
from enum import Enum
from typing import Any, NamedTuple, TypeAlias

from ..core.diagnostics import Origin
from ..core.immutable import immutable

Scalar: TypeAlias = str | int | float | bool


class Primitive(Enum):
    ANY = "any"
    NULL = "null"
    STRING = "string"
    INTEGER = "integer"
    NUMBER = "number"
    BOOLEAN = "boolean"
    DATE = "date"
    DATE_TIME = "date-time"
    HTTP_DATE = "date-time-rfc1123"
    UNIX_TIME = "unixtime"
    DURATION = "duration"
    BASE64 = "byte"
    BASE64_URL = "base64url"
    BINARY = "binary"
    """Raw bytes: a whole body, or a file in a form."""

    __hash__ = object.__hash__  # Enum's own is written in Python, and slow.


@immutable()
class Constant:
    """A `const`, or an unnamed enum of one value."""

    value: Scalar


@immutable()
class ListOf:
    item: Type


@immutable()
class MapOf:
    """An object with no declared properties. A free-form one is `MapOf(ANY)`."""

    value: Type


@immutable()
class UnionOf:
    """Two or more distinct types, none of them a union or ANY. NULL comes last."""

    members: tuple[Type, ...]


@immutable()
class Named:
    """A reference to one of `Api.types`."""

    id: str


Type: TypeAlias = Primitive | Constant | ListOf | MapOf | UnionOf | Named


def union(*types: Type) -> Type:
    """The simplest type that admits each of `types`."""
    if len(types) == 1:
        return types[0]
    members: dict[Type, None] = {}
    for each in types:
        for member in each.members if isinstance(each, UnionOf) else [each]:
            members[member] = None
    if not members or Primitive.ANY in members:
        return Primitive.ANY
    if Primitive.NULL in members:
        members[Primitive.NULL] = members.pop(Primitive.NULL)
    return UnionOf(tuple(members)) if len(members) > 1 else next(iter(members))


def without_null(type_: Type) -> Type:
    if isinstance(type_, UnionOf) and type_.members[-1] is Primitive.NULL:
        return union(*type_.members[:-1])
    return type_


class Doc(NamedTuple):
    """A title or summary, and a description, as the spec's Markdown or HTML."""

    summary: str = ""
    description: str = ""


Facets: TypeAlias = Mapping[str, Any]
"""What narrows or illustrates a value without changing its type, under JSON Schema
2020-12 names: `format`, `minimum`, `maxLength`, `pattern`, `default`, `examples`..."""


@immutable()
class Field:
    name: str
    """The property's name on the wire."""
    type: Type
    origin: Origin
    declared_by: str
    """The id of the object that declares it: its holder, or one the holder extends."""
    required: bool = False
    on_read: bool = True
    on_create: bool = True
    on_update: bool = True
    secret: bool = False
    flatten: bool = False
    deprecated: bool = False
    client_name: str = ""
    client_default: Scalar | None = None
    """Sent unless the caller says otherwise: `x-ms-client-default`, a required
    constant, or a subtype's discriminator value."""
    doc: Doc = field(default=Doc())
    facets: Facets = field(default_factory=dict, compare=False)
    presumed: bool = False
    """Its `client_default` is one of several values, and so no part of a patch."""

    @property
    def writable(self) -> bool:
        return self.on_create or self.on_update


@immutable()
class Discriminator:
    property: str
    mapping: tuple[tuple[str, str], ...]
    """Wire value and type id, sorted by value; descendants at any depth included."""
    default: str | None = None


@immutable(kw_only=True)
class BaseDefinition:
    id: str
    """Stable under reordering and under renaming the spec file.

    A named schema's id is its name, with a file's path before it only if two files
    declare that name differently. An unnamed one's id is its owner's id (a schema's,
    an operation's or a shared component's) and the way down from there.
    """
    hints: tuple[str, ...]
    """Words to name it by, in any letter case, best first; the last is the most
    qualified. A named schema's first hint is its name or `x-ms-client-name`."""
    origin: Origin
    owner: str = ""
    """Empty for a named schema. For an unnamed one, the id of the named schema,
    operation or shared component that it is written in, at whatever depth."""
    depth: int = 0
    """0 for a named schema or a whole body; otherwise how many unnamed objects deep
    it is: 1 for the type of one of their properties, or of that property's items."""
    deprecated: bool = False
    doc: Doc = field(default=Doc())
    facets: Facets = field(default_factory=dict, compare=False)


@immutable(kw_only=True)
class ObjectType(BaseDefinition):
    fields: tuple[Field, ...]
    """Every property in the spec's order, inherited ones first."""
    bases: tuple[str, ...] = ()
    """The named objects it extends through `allOf`, a discriminated one first.
    Never cyclic."""
    extra: Type | None = Primitive.ANY
    """The type of undeclared properties; None where the spec forbids them."""
    discriminator: Discriminator | None = None
    """Set on the parent that declares it, and on descendants that have their own."""
    copies: dict[str, dict[str, Facets]] = field(default_factory=dict, compare=False)
    """By place and field, the facets in which schemas that share this type differ."""

    def field(self, name: str) -> Field | None:
        return next((each for each in self.fields if each.name == name), None)


class EnumValue(NamedTuple):
    value: str | int
    client_name: str = ""
    doc: Doc = Doc()


@immutable(kw_only=True)
class EnumType(BaseDefinition):
    """All strings or all integers; other enums are just their primitive types."""

    base: Primitive
    values: tuple[EnumValue, ...]


@immutable(kw_only=True)
class AliasType(BaseDefinition):
    """A named schema that is no object or enum, or any union with a discriminator.

    A reference to an alias of a primitive, or of another named schema, is replaced by
    its target. An alias reaches itself only through a list, a map or an object.
    """

    target: Type
    discriminator: Discriminator | None = None


Definition: TypeAlias = ObjectType | EnumType | AliasType
