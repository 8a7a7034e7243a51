"""Looks into the schemas of the description."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from .data import Data

_CLASSES: dict[str, type | tuple[type, ...]] = {
    "string": str,
    "integer": int,
    "number": (int, float),
    "boolean": bool,
    "array": list,
    "object": dict,
    "binary": (bytes, str),
    "null": type(None),
}


def has_type(value: object, schema: Data) -> bool:
    """Whether a value is of the JSON type of a resolved schema."""
    name = schema.get("type")
    if name is None:
        return True
    if isinstance(value, bool):
        return bool(name == "boolean")
    if isinstance(value, float) and name == "integer":
        return value.is_integer()
    return isinstance(value, _CLASSES[name])


def admits_null(schema: Data) -> bool:
    anything = "type" not in schema and "anyOf" not in schema
    return anything or "nullable" in schema or schema.get("type") == "null"


def member_schema(holder: Data, name: str) -> Data | None:
    """The schema of an object's member; None if it may have no such member."""
    found: Data | bool = holder.get("properties", {}).get(name, holder.get("extra", {}))
    return found if isinstance(found, dict) else None


class Schemas:
    def __init__(self, named: Mapping[str, Data], ignore_case: bool = False) -> None:
        self._named = named
        self.ignore_case = ignore_case
        """Whether enum values match in any letter case, as Azure's do."""

    def resolve(self, schema: Data) -> Data:
        """A schema without `ref`. One that had a name has it as its `id`."""
        while "ref" in schema:
            own = dict(schema)
            name = own.pop("ref")
            schema = {**self._named[name], "id": name, **own}
        return schema

    def variant(self, schema: Data, value: object) -> Data:
        """The resolved schema, or the subtype that the value's discriminator names."""
        schema = self.resolve(schema)
        tag = value.get(schema.get("tag")) if isinstance(value, dict) else None
        if isinstance(tag, str) and tag in schema["variants"]:
            return self.resolve(schema["variants"][tag])
        return schema

    def options(self, schema: Data, seen: set[str] | None = None) -> list[Data]:
        """The resolved members of a union, or the one schema that is no union.

        `seen` has the named unions already opened: several members may share one.
        """
        schema, seen = self.resolve(schema), set() if seen is None else seen
        if "anyOf" not in schema:
            return [schema]
        if "id" in schema:
            if schema["id"] in seen:
                return []
            seen.add(schema["id"])
        facets = {k: v for k, v in schema.items() if k.startswith(("min", "max"))}
        members = (self.options(member, seen) for member in schema["anyOf"])
        return [{**facets, **option} for options in members for option in options]

    def closest(self, schema: Data, value: object) -> Data:
        """The one subtype or member of a union that a value is most like."""
        options = self.options(self.variant(schema, value))
        if len(options) == 1:
            return options[0]
        best = max(options, key=lambda option: self._likeness(option, value))
        return self.variant(best, value)

    def _likeness(self, schema: Data, value: object) -> tuple[bool, int]:
        score = 0
        if isinstance(value, dict):
            for name, field in schema.get("properties", {}).items():
                if name in value:
                    allowed = self.resolve(field).get("enum", [value[name]])
                    score += 1 if value[name] in allowed else -100
        elif "enum" in schema and value not in schema["enum"]:
            score = -1
        return has_type(value, schema), score

    def fields(self, schema: Data, value: object = None) -> dict[str, Data]:
        """The declared properties of the object that a value is."""
        holder = self.closest(schema, {} if value is None else value)
        found: dict[str, Data] = holder.get("properties", {})
        return found

    def at(self, schema: Data, path: Sequence[str]) -> Data | None:
        """The resolved schema of a nested property, if it is declared."""
        for name in path:
            fields = self.fields(schema)
            if name not in fields:
                return None
            schema = fields[name]
        return self.resolve(schema)

    def enum_value(self, schema: Data, value: Any) -> Any:
        """A value as its enum spells it; None if it is not one of the enum's."""
        if value in schema["enum"]:
            return value
        wanted = str(value).lower() if self.ignore_case else None
        return next((v for v in schema["enum"] if str(v).lower() == wanted), None)
