"""Works out what a response really is, where a spec only hints at it.

Each finding changes the type that a method returns. So it applies to an operation
that is new to the SDK, and the lock records it; an older method keeps its type.
"""

from __future__ import annotations

from dataclasses import replace

from ..core.config import Config
from ..core.diagnostics import Report
from ..core.lock import Table
from ..model.api import Api
from ..model.operations import Content, Format, LongRunning, Operation, Response
from ..model.types import Primitive
from .answers import result_of
from .jobs import describe_job
from .settings import by_operation, path_shape

_TABLE = "responses"
_STATUS_HEADERS = {"azure-asyncoperation", "operation-location"}


def refine_responses(
    api: Api, config: Config, locked: Table, report: Report
) -> tuple[Api, Table]:
    """The API with the findings and configured jobs, and the table for the lock."""
    # `infer_tree` is what reports the settings that match nothing.
    settings = by_operation(api, config.operations, config, Report(), "operations")
    paths = {path_shape(each.path) for each in api.operations.values()}
    operations, found = dict(api.operations), {}
    for id_, operation in api.operations.items():
        is_free = id_ not in locked.get("places", {}) or id_ in locked.get(_TABLE, {})
        responses = tuple(_refined(each, is_free) for each in operation.responses)
        if responses != operation.responses:
            operation = replace(operation, responses=responses)
            if is_free:
                found[id_] = "body"
        if is_free and _names_where_to_poll(operation, paths):
            operation = replace(operation, long_running=LongRunning())
            found[id_] = "long-running"
        if id_ in settings:
            key, own = settings[id_]
            job = describe_job(api, operation, key, config, report)
            operation = replace(operation, waits=own.long_running, job=job)
        operations[id_] = operation
    return replace(api, operations=operations), {_TABLE: found} if found else {}


def _refined(response: Response, is_free: bool) -> Response:
    if response.is_error or not response.contents:
        return response
    first, *others = response.contents
    # grpc-gateway labels a server stream as JSON, and says so only in these words.
    if first.format is Format.JSON and "(streaming responses)" in "".join(response.doc):
        lines = replace(first, format=Format.LINES)
        beside = replace(lines, media_type=f"{first.media_type};stream=true")
        contents = (lines,) if is_free else (first, *others, beside)
        return replace(response, contents=contents)
    if is_free and _is_raw_bytes(first):
        raw = replace(first, format=Format.BINARY, type=Primitive.BINARY)
        return replace(response, contents=(raw, *others))
    return response


def _is_raw_bytes(content: Content) -> bool:
    """springdoc writes a `byte[]` result as `format: byte` under `*/*`."""
    return (
        content.format is Format.TEXT
        and content.media_type in ("*/*", "application/*")
        and content.facets.get("format") == "byte"
    )


def _names_where_to_poll(operation: Operation, paths: set[str]) -> bool:
    """Whether a write with no long-running flag lists a 202 with a link to follow."""
    if operation.long_running or operation.method in ("GET", "HEAD"):
        return False
    headers = {
        header.name.lower()
        for response in operation.successes
        if response.status == "202"
        for header in response.headers
    }
    # For a create that gives no body, `Location` is the only way to the new item.
    locates = f"{path_shape(operation.path)}/{{}}" in paths and not result_of(operation)
    return bool(headers & _STATUS_HEADERS or ("location" in headers and not locates))
