"""C# declarations as data, and the literals and calls that their code is made of."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from .dialect import KEYWORDS

_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"}


@dataclass(slots=True)
class Member:
    head: str
    """All that comes before its body, or a whole field or bodiless declaration."""
    body: str | Sequence[str] | None = None
    """An expression, or statements."""
    doc: Sequence[str] = ()
    """Lines of XML."""
    attributes: Sequence[str] = ()
    initializer: str = ""
    """A constructor's `base(...)` or `this(...)`."""
    accessors: Sequence[str] = ()
    hashed: bool = True
    """Whether a person's changes to its body are kept."""

    @property
    def is_marked(self) -> bool:
        return self.hashed and self.body is not None


@dataclass(slots=True)
class Declaration:
    """A class, a struct or an interface."""

    head: str
    doc: Sequence[str]
    bases: Sequence[str] = ()
    attributes: list[str] = field(default_factory=list)
    members: list[Member] = field(default_factory=list)


@dataclass(slots=True)
class Source:
    folder: str
    """Also the last part of its namespace; empty for the package's own."""
    stem: str
    declarations: list[Declaration]
    aliases: Sequence[str] = ()
    """Models that it names without their namespace."""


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


def awaited(task: str) -> str:
    return f"await {task}.ConfigureAwait(false)"


def obsolete(message: str) -> str:
    return call("Obsolete", literal(message))
