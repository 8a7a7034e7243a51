"""Media types: how each is written, and which one is preferred."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from ..core.diagnostics import InputError, Origin
from . import scalars
from .encodings import encodings, is_positional
from .facets import facets_of
from .nodes import Node
from .operations import Content, Format
from .resolved import Kind, Shape
from .schemas import Schemas
from .types import Facets, ListOf, Primitive, Type, union

JSON = "application/json"
FORM = "application/x-www-form-urlencoded"
MULTIPART = "multipart/form-data"
BYTES = "application/octet-stream"

_LINES = re.compile(r"[/+-](ndjson|jsonl|json-?lines|json-seq|ldjson)$")
_JSON = re.compile(r"[/+.-]json(-[\d.]+)?$")
_TEXT = re.compile(r"^text/|[/+-](xml|yaml|javascript|graphql|sql|jwt)$")
_STRUCTURED = (Kind.OBJECT, Kind.MAP, Kind.ARRAY, Kind.UNION, Kind.MIXED)
_ORDER = {each: index for index, each in enumerate(Format)}


class Offer(NamedTuple):
    """A media type and what the spec says of it."""

    media_type: str
    node: Node
    """Holds `schema`, and perhaps `encoding` and examples."""


def offers(holder: Node) -> list[Offer]:
    found = holder.entries("content").items()
    return [Offer(name.strip(), node.follow()) for name, node in found]


def essence(media_type: str) -> str:
    return media_type.partition(";")[0].strip().lower()


def is_form(media_type: str) -> bool:
    return essence(media_type) == FORM or essence(media_type).startswith("multipart/")


class Contents:
    def __init__(self, schemas: Schemas) -> None:
        self._schemas = schemas

    def of(self, offered: list[Offer], method: str = "") -> tuple[Content, ...]:
        """Preferred first. `method` is a request's, and empty for a response."""
        modelled: list[tuple[Offer, Shape, Format]] = []
        others: list[tuple[Offer, Shape, Format]] = []
        for offer in offered:
            shape = self._schemas.shapes.of(offer.node.child("schema"))
            format_ = _format(offer, shape, sent=bool(method))
            raw = format_ in (Format.TEXT, Format.BINARY)
            lost = raw and shape.end.kind in _STRUCTURED and not _is_binary(shape)
            (others if lost else modelled).append((offer, shape, format_))
        # XML beside JSON is the same data, and would only blur the result's type.
        if not modelled:
            for offer, _, format_ in others:
                message = f"{offer.media_type} is not modelled"
                fix = f"The body is {'text' if format_ is Format.TEXT else 'bytes'}."
                offer.node.warn("unmodelled-media-type", message, fix)
        chosen = modelled or others
        if len(chosen) > 1:
            chosen.sort(key=lambda each: self._rank(method, *each))
        found: dict[str, Content] = {}
        shapes = self._schemas.shapes
        for offer, shape, format_ in chosen:
            name = _concrete(offer.media_type, format_) if method else offer.media_type
            if name not in found:
                found[name] = Content(
                    name,
                    format_,
                    self._type(offer.node, format_),
                    encodings(offer.node, shape, shapes) if is_form(name) else (),
                    _examples(offer, shape),
                    self._facets(shape, format_),
                )
        return tuple(found.values())

    def _facets(self, shape: Shape, format_: Format) -> Facets:
        end = shape.end
        is_defined = end.kind is Kind.OBJECT or (
            end.entry and end.kind is not Kind.SCALAR
        )
        if is_defined or format_ not in (Format.JSON, Format.TEXT):
            return {}
        return facets_of(shape, self._schemas.shapes.of)

    def _rank(
        self, method: str, offer: Offer, shape: Shape, format_: Format
    ) -> tuple[int, int]:
        name = essence(offer.media_type)
        if format_ is Format.FORM:
            shapes = self._schemas.shapes
            parts = (
                shapes.refined(each.nodes) for each in shape.end.properties.values()
            )
            if any(map(self._schemas.properties.has_files, parts)):
                return _ORDER[Format.MULTIPART], 9
        if format_ is not Format.JSON:
            return _ORDER[format_], ("*" in name) + bool(_JSON.search(name))
        if "merge-patch" in name and method == "PATCH":
            return 0, 0 if name == "application/merge-patch+json" else 1
        if name == JSON:
            return 0, 2 if offer.media_type == JSON else 3
        return 0, 5 if "*" in name or "json-patch" in name else 4

    def _type(self, node: Node, format_: Format) -> Type:
        if format_ is Format.TEXT:
            return Primitive.STRING
        if format_ is Format.BINARY:
            return Primitive.BINARY
        if format_ in (Format.EVENTS, Format.LINES):
            return self._item_type(node, format_)
        if format_ is Format.MULTIPART and is_positional(node):
            return self._parts_type(node)
        return self._schemas.type_of(node.child("schema"))

    def _parts_type(self, node: Node) -> Type:
        """The type of a multipart body that is a list of parts."""
        shapes, part_type = self._schemas.shapes, self._schemas.properties.part_type
        items = shapes.of(node.child("schema")).end.items or [node.child("itemSchema")]
        types = [part_type(shapes.of(each)) for each in items]
        # OpenAPI 3.2 gives raw bytes a schema with no type.
        return ListOf(Primitive.ANY if Primitive.ANY in types else union(*types))

    def _item_type(self, node: Node, format_: Format) -> Type:
        shapes = self._schemas.shapes
        item = node.child("itemSchema" if "itemSchema" in node.data else "schema")
        end = shapes.of(item).end
        if "itemSchema" not in node.data and len(end.items) == 1:
            item = end.items[0]
            end = shapes.of(item).end
        if format_ is Format.LINES:
            # Before 3.2, `type: string` describes the whole stream.
            whole = "itemSchema" not in node.data and shapes.of(item).end.types == (
                "string",
            )
            return Primitive.ANY if whole else self._schemas.type_of(item)
        if "itemSchema" in node.data and _is_envelope(end):
            return self._data_type(end)
        structured = end.kind in _STRUCTURED
        return self._schemas.type_of(item) if structured else Primitive.STRING

    def _data_type(self, event: Shape) -> Type:
        """In 3.2 the item is the whole event, whose `data` may be JSON in a string."""
        shapes = self._schemas.shapes
        node = event.node
        variants = node.elements("oneOf") + node.elements("anyOf")
        found = []
        for each in event, *(shapes.of(variant).end for variant in variants):
            for data in (
                each.properties["data"].nodes if "data" in each.properties else ()
            ):
                shape = shapes.of(data).end
                if "contentSchema" in shape.node.data:
                    found.append(
                        self._schemas.type_of(shape.node.child("contentSchema"))
                    )
                elif shape.kind in _STRUCTURED:
                    found.append(self._schemas.type_of(data))
        return union(*found) if found else Primitive.STRING


