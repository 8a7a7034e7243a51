"""How lists and objects are written into URLs, headers and forms."""

from __future__ import annotations

from .nodes import Node
from .operations import Location, Style

_DELIMITED: tuple[Style, ...] = ("spaceDelimited", "pipeDelimited", "tabDelimited")
_ALLOWED: dict[Location, tuple[Style, ...]] = {
    "path": ("simple", "label", "matrix", *_DELIMITED),
    "query": ("form", "deepObject", *_DELIMITED),
    "querystring": ("form",),
    "header": ("simple", *_DELIMITED),
    "cookie": ("form", "cookie"),
}
_COLLECTION_FORMATS = dict(zip(("ssv", "pipes", "tsv"), _DELIMITED, strict=True))


def style_of(node: Node, location: Location) -> tuple[Style, bool]:
    """The style of a parameter or of a form's part, and whether it is exploded."""
    allowed = _ALLOWED[location]
    style = allowed[0]
    if node.data.get("type") == "array" and "style" not in node.data:
        written = node.text("collectionFormat").lower()
        exploded = written == "multi" and style == "form"
        return _COLLECTION_FORMATS.get(written, style), exploded
    if written := node.text("style"):
        known = [each for each in allowed if each.lower() == written.lower()]
        if known:
            style = known[0]
        else:
            message = f"a {location} parameter cannot have the style {written!r}"
            node.warn("unknown-style", message, f"It is sent in the style {style!r}.")
            # `simple` in a query can only mean commas.
            return style, node.flag("explode", style == "form" and written != "simple")
    return style, node.flag("explode", style in ("form", "cookie", "deepObject"))


def item_style_of(node: Node, location: Location) -> Style | None:
    """How a Swagger parameter joins the lists that are its items."""
    if "items" not in node.data or node.child("items").data.get("type") != "array":
        return None
    return style_of(node.child("items"), location)[0]
