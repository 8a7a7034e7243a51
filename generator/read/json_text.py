"""JSON text to data. Places are worked out later, only for the parts asked about."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Iterator, Mapping
from typing import Any

from .limits import MAX_DEPTH, MAX_VALUES
from .parsed import (
    Parsed,
    Place,
    TextProblem,
    duplicate_key,
    refuse_far_too_many,
    too_deep,
    too_many_values,
)

_GAP = re.compile(r"[ \t\r\n,:]*")
_STRING = r'"(?:[^"\\]++|\\.)*+"'
_TOKEN = re.compile(_STRING + r"(\s*:)?|[\[\]{}]", re.DOTALL)
_ESCAPE = re.compile(
    r"\\(?:u[dD][89abAB]..\\u[dD][c-fC-F]..|(u[dD][89a-fA-F]..)|.)", re.DOTALL
)
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
# A raw tab or line break inside a string is not JSON, but its meaning is clear.
_scan = json.JSONDecoder(strict=False).raw_decode


def parse_json(text: str) -> Parsed:
    refuse_far_too_many(text, (",", "[", "{"))
    flaws: list[TextProblem] = []
    if _SURROGATE.search(text):
        text = _without_lone_surrogates(text, flaws)
    data, has_duplicates = _load(text)
    values = _count_values(data, text)
    if has_duplicates:
        flaws.extend(_duplicates(text))
    start = _skip(text, 0)
    root = (start, start, len(text.rstrip()), None)
    return Parsed(data, values, root, _Layout(text).members, flaws)


def _load(text: str) -> tuple[Any, bool]:
    has_duplicates = False

    def to_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        nonlocal has_duplicates
        found = dict(pairs)
        if len(found) != len(pairs):
            has_duplicates = True
        return found

    try:
        data = json.loads(
            text,
            strict=False,
            object_pairs_hook=to_object,
            parse_float=finite_number,
            parse_constant=str,
        )
    except json.JSONDecodeError as error:
        raise _syntax_problem(error) from None
    except RecursionError:
        raise _first_too_deep(text) from None
    except ValueError:
        digits = re.search(r"(?<![0-9])[0-9]{640}", text)
        offset = digits.start() if digits else 0
        raise TextProblem("too-large", "a number has too many digits", offset) from None
    return data, has_duplicates


def finite_number(text: str) -> float | str:
    """A float; or the text itself, for one that JSON data cannot hold."""
    number = float(text)
    return number if math.isfinite(number) else text


def _syntax_problem(error: json.JSONDecodeError) -> TextProblem:
    text, offset = error.doc, error.pos
    unclosed = error.msg.startswith("Unterminated")
    if unclosed or re.fullmatch(r"[\w.+\\-]{0,20}\s*", text[offset:]):
        message = "the JSON stops before it is complete"
        fix = "If the file was cut off while downloading, fetch it again."
        if not error.msg.startswith("Extra"):
            return TextProblem("invalid-json", message, offset, fix)
    cause = error.msg.removesuffix(" at")
    fix = "Fix the syntax here. JSON allows no comments and no trailing commas."
    return TextProblem("invalid-json", f"not valid JSON: {cause}", offset, fix)


def _count_values(data: Any, text: str) -> int:
    values = 1
    level = [data] if isinstance(data, dict | list) else []
    for _ in range(MAX_DEPTH):
        values += sum(map(len, level))
        level = [
            child
            for node in level
            for child in (node.values() if type(node) is dict else node)
            if type(child) is dict or type(child) is list
        ]
        if values > MAX_VALUES:
            raise too_many_values(0)
        if not level:
            return values
    raise _first_too_deep(text)


def _first_too_deep(text: str) -> TextProblem:
    depth = 0
    for token in _TOKEN.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > MAX_DEPTH:
            return too_deep(token.start())
    return too_deep(0)


def _duplicates(text: str) -> Iterator[TextProblem]:
    open_keys: list[set[str]] = []
    for token in _TOKEN.finditer(text):
        if token[0] == "{":
            open_keys.append(set())
        elif token[0] == "}":
            open_keys.pop()
        elif token[1]:
            key = _scan(text, token.start())[0]
            if key in open_keys[-1]:
                yield duplicate_key(key, token.start())
            open_keys[-1].add(key)


def _without_lone_surrogates(text: str, flaws: list[TextProblem]) -> str:
    """Half a surrogate pair cannot be encoded. Its replacement keeps every offset."""

    def replace(escape: re.Match[str]) -> str:
        if not escape[1]:
            return escape[0]
        if not flaws:
            message = f"{escape[0]} is half a character; such halves are read as U+FFFD"
            flaws.append(TextProblem("lone-surrogate", message, escape.start()))
        return r"\ufffd"

    return _ESCAPE.sub(replace, text)


def _skip(text: str, offset: int) -> int:
    gap = _GAP.match(text, offset)
    return gap.end() if gap else offset


class _Layout:
    """Finds a container's members by letting the C parser skip over each of them."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._known: dict[int, dict[str, Place]] = {}

    def members(self, place: Place) -> Mapping[str, Place]:
        start = place[1]
        if self._text[start] not in "[{":
            return {}
        if start not in self._known:
            self._known[start] = self._read(start)
        return self._known[start]

    def _read(self, opening: int) -> dict[str, Place]:
        text = self._text
        found: dict[str, Place] = {}
        at = _skip(text, opening + 1)
        while text[at] not in "]}":
            key, start = str(len(found)), at
            if text[opening] == "{":
                key, end = _scan(text, at)
                start = _skip(text, end)
            end = _scan(text, start)[1]
            found[key] = (at, start, end, None)
            at = _skip(text, end)
        return found
