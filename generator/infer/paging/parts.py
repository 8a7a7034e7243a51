"""Finds a cursor in several parts, such as `nextFileName` with `nextFileId`."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...core.words import squashed
from .evidence import Slot

_NEXT = re.compile(r"(continuation)?next(page)?(?P<stem>.+)")
_LAST = re.compile(r"last(?P<stem>.+)")
_FROM = re.compile(r"(next|start(ing)?(after)?|after|from|since|last|cursor|page)(.+)")
_NO_PART = ("never cursor", "size", "page", "offset")


def cursor_parts(
    inputs: Sequence[Slot], outputs: Sequence[Slot], beside: Sequence[str]
) -> list[tuple[Slot, Slot]]:
    """Each part's parameter and its field in the answer; none unless there are several."""
    other_lists = tuple(filter(None, map(squashed, beside)))
    for pattern in (_NEXT, _LAST):
        given = {
            stem: each
            for each in outputs
            if (each.is_text or each.is_number)
            and (stem := _stem(each, pattern))
            and not stem.startswith(other_lists)
        }
        parts = []
        for slot in sorted(inputs, key=lambda each: each.place) if given else ():
            if slot.is_flag or slot.deprecated or any(map(slot.takes, _NO_PART)):
                continue
            # `name` takes `next_name`, but is a filter beside `last_name`.
            stems = [slot.name] * (pattern is _NEXT)
            stems += [found[4]] if (found := _FROM.fullmatch(slot.name)) else []
            stem = next((each for each in stems if each in given), "")
            # A body's field that comes back, such as `last_name`, is a resource's own.
            if stem and slot.place != given[stem].place:
                parts.append((slot, given.pop(stem)))
        # Two that are each a whole cursor are a choice.
        if len(parts) > 1 and sum(slot.takes("cursor") for slot, _ in parts) < 2:
            return parts
    return []


def _stem(output: Slot, pattern: re.Pattern[str]) -> str:
    """What an answer's field is the next or the last of: `id` for `next: {id}`."""
    if pattern is _NEXT and squashed(output.place[-2]).startswith("next"):
        return squashed(output.place[-1])
    found = pattern.fullmatch(output.name)
    return found["stem"] if found else ""
