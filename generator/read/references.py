"""Follows every reference up front, so that all the broken ones are shown at once."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..core.diagnostics import Diagnostic, InputError, Origin
from .documents import Documents
from .structure import Trail, objects, origin_of

_MOST_PROBLEMS = 200
_ESSENTIAL = ("paths", "x-ms-paths", "webhooks", "definitions")

_Start = tuple[Any, Origin, str]


def broken_references(documents: Documents, *, filtered: bool) -> list[Diagnostic]:
    """Errors where the SDK needs the target, and warnings elsewhere.

    If the operations are `filtered`, only the model knows which targets are needed.
    """
    walk = _Walk(documents)
    needed = walk.problems([] if filtered else list(_essential_parts(documents)))
    others = walk.problems([(root, at, "") for root, at in documents.roots])
    return needed + [
        found if found.code == "ref-loop" else replace(found, severity="warning")
        for found in others
        if found not in needed
    ]


def _essential_parts(documents: Documents) -> Iterator[_Start]:
    for root, at in documents.roots:
        for key in _ESSENTIAL:
            yield root.get(key), at.child(key), key
        if isinstance(components := root.get("components"), dict):
            schemas = at.child("components", "schemas")
            yield components.get("schemas"), schemas, "schemas"


class _Walk:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self._seen: set[int] = set()
        self._sound: set[tuple[object, str]] = set()
        self._pending: deque[_Start] = deque()

    def problems(self, starts: list[_Start]) -> list[Diagnostic]:
        found: dict[Diagnostic, None] = {}
        self._pending = deque(starts)
        while self._pending:
            start, at, kind = self._pending.popleft()
            for node, trail, name_map in objects(start, at, self._seen, kind):
                if "$ref" in node:
                    try:
                        self._reference(node, at, trail, name_map)
                    except InputError as error:
                        found.update(dict.fromkeys(error.diagnostics))
                        if len(found) >= _MOST_PROBLEMS:
                            return list(found)
                if "discriminator" in node and not name_map:
                    self._mapping(node["discriminator"], trail)
        return list(found)

    def _reference(
        self, node: dict[str, Any], start: Origin, trail: Trail, name_map: str
    ) -> None:
        ref = node["$ref"]
        # Then it is the schema of a property that is called `$ref`.
        if isinstance(ref, dict | bool):
            return
        if isinstance(ref, str) and (start.source, ref) in self._sound:
            return
        at = origin_of(trail)
        target, target_at = self._documents.resolve(ref, at)
        self._pending.append((target, target_at, name_map))
        self._documents.follow(node, at)
        if not self._documents.has_identifiers(at.source):
            self._sound.add((at.source, ref))

    def _mapping(self, discriminator: Any, trail: Trail) -> None:
        """Load what a discriminator names. Whether a miss matters is for the model."""
        if not isinstance(discriminator, dict):
            return
        mapping = discriminator.get("mapping")
        targets = list(mapping.values()) if isinstance(mapping, dict) else []
        at = origin_of(trail)
        for target in (*targets, discriminator.get("defaultMapping")):
            if isinstance(target, str) and any(mark in target for mark in "#/."):
                try:
                    self._pending.append((*self._documents.resolve(target, at), ""))
                except InputError:
                    continue
