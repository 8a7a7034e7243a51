"""Which class a model extends, and the properties that it has."""

from __future__ import annotations

from typing import NamedTuple

from ...model.types import Constant, Field, ObjectType
from ...name.names import fields_of
from .code import call, given, literal
from .context import Context
from .types import CType


class Property(NamedTuple):
    name: str
    type: CType
    wire: str
    """Its `Wire` attribute."""
    writable: bool


class Properties:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._known: dict[str, dict[str, Property]] = {}
        self._names: dict[str, dict[str, str]] = {}

    def base(self, model: ObjectType) -> ObjectType | None:
        """The class to extend. Without one, its fields are declared again."""
        base = self._context.api.types[model.bases[0]] if model.bases else None
        if not isinstance(base, ObjectType):
            return None
        theirs = self.names(base)
        # One name cannot stand for two fields.
        own = self._own_names(model).items()
        return base if all(theirs.get(n, wire) == wire for n, wire in own) else None

    def names(self, model: ObjectType) -> dict[str, str]:
        """The field behind each property, inherited and obsolete ones included."""
        if model.id not in self._names:
            base = self.base(model)
            inherited = self.names(base) if base else {}
            self._names[model.id] = inherited | self._own_names(model)
        return self._names[model.id]

    def of(self, model: ObjectType) -> dict[str, Property]:
        """By wire name."""
        if model.id not in self._known:
            base = self.base(model)
            inherited = self.of(base) if base else {}
            self._known[model.id] = {
                each.name: self._property(model, each, inherited.get(each.name))
                for each in model.fields
            }
        return self._known[model.id]

    def _own_names(self, model: ObjectType) -> dict[str, str]:
        names, scope = self._context.names, fields_of(model.id)
        current = {name: wire for wire, name in names.tables[scope].items()}
        return current | names.aliases.get(scope, {})

    def _property(
        self, model: ObjectType, field: Field, above: Property | None
    ) -> Property:
        type_ = self._context.types.of(field.type)
        type_ = type_.optional(not (field.required and field.on_read))
        resolved = self._context.api.resolve(field.type)
        constant = literal(resolved.value) if isinstance(resolved, Constant) else None
        if above and constant:
            # A subtype that only fixes the value keeps its base's enum.
            type_ = above.type
        named = {
            "Required": given(field.required and field.on_create),
            "Secret": given(field.secret),
            "Format": given(type_.format),
            "Constant": constant,
        }
        wire = call(
            "Wire",
            literal(field.name),
            *(f"{name} = {value}" for name, value in named.items() if value),
        )
        name = self._context.names.of(fields_of(model.id), field.name)
        return Property(name, type_, wire, field.writable)
