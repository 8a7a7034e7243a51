"""Fixes typos in a spec's prose."""

from __future__ import annotations

import re
from typing import Any

from ..config import TypoSettings
from ..diagnostics import Origin
from .dictionary import look_up
from .prose import survey

_WORD = re.compile(r"(`[^`]*`|<[^<>]*>)|(?<!\S)([A-Z]?[a-z]{3,})(?=[.,;:]?(?:\s|$))")


def tidy_documents(files: list[tuple[Any, Origin]], settings: TypoSettings) -> int:
    """Fix the prose of `files` in place, and return how many typos were fixed."""
    if not settings.enabled:
        return 0
    found = survey(files)
    words = {w.strip(".,;:") for w in set(" ".join(found.passages).lower().split())}
    known = look_up(filter(str.isalpha, words))
    right = {word: fixes[0] for word, fixes in known.items() if len(fixes) == 1}
    right.update(settings.corrections)
    for name in (*settings.protect, *found.wire_names):
        right.pop(name.lower(), None)
    count = 0
    for text, passages in found.passages.items():
        if not any(word in text.lower() for word in right):
            continue
        for match in reversed(list(_WORD.finditer(text))):
            if fix := right.get((match[2] or "").lower()):
                fix = fix.capitalize() if match[2].istitle() else fix
                text = text[: match.start()] + fix + text[match.end() :]
                count += len(passages)
        for passage in passages:
            passage.node[passage.key] = text
    return count
