"""Refusing a first run into a folder that holds somebody else's work."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterable
from pathlib import Path

from ..core.diagnostics import Diagnostic, InputError
from .paths import LOCK_NAME, STAGE_NAME

_HARMLESS = re.compile(
    r"\..*|(un)?licen[cs]e.*|copying.*|notice(\..*)?|fluentgen\.ya?ml|thumbs\.db",
    re.IGNORECASE,
).fullmatch


def refuse_untracked(
    folder: Path, paths: Collection[str], inputs: Iterable[Path]
) -> None:
    """Allow only what a fresh repository holds, and only if none of it is in the way."""
    # A first run that was cut short has put files there, but no lock yet.
    if not os.path.lexists(folder) or (folder / STAGE_NAME).exists():
        return
    root = folder.resolve()
    allowed = {
        path.relative_to(root).parts[0]
        for path in (given.parent.resolve() / given.name for given in inputs)
        if root in path.parents
    }
    ours = {path.partition("/")[0].casefold() for path in paths}
    untracked = [
        entry.name
        for entry in sorted(folder.iterdir())
        if _is_in_the_way(entry, paths, ours)
        or not (entry.name in allowed or _HARMLESS(entry.name) or _is_empty(entry))
    ]
    if untracked:
        names = ", ".join(untracked[:3]) + (", ..." if len(untracked) > 3 else "")
        message = f"this folder holds other files ({names}) and no {LOCK_NAME}"
        fix = f"Choose an empty folder with -o, or put back the SDK's {LOCK_NAME}."
        file = str(folder)
        raise InputError(Diagnostic("output-not-ours", message, None, fix, file=file))


def _is_in_the_way(entry: Path, paths: Collection[str], ours: Collection[str]) -> bool:
    if entry.name.casefold() not in ours:
        return False
    inside = [path for path in paths if path.startswith(f"{entry.name}/")]
    return not inside or any(os.path.lexists(entry.parent / path) for path in inside)


def _is_empty(entry: Path) -> bool:
    return entry.is_dir() and not any(files for _, _, files in os.walk(entry))
