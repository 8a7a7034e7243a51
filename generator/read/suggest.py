"""Advice for a name that is nearly right."""

from __future__ import annotations

from collections.abc import Iterable
from difflib import get_close_matches

_MOST_CANDIDATES = 200


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence that names the closest of `known`, or "" if none is close."""
    folded = word.lower()[:100]
    names = {name.lower(): name for name in known}
    candidates = list(names)
    if len(candidates) > _MOST_CANDIDATES:
        # A spec may have thousands of broken references, among thousands of names.
        alike = (name for name in names if name.startswith(folded[:-3]))
        candidates = list(alike)[:_MOST_CANDIDATES]
    close = get_close_matches(folded, candidates, n=1, cutoff=0.7)
    return f"Did you mean {names[close[0]]!r}?" if close else ""
