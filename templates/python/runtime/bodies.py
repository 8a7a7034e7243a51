"""Writes a request body in its media type."""

from __future__ import annotations

import os
import re
from typing import Any

from . import media
from .errors import UsageError
from .forms import form_pairs
from .media import is_array, is_json, json_text
from .multipart import encode_multipart, file_name, guessed_type, holds_file
from .operation import Body
from .payload import Payload, is_content
from .styles import checked_header

_FILE_TYPE = re.compile(r"(image|audio|video)/|.*(octet-stream|pdf|zip|tar|binary)$")
_PATH = re.compile(r'(?!.*://)(?=.*[/\\]|.*\.[A-Za-z]\w{0,7}$)[^\0-\x1f"<>|{}]{1,1024}')
"""One line with a folder or an extension, and no URL, JSON or XML."""


def encode_body(body: Body, value: Any, content_type: str | None) -> Payload:
    """The payload for the `body=` of a call."""
    if body.others and not content_type:
        content_type = body.others.get(_kind(body, value))
    media_type = checked_header("Content-Type", content_type or body.media_type)
    takes_file = _FILE_TYPE.match(media.essence(media_type))
    if "*" in media.essence(media_type):
        media_type = _concrete_type(body, value)
    name = media.essence(media_type)
    if isinstance(value, str) and (body.raw or not is_json(name)):
        if takes_file and _PATH.fullmatch(value):
            raise UsageError(
                "The body is a file, and the str given looks like a path. "
                "Pass a pathlib.Path to send a file, or bytes to send the text."
            )
        charset = re.search(r'charset="?([\w-]+)', media_type, re.IGNORECASE)
        return Payload(media_type, value.encode(charset[1] if charset else "utf-8"))
    if _is_sent_as_it_is(body, value, name):
        return Payload(media_type, value)
    if name == media.FORM:
        return Payload(media_type, "&".join(form_pairs(value, body)))
    if name.startswith("multipart/"):
        return encode_multipart(media_type, body, value)
    return Payload(media_type, _document(body, value, name))


def _kind(body: Body, value: object) -> str:
    """Which of the kinds in `Body.others` a value is."""
    if isinstance(value, str):
        return "text"
    if is_content(value):
        return "bytes"
    if is_array(value):
        return "list"
    if "files" in (body.others or {}):
        from . import codec

        if holds_file(codec.encode_form(value, body.type)):
            return "files"
    return "object"


def _concrete_type(body: Body, value: object) -> str:
    """A request cannot say `*/*` or `image/*`."""
    if is_content(value):
        return guessed_type(file_name(value)) or media.BINARY
    if isinstance(value, str) and not is_json(body.media_type):
        return "text/plain; charset=utf-8"
    return media.JSON


def _is_sent_as_it_is(body: Body, value: object, media_type: str) -> bool:
    if isinstance(value, bytes) and is_json(media_type):
        # Where the schema is a base64 string, bytes are that string's value.
        return body.raw or "bytes" not in (body.type or "bytes").lower()
    if isinstance(value, os.PathLike):
        # Where the API takes data, a path is a mistake, and not leave to send the file.
        return body.type is None or "bytes" in (body.others or {})
    if is_array(value):
        chunks = all(isinstance(item, bytes) for item in value)
        is_parts = media_type.startswith("multipart/") and body.type is not None
        return chunks and not is_json(media_type) and not is_parts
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
