"""Tells a spec's prose from its wire names and its data."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..core.diagnostics import Origin
from ..read.structure import Trail, origin_of

_PROSE = frozenset({"description", "summary", "title"})
# The keys of these are names that the author chose, such as "description" or "default".
_WIRE_NAME_MAPS = frozenset(
    {"properties", "headers", "paths", "x-ms-paths", "variables", "encoding"}
)
_SCHEMA_MAPS = frozenset({"definitions", "schemas", "$defs"})
_NAME_MAPS = (
    _WIRE_NAME_MAPS
    | _SCHEMA_MAPS
    | {
        "additionalOperations",
        "callbacks",
        "content",
        "dependencies",
        "dependentSchemas",
        "links",
        "mediaTypes",
        "parameters",
        "pathItems",
        "patternProperties",
        "requestBodies",
        "responses",
        "securityDefinitions",
        "securitySchemes",
        "webhooks",
        "x-webhooks",
    }
)
_DATA = frozenset(
    {"const", "default", "example", "examples", "mapping", "scopes", "security"}
    | {"required"}
)
# Any other extension may hold data, so it is left alone.
_EXTENSIONS = frozenset({"x-ms-enum", "x-ms-parameterized-host"})


class Passage(NamedTuple):
    """One description, summary or title."""

    node: dict[str, Any]
    key: str
    trail: Trail

    @property
    def origin(self) -> Origin:
        return origin_of(self.trail).child(self.key)


@dataclass(slots=True)
class Survey:
    passages: dict[str, list[Passage]] = field(default_factory=dict)
    """By their text."""
    wire_names: dict[str, Trail] = field(default_factory=dict)
    """Paths, properties, parameters, headers and enum values: one place of each."""
    labels: set[str] = field(default_factory=set)
    """Identifiers that are never sent: schema names, one-word titles, operation ids."""


def survey(files: Iterable[tuple[Any, Origin]]) -> Survey:
    found = Survey()
    pending: list[tuple[Any, Trail]] = list(files)
    while pending:
        node, trail = pending.pop()
        if isinstance(node, dict):
            _visit(node, trail, found, pending)
        elif isinstance(node, list):
            pending += [(item, (trail, index)) for index, item in enumerate(node)]
    return found


def _visit(
    node: dict[str, Any], trail: Trail, found: Survey, pending: list[tuple[Any, Trail]]
) -> None:
    for key, value in node.items():
        if isinstance(value, str):
            if key == "title" and " " not in value:
                found.labels.add(value)
            elif key in _PROSE:
                found.passages.setdefault(value, []).append(Passage(node, key, trail))
            elif key == "const" or (key == "name" and "in" in node):
                found.wire_names[value] = (trail, key)
            elif key == "operationId":
                found.labels.add(value)
        elif key in _NAME_MAPS and isinstance(value, dict):
            _visit_names(value, (trail, key), found, pending)
        elif key == "enum" and isinstance(value, list):
            for index, member in enumerate(value):
                if isinstance(member, str):
                    found.wire_names[member] = ((trail, key), index)
        elif key in _DATA or not isinstance(value, (dict, list)):
            continue
        elif key[:2] != "x-" or key in _EXTENSIONS:
            pending.append((value, (trail, key)))


def _visit_names(
    names: dict[str, Any], trail: Trail, found: Survey, pending: list[tuple[Any, Trail]]
) -> None:
    kind = trail[1]
    if kind in _SCHEMA_MAPS:
        found.labels.update(names)
    for name, value in names.items():
        if kind in ("paths", "responses") and name.startswith("x-"):
            continue
        if kind in _WIRE_NAME_MAPS:
            found.wire_names[name] = (trail, name)
        if kind == "links" and isinstance(value, dict):
            # A link's `parameters` and `requestBody` are values to send.
            if isinstance(text := value.get("description"), str):
                passage = Passage(value, "description", (trail, name))
                found.passages.setdefault(text, []).append(passage)
        else:
            pending.append((value, (trail, name)))
