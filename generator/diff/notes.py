"""Compares what is said about a thing: its description, examples and deprecation."""

from __future__ import annotations

from typing import Protocol

from ..core.diagnostics import Origin
from ..model.types import Doc
from .changes import Findings


class Described(Protocol):
    @property
    def doc(self) -> Doc: ...

    @property
    def origin(self) -> Origin: ...


def _notes(thing: Described) -> dict[str, object]:
    facets = getattr(thing, "facets", {})
    return {
        "description": thing.doc,
        "examples": facets.get("examples"),
        "documented default": "default" in facets,
        "secrecy": getattr(thing, "secret", False),
        "deprecation": getattr(thing, "deprecated", False),
    }


def compare_notes(found: Findings, symbol: str, old: Described, new: Described) -> None:
    before, after = _notes(old), _notes(new)
    changed = [key for key in before if before[key] != after[key]]
    if "deprecation" in changed and after["deprecation"]:
        changed.remove("deprecation")
        found.add("deprecated", symbol, new.origin, "is now deprecated")
    # A parameter that many operations share is described once.
    if changed and new.origin not in found.described:
        found.described.add(new.origin)
        text = f"changed in its {' and '.join(changed)}"
        found.add("docs-changed", symbol, new.origin, text)
