"""C# literals and calls."""

from __future__ import annotations

import math
from collections.abc import Iterable

from .dialect import KEYWORDS

_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"}


def literal(value: object) -> str:
    if value is None:
        return "null"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int) and abs(value) < 2**63:
        return str(value)
    if isinstance(value, int | float) and abs(value) < math.inf:
        return f"{value!r}" if isinstance(value, float) else f"{value}d"
    text = str(value)
    if text.isprintable() and '"' not in text and "\\" not in text:
        return f'"{text}"'
    return '"' + "".join(map(_escaped, text)) + '"'


def _escaped(character: str) -> str:
    if character in _ESCAPES or character.isprintable():
        return _ESCAPES.get(character, character)
    number = ord(character)
    return f"\\u{number:04x}" if number <= 0xFFFF else f"\\U{number:08x}"


def identifier(name: str) -> str:
    return f"@{name}" if name in KEYWORDS else name


def call(function: str, *arguments: str | None) -> str:
    """Arguments that are empty or None are left out."""
    return f"{function}({', '.join(filter(None, arguments))})"


def initialized(made: str, **properties: str | None) -> str:
    given = [f"{name} = {value}" for name, value in properties.items() if value]
    return f"{made} {{ {', '.join(given)} }}" if given else made


def list_of(items: Iterable[str]) -> str:
    return f"[{', '.join(items)}]"


def strings(items: Iterable[str]) -> str:
    return list_of(map(literal, items))


def any_of(items: Iterable[str]) -> str | None:
    """A collection expression, unless it would be the empty default."""
    code = list_of(items)
    return None if code == "[]" else code


def given(value: object) -> str | None:
    """A literal, unless it would be the empty default."""
    return literal(value) if value else None
