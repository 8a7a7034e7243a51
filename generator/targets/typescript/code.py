"""Spells values, keys and variables."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping

from .imports import IMPORTABLE

_NOT_FOR_VARIABLES = IMPORTABLE | frozenset(
    "arguments await break case catch class const continue debugger default delete do "
    "else enum eval export extends false finally for function if implements import in "
    "instanceof interface let new null package private protected public return static "
    "super switch this throw true try typeof undefined var void while with yield "
    # The variables of generated methods.
    "answer collection fresh item items last options poller".split()
)
_LARGEST_EXACT = 2**53 - 1
_PLAIN_KEY = re.compile(r"[A-Za-z_$][\w$]*|0|[1-9]\d{0,14}", re.ASCII).fullmatch


def literal(value: object) -> str:
    """Any JSON value. Text is escaped to ASCII, so that it can hide nothing."""
    if isinstance(value, Mapping):
        return object_of((str(name), literal(item)) for name, item in value.items())
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(literal, value))}]"
    if isinstance(value, int) and abs(value) > _LARGEST_EXACT:
        return f"{value}n"
    return json.dumps(value)


def object_of(members: Iterable[tuple[str, str]]) -> str:
    """An object literal, from names and code."""
    # Written plainly, `__proto__` would set the object's prototype.
    text = ", ".join(
        f"[{literal(name)}]: {code}" if name == "__proto__" else f"{key(name)}: {code}"
        for name, code in members
    )
    return f"{{ {text} }}" if text else "{}"


def key(name: str) -> str:
    """A property's name, as an interface or an object literal declares it."""
    return name if _PLAIN_KEY(name) else literal(name)


def variable(name: str) -> str:
    """A parameter that is passed by position. No spelt name starts with `_`."""
    return f"_{name}" if name in _NOT_FOR_VARIABLES else name