def _is_envelope(shape: Shape) -> bool:
    names = shape.properties.keys()
    return names <= {"data", "event", "id", "retry"} and (
        "data" in names or shape.kind is Kind.UNION
    )


def _is_binary(shape: Shape) -> bool:
    # Azure writes a stream as `type: object, format: file`.
    keywords = shape.keywords.data
    return shape.end.kind is not Kind.OBJECT and scalars.says_binary(keywords)


def _format(offer: Offer, shape: Shape, *, sent: bool) -> Format:
    name, kind = essence(offer.media_type), shape.end.kind
    if name == "text/event-stream":
        return Format.TEXT if sent else Format.EVENTS
    if _LINES.search(name):
        return Format.LINES
    if _is_binary(shape):
        return Format.BINARY
    if _JSON.search(name) or name == "json":
        return Format.JSON
    if name in ("*/*", "application/*", ""):
        if kind is Kind.ANY and sent:
            return Format.BINARY
        return Format.TEXT if shape.end.types == ("string",) else Format.JSON
    if sent and name.startswith("multipart/") and is_positional(offer.node):
        return Format.MULTIPART
    if sent and is_form(name) and kind not in (Kind.SCALAR, Kind.ARRAY):
        return Format.FORM if name == FORM else Format.MULTIPART
    return Format.TEXT if name == FORM or _TEXT.search(name) else Format.BINARY


def _concrete(media_type: str, format_: Format) -> str:
    """A request cannot be sent as a range such as `*/*`."""
    if "/" in media_type and "*" not in essence(media_type):
        return media_type
    usual = {Format.JSON: JSON, Format.TEXT: "text/plain", Format.MULTIPART: MULTIPART}
    return usual.get(format_, BYTES)


def _examples(offer: Offer, shape: Shape) -> tuple[Any, ...]:
    node = offer.node
    found = [node.data["example"]] if "example" in node.data else []
    examples = node.data.get("examples")
    if isinstance(examples, dict) and offer.media_type in examples:
        found.append(examples[offer.media_type])  # Swagger keys them by media type.
    elif isinstance(examples, dict) and node.spec.version(node.origin) != "2.0":
        for name, example in examples.items():
            found += _example_value(example, node.origin.child("examples", name), node)
    return (*found, *scalars.facets(shape.keywords.data).get("examples", ()))


def _example_value(example: Any, origin: Origin, node: Node) -> list[Any]:
    try:
        example = node.spec.documents.follow(example, origin)[0]
    except InputError:
        return []  # The reader has warned of it, and no code depends on it.
    if not isinstance(example, dict):
        return []
    return [example[key] for key in ("dataValue", "value") if key in example][:1]
