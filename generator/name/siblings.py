"""Follows an operation whose identity changes as another comes to share its path.

Alone it is `POST /pets/{}`; beside a sibling, `POST /pets/{id}#overload=stream`.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from ..core.lock import Lock, Table
from ..model.api import Api
from ..model.template import VARIABLE
from .names import OPERATIONS

_VARIANT = re.compile(r"(.*)( \((?:begin|iter|stream)\))", re.DOTALL)


def unique_pairs(
    old: Mapping[str, object], new: Mapping[str, object]
) -> list[tuple[str, str]]:
    """The ids, one from each side, that alone have their key."""
    sides: dict[object, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
    for side, keys in enumerate((old, new)):
        for id_, key in keys.items():
            if key is not None:
                sides[key][side].append(id_)
    return [(a[0], b[0]) for a, b in sides.values() if len(a) == len(b) == 1]


def with_operations_followed(api: Api, lock: Lock) -> Lock:
    """`lock`, speaking of operations by the ids that they have now."""
    known, sources = lock.names.get(OPERATIONS, {}), lock.sources.get(OPERATIONS, {})
    gone = {
        # A configured group is recorded after the operationId.
        id_: (_template(id_), sources.get(id_, "").partition(" in ")[0])
        for id_ in known
        if id_ not in api.operations and not _VARIANT.fullmatch(id_)
    }
    new = {
        id_: (_template(id_), each.operation_id.partition(" in ")[0])
        for id_, each in api.operations.items()
        if id_ not in known
    }
    moved = dict(unique_pairs(gone, new))
    if not moved:
        return lock

    def now(text: str) -> str:
        """An id stands alone, before the kind of a variant, or after `of`."""
        variant = _VARIANT.fullmatch(text)
        id_, kind = variant.groups() if variant else (text, "")
        if id_ in moved:
            return moved[id_] + kind
        part, of, owner = text.partition(" of ")
        return part + of + moved.get(owner, owner)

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
    )


def _template(id_: str) -> tuple[str, str]:
    method, _, path = id_.partition(" ")
    return method, re.split("[?# ]", VARIABLE.sub("{}", path))[0]
