"""Spells models: plain objects under their wire names, and discriminated unions of them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ...model.types import AliasType, EnumType, Field, ObjectType, Primitive, UnionOf
from ...surface.members import Property
from .code import key, literal
from .types import Types, joined


class Declaration(NamedTuple):
    """A property of an interface."""

    field: Field
    code: str


class Models:
    def __init__(self, types: Types) -> None:
        self._api, self._types = types.api, types
        self._tags: dict[tuple[str, str], list[str]] = defaultdict(list)
        """By model and property, the values by which unions know that model."""
        for each in self._api.types.values():
            if not isinstance(each, EnumType) and (found := each.discriminator):
                for tag, id_ in found.mapping:
                    self._tags[id_, found.property].append(tag)

    def declarations(self, model: ObjectType) -> Iterator[Declaration]:
        """Inherited ones too, since a subtype may change their types."""
        for field in model.fields:
            head = "readonly " * (not field.writable) + key(field.name)
            is_there = self.is_always_there(model, field)
            code = f"{head}{'' if is_there else '?'}: {self._type(model, field)};"
            yield Declaration(field, code)

    def index_type(self, model: ObjectType) -> str:
        """The type of undeclared properties, if they need one. It must admit the others."""
        if model.extra is None or model.extra is Primitive.ANY:
            return "" if model.fields else "unknown"
        options = list(self._types.options(model.extra))
        for field in model.fields:
            options.append(self._type(model, field))
            options += ["undefined"] * (not self.is_always_there(model, field))
        return joined(options)

    def subtypes(self, model: ObjectType) -> list[str]:
        """The other models that a value of this one can be."""
        mapping = model.discriminator.mapping if model.discriminator else ()
        ids = dict.fromkeys(id_ for _, id_ in mapping if id_ != model.id)
        return [self._types.model(id_) for id_ in ids]

    def is_own_subtype(self, model: ObjectType) -> bool:
        """Whether a model that has subtypes also occurs by itself."""
        found = model.discriminator
        ids = [found.default, *(id_ for _, id_ in found.mapping)] if found else []
        return model.id in ids

    def alternatives(self, alias: AliasType) -> list[str]:
        target = alias.target
        members = target.members if isinstance(target, UnionOf) else [target]
        options = dict.fromkeys(self._types.held(m, alias.facets) for m in members)
        return list(options)

    def property_type(self, member: Property) -> str:
        field = member.path[-1]
        is_there = all(map(_is_required, member.path))
        held = self._types.held(field.type, field.facets)
        return held if is_there else joined([held, "undefined"])

    def _type(self, model: ObjectType, field: Field) -> str:
        tags = self._tags.get((model.id, field.name), ())
        if field.client_default in tags:
            return joined(map(literal, tags))
        return self._types.held(field.type, field.facets)

    def is_always_there(self, model: ObjectType, field: Field) -> bool:
        """Whether its property is declared without a `?`."""
        tags = self._tags.get((model.id, field.name), ())
        return _is_required(field) or field.client_default in tags


def _is_required(field: Field) -> bool:
    """One interface serves for what is sent and for what is read."""
    return field.required and field.on_read and field.on_create
