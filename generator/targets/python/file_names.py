"""The names of an SDK's generated modules."""

from __future__ import annotations

from collections.abc import Iterable
from hashlib import sha256

from ...core.words import snake


def module_names(stems: Iterable[str]) -> dict[str, str]:
    """A module name for each stem, distinct even where letter case does not count."""
    found: dict[str, str] = {}
    taken: set[str] = set()
    for stem in sorted(set(stems)):
        name = "_" + snake(stem)
        if name in taken or len(name) > 64 or not name.isascii():
            short = name.encode("ascii", "ignore").decode()[:55]
            name = f"{short}_{sha256(stem.encode()).hexdigest()[:8]}"
        taken.add(name)
        found[stem] = name
    return found
