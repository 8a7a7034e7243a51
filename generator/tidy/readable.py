"""Descriptions as plain text that reads well in a docstring or a comment."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from .markup import html_as_markdown, without_inline

_FENCE = "```"
# Anything but one line of words.
_MARKED_UP = re.compile(r"[<\\*&#>|~]|\]\(|_(?<!\w_)|  |```")
_LINE_END = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_OPENING_FENCE = re.compile(r" *(`{3,}+|~{3,}+) *+([^`]*)")
_ITEM = re.compile(r"( *+)([-*+•]|\d{1,3}[.)]) +(?=\S)")
_RULE = re.compile(r"[-=*_ ]{3,}")
_HEADING = re.compile(r"#{1,6} +")
_QUOTE = re.compile(r"(?:>(?: |$))+")
_ALERT = re.compile(r"\[!([A-Z]+)\]")
_DEEPEST = 6


@lru_cache(maxsize=1 << 16)
def readable(text: str) -> str:
    """`text` without HTML and Markdown: a line for each paragraph or list item.

    Code stays in backticks or between fences, and a table keeps its rows.
    """
    if text.isprintable() and not _MARKED_UP.search(text):
        return text.strip()
    lines: list[str] = []
    for block, is_code in _blocks(_LINE_END.sub("\n", text)):
        if is_code:
            lines += ["", *_fenced(block), ""]
        else:
            lines += _Prose(block).lines
    return _joined(lines)


def _printable(line: str) -> str:
    if line.isprintable():
        return line
    spaced = (" " if c.isspace() else c for c in line.expandtabs(4))
    return "".join(filter(str.isprintable, spaced))


def _joined(lines: list[str]) -> str:
    kept: list[str] = []
    for line in lines:
        # Entities are decoded by now, and may have stood for control characters.
        line = _printable(line).rstrip()
        if line or (kept and kept[-1]):
            kept.append(line)
    return "\n".join(kept).rstrip()


def _blocks(text: str) -> Iterator[tuple[list[str], bool]]:
    """Runs of lines, and whether each is code."""
    for lines, is_code in _split_at_fences(text):
        if is_code or not any("<" in line for line in lines):
            yield lines, is_code
        else:
            yield from _split_at_fences(html_as_markdown("\n".join(lines)))


def _split_at_fences(text: str) -> Iterator[tuple[list[str], bool]]:
    block: list[str] = []
    fence = ""
    for line in map(_printable, text.split("\n")):
        if fence and line.rstrip().endswith(fence):
            yield [*block, line.rstrip().rstrip(fence[0])], True
            block, fence = [], ""
        elif not fence and (opening := _OPENING_FENCE.fullmatch(line)):
            yield block, False
            fence, rest = opening[1], opening[2].strip()
            # What follows the fence is a language's name, or else the start of the code.
            block = [] if rest.replace("-", "").isalnum() else [rest]
        else:
            block.append(line)
    yield block, bool(fence)


def _fenced(code: list[str]) -> list[str]:
    filled = [index for index, line in enumerate(code) if line.strip()]
    if not filled:
        return []
    margin = min(_indent(code[index]) for index in filled)
    body = [line[margin:] for line in code[filled[0] : filled[-1] + 1]]
    return [_FENCE, *body, _FENCE]


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


class _Prose:
    """Reads Markdown's paragraphs, lists, headings, tables and indented code."""

    def __init__(self, source: list[str]) -> None:
        self.lines: list[str] = []
        self._prefix = ""
        self._words: list[str] = []
        self._code: list[str] = []
        self._levels: list[int] = []
        """The indent of each open list."""
        self._hang = ""
        self._after_blank = False
        self._in_table = False
        for line, below in pairwise([*source, ""]):
            if "|" not in line:
                self._in_table = False
            elif "-" in below and "|" in below and not below.strip("-|: "):
                self._in_table = True
            self._read(line)
        self._end_code()
        self._end_line()

    def _read(self, line: str) -> None:
        if quote := _QUOTE.match(line):
            line = _ALERT.sub(lambda m: m[1].title() + ":", line[quote.end() :])
        text = line.strip()
        item = _ITEM.match(line)
        if self._is_code(line, item is not None):
            self._code.append(line)
            return
        self._end_code()
        if not text or _RULE.fullmatch(text):
            self._end_line()
            self.lines.append("")
            self._after_blank = True
            return
        if heading := _HEADING.match(text):
            self._end_line()
            self.lines += ["", without_inline(text[heading.end() :]), ""]
            self._levels, self._hang = [], ""
        elif text[0] == "|" or (self._in_table and "|" in text):
            self._end_line()
            row = without_inline(" ".join(text.split()))
            self.lines.append(row if text[0] == "|" else "| " + row)
        elif item:
            self._start_item(len(item[1]), item[2])
            self._words += line[item.end() :].split()
        else:
            if self._after_blank and not _indent(line):
                self._levels, self._hang = [], ""
            self._prefix = self._prefix if self._words else self._hang
            self._words += text.split()
        if line.endswith("  "):
            self._end_line()
        self._after_blank = False

    def _is_code(self, line: str, is_item: bool) -> bool:
        if self._code:
            return line.startswith("    ") or not line.strip()
        opens = self._after_blank and line.startswith("    ") and not line.isspace()
        return opens and not self._levels and not is_item and any(self.lines[-2:])

    def _start_item(self, indent: int, marker: str) -> None:
        self._end_line()
        while self._levels and indent < self._levels[-1] + 2:
            self._levels.pop()
        marker = marker if marker[0].isdigit() else "-"
        self._prefix = "  " * min(len(self._levels), _DEEPEST) + marker + " "
        self._hang = " " * len(self._prefix)
        self._levels.append(indent)

    def _end_line(self) -> None:
        if self._words:
            self.lines.append(self._prefix + without_inline(" ".join(self._words)))
            self._words = []

    def _end_code(self) -> None:
        if self._code:
            self.lines += [*_fenced(self._code), ""]
            self._code = []


@lru_cache(maxsize=1 << 16)
def wrapped(text: str, width: int) -> str:
    """Readable `text` in lines of `width`. Code, tables and long words stay whole."""
    if len(text) <= width:
        return text
    lines: list[str] = []
    in_code = False
    for line in text.split("\n"):
        in_code ^= line == _FENCE
        if in_code or len(line) <= width or line[0] == "|":
            lines.append(line)
        else:
            lines += _wrapped_line(line, width)
    return "\n".join(lines)


def _wrapped_line(line: str, width: int) -> Iterator[str]:
    # textwrap does the same, some twenty times slower.
    item = _ITEM.match(line)
    start = item.end() if item else _indent(line)
    prefix, hang = line[:start], " " * start
    room = max(width - start, 1)
    while len(line) - start > room:
        end = line.rfind(" ", start, start + room + 1)
        if end < 0 and (end := line.find(" ", start + room)) < 0:
            break
        if piece := line[start:end].strip():
            yield prefix + piece
            prefix = hang
        start = end + 1
    yield prefix + line[start:].lstrip()
