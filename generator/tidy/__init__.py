"""Fixes typos in a spec's prose."""

from __future__ import annotations

from typing import Any

from ..core.config import TypoSettings
from ..core.diagnostics import Origin
from .fixes import applied
from .proofread import Proofreader
from .prose import survey


def tidy_documents(files: list[tuple[Any, Origin]], settings: TypoSettings) -> int:
    """Fix the prose of `files` in place, and return how many typos were fixed."""
    if not settings.enabled:
        return 0
    found = survey(files)
    count = 0
    for text, fixes in Proofreader(found, settings).fixes().items():
        right = applied(text, fixes)
        for passage in found.passages[text]:
            # YAML's aliases lead to one node by several ways.
            if passage.node[passage.key] == text:
                passage.node[passage.key] = right
                count += len(fixes)
    return count
