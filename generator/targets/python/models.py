"""Spells models: which class each one extends, and the attributes that it declares."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ...model.types import Discriminator, Field, Named, ObjectType, Primitive
from ...name.names import fields_of
from ...surface.members import Property
from ...surface.models import ModelClass
from .code import call, dict_of, literal
from .context import Context


class Attribute(NamedTuple):
    name: str
    field: Field
    old_names: list[str]
    annotation: str
    """Empty if the base class declares it well enough."""
    default: str
    overrides: bool
    """Whether it changes the type that the base class gives it."""


class Models:
    def __init__(self, context: Context) -> None:
        self._api, self._names, self._types = context.api, context.names, context.types
        self._declared: dict[str, dict[str, str]] = {}
        self._bases: dict[str, ObjectType | None] = {}

    def base(self, model: ObjectType) -> ObjectType | None:
        """The model to inherit from. Without one, its fields are declared again."""
        if model.id not in self._bases:
            first = model.bases[0] if model.bases and not model.owner else None
            base = self._api.types[first] if first else None
            fits = isinstance(base, ObjectType) and self._can_extend(model, base)
            self._bases[model.id] = (
                base if isinstance(base, ObjectType) and fits else None
            )
        return self._bases[model.id]

    def lineage(self, id_: str) -> list[str]:
        """The ids of the classes that a type inherits from, root first, then its own."""
        model = self._api.types.get(id_)
        base = self.base(model) if isinstance(model, ObjectType) else None
        return [*self.lineage(base.id), id_] if base else [id_]

    def base_class(self, model: ModelClass) -> str:
        base = self.base(model.definition)
        return self._names.model(base.id) if base else "ApiModel"

    def extra_type(self, model: ModelClass) -> str:
        """The type of undeclared properties, if the spec narrows it."""
        extra = model.definition.extra
        return (
            "" if extra is None or extra is Primitive.ANY else self._types.held(extra)
        )

    def tagged(self, discriminator: Discriminator) -> str:
        name = self._names.model
        mapping = ((tag, literal(name(id_))) for tag, id_ in discriminator.mapping)
        default = discriminator.default and literal(name(discriminator.default))
        return call(
            "Tagged", literal(discriminator.property), dict_of(mapping), default=default
        )

    def attributes(self, model: ModelClass) -> Iterator[Attribute]:
        base, ours = self.base(model.definition), self._annotations(model.definition)
        inherited = {each.name: each for each in base.fields} if base else {}
        theirs = self._annotations(base) if base else {}
        for name, field, old_names in model.fields:
            above = inherited.get(field.name)
            overrides = above is not None and theirs[field.name] != ours[field.name]
            is_declared = (
                not above
                or overrides
                or field.client_default not in (None, above.client_default)
            )
            annotation = ours[field.name] if is_declared else ""
            default = _default(field, name)
            yield Attribute(name, field, old_names, annotation, default, overrides)

    def property_type(self, member: Property) -> str:
        optional = not all(each.required and each.on_read for each in member.path)
        return self._types.held(member.path[-1].type, optional=optional)

    def model_attribute(self, member: Property) -> str:
        """The model's attribute that a resource's property reads, if it has that type."""
        model, field = self._api.object(member.schema), member.path[-1]
        if not model or len(member.path) > 1 or field.client_default is not None:
            return ""
        is_read_only = field.required and not field.on_create
        if is_read_only or self._narrows_its_base(field):
            return ""
        return self._names.of(fields_of(model.id), field.name)

    def _narrows_its_base(self, field: Field) -> bool:
        holder = self._api.object(Named(field.declared_by))
        bases = (self._api.object(Named(b)) for b in (holder.bases if holder else ()))
        return any(base and base.field(field.name) for base in bases)

    def _can_extend(self, model: ObjectType, base: ObjectType) -> bool:
        ours, theirs = (
            self._names.tables[fields_of(each.id)] for each in (model, base)
        )
        if not theirs.items() <= ours.items():
            return False
        fields = {each.name: each for each in model.fields}
        return self._is_polymorphic(base) or all(
            (fields[each.name].type, fields[each.name].required)
            == (each.type, each.required)
            for each in base.fields
        )

    def _is_polymorphic(self, model: ObjectType) -> bool:
        base = self.base(model)
        return bool(model.discriminator or (base and self._is_polymorphic(base)))

    def _annotations(self, model: ObjectType) -> dict[str, str]:
        """By wire name. A subtype that only narrows a plain value keeps its base's."""
        if model.id not in self._declared:
            base = self.base(model)
            found = dict(self._annotations(base)) if base else {}
            inherited = {each.name: each for each in base.fields} if base else {}
            for each in model.fields:
                above = inherited.get(each.name)
                if not above or (above.type != each.type and self._is_structured(each)):
                    optional = _can_be_absent(each)
                    found[each.name] = self._types.held(each.type, optional=optional)
            self._declared[model.id] = found
        return self._declared[model.id]

    def _is_structured(self, field: Field) -> bool:
        is_container = self._types.held(field.type).startswith(("list[", "dict["))
        return is_container or bool(self._api.object(field.type))


def _is_always_there(field: Field) -> bool:
    """Whether both requests and responses must have it."""
    return field.required and field.on_read and field.on_create


def _can_be_absent(field: Field) -> bool:
    """Whether it can read as None. A constant reads as itself even when left out."""
    is_constant = field.client_default is not None and not field.presumed
    return not (is_constant or _is_always_there(field))


def _default(field: Field, attribute: str) -> str:
    """What stands after the `=`: nothing, None, or how the field differs on the wire."""
    always = field.client_default is not None
    needed = _is_always_there(field) and not always
    if attribute == field.name and not (field.secret or always):
        return "" if needed else "None"
    return call(
        "Wire",
        literal(field.name),
        default=None if needed else literal(field.client_default),
        always="True" if always else None,
        secret="True" if field.secret else None,
    )
