"""Writes a request body in its media type."""

from __future__ import annotations

import mimetypes
import os
import re
from collections.abc import Iterator, Mapping
from typing import Any

from . import media
from .errors import UsageError
from .media import is_array, is_json, is_object, json_text
from .operation import Body, Param, Part
from .payload import Payload, is_content
from .styles import as_texts, checked_header, named_texts, query_pairs


def encode_body(body: Body, value: Any, content_type: str | None) -> Payload:
    """The payload for the `body=` of a call."""
    media_type = checked_header("Content-Type", content_type or body.media_type)
    if "*" in media.essence(media_type):
        media_type = _concrete_type(body, value)
    name = media.essence(media_type)
    if isinstance(value, str) and (body.raw or not is_json(name)):
        charset = re.search(r'charset="?([\w-]+)', media_type, re.IGNORECASE)
        return Payload(media_type, value.encode(charset[1] if charset else "utf-8"))
    if _is_sent_as_it_is(body, value, name):
        return Payload(media_type, value)
    if name == media.FORM:
        return Payload(media_type, "&".join(form_pairs(value, body)))
    if name.startswith("multipart/"):
        return _multipart(media_type, _fields(value, body), body.parts or {})
    return Payload(media_type, _document(body, value, name))


def _concrete_type(body: Body, value: object) -> str:
    """A request cannot say `*/*` or `image/*`."""
    if is_content(value):
        return _guessed_type(_file_name(value)) or media.BINARY
    if isinstance(value, str) and not is_json(body.media_type):
        return "text/plain; charset=utf-8"
    return media.JSON


def _is_sent_as_it_is(body: Body, value: object, media_type: str) -> bool:
    if isinstance(value, bytes) and is_json(media_type):
        # Where the schema is a base64 string, bytes are that string's value.
        return body.raw or "bytes" not in (body.type or "bytes").lower()
    if is_array(value):
        chunks = all(isinstance(item, bytes) for item in value)
        return chunks and not is_json(media_type)
    return is_content(value)


def _document(body: Body, value: object, media_type: str) -> str:
    from . import codec

    data = codec.encode(value, body.type)
    if is_json(media_type):
        return json_text(data)
    if media.is_lines(media_type):
        start = "\x1e" if media_type.endswith("json-seq") else ""
        records = data if is_array(data) else [data]
        return "".join(f"{start}{json_text(record)}\n" for record in records)
    if isinstance(data, str):
        return data
    if media_type.endswith("xml") or media_type == media.BINARY:
        raise UsageError(f"A body of type {media_type} takes bytes, text or a file.")
    # JSON is also how YAML, and a number in plain text, can be written.
    return json_text(data)


def _fields(value: object, body: Body) -> dict[str, Any]:
    from . import codec

    fields = codec.encode_form(value, body.type)
    if not is_object(fields):
        raise UsageError("A form takes a model, or a mapping from names to values.")
    return {name: item for name, item in fields.items() if item is not None}


def _styled(name: str, part: Part) -> Param | None:
    """How a field is written, if the API gives it a style and not a media type."""
    if part.style is None and part.explode is None:
        return None
    return Param("query", name, part.style, part.explode)


def _documents(name: str, value: Any, part: Part) -> Iterator[tuple[str, str | None]]:
    """The text and media type of a field with no style: one for each item of a list."""
    declared = _declared_type(part)
    as_json = is_json(declared or "")
    whole = not is_array(value) or (as_json and not any(map(is_object, value)))
    for item in [value] if whole else value:
        if is_object(item) or is_array(item) or (as_json and not is_content(item)):
            param = Param("query", name, media_type=media.JSON)
            yield as_texts(item, param), declared or media.JSON
        elif item is not None:
            yield as_texts(item, Param("query", name)), declared


def form_pairs(value: object, body: Body) -> list[str]:
    """The encoded pairs of an `application/x-www-form-urlencoded` document."""
    pairs: list[str] = []
    for name, item in _fields(value, body).items():
        part = (body.parts or {}).get(name, Part())
        if param := _styled(name, part):
            pairs += query_pairs(param, item)
        else:
            texts = [text for text, _ in _documents(name, item, part)]
            pairs += query_pairs(Param("query", name), texts)
    return pairs


def _multipart(
    media_type: str, fields: Mapping[str, Any], parts: Mapping[str, Part]
) -> Payload:
    boundary = os.urandom(16).hex()
    pieces: list[object] = []
    for name, value in fields.items():
        for head, content in _parts(name, value, parts.get(name, Part())):
            pieces += [f"--{boundary}\r\n{head}\r\n", content, "\r\n"]
    media_type = re.sub(r";\s*boundary=[^;]*", "", media_type)
    return Payload(f"{media_type}; boundary={boundary}", *pieces, f"--{boundary}--\r\n")


def _parts(name: str, value: Any, part: Part) -> Iterator[tuple[str, object]]:
    """The headers and content of each part that a field makes."""
    if _is_file(value, part):
        yield _file_part(name, value, part)
    elif is_array(value) and any(_is_file(item, part) for item in value):
        for item in value:
            yield from _parts(name, item, part)
    elif param := _styled(name, part):
        for key, text in named_texts(param, as_texts(value, param)):
            yield _head(key, None, None), text
    else:
        for text, content_type in _documents(name, value, part):
            yield _head(name, None, content_type), text


def _is_file(value: Any, part: Part) -> bool:
    if is_array(value):
        named = isinstance(value, tuple) and len(value) in (2, 3)
        return named and isinstance(value[0], str | None) and _is_file(value[1], part)
    return is_content(value) or (part.file and isinstance(value, str | os.PathLike))


def _file_part(name: str, value: Any, part: Part) -> tuple[str, object]:
    filename, content, given = (
        (*value, None)[:3] if is_array(value) else (None, value, None)
    )
    # Servers take a part for a file only when it has a filename.
    filename = filename or _file_name(content) or name
    content_type = given or _declared_type(part) or _guessed_type(filename)
    return _head(name, filename, content_type or media.BINARY), content


def _file_name(content: object) -> str:
    name = getattr(content, "name", None)
    return os.path.basename(name) if isinstance(name, str) else ""


def _guessed_type(filename: str) -> str | None:
    media_type, compression = mimetypes.guess_type(filename)
    return None if compression else media_type


def _declared_type(part: Part) -> str | None:
    """A part's media type, unless the API gives a choice."""
    declared = part.content_type
    return None if not declared or "," in declared or "*" in declared else declared


def _head(name: str, filename: str | None, content_type: str | None) -> str:
    head = f'Content-Disposition: form-data; name="{_quoted(name)}"'
    if filename is not None:
        head += f'; filename="{_quoted(filename)}"'
    if content_type is not None:
        head += "\r\nContent-Type: " + checked_header("Content-Type", content_type)
    return head + "\r\n"


def _quoted(text: str) -> str:
    escaped = re.sub(r'["\x00-\x1f]', lambda match: f"%{ord(match[0]):02X}", text)
    return escaped.replace("\\", "\\\\")
