"""What each operation takes and gives, as plain data."""

from __future__ import annotations

from ..model.operations import Content, Format, Operation, Parameter, Response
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
