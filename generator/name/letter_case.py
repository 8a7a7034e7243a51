"""Follows a path whose letter case changes, as `/Redis` became `/redis` at Azure."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from ..core.lock import Lock, Table
from ..model.api import Api
from .names import OPERATIONS
from .siblings import unique_pairs

_ID = re.compile(r"(?<!\S)([A-Z]+ )?/\S*")
"""An operation, or the path of a resource."""


def with_paths_respelled(api: Api, lock: Lock) -> Lock:
    """`lock`, with each path in the letter case that the spec has now."""
    known = lock.names.get(OPERATIONS, {})
    gone = {id_: id_.lower() for id_ in known if id_ not in api.operations}
    new = {id_: id_.lower() for id_ in api.operations if id_ not in known}
    moved = dict(unique_pairs(gone, new))
    if not moved:
        return lock
    staying = [id_ for id_ in known if id_ in api.operations]
    spellings = sorted(
        (
            (_segments(id_), _segments(moved.get(id_, id_)))
            for id_ in [*staying, *moved]
        ),
        key=lambda pair: len(pair[0]),
    )
    changed = {
        a for old, now in spellings for a, b in zip(old, now, strict=True) if a != b
    }

    @cache
    def respelled(path: str) -> str:
        """As the shortest operation that goes through `path` spells it."""
        segments = path.split("/")
        for old, now in () if changed.isdisjoint(segments) else spellings:
            if places := _places(segments, old):
                return "/".join(now[place] for place in places)
        return path

    def now(text: str) -> str:
        return _ID.sub(
            lambda found: (
                moved.get(found[0], found[0]) if found[1] else respelled(found[0])
            ),
            text,
        )

    def followed(table: Table) -> Table:
        return {
            now(scope): {now(key): now(value) for key, value in entries.items()}
            for scope, entries in table.items()
        }

    return replace(
        lock,
        names=followed(lock.names),
        sources=followed(lock.sources),
        aliases=followed(lock.aliases),
        tree=followed(lock.tree),
        stages={now(builder): order for builder, order in lock.stages.items()},
    )


def _segments(operation: str) -> list[str]:
    return operation.partition(" ")[2].split("/")


def _places(segments: Sequence[str], path: Sequence[str]) -> list[int] | None:
    """Where `path` has each segment, in order. A resource's path may leave some out."""
    places: list[int] = []
    for segment in segments:
        start = places[-1] + 1 if places else 0
        if segment not in path[start:]:
            return None
        places.append(path.index(segment, start))
    return places
