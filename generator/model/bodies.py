"""Request bodies: OpenAPI's `requestBody`, Swagger's body and form parameters."""

from __future__ import annotations

from .fields import make_field
from .media import (
    BYTES,
    FORM,
    JSON,
    MULTIPART,
    Contents,
    Offer,
    essence,
    is_form,
    offers,
)
from .nodes import Node
from .operations import Body, Content, Format, PartEncoding
from .parameters import Declared
from .routes import Route
from .scalars import says_binary
from .schemas import Schemas
from .styles import style_of


def swagger_offers(route: Route, key: str, holder: Node) -> list[Offer]:
    """The schema of `holder` in each type that the operation consumes or produces."""
    binary = says_binary(holder.child("schema").follow().data)
    names = _listed(route, key) or [BYTES if binary else JSON]
    return [Offer(name, holder) for name in names]


def _listed(route: Route, key: str) -> list[str]:
    # An operation's empty list clears the API's.
    holder = route.root if route.node.data.get(key) is None else route.node
    return [each.strip() for each in holder.texts(key)]


class Bodies:
    def __init__(self, schemas: Schemas, contents: Contents) -> None:
        self._schemas = schemas
        self._contents = contents

    def find_uploads(self, route: Route, declared: list[Declared]) -> None:
        """Before any type is made: a schema used as a form has files, not strings."""
        for offer in _offers(route, declared)[1]:
            if is_form(offer.media_type):
                bracketed = [
                    name
                    for name, each in offer.node.entries("encoding").items()
                    if each.text("style") == "deepObject"
                    and essence(offer.media_type) != FORM
                ]
                schema = offer.node.child("schema")
                self._schemas.properties.allow_files(schema, bracketed)

    def of(self, route: Route, declared: list[Declared]) -> Body | None:
        node, offered = _offers(route, declared)
        parts = [each for each in declared if each.location == "formdata"]
        if node is None or not offered:
            return self._form(route, parts) if parts else None
        for part in parts:
            message = f"the form field {part.name!r} cannot be sent beside a body"
            part.node.warn("unusable-parameter", message, "It is left out.")
        contents = self._contents.of(offered, route.method)
        return Body(contents, node.flag("required"), node.origin, node.doc())

    def _form(self, route: Route, parts: list[Declared]) -> Body:
        schemas = self._schemas
        id_ = schemas.new_id(f"{route.id} request")
        fields, encodings, files = [], [], False
        for _, name, node in parts:
            shape = schemas.shapes.of(
                node.child("schema") if "schema" in node.data else node
            )
            required = node.flag("required")
            type_ = schemas.properties.part_type(shape)
            fields.append(
                make_field(name, shape, type_, id_, required, "", schemas.shapes.of)
            )
            if schemas.properties.has_files(shape):
                files = True
            elif (style := style_of(node, "query")) != ("form", True):
                encodings.append(PartEncoding(name, None, *style))
        type_ = schemas.define_form(route.node.origin, fields, id_)
        consumed = {essence(each) for each in _listed(route, "consumes")}
        names = [each for each in (FORM, MULTIPART) if each in consumed] or [FORM]
        contents = tuple(
            Content(
                name,
                Format.FORM if name == FORM else Format.MULTIPART,
                type_,
                tuple(sorted(encodings)),
            )
            for name in ([MULTIPART] if files else names)
        )
        return Body(contents, any(each.required for each in fields), route.node.origin)


def _offers(route: Route, declared: list[Declared]) -> tuple[Node | None, list[Offer]]:
    if "requestBody" in route.node.data:
        node = route.node.child("requestBody").follow()
        return node, offers(node)
    for each in declared:
        if each.location == "body":
            return each.node, swagger_offers(route, "consumes", each.node)
    return None, []
