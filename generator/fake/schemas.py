"""The model's types as plain data, in a small dialect of JSON Schema.

A schema has `ref`, `anyOf`, or a `type`, and then facets under JSON Schema's names;
`{}` admits anything. `nullable` admits null. An object has `properties` and `extra`
(false where no others are allowed), and each property carries its own flags.
"""

from __future__ import annotations

from typing import Any, TypeAlias

from ..model.api import Api
from ..model.types import (
    AliasType,
    Constant,
    Definition,
    EnumType,
    Facets,
    Field,
    ListOf,
    MapOf,
    Named,
    Primitive,
    Type,
    without_null,
)

Data: TypeAlias = dict[str, Any]

_PRIMITIVES: dict[Primitive, Data] = {
    **{each: {"type": "string", "format": each.value} for each in Primitive},
    **{
        Primitive(name): {"type": name}
        for name in ("string", "integer", "number", "boolean", "binary", "null")
    },
    Primitive.ANY: {},
    Primitive.UNIX_TIME: {"type": "integer", "format": "unixtime"},
}
_TYPE_NAMES = {str: "string", bool: "boolean", int: "integer", float: "number"}


def _narrowed(bare: Data, facets: Facets) -> Data:
    own = dict(facets)
    own.pop("type", None)
    own.pop("undeclared", None)
    own.pop("conditions", None)
    items, members = own.pop("items", None), own.pop("anyOf", ())
    if examples := own.pop("examples", None):
        own["example"] = examples[0]
    for holder in "items", "extra":
        if items and holder in bare:
            own[holder] = _narrowed(bare[holder], items)
    if members and "ref" not in bare:
        own["anyOf"] = [
            _narrowed(option, member)
            for option in bare.get("anyOf", [bare])
            for member in [m for m in members if m["type"] == option.get("type")]
            or [{}]
        ]
    return bare | own


class SchemaTable:
    """Writes schemas, and keeps the definitions that they refer to."""

    def __init__(self, api: Api) -> None:
        self._api = api
        self._references: dict[str, Data] = {}
        self._pending: list[str] = []
        self._definitions: dict[str, Data] = {}

    def of(self, type_: Type, facets: Facets | None = None) -> Data:
        """The result may be shared: copy it to change it."""
        schema = self._bare(type_)
        return _narrowed(schema, facets) if facets else schema

    def definitions(self) -> dict[str, Data]:
        """All that the schemas written so far can reach, by id."""
        while self._pending:
            id_ = self._pending.pop()
            self._definitions[id_] = self._definition(self._api.types[id_])
        return self._definitions

    def item_examples(self, type_: Type) -> list[Any]:
        """Those of a list's objects, which their definition leaves out."""
        type_ = self._api.resolve(type_)
        item = self._api.object(type_.item) if isinstance(type_, ListOf) else None
        return list(item.facets.get("examples", ())) if item else []

    def _bare(self, type_: Type) -> Data:
        if isinstance(type_, Primitive):
            return _PRIMITIVES[type_]
        if isinstance(type_, Named):
            if type_.id not in self._references:
                self._references[type_.id] = {"ref": type_.id}
                self._pending.append(type_.id)
            return self._references[type_.id]
        if isinstance(type_, Constant):
            return {"type": _TYPE_NAMES[type(type_.value)], "enum": [type_.value]}
        if isinstance(type_, ListOf):
            return {"type": "array", "items": self._bare(type_.item)}
        if isinstance(type_, MapOf):
            return {"type": "object", "extra": self._bare(type_.value)}
        if type_.members[-1] is Primitive.NULL:
            return {**self._bare(without_null(type_)), "nullable": True}
        return {"anyOf": [self._bare(member) for member in type_.members]}

    def _definition(self, definition: Definition) -> Data:
        if isinstance(definition, EnumType):
            values = [each.value for each in definition.values]
            return {**self.of(definition.base, definition.facets), "enum": values}
        if isinstance(definition, AliasType):
            schema = {**self.of(definition.target, definition.facets)}
        else:
            schema = _narrowed({"type": "object"}, definition.facets)
            schema.pop("example", None)
            schema["properties"] = {f.name: self._field(f) for f in definition.fields}
            for name in definition.facets.get("undeclared", ()):
                # No setter could send it, so only answers must have it.
                flags = {"required": True, "readOnly": True}
                schema["properties"][name] = (
                    self._bare(definition.extra or Primitive.ANY) | flags
                )
            if definition.extra is not Primitive.ANY:
                extra = definition.extra
                schema["extra"] = extra is not None and self._bare(extra)
        if tags := definition.discriminator:
            schema["tag"] = tags.property
            if tags.default:
                schema["anyTag"] = True
            schema["variants"] = {v: self._bare(Named(id_)) for v, id_ in tags.mapping}
        return schema

    def _field(self, field: Field) -> Data:
        schema = {**self.of(field.type, field.facets)}
        if field.required:
            schema["required"] = True
        if not field.on_read:
            schema["writeOnly"] = True
        if field.on_create != field.on_update:
            schema["only"] = "create" if field.on_create else "update"
        elif not field.on_create:
            schema["readOnly"] = True
        if field.secret:
            schema["secret"] = True
        if field.flatten:
            schema["flatten"] = True
        if field.client_default is not None:
            schema["default"] = field.client_default
        return schema
