"""Makes up data that fits a schema, the same each time."""

from __future__ import annotations

import copy
from typing import Any

from . import scalars
from .checks import Checker
from .data import MISSING, Data
from .schemas import Schemas

_LEVELS = 3
_MOST_ITEMS = 1000
_MOST_VALUES = 10_000
_DEEPEST = 50


class Samples:
    """Makes answers, or with `sending` the values of requests.

    A small schema can require a huge value. So optional members stop at half of
    `most_values`, and objects are left empty past it, or below 50 levels.
    """

    def __init__(
        self, schemas: Schemas, sending: bool = False, most_values: int = _MOST_VALUES
    ) -> None:
        self.was_cut_short = False
        """Whether the last value lacks something that is required."""
        self._most_values, self._count = most_values, 0
        self._schemas = schemas
        self._sending = sending
        self._hidden = "readOnly" if sending else "writeOnly"
        self._checker = Checker(schemas, "create" if sending else "example")

    def full(self, schema: Data, name: str = "", number: int = 1) -> Any:
        """A value with its optional members, down to a few levels."""
        return self._sample(schema, name, number, _LEVELS)

    def lean(self, schema: Data, name: str = "", number: int = 1) -> Any:
        """A value with only what is required."""
        return self._sample(schema, name, number, 0)

    def start(self) -> None:
        """Begin a new value, which the limits count afresh."""
        self._count, self.was_cut_short = 0, False

    def part(self, schema: Data, name: str) -> Any:
        """Like `lean`, but counted with all other parts since `start`."""
        return self._or_empty(self._value(schema, name, 1, 0, ()))

    def distinct(self, schemas: list[Data], name: str, number: int) -> Any:
        """A string or number for each `number`, which fits all the schemas if any can."""
        options = [self._schemas.options(schema)[0] for schema in schemas]
        made = [v for each in options for v in scalars.candidates(each, name, number)]

        def fits(value: Any, schema: Data) -> bool:
            text = schema.get("type") == "string"
            return self._checker.fits(str(value) if text else value, schema)

        return next((v for v in made if all(fits(v, o) for o in options)), made[0])

    def _sample(self, schema: Data, name: str, number: int, levels: int) -> Any:
        self.start()
        return self._or_empty(self._value(schema, name, number, levels, ()))

    @staticmethod
    def _or_empty(value: Any) -> Any:
        return {} if value is MISSING else value

    def _value(
        self, schema: Data, name: str, number: int, levels: int, above: tuple[str, ...]
    ) -> Any:
        """MISSING for an object that would have to hold itself, or is past the limits."""
        self._count += 1
        if self._count > self._most_values // 2:
            levels = min(levels, 0)
        schema = self._schemas.resolve(schema)
        kind = schema.get("type")
        if kind == "null":
            return None
        if (given := self._given(schema, number)) is not MISSING:
            return given
        if kind not in ("object", "array") and "anyOf" not in schema:
            return self._scalar(schema, name, number)
        may_be_null = "nullable" in schema and not self._sending
        if schema.get("id") in above or (may_be_null and above and levels <= 0):
            return None if may_be_null else MISSING
        if self._count > self._most_values or len(above) >= _DEEPEST:
            self.was_cut_short = True
            return [] if kind == "array" else MISSING
        above = (*above, schema.get("id", ""))
        if "anyOf" in schema or self._is_abstract(schema):
            value = self._choice(schema, name, number, levels, above)
            if value is not MISSING or "anyOf" in schema:
                return value
        if kind == "array":
            return self._array(schema, name, number, levels, above)
        return self._object(schema, number, levels, above)

    def _given(self, schema: Data, number: int) -> Any:
        """The schema's own example or default, unless it contradicts the schema."""
        if number > 1 and "enum" not in schema and schema.get("type") != "boolean":
            return MISSING
        for facet in "example", "default":
            value = schema.get(facet)
            if value not in (None, "") and self._checker.fits(value, schema):
                return copy.deepcopy(value)
        return MISSING

    def _scalar(self, schema: Data, name: str, number: int) -> Any:
        for value in scalars.candidates(schema, name, number):
            if not self._checker.flaw(value, schema):
                return value
        given = self._given(schema, 1)
        return next(scalars.candidates(schema, name, 1)) if given is MISSING else given

    @staticmethod
    def _is_abstract(schema: Data) -> bool:
        variants = schema.get("variants", {}).values()
        return bool(variants) and {"ref": schema.get("id")} not in variants

    def _choice(
        self, schema: Data, name: str, number: int, levels: int, above: tuple[str, ...]
    ) -> Any:
        tagged = list(schema.get("variants", {}).items())
        members = [(None, each) for each in self._schemas.options(schema)]
        for tag, option in tagged or members:
            value = self._value(option, name, number, levels, above)
            if tag is not None and isinstance(value, dict):
                value[schema["tag"]] = tag
            if value is not MISSING:
                return value
        return MISSING

    def _array(
        self, schema: Data, name: str, number: int, levels: int, above: tuple[str, ...]
    ) -> list[Any]:
        count = max(schema.get("minItems", 0), levels > 0 or self._sending)
        count = int(min(count, schema.get("maxItems", _MOST_ITEMS), _MOST_ITEMS))
        items = (
            self._value(schema["items"], name, number + index, levels, above)
            for index in range(count)
        )
        return [item for item in items if item is not MISSING]

    def _object(
        self, schema: Data, number: int, levels: int, above: tuple[str, ...]
    ) -> Data:
        made: Data = {}
        fields: dict[str, Data] = schema.get("properties", {})
        least = min(schema.get("minProperties", 0), _MOST_ITEMS)
        room = schema.get("maxProperties", len(fields))
        room -= sum("required" in field for field in fields.values())
        for name, field in fields.items():
            is_extra = levels > 0 and name.lower() not in ("error", "errors")
            wanted = room > 0 and (is_extra or len(made) < least)
            if self._hidden in field or not (wanted or "required" in field):
                continue
            value = self._value(field, name, number, levels - 1, above)
            if value is not MISSING or "required" in field:
                made[name] = self._or_empty(value)
                room -= "required" not in field
        extra = schema.get("extra", {})
        if extra and levels > 0 and not fields:
            least = max(least, 1)
        for count in range(len(made) + 1, int(least) + 1):
            value = self._value(extra or {}, "value", count, levels - 1, above)
            if value is not MISSING:
                made[f"key{count}"] = value
        for tag, variant in schema.get("variants", {}).items():
            if variant["ref"] == schema.get("id"):
                made[schema["tag"]] = tag
        return made
