"""A property's annotations: who may read and write it, its default, its secrecy."""

from __future__ import annotations

from . import scalars, secrecy
from .enums import only_value
from .facets import ShapeOf, facets_of
from .resolved import Kind, Shape
from .types import Field, MapOf, Primitive, Scalar, Type, without_null

_TEXTS = (Primitive.STRING, Primitive.BASE64, Primitive.BASE64_URL)
_ANNOTATIONS = frozenset(
    {"readOnly", "writeOnly", "deprecated", "x-ms-mutability", "x-ms-secret"}
    | {"x-ms-client-flatten", "x-ms-client-name"}
)


def make_field(
    name: str,
    shape: Shape,
    type_: Type,
    holder: str,
    required: bool,
    holder_name: str,
    shape_of: ShapeOf,
) -> Field:
    said = shape.keywords
    on_read = on_create = on_update = True
    flatten = deprecated = False
    client_name = ""
    if not _ANNOTATIONS.isdisjoint(said.data):
        on_read, on_create, on_update = _access(shape)
        flatten = shape.end.kind is Kind.OBJECT and said.flag("x-ms-client-flatten")
        deprecated = said.flag("deprecated")
        client_name = said.text("x-ms-client-name")
    secret = is_secret(name, shape, type_) or (
        secrecy.holds_secret(holder_name, name) and _is_text(type_, or_map=True)
    )
    writable = on_create or on_update
    return Field(
        name,
        type_,
        shape.node.origin,
        holder,
        required,
        on_read,
        on_create,
        on_update,
        secret,
        flatten,
        deprecated,
        client_name,
        client_default(shape, required) if writable else None,
        said.doc("title"),
        facets_of(shape, shape_of),
        "x-ms-client-default" in said.data and only_value(shape) is None,
    )


def _access(shape: Shape) -> tuple[bool, bool, bool]:
    said = shape.keywords
    if said.flag("readOnly"):
        return True, False, False
    if ways := [each.lower() for each in said.texts("x-ms-mutability")]:
        return "read" in ways, "create" in ways, "update" in ways
    return not (said.flag("writeOnly") or said.flag("x-ms-secret")), True, True


def client_default(shape: Shape, required: bool) -> Scalar | None:
    if "x-ms-client-default" in shape.keywords.data:
        value = shape.keywords.scalar("x-ms-client-default")
        found: Scalar | None = scalars.coerced(value, shape.end.types)
        return found
    return only_value(shape) if required else None


def is_secret(name: str, shape: Shape, type_: Type) -> bool:
    said = shape.keywords
    if said.data.get("format") == "password":
        return True
    if "x-ms-secret" in said.data:
        return said.flag("x-ms-secret")
    suspect = secrecy.is_secret_name(name) or said.data.get("writeOnly") is True
    return suspect and _is_text(type_)


def _is_text(type_: Type, or_map: bool = False) -> bool:
    type_ = without_null(type_)
    if or_map and isinstance(type_, MapOf):
        type_ = type_.value
    return type_ in _TEXTS
