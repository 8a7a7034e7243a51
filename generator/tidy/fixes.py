"""Changes to a text."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple


class Fix(NamedTuple):
    start: int
    end: int
    right: str
    rule: str


def applied(text: str, fixes: Sequence[Fix]) -> str:
    """`text` after `fixes`, which are in order and do not overlap."""
    parts = []
    done = 0
    for fix in fixes:
        parts += [text[done : fix.start], fix.right]
        done = fix.end
    return "".join(parts) + text[done:]


def combined(text: str, first: Sequence[Fix], then: Sequence[Fix]) -> list[Fix]:
    """Fixes to `text` that do the work of `first` and of `then`, made on its result."""
    if not first:
        return list(then)
    between = applied(text, first)
    # Each fix as (start, end) in `between`, how much `first` grew the text, and itself.
    spans = [(fix.start, fix.end, None, fix) for fix in then]
    earlier: list[tuple[int, int, int | None, Fix]] = []
    shift = 0
    for fix in first:
        growth = len(fix.right) - (fix.end - fix.start)
        earlier.append((fix.start + shift, fix.end + shift + growth, growth, fix))
        shift += growth
    groups: list[list[tuple[int, int, int | None, Fix]]] = []
    reach = -1
    for span in sorted([*earlier, *spans], key=lambda span: span[0]):
        if span[0] >= reach:
            groups.append([])
        groups[-1].append(span)
        reach = max(reach, span[1])
    result = []
    shift = 0
    for group in groups:
        start, end = group[0][0], max(span[1] for span in group)
        later = [
            fix._replace(start=fix.start - start, end=fix.end - start)
            for _, _, grown, fix in group
            if grown is None
        ]
        growth = sum(span[2] or 0 for span in group)
        right = applied(between[start:end], later)
        result.append(Fix(start - shift, end - shift - growth, right, group[0][3].rule))
        shift += growth
    return result
