"""Reshapes data for another schema: a request for a resource, a resource for an answer."""

from __future__ import annotations

from typing import Any

from .checks import Checker
from .data import MISSING, Data, as_text
from .samples import Samples
from .schemas import Schemas, admits_null, member_schema

_NAMES = ("login", "username", "name", "slug", "key", "id")


class Fitter:
    def __init__(self, schemas: Schemas) -> None:
        self._schemas = schemas
        self._samples = Samples(schemas)
        self._checker = Checker(schemas, "answer")

    def accepted(self, value: Any, schema: Data) -> Any:
        """What a service keeps of a request: nothing read-only, and no secret."""
        schema = self._schemas.closest(schema, value)
        if isinstance(value, list):
            return [self.accepted(item, schema.get("items", {})) for item in value]
        if not isinstance(value, dict):
            return value
        members = {name: member_schema(schema, name) or {} for name in value}
        return {
            name: self.accepted(value[name], member)
            for name, member in members.items()
            if member.keys().isdisjoint(("readOnly", "writeOnly", "secret"))
        }

    def declared(self, value: Any, schema: Data) -> Any:
        """An object with only the members that a schema names, if it names any."""
        fields = self._schemas.fields(schema, value)
        if not (fields and isinstance(value, dict)):
            return value
        return {name: item for name, item in value.items() if name in fields}

    def fit(self, value: Any, schema: Data, name: str = "") -> Any:
        """A copy that fits: what cannot is left out, and what is required is added."""
        self._samples.start()
        fitted = self._fitted(value, schema)
        return self._samples.lean(schema, name) if fitted is MISSING else fitted

    def _fitted(self, value: Any, schema: Data) -> Any:
        if value is None:
            return None if admits_null(self._schemas.resolve(schema)) else MISSING
        if isinstance(value, bytes):
            return MISSING
        schema = self._option(schema, value)
        if isinstance(value, list):
            items = (self._fitted(item, schema.get("items", {})) for item in value)
            value = [item for item in items if item is not MISSING]
        elif isinstance(value, dict):
            value = self._object(value, schema)
        elif "properties" in schema:
            return self._named(value, schema)
        else:
            value = self._converted(value, schema)
        return MISSING if self._checker.flaw(value, schema) else value

    def _option(self, schema: Data, value: Any) -> Data:
        closest = self._schemas.closest(schema, value)
        options = self._schemas.options(schema)
        if len(options) == 1:
            return closest
        fitting = (o for o in (closest, *options) if self._checker.fits(value, o))
        return self._schemas.variant(next(fitting, closest), value)

    def _object(self, value: Data, schema: Data) -> Data:
        made: Data = {}
        fields: dict[str, Data] = schema.get("properties", {})
        for name in {**fields, **value}:
            member = member_schema(schema, name)
            if member is None or "writeOnly" in member:
                continue
            item = self._fitted(value[name], member) if name in value else MISSING
            if item is not MISSING:
                made[name] = item
            elif "required" in member:
                unset = "nullable" in self._schemas.resolve(member)
                made[name] = None if unset else self._samples.part(member, name)
        return made

    def _named(self, value: Any, schema: Data) -> Any:
        """A request names a label or a user, and the answer has the whole of it."""
        fields = schema["properties"]
        for name in _NAMES:
            if name in fields and self._checker.fits(value, fields[name]):
                return self._object({name: value}, schema)
        return MISSING

    def _converted(self, value: Any, schema: Data) -> Any:
        kind = schema.get("type")
        if kind == "string":
            value = as_text(value)
        elif kind in ("integer", "number") and isinstance(value, str):
            digits = value.removeprefix("-")
            value = int(value) if digits.isdecimal() and len(digits) < 100 else value
        if "enum" in schema:
            spelt = self._schemas.enum_value(schema, value)
            return value if spelt is None else spelt
        return value
