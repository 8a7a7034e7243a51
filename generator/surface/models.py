"""The SDK's data types: models, enums and aliases, with the names of their members."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from ..model.api import Api
from ..model.types import AliasType, Definition, Doc, EnumType, Field, ObjectType
from ..name.names import MODELS, Names, fields_of


class ModelField(NamedTuple):
    name: str
    field: Field
    old_names: list[str]
    """Deprecated names that still stand for it."""


class EnumMember(NamedTuple):
    name: str
    value: str | int
    doc: Doc
    old_names: list[str]


@dataclass(slots=True)
class ModelClass:
    kind: ClassVar[str] = "model"
    name: str
    old_names: list[str]
    definition: ObjectType
    fields: list[ModelField]
    """Inherited ones included. Each language decides what a subclass declares again."""


@dataclass(slots=True)
class EnumClass:
    kind: ClassVar[str] = "enum"
    name: str
    old_names: list[str]
    definition: EnumType
    members: list[EnumMember]


@dataclass(slots=True)
class Alias:
    """A named union, list, map or scalar."""

    kind: ClassVar[str] = "alias"
    name: str
    old_names: list[str]
    definition: AliasType


DataType = ModelClass | EnumClass | Alias


def data_type(names: Names, definition: Definition) -> DataType:
    name, old_names = names.model(definition.id), names.formerly(MODELS, definition.id)
    if isinstance(definition, AliasType):
        return Alias(name, old_names, definition)
    scope = fields_of(definition.id)
    table = names.tables[scope]
    if isinstance(definition, EnumType):
        members = [
            EnumMember(table[str(value)], value, doc, names.formerly(scope, str(value)))
            for value, _, doc in definition.values
        ]
        return EnumClass(name, old_names, definition, members)
    fields = [
        ModelField(table[each.name], each, names.formerly(scope, each.name))
        for each in definition.fields
    ]
    return ModelClass(name, old_names, definition, fields)


def ancestors(api: Api, type_id: str) -> Iterator[str]:
    """The models that this one can stand in for."""
    model = api.types[type_id]
    if not isinstance(model, ObjectType) or model.owner or not model.bases:
        return
    base = api.types[model.bases[0]]
    if not isinstance(base, ObjectType):
        return
    above = [base.id, *ancestors(api, base.id)]
    own = {each.name: (each.type, each.required) for each in model.fields}
    if all(own.get(f.name) == (f.type, f.required) for f in base.fields) or any(
        getattr(api.types[each], "discriminator", None) for each in above
    ):
        yield from above
