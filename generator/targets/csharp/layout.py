"""Breaks a line of C# that is too long, inside its brackets."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..brackets import widest_list

WIDTH = 120
_INDENT = "    "


def lines(code: str, depth: int) -> str:
    """`code` at an indentation of `depth` levels."""
    return "\n".join(_broken(code, _INDENT * depth))


def expression_bodied(head: str, body: str) -> str:
    """A member whose body is one expression."""
    whole = f"{_INDENT}{head} => {body};"
    if len(whole) <= WIDTH:
        return whole
    return f"{lines(f'{head} =>', 1)}\n{lines(f'{body};', 2)}"


def with_accessors(head: str, accessors: Sequence[str]) -> str:
    """A property."""
    whole = f"{_INDENT}{head} {{ {'; '.join(accessors)}; }}"
    if len(whole) <= WIDTH:
        return whole
    parts = [head, "{", *(f"{_INDENT}{each};" for each in accessors), "}"]
    return "\n".join(_INDENT + each for each in parts)


def _broken(code: str, margin: str) -> Iterator[str]:
    cuts = [] if len(margin) + len(code) <= WIDTH else widest_list(code, _is_list)
    if not cuts:
        yield margin + code
        return
    start, end = cuts[0], cuts[-1]
    items = [code[a + 1 : b].strip() for a, b in pairwise(cuts)]
    # After a name, a square bracket is an indexer's, and takes no last comma either.
    if code[start] == "(" or code[start - 1 : start].strip():
        yield margin + code[: start + 1]
        for number, item in enumerate(items, 1):
            ending = "," if number < len(items) else code[end:]
            yield from _broken(item + ending, margin + _INDENT)
        return
    if before := code[:start].rstrip():
        yield from _broken(before, margin)
    yield margin + code[start]
    for item in items:
        yield from _broken(f"{item},", margin + _INDENT)
    yield margin + code[end:]


def _is_list(code: str, start: int, end: int) -> bool:
    """What comes after `ConfigureAwait(` is not worth a line."""
    return code[end] != ">" and end - start > len("(false")
