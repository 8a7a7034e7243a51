"""Reads queries, forms and multipart bodies, where every value arrives as text."""

from __future__ import annotations

import email.parser
import email.policy
import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from .data import Data
from .messages import Upload
from .schemas import Schemas, has_type, member_schema

_NESTED = re.compile(r"([^\[]+)((?:\[[^\[\]]*\])+)")


def nested(pairs: Iterable[tuple[str, Any]], literal: Iterable[str] = ()) -> Data:
    """Pairs as an object. `a[b]` nests, unless it is one of the `literal` names.

    Each leaf is the list of the values that were given for its name.
    """
    data: Data = {}
    names = set(literal)
    for name, value in pairs:
        found = None if name in names else _NESTED.fullmatch(name)
        path = (
            [found[1], *filter(None, found[2][1:-1].split("]["))] if found else [name]
        )
        holder: Any = data
        for step in path[:-1]:
            if not isinstance(holder.get(step), dict):
                holder[step] = {}
            holder = holder[step]
        if not isinstance(holder.get(path[-1]), list):
            holder[path[-1]] = []
        holder[path[-1]].append(value)
    return data


def parts(content_type: str, content: bytes) -> Iterator[tuple[str, str | Upload]]:
    head = f"Content-Type: {content_type}\r\n\r\n".encode()
    parser = email.parser.BytesParser(policy=email.policy.HTTP)
    for part in parser.parsebytes(head + content).iter_parts():
        name = str(part.get_param("name", "", header="content-disposition"))
        payload = part.get_payload(decode=True)
        upload = Upload(payload if isinstance(payload, bytes) else b"")
        upload.filename = part.get_filename() or ""
        upload.content_type = part.get_content_type()
        yield name, upload if upload.filename else upload.decode(errors="replace")


def typed(schemas: Schemas, given: Any, schema: Data, delimiter: str = "") -> Any:
    """What `nested` gave, in the types of a schema. What cannot be stays text."""
    options = schemas.options(schema)
    array = next((each for each in options if each.get("type") == "array"), None)
    if isinstance(given, dict):
        if array and all(name.isdecimal() for name in given):
            return [typed(schemas, item, array["items"]) for item in given.values()]
        holder = schemas.closest(schema, dict.fromkeys(given))
        return {
            name: typed(schemas, item, member_schema(holder, name) or {})
            for name, item in given.items()
        }
    if array is None or (len(options) > 1 and given == [""]):
        values = [_scalar(text, options) for text in given]
        return values if len(values) > 1 else values[0]
    whole = _scalar(given[0], [array])
    if len(given) == 1 and isinstance(whole, list):
        # JSON is the whole list, unless it is one item of a list of lists.
        holds_lists = schemas.resolve(array["items"]).get("type") == "array"
        is_item = holds_lists and not any(isinstance(each, list) for each in whole)
        return [whole] if is_item else whole
    if delimiter and len(given) == 1 and isinstance(given[0], str):
        given = given[0].split(delimiter) if given[0] else []
    return [typed(schemas, [text], array["items"]) for text in given]


def _scalar(text: str | Upload, options: list[Data]) -> Any:
    if isinstance(text, bytes):
        return text
    plain = [
        each for each in options if each.get("type", "string") in ("string", "binary")
    ]
    if any(text in each.get("enum", [text]) for each in plain):
        return text
    try:
        value = parse_json(text.lower() if text in ("True", "False") else text)
    except ValueError:
        return text
    return value if any(has_type(value, each) for each in options) else text


def parse_json(text: str | bytes) -> Any:
    def refuse(word: str) -> None:
        raise ValueError(f"{word} is no JSON value")

    return json.loads(text, parse_constant=refuse)
