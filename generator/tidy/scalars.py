"""Carries a fix from a string's value to the way that JSON or YAML spells it."""

from __future__ import annotations

import json
import re
from itertools import accumulate

from .fixes import Fix

_PROPERTIES = re.compile(r"(?:[&!#]\S*\s+|(?<=\s)#.*\s+)*+")
_DOUBLE_QUOTED = re.compile(
    r"\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|\\u\w{4}|\\U\w{8}|\\x\w\w|\\?.", re.DOTALL
)
_SINGLE_QUOTED = re.compile(r"''|.", re.DOTALL)
_UNQUOTED = re.compile(r".", re.DOTALL)
_BLANK_ESCAPES = frozenset("0fnrtvLNP_")


def _is_blank(character: str) -> bool:
    # The reader turns a NUL in prose into a space.
    return character.isspace() or character == "\0"


def _spells_blank(unit: str) -> bool:
    if len(unit) == 1 or unit == "''":
        return _is_blank(unit[0])
    if len(unit) == 2:
        return unit[1] in _BLANK_ESCAPES or unit[1].isspace()
    return len(unit) <= 10 and _is_blank(chr(int(unit[2:], 16)))


class Scalar:
    """A string and its span in a file.

    Folding and indentation only ever change white space, so the two are matched by
    their other characters; from the end, since an anchor or a header may come first.
    """

    def __init__(self, value: str, text: str, span: tuple[int, int]) -> None:
        start, end = span
        properties = _PROPERTIES.match(text, start, end)
        start = properties.end() if properties else start
        self._text = text
        self._quote = text[start] if text[start] in "\"'" else ""
        pattern = {'"': _DOUBLE_QUOTED, "'": _SINGLE_QUOTED, "": _UNQUOTED}[self._quote]
        units = pattern.finditer(text, start + len(self._quote), end - len(self._quote))
        spans = [unit.span() for unit in units if not _spells_blank(unit[0])]
        self._before = [0, *accumulate(not _is_blank(c) for c in value)]
        self._spans = spans[len(spans) - self._before[-1] :]

    def offset(self, index: int) -> int:
        """Where the file has the value's character at `index`, which is not blank."""
        return self._spans[self._before[index]][0]

    def spelt(self, fix: Fix) -> Fix:
        """`fix` as a change to the file's text."""
        start = self.offset(fix.start)
        end = self._spans[self._before[fix.end] - 1][1]
        right = self._escaped(fix.right)
        written = self._text[start:end]
        # Of a word doubled across lines, one goes with its space and the lines stay.
        if "\n" in written and written.startswith(right):
            last = written.split()[-1]
            if self._text[end : end + 1] == " ":
                return Fix(end - len(last), end + 1, "", fix.rule)
        return Fix(start, end, right, fix.rule)

    def _escaped(self, text: str) -> str:
        if self._quote == '"':
            return json.dumps(text, ensure_ascii=False)[1:-1]
        return text.replace("'", "''") if self._quote else text
