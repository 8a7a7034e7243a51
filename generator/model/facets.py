"""A schema's facets, with those of the unnamed values inside it."""

from __future__ import annotations

from collections.abc import Callable

from . import scalars
from .nodes import Node
from .shapes import Kind, Shape
from .types import Facets

ShapeOf = Callable[[Node], Shape]

_COMPOSITE = (Kind.ARRAY, Kind.MAP, Kind.UNION)


def facets_of(shape: Shape, shape_of: ShapeOf, levels: int = 3) -> Facets:
    """A type has no room for the `pattern` of a list's strings, so its holder keeps it.

    `items` is for a list's items or a map's values; `anyOf` for a union's scalars and
    lists, each with its JSON `type`. `undeclared` is what an object requires and has no
    property for.
    """
    found, end = scalars.facets(shape.keywords.data), shape.end
    if shape.kind is Kind.OBJECT and (
        undeclared := end.required - end.properties.keys()
    ):
        found = {**found, "undeclared": sorted(undeclared)}
    merged = end.alternatives if end.kind is Kind.SCALAR else ()
    if not (merged or end.kind in _COMPOSITE) or not levels:
        return found
    if merged or end.kind is Kind.UNION:
        members = [
            {"type": each.end.types[0], **facets_of(each, shape_of, levels - 1)}
            for each in map(shape_of, merged or end.variants)
            if each.end.kind in (Kind.SCALAR, Kind.ARRAY) and each.end.types
        ]
        narrows = any(len(member) > 1 for member in members)
        return {**found, "anyOf": members} if narrows else found
    nodes = end.items if end.kind is Kind.ARRAY else end.extras
    item = shape_of(nodes[0]) if len(nodes) == 1 else None
    if item is None or item.end.kind is Kind.OBJECT:
        return found
    inner = facets_of(item, shape_of, levels - 1)
    return {**found, "items": inner} if inner else found
