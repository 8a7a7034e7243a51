"""Finds a name that two branches have each given to something else."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from pathlib import Path

from ..core.lock import Lock, Source
from .changes import Conflict
from .lockfile import row_text
from .paths import LOCK_NAME, Folder


def name_clashes(
    folder: Path, old: Lock, new: Lock, source_of: Callable[[str, str], Source]
) -> Iterator[Conflict]:
    """Each is shown at the row of the thing that would lose the name.

    `source_of` takes a scope and an id. What the configuration names is settled.
    """
    for scope, names in old.names.items():
        now = new.names.get(scope, {})
        if now == names:
            continue
        holders = {name: id_ for id_, name in names.items() if now.get(id_) == name}
        for id_, name in names.items():
            if now.get(id_, name) == name or name not in holders:
                continue
            if Source.CONFIGURATION in (
                source_of(scope, e) for e in (id_, holders[name])
            ):
                continue
            row, other = (
                row_text("names", scope, e, name) for e in (id_, holders[name])
            )
            text = Folder(folder).read(LOCK_NAME) or ""
            line = text.count("\n", 0, max(text.find(row), 0)) + 1
            cause = (
                f"is given to both `{id_}` and `{holders[name]}` among the {scope}. "
                "Name one in the configuration, or delete the row of the one to rename"
            )
            yield Conflict(LOCK_NAME, name, cause, row, other, line, "the other")
