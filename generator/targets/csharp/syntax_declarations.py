"""Where each C# declaration ends, and what it declares.

Only declarations are parsed. What is inside a method is a run of balanced tokens, so no
syntax that the language has, or gains, can make a valid method unreadable.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from .syntax_tokens import Tokens

Kind = Literal["using", "namespace", "type", "method", "field", "other"]

_MODIFIERS = frozenset(
    "abstract async const extern file global internal new override partial private "
    "protected public readonly ref required sealed static unsafe virtual volatile".split()
)
_TYPES = frozenset({"class", "struct", "interface", "record", "enum"})
ENDS_HEAD = frozenset({"{", "=>", "=", ";", "}", ""})


class Declaration(NamedTuple):
    """Its positions count words."""

    kind: Kind
    name: str
    start: int
    body: int
    """Where its signature ends."""
    stop: int
    parameters: int = 0
    """Where a method's parameters open."""


def declarations(tokens: Tokens, start: int) -> Iterator[Declaration]:
    """Those from `start` to the end of the block, or of the file."""
    while tokens.words[start] not in ("}", ""):
        found = _declaration(tokens, start)
        yield found
        start = found.stop


def _declaration(tokens: Tokens, start: int) -> Declaration:
    words = tokens.words
    first = start
    while words[first] == "[":
        first = tokens.closer[first] + 1
    if words[start + 1] == "assembly" and first > start:
        return Declaration("other", "", start, first, first)
    while words[first] in _MODIFIERS:
        first += 1
    body = _next(tokens, first, ENDS_HEAD)
    stop = _end(tokens, body)

    word = words[first]
    if word in ("using", "namespace"):
        name = "".join(words[first + 1 : body])
        kind: Kind = "using" if word == "using" else "namespace"
        return Declaration(kind, name, start, body, stop)
    if word in _TYPES:
        name = words[first + 2 if words[first + 1] in _TYPES else first + 1]
        return Declaration("type", name, start, body, stop)
    name, parameters = _name(tokens, first, body)
    if not parameters:
        kind = "field" if words[body] in ("=", ";") else "other"
        return Declaration(kind, name, start, body, stop)
    after = tokens.closer[parameters] + 1
    # A constructor's call of `base` or `this` is something that it does.
    body = after if words[after] == ":" else body
    return Declaration("method", name, start, body, stop, parameters)


def _next(tokens: Tokens, at: int, wanted: frozenset[str]) -> int:
    """The first of `wanted` that is outside brackets."""
    words, closer = tokens.words, tokens.closer
    while words[at] not in wanted:
        at = closer.get(at, at) + 1
    return at


def _end(tokens: Tokens, body: int) -> int:
    at = body
    if tokens.words[at] == "{":
        at = tokens.closer[at] + 1
        # A property may have an initial value after its accessors.
        if tokens.words[at] not in ("=", ";"):
            return at
    at = _next(tokens, at, frozenset({";", "}", ""}))
    if tokens.words[at] != ";":
        raise tokens.error(at - 1, "expected `;`")
    return at + 1


def _name(tokens: Tokens, first: int, body: int) -> tuple[str, int]:
    """A member's name, and where its parameters open, or 0 if it has none.

    The name of an explicit implementation begins with its interface.
    """
    words = tokens.words
    begins = at = ends = first
    angles = 0
    while at < body:
        word = words[at]
        if word == "operator":
            opens = _next(tokens, at, ENDS_HEAD | {"("})
            return word, opens if opens < body else 0
        if word in "<>":
            angles += 1 if word == "<" else -1
        elif not angles and word == "(" and at > first:
            return "".join(words[begins:ends]), at
        elif not angles and word.lstrip("@").isidentifier():
            begins, ends = begins if words[at - 1] == "." else at, at + 1
        at = tokens.closer.get(at, at) + 1
    return "".join(words[begins:ends]), 0
