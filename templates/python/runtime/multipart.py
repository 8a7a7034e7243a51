"""Writes multipart bodies."""

from __future__ import annotations

import mimetypes
import os
import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from . import media
from .errors import UsageError
from .forms import declared_type, documents, fields_of, styled
from .media import is_array, is_json, is_object, json_text
from .operation import Body, Part
from .payload import Payload, is_content
from .styles import as_texts, bracketed, checked_header, named_texts


class _Section(NamedTuple):
    """One part, ready to be written."""

    content: object
    content_type: str | None = None
    name: str | None = None
    filename: str | None = None


def encode_multipart(media_type: str, body: Body, value: object) -> Payload:
    """The payload for an object, whose fields are parts, or a list, whose items are."""
    parts, name = body.parts or {}, media.essence(media_type)
    if is_array(value):
        sections = _items(value, body, named=name == "multipart/form-data")
    else:
        fields = fields_of(value, body)
        # The first part of a related body is its root, so the spec's order counts.
        order = [*parts, *fields] if name == "multipart/related" else fields
        sections = [
            section
            for key in dict.fromkeys(order)
            if key in fields
            for section in _field(key, fields[key], parts.get(key, Part()))
        ]
    boundary = os.urandom(16).hex()
    pieces: list[object] = []
    for section in sections:
        pieces += [f"--{boundary}\r\n{_head(section)}\r\n", section.content, "\r\n"]
    media_type = re.sub(r";\s*boundary=[^;]*", "", media_type)
    has_type = re.search(r";\s*type=", media_type)
    if name == "multipart/related" and sections and not has_type:
        root = media.essence(sections[0].content_type or "text/plain")
        media_type += f'; type="{root}"'
    return Payload(f"{media_type}; boundary={boundary}", *pieces, f"--{boundary}--\r\n")


def _items(value: object, body: Body, named: bool) -> list[_Section]:
    """The parts of a list, by OpenAPI 3.2's `prefixEncoding` and `itemEncoding`."""
    from . import codec

    parts: Mapping[str, Part] = body.parts or {}
    sections: list[_Section] = []
    for index, item in enumerate(codec.encode_form(value, body.type)):
        part = parts.get(str(index)) or parts.get("*", Part())
        if not named:
            sections.append(_item(item, part))
        elif is_object(item) and len(item) == 1:
            ((name, content),) = item.items()
            sections += _field(name, content, part)
        else:
            raise UsageError("Each item of a form is an object with one field.")
    return sections


def _item(value: Any, part: Part) -> _Section:
    declared = declared_type(part)
    if _is_file(value, part):
        return _file("", value, part)._replace(name=None)
    if isinstance(value, str) and not is_json(declared or ""):
        return _Section(value, declared or "text/plain; charset=utf-8")
    if (declared or "").startswith("multipart/"):
        raise UsageError(f"A part of type {declared} takes bytes or a file.")
    return _Section(json_text(value), declared or media.JSON)


def _field(name: str, value: Any, part: Part) -> Iterator[_Section]:
    """The parts that one field makes."""
    if _is_file(value, part):
        yield _file(name, value, part)
    elif is_array(value) and any(_is_file(item, part) for item in value):
        for item in value:
            yield from _field(name, item, part)
    elif part.style == "deepObject" and holds_file(value):
        for key, item in bracketed(name, _with_files(value)):
            if isinstance(item, _File):
                yield _file(key, item.value, Part())
            elif item is not None:
                yield from _field(key, item, Part())
    elif param := styled(name, part):
        for key, text in named_texts(param, as_texts(value, param)):
            yield _Section(text, None, key)
    else:
        for text, content_type in documents(name, value, part):
            yield _Section(text, content_type, name)


class _File:
    """Keeps a `(filename, content)` pair from being taken for a list."""

    def __init__(self, value: object) -> None:
        self.value = value


def _with_files(value: Any) -> Any:
    if _is_file(value, Part()):
        return _File(value)
    if is_object(value):
        return {name: _with_files(item) for name, item in value.items()}
    return [_with_files(item) for item in value] if is_array(value) else value


def holds_file(value: Any) -> bool:
    """Whether there is a file anywhere in the result of `encode_form`."""
    if is_object(value):
        return any(map(holds_file, value.values()))
    return any(map(holds_file, value)) if is_array(value) else is_content(value)


def _is_file(value: Any, part: Part) -> bool:
    if is_array(value):
        named = isinstance(value, tuple) and len(value) in (2, 3)
        return named and isinstance(value[0], str | None) and _is_file(value[1], part)
    return is_content(value) or (part.file and isinstance(value, str))


def _file(name: str, value: Any, part: Part) -> _Section:
    if isinstance(value, str) and not part.text:
        raise UsageError(
            f"{name or 'A part'} takes a file, and a str could be its path or its text. "
            "Pass a pathlib.Path to send a file, or bytes to send the text."
        )
    filename, content, given = (
        (*value, None)[:3] if is_array(value) else (None, value, None)
    )
    # Servers take a part for a file only when it has a filename.
    filename = filename or file_name(content) or (None if part.text else name)
    content_type = given or declared_type(part) or guessed_type(filename or "")
    return _Section(content, content_type or media.BINARY, name, filename)


def file_name(content: object) -> str:
    name = getattr(content, "name", None)
    return os.path.basename(name) if isinstance(name, str) else ""


def guessed_type(filename: str) -> str | None:
    media_type, compression = mimetypes.guess_type(filename)
    return None if compression else media_type


def _head(section: _Section) -> str:
    head = ""
    filename = f'; filename="{_quoted(section.filename)}"' if section.filename else ""
    if section.name is not None:
        name = _quoted(section.name)
        head = f'Content-Disposition: form-data; name="{name}"{filename}\r\n'
    elif filename:
        head = f"Content-Disposition: attachment{filename}\r\n"
    if section.content_type is not None:
        content_type = checked_header("Content-Type", section.content_type)
        head += f"Content-Type: {content_type}\r\n"
    return head


def _quoted(text: str) -> str:
    escaped = re.sub(r'["\x00-\x1f]', lambda match: f"%{ord(match[0]):02X}", text)
    return escaped.replace("\\", "\\\\")
