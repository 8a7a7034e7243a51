"""Reads a response as a result or as an error."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

import httpx2

from . import exact_json, media
from .error_messages import code_and_message, details
from .errors import ApiConnectionError, ApiError, ApiTimeoutError, error_class
from .media import is_array, is_json, is_object
from .operation import Contents, Operation
from .redacted import for_error
from .request import Outgoing

_NOT_JSON: Any = object()
_LONGEST_MESSAGE = 1000


def is_success(operation: Operation, status: int) -> bool:
    successes, errors = operation.responses or {}, operation.errors or {}
    if status in successes or status in errors:
        return status in successes
    return 200 <= status < 300 or f"{status // 100}XX" in successes


def is_listed(operation: Operation, status: int) -> bool:
    """Whether the spec allows for this success, as it does if it lists none at all."""
    table = operation.responses
    return not table or bool(table.keys() & {status, f"{status // 100}XX", "default"})


def _declared(table: Mapping[int | str, Contents], status: int) -> Contents:
    keys = (status, f"{status // 100}XX", "default")
    return next((table[key] for key in keys if key in table), None)


def success_contents(operation: Operation, status: int) -> Contents:
    """What a success holds. An undeclared one is taken for the nearest with a body."""
    table = operation.responses or {}
    if is_listed(operation, status):
        return _declared(table, status)
    others = [key for key in table if isinstance(key, int) and key < 300 and table[key]]
    return table[min(others, key=lambda key: abs(key - status))] if others else None


def choose(contents: Contents, received: str) -> tuple[str, str | None]:
    """The declared media type that best fits the one received, and its annotation."""
    if contents is None or isinstance(contents, str):
        return media.JSON, contents
    name, words = media.essence(received), _words(received)

    def distance(declared: str) -> int:
        essence = media.essence(declared)
        fits = (
            _words(declared) == words,
            ";" in declared and _words(declared) < words,
            _words(declared) < words,
            essence == name,
            is_json(essence) and is_json(name),
            essence == name.partition("/")[0] + "/*",
            essence == "*/*",
            bool(name) and is_json(essence) == is_json(name),
            True,
        )
        return fits.index(True)

    best = min(contents, key=distance, default=media.JSON)
    return best, contents.get(best)


def _words(media_type: str) -> set[str]:
    """A media type's name and each of its parameters."""
    return set(re.sub(r'[\s"]', "", media_type).lower().split(";"))


def _text(response: httpx2.Response) -> str:
    # `response.text` raises for UTF-16 with no byte-order mark.
    return response.content.decode(response.encoding or "utf-8", "replace")


def json_of(response: httpx2.Response, otherwise: Any = None) -> Any:
    """A body as JSON data, whatever its label says."""
    # JSON is UTF-8, or shows by its first bytes which Unicode it is, unless labelled.
    labelled = (response.charset_encoding or "utf").lower().startswith("utf")
    try:
        return exact_json.loads(response.content if labelled else _text(response))
    except (ValueError, RecursionError):
        return otherwise


def typed(annotation: str | None, data: Any) -> Any:
    if annotation is None or data is None:
        return data
    from . import codec

    return codec.decode(annotation, data)


def decode_body(contents: Contents, response: httpx2.Response) -> Any:
    """A body as its declared type if it can be, else as JSON data, text or bytes."""
    if not response.content:
        return None
    received = response.headers.get("content-type", "")
    declared, annotation = choose(contents, received)
    labelled_json = is_json(received or declared)
    if annotation == "bytes" and not (labelled_json and is_json(declared)):
        return response.content
    if annotation == "str" and not labelled_json:
        return _text(response)
    # Rails answers with one space where it has nothing to say.
    if response.content.isspace():
        return None
    # Servers often label their JSON as text, or not at all.
    if labelled_json or annotation is not None:
        data = json_of(response, _NOT_JSON)
        if annotation == "bytes" and not isinstance(data, str):
            return response.content
        if annotation == "str" and not is_json(declared) and not isinstance(data, str):
            return _text(response)
        structured = is_object(data) or is_array(data)
        if data is not _NOT_JSON and (
            labelled_json or structured or annotation != "Any"
        ):
            return typed(annotation, data)
    textual = media.is_text(received) if received else "\ufffd" not in _text(response)
    return _text(response) if textual else response.content


def api_error(
    outgoing: Outgoing,
    response: httpx2.Response,
    kind: type[ApiError] | None = None,
    remark: str = "",
) -> ApiError:
    """The error for a response that has been read."""
    response = for_error(response, outgoing.secrets)
    status, request = response.status_code, response.request
    declared = _declared(outgoing.operation.errors or {}, status)
    body = decode_body(declared if status >= 300 or kind is None else None, response)
    # The body keeps what the service itself hands out, such as a token for a next step.
    secrets = outgoing.secrets.with_those_of(body)
    code, message, listed = _explanation(response)
    code = code and secrets.hide(code)
    message = message and secrets.hide(message)
    text = f"{outgoing.label(request.method, request.url)}: {status}"
    telling = code and code != str(status)
    text += f" {code if telling else response.reason_phrase}".rstrip()
    if said := " - ".join(filter(None, (message, secrets.hide(listed)))):
        text += f": {' '.join(said.split())[:_LONGEST_MESSAGE]}"
    if remark:
        text += f" ({remark})"
    return (kind or error_class(status))(
        text, response=response, body=body, code=code, message=message
    )


def _explanation(response: httpx2.Response) -> tuple[str | None, str | None, str]:
    """An error's code and message, and whatever else it lists."""
    data = json_of(response)
    code, message = code_and_message(data)
    code = response.headers.get("x-ms-error-code") or code
    listed = "; ".join(line for line in details(data) if line != message)
    if not message:
        message, listed = listed, ""
    received = response.headers.get("content-type", "text/plain")
    if not message and response.is_error and media.is_text(received):
        message = None if "html" in received else _text(response).strip()
    return code, message or None, listed


def connection_error(
    outgoing: Outgoing, request: httpx2.Request, error: httpx2.RequestError
) -> ApiConnectionError:
    """The error for a failed transfer. Chaining it would expose the whole request."""
    timed_out = isinstance(error, httpx2.TimeoutException)
    cause = outgoing.secrets.hide(f"{type(error).__name__}: {error}").rstrip(": ")
    text = f"{outgoing.label(request.method, request.url)}: {cause}"
    return ApiTimeoutError(text) if timed_out else ApiConnectionError(text)
