"""Turns what a template renders into tidy C#: hashes, blank lines, and no long lines."""

from __future__ import annotations

import re

from . import layout
from .hashing import MARK, hash_of_text
from .syntax_tokens import LITERAL

_LINES = re.compile(
    rf"""^[ \t]*+(?=\S)(?:[^\n"'/$@]++|//.*+|{LITERAL}|.)++""", re.MULTILINE
).findall
"""Each line that is not blank. One with a string of several lines runs to the string's end."""
_ENDS_A_MEMBER = re.compile(r"(?:    )?(?!//)(?:\S.*)?[;}]", re.DOTALL).fullmatch
_EXPRESSION = re.compile(
    r'    (?! )((?:[^"={]| = (?:null|default))*?) => (.*);'
).fullmatch
_ACCESSORS = re.compile(r'    (?! )([^"={]*) \{ (.*); \}').fullmatch


def format_source(code: str) -> str:
    given = _LINES(code)
    lines: list[str] = []
    previous = ""
    for number, line in enumerate(given, 1):
        stays_close = line == "}" or line.startswith("using ")
        if not stays_close and _ENDS_A_MEMBER(previous):
            lines.append("")
        if _is_mark(line):
            line += f":{hash_of_text(_up_to_a_mark(given, number))}"
        lines.append(line if len(line) <= layout.WIDTH else _broken(line))
        previous = line
    return "\n".join([*lines, ""])


def _is_mark(line: str) -> bool:
    return line.endswith(MARK) and line.lstrip() == MARK


def _up_to_a_mark(lines: list[str], start: int) -> str:
    end = start
    while end < len(lines) and not _is_mark(lines[end]):
        end += 1
    return "\n".join(lines[start:end])


def _broken(line: str) -> str:
    code = line.lstrip()
    depth = (len(line) - len(code)) // 4
    if not depth or "\n" in code or code.startswith(("//", "[", ":")):
        return line
    if found := _ACCESSORS(line):
        return layout.with_accessors(found[1], found[2].split("; "))
    if found := _EXPRESSION(line):
        return layout.expression_bodied(found[1], found[2])
    return layout.lines(code, depth)
