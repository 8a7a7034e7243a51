"""Turns what a template renders into tidy C#: blank lines between members, and no long lines."""

from __future__ import annotations

import re

from . import layout

_STRING = r'''"""(?s:.*?)"""|(?<=@)"(?:[^"]|"")*+"|"(?:[^"\\\n]++|\\.)*+"'''
_LINES = re.compile(rf'^[ \t]*+(?=\S)(?:[^\n"/]++|//.*+|{_STRING}|.)++', re.M).findall
"""Each line that is not blank. One with a string of several lines runs to the string's end."""
_ENDS_A_MEMBER = re.compile(r"(?:    )?(?!//)(?:\S.*)?[;}]", re.DOTALL).fullmatch
_EXPRESSION = re.compile(
    r'    (?! )((?:[^"={]| = (?:null|default))*?) => (.*);'
).fullmatch
_ACCESSORS = re.compile(r'    (?! )([^"={]*) \{ (.*); \}').fullmatch


def format_source(code: str) -> str:
    lines: list[str] = []
    previous = ""
    for line in _LINES(code):
        stays_close = line == "}" or line.startswith("using ")
        if not stays_close and _ENDS_A_MEMBER(previous):
            lines.append("")
        lines.append(line if len(line) <= layout.WIDTH else _broken(line))
        previous = line
    return "\n".join([*lines, ""])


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
