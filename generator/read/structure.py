"""Which parts of a document are OpenAPI objects, and which are names or plain data."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ..core.diagnostics import Origin

Trail = Any
"""An `Origin`, or a pair of a trail and a key: a pointer that is not yet spelt out."""

NAME_MAPS = frozenset(
    (
        *("paths", "x-ms-paths", "webhooks", "x-webhooks", "pathItems", "callbacks"),
        *("additionalOperations", "parameters", "requestBodies", "responses"),
        *("headers", "content", "mediaTypes", "encoding", "variables", "schemas"),
        *("securityDefinitions", "securitySchemes", "definitions", "$defs"),
        *("properties", "patternProperties", "dependentSchemas", "dependencies"),
    )
)
"""Their keys are the author's names, so a property may be called `example`."""

_DATA = frozenset(
    (
        *("example", "examples", "default", "enum", "const", "value", "dataValue"),
        *("links", "security", "scopes", "mapping", "required"),
    )
)
_STRUCTURAL_EXTENSIONS = frozenset(
    ("x-ms-paths", "x-webhooks", "x-ms-parameterized-host")
)


def origin_of(trail: Trail) -> Origin:
    keys = []
    while not isinstance(trail, Origin):
        trail, key = trail
        keys.append(key)
    return trail.child(*reversed(keys))


def objects(
    start: Any, trail: Trail, seen: set[int], name_map: str = ""
) -> Iterator[tuple[dict[str, Any], Trail, str]]:
    """Each object from `start` down that is not in `seen`, in the file's order.

    With it come its trail and, if it is a map of names, the key that makes it one.
    Examples, defaults and unknown extensions are not entered.
    """
    pending = [(start, trail, name_map)]
    while pending:
        node, trail, name_map = pending.pop()
        if id(node) in seen:
            continue
        if type(node) is list:
            seen.add(id(node))
            for index in range(len(node) - 1, -1, -1):
                pending.append((node[index], (trail, index), ""))
        elif type(node) is dict:
            seen.add(id(node))
            yield node, trail, name_map
            for key, child in reversed(node.items()):
                if type(child) is not dict and type(child) is not list:
                    continue
                if name_map:
                    if name_map not in ("paths", "responses") or key[:2] != "x-":
                        pending.append((child, (trail, key), ""))
                elif key in NAME_MAPS:
                    pending.append((child, (trail, key), key))
                elif key not in _DATA and (
                    key[:2] != "x-" or key in _STRUCTURAL_EXTENSIONS
                ):
                    pending.append((child, (trail, key), ""))
