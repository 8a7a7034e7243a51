"""Changing the output folder so that a run can be cut short at any step.

All new files are first written to a staging folder. Its journal appears last, in one
rename, and from then on the change is certain: what is left takes only removals and
renames, which this run or the next one carries out. The lock is replaced last of all.
"""

from __future__ import annotations

import json
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..core.diagnostics import Diagnostic, InputError
from .changes import Changes
from .lockfile import lock_text, parse_lock, read_lock
from .paths import LOCK_NAME, STAGE_NAME, Folder, decoded, encoded, explained, is_safe
from .records import file_digest

_NEW = "new"
_DRAFT = "draft"
_JOURNAL = "journal.json"
"""Path -> the digest of the file that is to be replaced."""
_REMOVALS = "removals.json"
"""The same for files to remove. It is emptied of each that has gone."""


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Wait until no other run is writing to `folder`, then finish an interrupted one."""
    from filelock import FileLock

    # The temporary folder is shared on Unix, and one user cannot open another's lock.
    user = os.getuid() if hasattr(os, "getuid") else ""
    name = file_digest(f"{user} {os.path.realpath(folder).casefold()}")
    guard = FileLock(Path(tempfile.gettempdir(), f"fluentgen-{name}.lock"))
    with explained("lock the output folder", folder):
        guard.acquire()
    try:
        with explained("finish an interrupted run", folder):
            _finish(folder)
        yield
    finally:
        guard.release()


def apply_changes(changes: Changes, folder: Path) -> None:
    """Carry out a plan that has no open conflicts. Call it inside `locked`."""
    if changes.conflicts:
        raise ValueError("the conflicts have not been settled")
    if not changes:
        return
    with explained("write the SDK", folder):
        made = [path for path in (folder, *folder.parents) if not path.exists()]
        try:
            _stage(changes, folder / STAGE_NAME)
        except BaseException:
            with suppress(OSError):
                _discard(folder / STAGE_NAME)
            for path in made:
                with suppress(OSError):
                    path.rmdir()
            raise
        skipped = _finish(folder)
    if skipped:
        message = "this file changed while fluentgen was running, and was left alone"
        file = str(folder / skipped[0])
        fix = "Run again."
        raise InputError(Diagnostic("output-changed", message, None, fix, file=file))


def _stage(changes: Changes, stage: Path) -> None:
    parents = {path.rpartition("/")[0] for path in changes.written}
    for parent in sorted({"", *parents}):
        os.makedirs(stage / _NEW / parent, exist_ok=True)
    replaced, removed = {}, {}
    renamed = {path.casefold(): path for path in changes.removed}
    for path, (old, new) in changes.texts.items():
        if new is None:
            removed[path] = file_digest(old or "")
            continue
        if old is not None:
            replaced[path] = file_digest(old)
        source = path if old is not None else renamed.get(path.casefold())
        like = (stage.parent / source).read_bytes() if source else b""
        with open(f"{stage}/{_NEW}/{path}", "wb") as file:
            file.write(encoded(new, like))
        if source:
            shutil.copymode(stage.parent / source, file.name)
    _save(stage, _REMOVALS, json.dumps(removed))
    _save(stage, _JOURNAL, json.dumps(replaced))


def _save(stage: Path, name: str, text: str, like: bytes = b"") -> None:
    (stage / _DRAFT).write_bytes(encoded(text, like))
    os.replace(stage / _DRAFT, stage / name)


def _discard(stage: Path) -> None:
    (stage / _JOURNAL).unlink(missing_ok=True)
    shutil.rmtree(stage)


def _finish(folder: Path) -> list[str]:
    """Carry out or drop what is staged. Gives the files edited since it was planned."""
    stage = folder / STAGE_NAME
    if not os.path.lexists(stage):
        return []
    view = Folder(folder)
    inside = (_NEW, _JOURNAL, _REMOVALS, _DRAFT)
    if any(view.is_linked(f"{STAGE_NAME}/{name}") for name in inside):
        raise _foreign(stage)
    skipped = []
    if (stage / _JOURNAL).exists():
        skipped = _remove(folder, _load(stage / _REMOVALS))
        skipped += _move(folder, "", _load(stage / _JOURNAL), Folder(folder))
        _move_lock(folder, skipped)
    _discard(stage)
    return skipped


def _load(journal: Path) -> dict[str, str]:
    with suppress(ValueError):
        data = json.loads(journal.read_bytes())
        if isinstance(data, dict) and all(map(is_safe, data)):
            return data
    raise _foreign(journal.parent)


def _foreign(stage: Path) -> InputError:
    message = "this folder of unfinished work is not as fluentgen left it"
    fix = "Delete it and run again."
    return InputError(Diagnostic("output-failed", message, None, fix, file=str(stage)))


def _remove(folder: Path, digests: dict[str, str]) -> list[str]:
    view = Folder(folder)
    skipped = {}
    for path, expected in digests.items():
        if view.is_linked(path):
            continue
        text = view.read(path)
        if text is not None and file_digest(text) != expected:
            skipped[path] = expected
            continue
        (folder / path).unlink(missing_ok=True)
        _prune(folder, Path(path).parent)
    # Where case is ignored, a second attempt would remove the file's new spelling.
    if skipped != digests:
        _save(folder / STAGE_NAME, _REMOVALS, json.dumps(skipped))
    return list(skipped)


def _prune(folder: Path, inner: Path) -> None:
    """Remove the folders that hold nothing any more but Python's caches."""
    for parent in (inner, *inner.parents)[:-1]:
        with suppress(FileNotFoundError), os.scandir(folder / parent) as entries:
            if any(entry.name != "__pycache__" for entry in entries):
                return
            entries.close()
            shutil.rmtree(folder / parent)


def _move(folder: Path, inner: str, digests: dict[str, str], view: Folder) -> list[str]:
    skipped = []
    for entry in list(os.scandir(folder / STAGE_NAME / _NEW / inner)):
        path = inner + entry.name
        if path == LOCK_NAME:
            continue
        if entry.is_symlink() or not is_safe(path) or view.is_linked(path):
            raise _foreign(folder / STAGE_NAME)
        if not entry.is_dir():
            text = view.read(path)
            if text is not None and file_digest(text) != digests.get(path):
                skipped.append(path)
                continue
        elif (folder / path).exists():
            skipped += _move(folder, f"{path}/", digests, view)
            continue
        os.replace(entry.path, folder / path)
    return skipped


def _move_lock(folder: Path, skipped: list[str]) -> None:
    staged = folder / STAGE_NAME / _NEW / LOCK_NAME
    if not staged.exists():
        return
    if skipped:
        # Those files still stem from the old output, and the next merge must know it.
        data = staged.read_bytes()
        lock = parse_lock(decoded(data), str(staged))
        old = read_lock(folder)
        for path in skipped:
            lock.files.pop(path, None)
            if old and path in old.files:
                lock.files[path] = old.files[path]
        _save(folder / STAGE_NAME, f"{_NEW}/{LOCK_NAME}", lock_text(lock), data)
    os.replace(staged, folder / LOCK_NAME)
