"""How each part of a form or multipart body is written."""

from __future__ import annotations

from . import scalars
from .merging import Shapes
from .nodes import Node
from .operations import PartEncoding
from .resolved import Kind, Shape
from .styles import style_of


def is_positional(content: Node) -> bool:
    """Whether a multipart body is a list of parts, as OpenAPI 3.2 allows."""
    return bool(content.data.keys() & {"itemSchema", "itemEncoding", "prefixEncoding"})


def encodings(content: Node, shape: Shape, shapes: Shapes) -> tuple[PartEncoding, ...]:
    """Those that are not the default. A list's go by position, and `*` for the rest."""
    found = {}
    for name, part in shape.end.properties.items():
        said = shapes.refined(part.nodes).keywords
        if scalars.says_binary(said.data):
            media_type = _one_type(said.text("contentMediaType"))
            is_text = "format" not in said.data and "contentSchema" in said.data
            found[name] = PartEncoding(name, media_type, text=is_text)
    written = dict(content.entries("encoding"))
    for index, each in enumerate(content.elements("prefixEncoding")):
        written[str(index)] = each
    if "itemEncoding" in content.data:
        written["*"] = content.child("itemEncoding")
    for name, each in written.items():
        known = found.get(name, PartEncoding(name))
        media_type = _one_type(each.text("contentType")) or known.content_type
        found[name] = known._replace(content_type=media_type)
        if each.data.keys() & {"style", "explode"}:
            style, explode = style_of(each, "query")
            field = shape.end.properties.get(name)
            clears = bool(
                field and _can_be_cleared(shapes.refined(field.nodes), shapes)
            )
            found[name] = found[name]._replace(
                style=style, explode=explode, clears=clears
            )
    # An item with the default encoding must not fall back on that of the rest.
    keeps_all = is_positional(content)
    return tuple(
        found[name]
        for name in sorted(found)
        if keeps_all or found[name] != PartEncoding(name)
    )


def _can_be_cleared(shape: Shape, shapes: Shapes, depth: int = 0) -> bool:
    """Whether it is, or holds, a list that may also be the empty string."""
    end = shape.end
    variants = [shapes.of(node).end for node in end.variants]
    if any(each.kind is Kind.ARRAY for each in variants) and any(
        each.values == ("",) for each in variants
    ):
        return True
    fields = (node for each in end.properties.values() for node in each.nodes)
    return depth < 4 and any(
        _can_be_cleared(shapes.of(node), shapes, depth + 1)
        for node in (*end.variants, *end.items, *fields)
    )


def _one_type(listed: str) -> str | None:
    """The first media type of a list that is no range."""
    names = (each.strip() for each in listed.split(","))
    return next((each for each in names if each and "*" not in each), None)
