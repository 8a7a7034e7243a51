"""What a syntax tree leaves out of a Python file: its lines and its comments."""

from __future__ import annotations

import ast
import re
from collections.abc import Sequence

from .brackets import STEP

# `tokenize` would take longer than all the rest of reading a file.
_STRING_OR_COMMENT = re.compile(
    r'''"""[^"\\]*(?:(?:\\.|"(?!""))[^"\\]*)*"""'''
    r"""|'''[^'\\]*(?:(?:\\.|'(?!''))[^'\\]*)*'''"""
    r"""|"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'|#[^\n]*""",
    re.DOTALL,
)


def lines_of(text: str) -> list[str]:
    """Lines as Python counts them, each with its end."""
    return [f"{line}\n" for line in text.removesuffix("\n").split("\n")]


class Source:
    """Lines are counted from 0."""

    def __init__(self, text: str) -> None:
        self.lines = lines_of(text)
        self.comments: dict[int, str] = {}
        self._quoted: set[int] = set()
        """The lines that begin inside a string."""
        line = offset = 0
        for found in _STRING_OR_COMMENT.finditer(text):
            token = found[0]
            if token[0] == "#" or "\n" in token:
                line += text.count("\n", offset, found.start())
                offset = found.start()
                if token[0] == "#":
                    self.comments[line] = token.rstrip()
                self._quoted.update(range(line + 1, line + 1 + token.count("\n")))

    def spans(self, block: Sequence[ast.stmt]) -> list[range]:
        """The lines of each statement, with the comments that go with it.

        Those are the ones above it, and the ones below that are indented further.
        """
        spans: list[range] = []
        for node in block:
            start, stop = first_line(node), node.end_lineno or node.lineno
            floor = spans[-1].stop if spans else 0
            for line in range(start - 1, floor - 1, -1):
                if self._is_code(line):
                    break
                start = line if line in self.comments else start
            for line in range(stop, len(self.lines)):
                if self._is_code(line):
                    break
                if line in self.comments:
                    if len(self.indent(line)) <= node.col_offset:
                        break
                    stop = line + 1
            spans.append(range(start, stop))
        return spans

    def indent(self, line: int) -> str:
        text = self.lines[line]
        return text[: len(text) - len(text.lstrip(" \t"))]

    def text(self, lines: Sequence[int], indent: str = "") -> str:
        """Those lines; if `indent` is given, with each step of it made four spaces."""
        return "".join(self._moved(line, indent) for line in lines)

    def _moved(self, line: int, indent: str) -> str:
        if not indent or line in self._quoted:
            return self.lines[line]
        own = self.indent(line)
        return own.replace(indent, STEP) + self.lines[line][len(own) :]

    def _is_code(self, line: int) -> bool:
        return line in self._quoted or self.lines[line].lstrip()[:1] not in ("", "#")


def first_line(node: ast.stmt) -> int:
    decorators: list[ast.expr] = getattr(node, "decorator_list", [])
    return (decorators[0] if decorators else node).lineno - 1
