"""What a syntax tree leaves out of a Python file: its lines and its comments."""

from __future__ import annotations

import ast
import re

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

    def end_of(self, node: ast.stmt, column: int, limit: int) -> int:
        """The line after a statement and the comments below it that are indented further."""
        stop = node.end_lineno or node.lineno
        for line in range(stop, limit):
            if self._is_code(line):
                break
            if line in self.comments:
                if len(self.indent(line)) <= column:
                    break
                stop = line + 1
        return stop

    def end_of_head(self, first: ast.stmt) -> int:
        """The line after the colon that opens the block of this first statement."""
        line = first_line(first)
        while not self._is_code(line - 1):
            line -= 1
        return line

    def starts_its_line(self, node: ast.stmt) -> bool:
        return len(self.indent(node.lineno - 1)) == node.col_offset

    def stands_alone(self, node: ast.stmt) -> bool:
        """Whether a statement shares its lines with no other, and with no comment."""
        last = self.lines[(node.end_lineno or node.lineno) - 1].encode()
        return self.starts_its_line(node) and not last[node.end_col_offset :].strip()

    def indent(self, line: int) -> str:
        text = self.lines[line]
        return text[: len(text) - len(text.lstrip(" \t"))]

    def moved(self, lines: range, old: str, new: str, step: str) -> str:
        """Those lines with indentation `new` for `old`, and four spaces for each `step`."""
        moved = []
        for line in lines:
            text, own = self.lines[line], self.indent(line)
            if line not in self._quoted and text.strip() and own.startswith(old):
                rest = own[len(old) :]
                text = (
                    new
                    + (rest.replace(step, STEP) if step else rest)
                    + text.lstrip(" \t")
                )
            moved.append(text)
        return "".join(moved)

    def _is_code(self, line: int) -> bool:
        return line in self._quoted or self.lines[line].lstrip()[:1] not in ("", "#")


def first_line(node: ast.stmt) -> int:
    decorators: list[ast.expr] = getattr(node, "decorator_list", [])
    return (decorators[0] if decorators else node).lineno - 1
