"""Media types, and JSON as text."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeGuard

from . import exact_json
from .errors import UsageError

JSON = "application/json"
FORM = "application/x-www-form-urlencoded"
BINARY = "application/octet-stream"
EVENTS = "text/event-stream"
_LINES = ("ndjson", "jsonl", "jsonlines", "json-lines", "json-seq", "stream+json")


def essence(media_type: str) -> str:
    """A media type without its parameters, in lower case."""
    return media_type.partition(";")[0].strip().lower()


def is_lines(media_type: str) -> bool:
    """Whether it is a sequence of JSON values."""
    return essence(media_type).endswith(_LINES)


def is_json(media_type: str) -> bool:
    name = essence(media_type)
    # AWS has application/x-amz-json-1.1.
    named = name.endswith(("/json", "+json", "/x-json")) or "amz-json" in name
    return named and not is_lines(name)


def is_text(media_type: str) -> bool:
    name = essence(media_type)
    return (
        name.startswith("text/")
        or name.endswith(("/xml", "+xml", "yaml", "/javascript", *_LINES))
        or name == FORM
        or is_json(name)
        or "charset=" in media_type.lower()
    )


def is_object(value: object) -> TypeGuard[Mapping[Any, Any]]:
    return isinstance(value, Mapping)


def is_array(value: object) -> TypeGuard[list[Any] | tuple[Any, ...]]:
    return isinstance(value, list | tuple)


def json_text(data: object) -> str:
    """Compact JSON for a request."""
    try:
        text = exact_json.dumps(
            data, ensure_ascii=False, separators=(",", ":"), allow_nan=False
        )
    except (TypeError, ValueError) as error:
        raise UsageError(f"The value cannot be written as JSON: {error}.") from None
    # Half a surrogate pair has no UTF-8, but Python's escape for it is also JSON's.
    return text.encode(errors="backslashreplace").decode()


def dig(data: Any, *names: str) -> Any:
    """The member that some names lead to in JSON data, or None."""
    for name in names:
        data = data.get(name) if is_object(data) else None
    return data
