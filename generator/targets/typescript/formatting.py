"""Turns what a template renders into a finished file.

Templates write one statement on a line. This step adds the imports, the blank lines and
each method's GENMHASH, and has one rule for a long line: an item on each line.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from ..brackets import widest_list
from .hashing import MARK, hash_of
from .imports import imports_for

WIDTH = 100
IMPORTS = "// IMPORTS"
"""The line in whose place the imports go."""
_LINES = re.compile(r"^ *+(?:/\*(?s:.*?)\*/)?+.*\S.*|^ *+/\*(?s:.*?)\*/", re.M).findall
_ENDS_A_BLOCK = re.compile(r" {0,2}\}|[^ /*].*;").fullmatch


def format_source(path: str, code: str) -> str:
    """`path` is inside `src/`."""
    lines = _LINES(code)
    result: list[str] = []
    previous = ""
    for number, line in enumerate(lines):
        if _needs_space(previous, line) or line == IMPORTS:
            result.append("")
        previous = line
        if line == IMPORTS:
            if statements := imports_for(path, code):
                result += [*_all_broken(statements.split("\n")), ""]
        elif line.endswith(MARK) and line.lstrip() == MARK:
            result.append(f"{line}:{_hash_at(lines, number + 1)}")
        elif len(line) <= WIDTH or line.lstrip().startswith("/"):
            result.append(line)
        else:
            result += _all_broken([line])
    return "\n".join(result).strip("\n") + "\n"


def _needs_space(previous: str, line: str) -> bool:
    if line == "}" or line.startswith(("export * ", "export type * ")):
        return False
    starts_member = line.startswith("  /") and previous.endswith(";")
    return starts_member or bool(_ENDS_A_BLOCK(previous))


def _hash_at(lines: list[str], start: int) -> str:
    """Of the method that starts there, or after the comment that does."""
    start += start < len(lines) and lines[start].lstrip().startswith("/**")
    if start == len(lines):
        return hash_of("", "")
    if not lines[start].endswith("{"):
        head, _, body = lines[start].partition(" { ")
        return hash_of(head, body.removesuffix("}"))
    # Without an end the code is not valid, which is reported later.
    end = next((n for n in range(start, len(lines)) if lines[n] == "  }"), start)
    return hash_of(lines[start].removesuffix("{"), "\n".join(lines[start + 1 : end]))


def _all_broken(lines: list[str]) -> Iterator[str]:
    for line in lines:
        code = line.lstrip()
        yield from _broken(code, line[: -len(code)])


def _broken(code: str, margin: str) -> Iterator[str]:
    cuts = [] if len(margin) + len(code) <= WIDTH else widest_list(code, _is_list)
    if not cuts:
        yield margin + code
        return
    yield margin + code[: cuts[0] + 1]
    for start, end in pairwise(cuts):
        item = code[start + 1 : end].strip()
        yield from _broken(item if item.endswith(";") else f"{item},", margin + "  ")
    yield margin + code[cuts[-1] :]


def _is_list(code: str, start: int, end: int) -> bool:
    """Whether brackets hold items. Those in a type may take no comma after them."""
    if code[start] == "(":
        return end > start + 1 and code[start - 1 : start] not in " (<"
    is_type = code.startswith(("[key: string]", "{ [key: string]"), start)
    return code[start] != "<" and end > start + 1 and not is_type
