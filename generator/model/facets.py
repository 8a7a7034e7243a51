"""A schema's facets, with those of the unnamed values inside it."""

from __future__ import annotations

from collections.abc import Callable

from . import scalars
from .conditions import conditions_of
from .nodes import Node
from .resolved import Kind, Shape
from .types import Facets

ShapeOf = Callable[[Node], Shape]

_COMPOSITE = (Kind.ARRAY, Kind.MAP, Kind.UNION, Kind.MIXED)


def facets_of(shape: Shape, shape_of: ShapeOf, levels: int = 3) -> Facets:
    """A type has no room for the `pattern` of a list's strings, so its holder keeps it.

    `items` is for a list's items or the values of undeclared fields; `anyOf` for a
    union's scalars, lists and maps, each with its JSON `type`. `undeclared` is what an
    object requires and has no property for. `conditions_of` gives `conditions`.
    """
    found, end = scalars.facets(shape.keywords.data), shape.end
    if shape.kind in (Kind.OBJECT, Kind.MAP) and (
        undeclared := end.required - end.properties.keys()
    ):
        found = {**found, "undeclared": sorted(undeclared)}
    if (shape.conditions or end.choices or end.values) and (
        conditions := conditions_of(shape, shape_of)
    ):
        found = {**found, "conditions": conditions}
    merged = end.alternatives if end.kind is Kind.SCALAR else ()
    if not (merged or shape.extras or end.kind in _COMPOSITE) or not levels:
        return found
    if merged or end.kind is Kind.UNION:
        members = [
            {"type": each.end.types[0], **facets_of(each, shape_of, levels - 1)}
            for each in map(shape_of, merged or end.variants)
            if each.end.kind in (Kind.SCALAR, Kind.ARRAY, Kind.MAP) and each.end.types
        ]
        narrows = any(len(member) > 1 for member in members)
        return {**found, "anyOf": members} if narrows else found
    nodes = end.items if end.kind is Kind.ARRAY else end.extras or end.items
    item = shape_of(nodes[0]) if len(nodes) == 1 else None
    if item is None or item.end.kind is Kind.OBJECT:
        return found
    inner = facets_of(item, shape_of, levels - 1)
    return {**found, "items": inner} if inner else found
