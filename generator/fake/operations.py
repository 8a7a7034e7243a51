"""What each operation takes and gives, as plain data."""

from __future__ import annotations

from ..core.words import squashed
from ..infer.paging import UNKNOWN
from ..infer.tree import Paging
from ..model.api import Api
from ..model.operations import Content, Format, Operation, Parameter, Response
from ..model.types import Primitive
from .schemas import Data, SchemaTable
from .statuses import bad_request_status


def exchange_of(operation: Operation, table: SchemaTable, examples: bool) -> Data:
    """An operation's request and answers."""
    data: Data = {"method": operation.method, "path": operation.path}
    if operation.parameters:
        data["parameters"] = [parameter_of(p, table) for p in operation.parameters]
    if body := operation.body:
        data["body"] = [_content(each, table, False) for each in body.contents]
        if body.required:
            data["needsBody"] = True
    if (status := bad_request_status(operation)) != 400:
        data["badRequest"] = status
    data["responses"] = {
        each.status: _response(each, table, examples) for each in operation.successes
    }
    errors = {
        each.status: table.of(each.contents[0].type)
        for each in operation.responses
        if each.is_error and each.contents and each.contents[0].format is Format.JSON
    }
    return {**data, "errors": errors} if errors else data


def parameter_of(parameter: Parameter, table: SchemaTable) -> Data:
    data: Data = {"name": parameter.name, "in": parameter.location}
    data |= table.of(parameter.type, parameter.facets)
    if parameter.required:
        data["required"] = True
    if parameter.on_client:
        data["client"] = True
    if parameter.location == "path" and parameter.escape != "all":
        data["spans"] = True
    if parameter.media_type:
        data["style"] = "document"
    elif parameter.style not in ("simple", "form"):
        data["style"] = parameter.style
    if parameter.location == "query" and not parameter.explode:
        data["joined"] = True
    return data


def _response(response: Response, table: SchemaTable, examples: bool) -> Data:
    data: Data = {}
    if response.contents:
        data["contents"] = [_content(c, table, examples) for c in response.contents]
    if required := [header for header in response.headers if header.required]:
        data["headers"] = {h.name: table.of(h.type, h.facets) for h in required}
    return data


def _content(content: Content, table: SchemaTable, examples: bool) -> Data:
    data: Data = {"media": content.media_type, "schema": table.of(content.type)}
    if content.format is not Format.JSON:
        data["format"] = content.format.value
    if examples and content.examples:
        data["example"] = content.examples[0]
    elif examples and (items := table.item_examples(content.type)):
        data["example"] = items
    return data


def paging_of(api: Api, operation: Operation, paging: Paging) -> Data:
    """How the service cuts a list into pages."""
    numbers = {
        squashed(p.name): p.name
        for p in operation.parameters
        if p.location == "query" and api.resolve(p.type) is Primitive.INTEGER
    }
    style, send = paging.style, paging.send
    first = int(style == "page") if paging.first is None else paging.first
    if style == "link" and not (paging.next or paging.header):
        if "page" in numbers:
            style, send, first = "page", ("query", numbers["page"]), 1
        elif paging.rule == UNKNOWN and not paging.size:
            style = "single"
    if paging.operation and "{nextLink}" not in api.operations[paging.operation].path:
        # The operation for later pages is not told the link.
        style = "single"
    data = {
        "style": style,
        "items": paging.items,
        "next": paging.next,
        "send": send,
        "more": paging.more,
        "first": first,
        "size": paging.size,
        "header": paging.header,
        "total": paging.total,
        "pages": paging.pages,
    }
    return {name: value for name, value in data.items() if value}
