"""Deciding, file by file, what a run would change. Nothing here writes."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from ..core.diagnostics import Diagnostic, InputError
from ..core.lock import Lock
from ..core.output import File, Output
from .changes import Changes, Conflict, OnConflict, Place
from .document import Document, Editor, Unreadable
from .lockfile import lock_text
from .merge import Merge, Merged
from .outline import outline_of
from .paths import LOCK_NAME, Folder, explained, is_safe
from .record import Record, digest
from .untracked import refuse_untracked


def plan_changes(
    output: Output,
    folder: Path,
    old: Lock | None,
    editor: Editor,
    on_conflict: OnConflict = None,
    *,
    inputs: Iterable[Path] = (),
) -> Changes:
    """What it takes to bring `folder`, last written with `old`, up to `output`.

    `inputs` are the spec and configuration files, which may live in the folder.
    """
    with explained("read the output folder", folder):
        if old is None:
            refuse_untracked(folder, output.files, inputs)
        planner = _Planner(Folder(folder), editor, on_conflict)
        return planner.plan(output, old.files if old else {})


class _Planner:
    def __init__(self, folder: Folder, editor: Editor, on_conflict: OnConflict) -> None:
        self._folder, self._editor, self._on_conflict = folder, editor, on_conflict
        self._changes = Changes()

    def plan(self, output: Output, owned: dict[str, str]) -> Changes:
        stale = {
            path: Record.parse(line)
            for path, line in owned.items()
            if path not in output.files
            and is_safe(path)
            and not self._folder.is_linked(path)
        }
        by_case = {path.casefold(): path for path in stale}
        files = {}
        for path, file in sorted(output.files.items()):
            self._require_safe(path)
            if path in owned:
                record = self._update(path, path, file, Record.parse(owned[path]))
            elif (source := by_case.get(path.casefold())) and self._moves(source, path):
                record = self._update(source, path, file, stale.pop(source))
                del by_case[path.casefold()]
            else:
                record = self._update(path, path, file, None)
            files[path] = str(record)
        for path, record in sorted(stale.items()):
            self._remove(path, record)
        lock = lock_text(replace(output.lock, files=files))
        self._set(LOCK_NAME, self._folder.read(LOCK_NAME), lock)
        self._changes.kept = list(dict.fromkeys(self._changes.kept))
        return self._changes

    def _require_safe(self, path: str) -> None:
        if is_safe(path) and not self._folder.is_linked(path):
            return
        message = "this path is a symbolic link, or may lead out of the output folder"
        fix = "fluentgen writes only ordinary files. Remove the link and run again."
        file = str(self._folder.root / path)
        raise InputError(Diagnostic("output-link", message, None, fix, file=file))

    def _moves(self, source: str, path: str) -> bool:
        """Whether `source` is to become `path`, which differs from it only in case."""
        old, new = self._folder.root / source, self._folder.root / path
        return old.exists() and (not new.exists() or os.path.samefile(old, new))

    def _set(self, path: str, before: str | None, after: str | None) -> None:
        if before != after:
            self._changes.texts[path] = before, after

    def _update(self, source: str, path: str, file: File, old: Record | None) -> Record:
        record = Record(digest(file.text), file.outline)
        is_same = old is not None and old.text == record.text
        if not record.outline:
            record.outline = (
                old.outline if old and is_same else self._outline(path, file)
            )
        disk = self._folder.read(source)
        if disk is None:
            self._set(path, None, file.text)
            return record

        if old and is_same:
            record.kept, record.kept_docs = old.kept, old.kept_docs
        found = digest(disk)
        if found == record.text:
            text = disk
        elif old and found == old.text:
            text = file.text
        elif record.kept:
            text = disk
            self._changes.kept.append(Place(path))
        else:
            text = self._merge(path, disk, file.text, old, record)

        if source != path:
            self._set(source, disk, None)
        self._set(path, disk if source == path else None, text)
        return record

    def _outline(self, path: str, file: File) -> str:
        document = self._editor.read(path, file.text)
        return str(outline_of(document)) if document else ""

    def _merge(
        self, path: str, disk: str, text: str, old: Record | None, record: Record
    ) -> str:
        """The text of a file that a person has touched; `record` is amended to suit."""
        merged, result = self._try_merge(path, disk, text, old or record)
        if old is None and (merged.trouble or merged.conflicts or merged.kept):
            merged = Merged(trouble="was added by hand, and is now generated too")
            result = text
        if merged.trouble:
            self._report([Conflict(path, "", merged.trouble, disk, result)])
            if self._on_conflict != "overwrite":
                self._report(merged.conflicts)
                self._changes.kept += [Place(path)] if self._on_conflict else []
                record.kept = True
                return disk
        self._report(merged.conflicts)
        self._changes.kept += merged.kept
        if old and old.text == record.text:
            record.kept_docs = {**old.kept_docs, **merged.kept_docs}
            return disk if merged.is_current and not merged.trouble else result
        record.kept_docs = merged.kept_docs
        return result

    def _try_merge(
        self, path: str, disk: str, text: str, old: Record
    ) -> tuple[Merged, str]:
        try:
            mine, new = self._editor.read(path, disk), self._editor.read(path, text)
            if mine is None or new is None:
                return Merged(trouble="was changed by hand"), text
        except Unreadable as error:
            return Merged(trouble=f"cannot be read ({error})"), text
        merged = Merge(path, mine, new, old, self._editor).run(self._on_conflict)
        result = self._editor.patch(new, merged.patch)
        try:
            if result not in (disk, text):
                self._editor.read(path, result)
        except Unreadable:
            return Merged(trouble="has hand edits that do not fit the new code"), text
        return merged, result

    def _remove(self, path: str, record: Record) -> None:
        disk = self._folder.read(path)
        if disk is None:
            return
        if digest(disk) != record.text and self._is_edited(path, disk, record):
            cause = "was changed by hand, and the spec no longer needs it"
            self._report([Conflict(path, "", cause, disk, "")])
            if self._on_conflict != "overwrite":
                self._changes.kept += [Place(path)] if self._on_conflict else []
                return
        self._set(path, disk, None)

    def _is_edited(self, path: str, disk: str, record: Record) -> bool:
        try:
            document: Document | None = self._editor.read(path, disk)
        except Unreadable:
            return True
        return (
            document is None
            or str(outline_of(document)) != record.outline
            or any(member.is_edited for member in document.members.values())
        )

    def _report(self, conflicts: list[Conflict]) -> None:
        changes = self._changes
        (changes.settled if self._on_conflict else changes.conflicts).extend(conflicts)
