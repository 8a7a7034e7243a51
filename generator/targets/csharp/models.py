"""Spells models and unions."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...model.types import Field, Named
from ...surface.members import Property
from ...surface.models import Alias, ModelClass
from .context import Context
from .properties import Properties
from .types import CType, options_of


class DeclaredProperty(NamedTuple):
    name: str
    field: Field
    type: str
    wire: str
    """Its `Wire` attribute. Empty if the base class declares it well enough."""
    hides: bool
    """Whether the base class has a property of this name."""
    old_names: list[str]


class Models:
    def __init__(self, context: Context) -> None:
        self._api, self._names, self._types = context.api, context.names, context.types
        self._properties = Properties(context)

    def base_class(self, model: ModelClass) -> str:
        base = self._properties.base(model.definition)
        return self._names.model(base.id) if base else "ApiModel"

    def declared_properties(self, model: ModelClass) -> Iterator[DeclaredProperty]:
        base = self._properties.base(model.definition)
        inherited = self._properties.of(base) if base else {}
        taken = self._properties.names(base) if base else {}
        for name, field, old_names in model.fields:
            own = self._properties.of(model.definition)[field.name]
            yield DeclaredProperty(
                name,
                field,
                _inside_models(own.type),
                wire=own.wire if own != inherited.get(field.name) else "",
                hides=name in taken,
                old_names=[old for old in old_names if old not in taken],
            )

    def model_path(self, member: Property) -> tuple[CType, list[str]]:
        """The type of a resource's property, and the models' properties that lead to it.

        There are none where the way leads through a union.
        """
        types = (member.schema, *(each.type for each in member.path[:-1]))
        holders = list(filter(None, map(self._api.object, types)))
        if len(holders) < len(member.path):
            return self._types.of(member.path[-1].type).optional(), []
        steps = [
            self._properties.of(holder)[field.name]
            for holder, field in zip(holders, member.path, strict=True)
        ]
        return steps[-1].type.optional(len(steps) > 1), [each.name for each in steps]

    def typeof(self, type_id: str) -> str:
        return _inside_models(self._types.of(Named(type_id)).typeof)

    def union_variants(self, union: Alias) -> list[str]:
        options = map(self._types.of, options_of(union.definition))
        variants = self._types.variants(options)
        return [_inside_models(each.concrete or each.name) for each in variants]


def _inside_models(type_: CType | str) -> str:
    return re.sub(r"\bModels\.", "", str(type_))
