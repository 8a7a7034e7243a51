"""Keywords that limit a value in ways that no type shows. Only `diff` reads them."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from typing import Any

from .nodes import Node
from .resolved import Kind, Shape

KEYWORDS = frozenset(
    {"not", "if", "contains", "propertyNames", "prefixItems"}
    | {"dependentRequired", "dependentSchemas", "dependencies"}
)
_COMPANIONS = {"if": ("then", "else"), "contains": ("minContains", "maxContains")}
_NOTES = {"description", "title", "example", "examples", "$comment", "externalDocs"}
_BY_NAME = {"properties", "patternProperties", "dependentSchemas", "dependencies"}


def conditions_of(shape: Shape, shape_of: Callable[[Node], Shape]) -> dict[str, Any]:
    """`all` must hold, each as a keyword and its text. One of each group of `required`
    must be there, and `values` are those of an enum that has no class."""
    found: dict[str, Any] = {}
    end = shape.end
    every = {each for node in shape.conditions for each in _written(node, shape_of)}
    if every:
        found["all"] = sorted(every)
    groups = sorted({each for each in end.choices if all(each)})
    if groups and (end is shape or end.kind is not Kind.OBJECT):
        found["required"] = groups
    if len(end.values) > 1 and (len(end.types) > 1 or end.types == ("number",)):
        found["values"] = list(end.values)
    return found


def _written(
    node: Node, shape_of: Callable[[Node], Shape]
) -> Iterator[tuple[str, str]]:
    for key in KEYWORDS.intersection(node.data):
        value = node.data[key]
        if key == "prefixItems":
            # The items are compared as a union, which has no order.
            ends = (shape_of(each).end for each in node.elements(key))
            yield key, _text([each.types or each.kind.name for each in ends])
        elif key.startswith("dep") and isinstance(value, dict):
            for name, needed in value.items():
                for each in needed if isinstance(needed, list) else [_bare(needed)]:
                    yield key, _text([name, each])
        else:
            keys = key, *_COMPANIONS.get(key, ())
            yield key, _text([_bare(node.data.get(each)) for each in keys])


def _text(value: Any) -> str:
    return json.dumps(value, sort_keys=True, default=str)


def _bare(schema: Any) -> Any:
    """Without prose or order. A reference counts by its name, wherever that is kept."""
    if isinstance(schema, list):
        return sorted(map(_bare, schema), key=_text)
    if not isinstance(schema, dict):
        return schema
    found: dict[str, Any] = {}
    for key, value in schema.items():
        if key in _BY_NAME and isinstance(value, dict):
            found[key] = {name: _bare(each) for name, each in value.items()}
        elif key == "$ref":
            found[key] = str(value).rpartition("/")[2]
        elif key not in _NOTES and not key.startswith("x-"):
            found[key] = value if key == "const" else _bare(value)
    return found
