"""Judges a value by a spec's schema, whatever the OpenAPI version."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import regex
from jsonschema import Draft202012Validator, FormatChecker, ValidationError, validators

from ..core.diagnostics import InputError, Origin
from ..read import Documents

_TYPES = ("object", "array", "string", "integer", "number", "boolean", "null")
_COUNTS = (
    "minLength",
    "maxLength",
    "minItems",
    "maxItems",
    "minProperties",
    "maxProperties",
)
_MOST_HOPS = 20_000
_PATTERN_SECONDS = 0.2


class _Undecidable(Exception):
    """The schema's references branch or loop without end."""


class Judge:
    """Only clear contradictions count: a malformed keyword constrains nothing."""

    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self._translated: dict[Origin, Any] = {}
        self._unusable_patterns: set[str] = set()
        self._open: set[tuple[Origin, int]] = set()
        self._hops = 0
        self._formats = FormatChecker(("date", "date-time"))
        keywords = {"$ref": self._reference, "pattern": self._pattern}
        self._validator = validators.extend(Draft202012Validator, keywords)  # type: ignore[no-untyped-call]

    def errors(self, value: Any, schema: Any, at: Origin) -> list[ValidationError]:
        self._hops, self._open = 0, set()
        try:
            plain = self._plain(schema, at)
            validator = self._validator(plain, format_checker=self._formats)
            return list(validator.iter_errors(value))
        except (_Undecidable, RecursionError):
            return []

    def _plain(self, schema: Any, at: Origin) -> Any:
        """As JSON Schema 2020-12, with only the keywords that we are sure of."""
        if not isinstance(schema, dict):
            return schema is not False
        if at not in self._translated:
            plain = _scalar_rules(schema) | self._inner_rules(schema, at)
            if isinstance(schema.get("$ref"), str):
                plain["$ref"] = (schema["$ref"], at)
            if True in (schema.get("nullable"), schema.get("x-nullable")):
                plain = {"if": {"type": "null"}, "else": plain}
            self._translated[at] = plain
        return self._translated[at]

    def _inner_rules(self, schema: dict[str, Any], at: Origin) -> dict[str, Any]:
        plain: dict[str, Any] = {}
        for key in ("allOf", "anyOf", "oneOf", "prefixItems"):
            if isinstance(parts := schema.get(key), list) and parts:
                # Many a `oneOf` has forms that overlap, which harms no SDK.
                plain["anyOf" if key == "oneOf" else key] = [
                    self._plain(part, at.child(key, i)) for i, part in enumerate(parts)
                ]
        for key in ("items", "additionalProperties"):
            if key in schema:
                plain[key] = self._plain(schema[key], at.child(key))
        if "patternProperties" in schema:
            plain.pop("additionalProperties", None)
        properties = schema.get("properties")
        properties = properties if isinstance(properties, dict) else {}
        plain["properties"] = {
            name: self._plain(inner, at.child("properties", name))
            for name, inner in properties.items()
        }
        if isinstance(required := schema.get("required"), list):
            plain["required"] = [
                name
                for name in required
                if isinstance(name, str) and not self._one_way(properties.get(name), at)
            ]
        return plain

    def _one_way(self, field: Any, at: Origin) -> bool:
        """Such a field is rightly missing from either the request or the response."""
        try:
            nodes = (field, self._documents.follow(field, at)[0])
        except InputError:
            return True
        return any(
            isinstance(node, dict) and (node.get("readOnly") or node.get("writeOnly"))
            for node in nodes
        )

    def _reference(
        self, validator: Any, reference: tuple[str, Origin], value: Any, _: Any
    ) -> list[ValidationError]:
        try:
            schema, at = self._documents.resolve(*reference)
        except InputError:
            return []
        self._hops += 1
        visit = (at, id(value))
        if self._hops > _MOST_HOPS:
            raise _Undecidable
        # A parent's `oneOf` often lists children that take it in with `allOf`.
        if visit in self._open:
            return []
        self._open.add(visit)
        errors = list(validator.descend(value, self._plain(schema, at)))
        self._open.remove(visit)
        return errors

    def _pattern(
        self, _validator: Any, pattern: str, value: Any, _: Any
    ) -> Iterator[ValidationError]:
        if not isinstance(value, str) or pattern in self._unusable_patterns:
            return
        # `regex` unrolls counted repeats when it compiles, which has no timeout.
        if _unrolled_size(pattern) > 100_000:
            return
        try:
            if not regex.search(pattern, value, timeout=_PATTERN_SECONDS):
                yield ValidationError(f"{value!r} does not match {pattern!r}")
        except (regex.error, TimeoutError, ValueError, KeyError):
            self._unusable_patterns.add(pattern)


def _unrolled_size(pattern: str) -> int:
    size = 1
    for count in regex.findall(r"\{([0-9]{1,12})", pattern):
        size *= max(int(count), 1)
    return size


def _scalar_rules(schema: dict[str, Any]) -> dict[str, Any]:
    plain = {key: schema[key] for key in _COUNTS if type(schema.get(key)) is int}
    kind = schema.get("type")
    kinds = kind if isinstance(kind, list) else [kind]
    if kinds and all(name in _TYPES for name in kinds):
        plain["type"] = kinds
    for key, shape in (
        ("enum", list),
        ("pattern", str),
        ("format", str),
        ("const", object),
    ):
        if key in schema and isinstance(schema[key], shape):
            plain[key] = schema[key]
    open_enum = schema.get("x-ms-enum")
    if isinstance(open_enum, dict) and open_enum.get("modelAsString"):
        plain.pop("enum", None)
    for bound, strict in (
        ("minimum", "exclusiveMinimum"),
        ("maximum", "exclusiveMaximum"),
    ):
        if type(schema.get(bound)) in (int, float):
            # Before 3.1, the exclusive keyword is a flag on the other one.
            plain[strict if schema.get(strict) is True else bound] = schema[bound]
        if type(schema.get(strict)) in (int, float):
            plain[strict] = schema[strict]
    return plain
