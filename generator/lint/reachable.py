"""Every OpenAPI object of an API, in whichever file."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ..core.diagnostics import InputError, Origin
from ..read import Documents
from ..read.structure import objects, origin_of


def reachable(documents: Documents) -> Iterator[tuple[dict[str, Any], Origin]]:
    """Each once. A map of names is left out, unless it is a reference."""
    seen: set[int] = set()
    pending = [(root, at, "") for root, at in documents.roots]
    while pending:
        start, start_at, kind = pending.pop()
        for node, trail, name_map in objects(start, start_at, seen, kind):
            at, ref = origin_of(trail), node.get("$ref")
            if isinstance(ref, str):
                with suppress(InputError):
                    pending.append((*documents.resolve(ref, at), name_map))
            if isinstance(ref, str) or not name_map:
                yield node, at
