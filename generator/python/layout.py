"""Flat code, broken into lines that black leaves alone."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

WIDTH = 88


def statement(flat: str, indent: int, comment: str = "") -> str:
    """A simple statement or a decorator, `indent` spaces in, with no final newline."""
    line = " " * indent + flat + (f"  # {comment.lstrip('# ')}" if comment else "")
    if len(line) <= WIDTH:
        return line
    if flat.startswith("@"):
        return _black(line + "\n" + " " * indent + "def f():", indent, 2)
    return _black(line, indent, 0)


def signature(flat: str, indent: int) -> str:
    """The head of a function, up to its colon."""
    line = " " * indent + flat + ":"
    return line if len(line) <= WIDTH else _black(line, indent, 1)


def class_head(name: str, bases: Sequence[str]) -> str:
    """The head of a class at the top of a module, up to its colon."""
    line = f"class {name}({', '.join(bases)}):" if bases else f"class {name}:"
    return line if len(line) <= WIDTH else _black(line, 0, 1)


@cache
def _black(code: str, indent: int, surplus: int) -> str:
    import black

    above = "".join(" " * depth + "if x:\n" for depth in range(0, indent, 4))
    below = "\n" + " " * (indent + 4) + "pass" if surplus else ""
    lines = black.format_str(above + code + below + "\n", mode=black.Mode()).split("\n")
    return "\n".join(lines[indent // 4 : -1 - surplus]).strip("\n")
