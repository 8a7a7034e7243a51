"""Spells literals and calls.

Every piece of code is *flat*: one logical line, spelt as `ast.unparse` spells it,
except that strings are written by `literal`. Hashes are taken from flat code, so they
cannot depend on layout, and can be taken again from the syntax tree of an edited file.
"""

from __future__ import annotations

import re
from collections.abc import Iterable

_PLAIN = re.compile(r"[ !#-\[\]-~]*").fullmatch


def literal(value: object) -> str:
    """A string, number, boolean or None as black would write it."""
    if isinstance(value, float):
        text = repr(value).replace("e+", "e")
        return f'float("{text}")' if text.lstrip("-") in ("inf", "nan") else text
    if not isinstance(value, str):
        return repr(value)
    if _PLAIN(value):
        return f'"{value}"'
    quote = "'" if value.count('"') > value.count("'") else '"'
    # ASCII only: what counts as printable, or as wide, varies with Python's version.
    body = value.encode("unicode_escape").decode().replace(quote, "\\" + quote)
    return quote + body + quote


def list_of(items: Iterable[str]) -> str:
    return f"[{', '.join(items)}]"


def strings(items: Iterable[str]) -> str:
    return list_of(map(literal, items))


def dict_of(pairs: Iterable[tuple[object, str]]) -> str:
    return "{" + ", ".join(f"{literal(key)}: {code}" for key, code in pairs) + "}"


def call(function: str, *arguments: str, **keywords: str | None) -> str:
    """A call, without the arguments and keywords that are empty or None."""
    named = [f"{name}={code}" for name, code in keywords.items() if code]
    return f"{function}({', '.join([*filter(None, arguments), *named])})"
