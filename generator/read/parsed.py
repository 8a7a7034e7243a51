"""What the JSON and YAML parsers have in common."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from .limits import MAX_DEPTH, MAX_VALUES

Place = tuple[int, int, int, Any]
"""Text offsets of a node's key (or of itself), its start and its end, and whatever
its parser needs to find its members. A plain tuple, since there are millions."""


class TextProblem(Exception):
    """Something wrong at an offset of a text."""

    def __init__(self, code: str, message: str, offset: int, fix: str = "") -> None:
        super().__init__(code, message, offset, fix)
        self.code, self.message, self.offset, self.fix = code, message, offset, fix


class Parsed(NamedTuple):
    data: Any
    values: int
    root: Place
    members: Callable[[Place], Mapping[str, Place]]
    flaws: list[TextProblem]
    """Problems that leave the meaning clear."""


def too_deep(offset: int) -> TextProblem:
    return TextProblem(
        "too-deep",
        f"nesting goes deeper than the limit of {MAX_DEPTH} levels",
        offset,
        "Give the inner parts names of their own, and refer to them with $ref.",
    )


def too_many_values(offset: int) -> TextProblem:
    message = f"there are more values than the limit of {MAX_VALUES:,}"
    return TextProblem("too-large", message, offset, "Split the API into parts.")


def refuse_far_too_many(text: str, marks: tuple[str, ...]) -> None:
    """Estimate by the marks that start a value, since parsing takes time and memory.

    The margin is for the same marks inside strings.
    """
    if len(text) > MAX_VALUES and sum(map(text.count, marks)) > 1.5 * MAX_VALUES:
        raise too_many_values(0)


def duplicate_key(key: str, offset: int) -> TextProblem:
    message = f"the key {key!r} is written twice"
    return TextProblem("duplicate-key", message, offset, "Remove or rename one.")
