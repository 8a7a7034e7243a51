"""What a runtime must be told about a request, beyond OpenAPI's defaults."""

from __future__ import annotations

from ..model.api import Api
from ..model.operations import Body, Format, Operation, Parameter
from ..model.types import Primitive, without_null
from .answers import item_of
from .tree import Node

_FORMATS = (
    Primitive.BASE64_URL,
    Primitive.DATE,
    Primitive.HTTP_DATE,
    Primitive.UNIX_TIME,
)


def is_styled(api: Api, parameter: Parameter) -> bool:
    """Whether it is written in another style than its location's usual one."""
    resolved = api.resolve(parameter.type)
    if isinstance(resolved, Primitive) and resolved is not Primitive.ANY:
        # One plain value is written alike whether or not it is exploded or delimited.
        return parameter.style in ("label", "matrix", "cookie")
    in_form = parameter.location in ("query", "querystring", "cookie")
    usual = ("form", True) if in_form else ("simple", False)
    return (parameter.style, parameter.explode) != usual and not parameter.media_type


def format_of(api: Api, parameter: Parameter) -> str:
    """For bytes that are not base64, and times that are not RFC 3339 date-times."""
    value = api.resolve(item_of(api, parameter.type) or parameter.type)
    return value.value if isinstance(value, Primitive) and value in _FORMATS else ""


def is_required(api: Api, parameter: Parameter) -> bool:
    """Whether the runtime must refuse a call in which it comes to nothing."""
    if not parameter.required or parameter.client_default is not None:
        return False
    is_scalar = isinstance(api.resolve(parameter.type), Primitive)
    return parameter.on_client or (parameter.location == "query" and not is_scalar)


def sends_null(body: Body) -> bool:
    """Whether it is required and may be null, so that null does not mean no body."""
    first = body.contents[0]
    is_nullable = without_null(first.type) != first.type
    return body.required and first.format is Format.JSON and is_nullable


def is_raw_json(body: Body) -> bool:
    """Whether bytes and text are sent as they are, though the media type is JSON."""
    first = body.contents[0]
    return first.format in (Format.BINARY, Format.TEXT) and "json" in first.media_type


def client_path_values(api: Api, template: str) -> list[Parameter]:
    """The values of a path that the client gives, and that are therefore no keys."""
    return [
        each
        for each in api.client_parameters
        if each.location == "path" and f"{{{each.name}}}" in template
    ]


def slashed_keys(node: Node) -> list[str]:
    """The key values that may have several segments."""
    return [key.name for key in node.keys if key.escape in ("slashes", "none")]


def query_names(operation: Operation) -> list[str]:
    return [each.name for each in operation.parameters if each.location == "query"]
