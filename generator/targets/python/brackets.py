"""Breaking an expression over lines at its brackets, in black's style.

The code here is *masked*: the punctuation inside its strings is hidden, so that every
bracket, comma and space that shows is syntax.
"""

from __future__ import annotations

import re
from functools import lru_cache

WIDTH = 88
STEP = "    "

_PUNCTUATION = "()[]{},|:=. "
# Flat code holds no control characters, so these are free to stand in.
_STAND_INS = "".join(map(chr, range(14, 14 + len(_PUNCTUATION)))).encode()
_HIDE = bytes.maketrans(_PUNCTUATION.encode(), _STAND_INS)
_SHOW = bytes.maketrans(_STAND_INS, _PUNCTUATION.encode())
_STRING = re.compile(r""""[^"\\]*(?:\\.[^"\\]*)*"|'[^'\\]*(?:\\.[^'\\]*)*'""")
_OPENING = {")": "(", "]": "[", "}": "{"}
_LAMBDA = re.compile(r"\blambda\b[^:]*: ")
_BRACKET = re.compile(r"[][(){}]")
# One operand with whatever introduces it: `await `, `name=`, `key: `, `| `.
_OPERAND = re.compile(r"(?:\| |[^ ]+: )?(?:[^ ]*await )?[^ ]+").fullmatch


class Unsure(Exception):
    """Only black can say how this code is laid out."""


def mask(flat: str) -> str:
    if not flat.isascii():
        raise Unsure  # Its length is not its width.
    if '"' in flat or "'" in flat:
        flat = _STRING.sub(_hide, flat)
    return _LAMBDA.sub(_hide, flat) if "lambda" in flat else flat


def _hide(found: re.Match[str]) -> str:
    return found[0].encode().translate(_HIDE).decode()


def unmask(lines: list[str]) -> str:
    return "\n".join(lines).encode().translate(_SHOW).decode()


@lru_cache(maxsize=4096)
def shape_of(code: str) -> str:
    """`code` with all that is inside its outermost brackets blanked out."""
    parts = []
    depth = start = 0
    for found in _BRACKET.finditer(code):
        if found[0] in "([{":
            if not depth:
                parts.append(code[start : found.end()])
                start = found.end()
            depth += 1
        else:
            depth -= 1
            if not depth:
                parts.append("_" * (found.start() - start))
                start = found.start()
    return "".join(parts) + code[start:]


def pieces(code: str, shape: str, separator: str) -> list[str]:
    """`code`, split where `separator` is outside all brackets."""
    found = []
    start = 0
    for piece in shape.split(separator):
        found.append(code[start : start + len(piece)])
        start += len(piece) + len(separator)
    return found


def last_bracket(shape: str) -> tuple[int, int] | None:
    """The span of the contents of the last bracket that has any."""
    end = max(shape.rfind("_)"), shape.rfind("_]"), shape.rfind("_}")) + 1
    if not end:
        return None
    return shape.rfind(_OPENING[shape[end]], 0, end) + 1, end


def links(shape: str) -> int:
    """How many times a chain goes on after a bracket, as `a(b).c` does once."""
    return shape.count(").") + shape.count("].") + shape.count("}.")


def is_operand(shape: str) -> bool:
    return _OPERAND(shape) is not None


def element(code: str, pad: str, end: str = "") -> list[str]:
    """The lines of one thing inside brackets, followed by `end`."""
    if len(pad) + len(code) + len(end) <= WIDTH:
        return [pad + code + end]
    shape = shape_of(code)
    if " | " in shape:
        return _union(code, shape, pad, end)
    if not is_operand(shape) or links(shape) > 1:
        raise Unsure
    return opened(pad, "", code, shape, end) or [pad + code + end]


def _union(code: str, shape: str, pad: str, end: str) -> list[str]:
    if not is_operand(shape.replace(" | ", "")):
        raise Unsure
    first, *others = pieces(code, shape, " | ")
    lines = element(first, pad)
    for member in others[:-1]:
        lines += element("| " + member, pad)
    return lines + element("| " + others[-1], pad, end)


def opened(pad: str, lead: str, code: str, shape: str, end: str) -> list[str] | None:
    """`lead + code + end`, opened at the last bracket of `code`, if there is one."""
    span = last_bracket(shape)
    if span is None:
        return None
    start, stop = span
    head, tail = pad + lead + code[:start], pad + code[stop:] + end
    if len(tail) > WIDTH or (len(head) > WIDTH and last_bracket(shape[:start])):
        raise Unsure
    before = code[start - 2] if start > 1 else " "
    is_display = not (before.isalnum() or before in "_)]")
    return [head, *contents(code[start:stop], pad + STEP, is_display), tail]


def contents(code: str, pad: str, is_display: bool = False) -> list[str]:
    """What is inside an opened bracket. Lists and dicts never share a line."""
    fits = len(pad) + len(code) <= WIDTH
    if fits and not is_display:
        return [pad + code]
    shape = shape_of(code)
    if ", " not in shape or " for " in shape:
        if shape.endswith(",") and not fits:
            raise Unsure
        return element(code, pad)
    return _one_a_line(code, pad)


@lru_cache(maxsize=4096)
def _one_a_line(code: str, pad: str) -> list[str]:
    items = pieces(code, shape_of(code), ", ")
    return [line for item in items for line in element(item, pad, ",")]
