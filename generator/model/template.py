"""Path templates: `/files/{name}.{ext}:check`."""

from __future__ import annotations

import re
from collections.abc import Container
from functools import cache
from typing import NamedTuple

VARIABLE = re.compile(r"\{([^{}]+)\}")
# A constraint may be a pattern, with braces of its own.
_CONSTRAINED = re.compile(r"\{([\w.-]+) *(\?|:(?:[^{}]|\{[^{}]*\})*)\}")


class Literal(NamedTuple):
    text: str


class Variable(NamedTuple):
    name: str


Segment = tuple[Literal | Variable, ...]


@cache
def parse_template(path: str) -> tuple[Segment, ...]:
    """The segments of the part of `path` before any `?`.

    Empty segments are left out, so `/` has none. A brace with no partner is text.
    Both kinds of piece are tuples: tell them apart with `isinstance`, not with `==`.
    """
    segments: list[list[Literal | Variable]] = [[]]
    for index, piece in enumerate(VARIABLE.split(split_outside(path, "?")[0])):
        if index % 2:
            segments[-1].append(Variable(piece))
            continue
        for count, text in enumerate(piece.split("/")):
            if count:
                segments.append([])
            if text:
                segments[-1].append(Literal(text))
    return tuple(tuple(segment) for segment in segments if segment)


def split_outside(path: str, mark: str) -> tuple[str, str]:
    """What is before and after the first `mark` that is outside any variable."""
    masked = VARIABLE.sub(lambda found: "_" * len(found[0]), path)
    index = masked.find(mark)
    return (path, "") if index < 0 else (path[:index], path[index + 1 :])


def variables(template: str) -> list[str]:
    """The distinct names in braces, in order."""
    return list(dict.fromkeys(VARIABLE.findall(template)))


def without_constraints(path: str, declared: Container[str]) -> tuple[str, set[str]]:
    """A path without what routers add to a variable: `{id:int}`, `{id?}`, `{p:.*}`.

    Also gives the variables whose constraint lets them span segments.
    """
    spanning = set()

    def bare(found: re.Match[str]) -> str:
        if found[0][1:-1] in declared:
            return found[0]
        # `plain_variable` has taken the last `*` or `+` off.
        if found[2].strip(": *+") in (".", "path"):
            spanning.add(found[1])
        return f"{{{found[1]}}}"

    return _CONSTRAINED.sub(bare, path), spanning


def plain_variable(written: str) -> tuple[str, bool]:
    """A variable's bare name, and whether its spelling lets it span segments.

    `+name` is RFC 6570's, `name+` AWS's, `name=a/*` Google's and `*name` ASP.NET's.
    """
    name, _, pattern = written.partition("=")
    bare = name.strip("+*")
    if not bare:
        return written, False
    return bare, bare != name or "/" in pattern or "**" in pattern
