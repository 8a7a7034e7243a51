"""Deciding, file by file, what a run would change. Nothing here writes."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from ..core.diagnostics import Diagnostic, InputError
from ..core.lock import Lock
from ..core.output import GIT_FILES, Output
from ..core.parallel import in_parallel
from .changes import Changes, Conflict, OnConflict, Place
from .classes import Classes, folder_of
from .finding import EditFinder, is_as_generated, records_text
from .formats import editor_for
from .lockfile import lock_text
from .merge import FileMerge, own_file
from .paths import LOCK_NAME, Folder, explained, is_safe
from .problems import ProblemFinder
from .units import Editor, Kind, Unreadable
from .untracked import refuse_untracked

_WORTH_SHARING = 500
"""A number of files. Below this, starting a worker costs more than it saves."""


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
        for name in GIT_FILES:
            if not (old and name in old.files) and os.path.lexists(folder / name):
                files = {k: v for k, v in output.files.items() if k != name}
                output = replace(output, files=files)
        if old is None:
            refuse_untracked(folder, output.files, inputs)
        return _Planner(
            output, Folder(folder), old or Lock(), editor, on_conflict
        ).plan()


def may_have_edits(root: Path, lock: Lock, editor: Editor) -> bool:
    """Whether any file differs from what was generated, or is a person's own code."""
    folder = Folder(root)
    with explained("read the output folder", root):
        return any(_own_files(folder, lock.files, editor)) or any(
            not is_as_generated(path, text, entry, editor)
            for path, entry in lock.files.items()
            if not folder.is_linked(path) and (text := folder.read(path))
        )


def _own_files(folder: Folder, owned: Iterable[str], editor: Editor) -> Iterator[str]:
    """The source files that a person has put beside generated ones."""
    paths = set(owned)
    for parent in sorted({folder_of(p) for p in paths if p.endswith(editor.suffixes)}):
        for path in () if folder.is_linked(parent) else folder.files_in(parent):
            if path.endswith(editor.suffixes) and path not in paths:
                yield path


def _entries(texts: Mapping[str, str], editor: Editor) -> dict[str, str]:
    def some(paths: list[str]) -> dict[str, str]:
        return {path: records_text(path, texts[path], editor) for path in paths}

    paths, count = list(texts), 8 if len(texts) >= _WORTH_SHARING else 1
    parts = in_parallel([partial(some, paths[n::count]) for n in range(count)])
    return {path: entry for part in parts for path, entry in part.items()}


class _Planner:
    def __init__(
        self,
        output: Output,
        folder: Folder,
        old: Lock,
        editor: Editor,
        on_conflict: OnConflict,
    ) -> None:
        self._folder, self._old, self._editor = folder, old, editor
        self._on_conflict = on_conflict
        self._texts = {path: file.text for path, file in sorted(output.files.items())}
        """What each file will hold."""
        self._lock = replace(output.lock, files=_entries(self._texts, editor))
        self._finder = EditFinder(folder, old.files, editor)
        self._merges: list[FileMerge] = []
        self._changes = Changes()

    def plan(self) -> Changes:
        stale = {
            path
            for path in self._old.files
            if path not in self._texts and not self._folder.is_linked(path)
        }
        by_case = {path.casefold(): path for path in stale}
        on_disk = {}
        for path in self._texts:
            self._require_safe(path)
            source = by_case.get(path.casefold(), path)
            if source not in stale or not self._moves(source, path):
                source = path
            disk = on_disk[path] = self._folder.read(source)
            if disk is not None and disk != self._texts[path]:
                self._update(source, path, disk)
            if source != path:
                stale.remove(source)
                self._set(source, on_disk.pop(path), None)
        for path in sorted(stale):
            self._remove(path)
        self._finish_merges()
        for path, text in self._texts.items():
            self._set(path, on_disk.get(path), text)
        self._set(LOCK_NAME, self._folder.read(LOCK_NAME), lock_text(self._lock))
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

    def _update(self, source: str, path: str, disk: str) -> None:
        """Deals with a file that differs from its new text."""
        if not disk.strip():
            return
        if self._finder.is_unedited(source, disk):
            if records_text(path, disk, self._editor) == self._lock.files[path]:
                self._texts[path] = disk  # Only its blank lines differ.
            return
        try:
            new, edits = self._finder.find(source, disk, self._texts[path])
        except Unreadable as error:
            self._unreadable(path, disk, f"cannot be read ({error})")
            return
        if source not in self._old.files and edits.found:
            cause = "was added by hand, and is now generated too"
            self._report(Conflict(path, "", cause, disk, self._texts[path]))
            if self._on_conflict != "keep":
                return
        merge = FileMerge(path, disk, new, edits)
        merge.settle_conflicts(self._on_conflict, self._changes)
        self._merges.append(merge)

    def _unreadable(self, path: str, disk: str, cause: str) -> None:
        conflict = Conflict(path, "", cause, disk, self._texts[path])
        if self._on_conflict == "overwrite":
            self._changes.settled.append(conflict)
        else:
            self._changes.conflicts.append(conflict)

    def _remove(self, path: str) -> None:
        disk = self._folder.read(path)
        if disk is None:
            return
        if not self._finder.is_unedited(path, disk) and self._is_edited(path, disk):
            cause = "was changed by hand, and the spec no longer needs it"
            self._report(Conflict(path, "", cause, disk, ""))
            if self._on_conflict != "overwrite":
                self._changes.kept += [Place(path)] if self._on_conflict else []
                return
        self._set(path, disk, None)

    def _is_edited(self, path: str, disk: str) -> bool:
        try:
            edits = self._finder.find(path, disk, "")[1].found.values()
        except Unreadable:
            return True
        # With no new code, added imports cannot be told from generated ones: ignore them.
        units = (unit for edit in edits for unit in edit.units())
        return any(unit.kind not in (Kind.IMPORT, Kind.IMPORT_BLOCK) for unit in units)

    def _report(self, conflict: Conflict) -> None:
        changes = self._changes
        (changes.settled if self._on_conflict else changes.conflicts).append(conflict)

    def _finish_merges(self) -> None:
        self._settle_problems()
        for merge in self._merges:
            path = merge.path
            entry = merge.note_kept(self._lock.files[path], self._changes)
            if not merge.edits.is_stale and entry == self._old.files.get(path):
                self._texts[path] = merge.disk
            elif merge.staying:
                text = merge.text()
                if not (self._changes.conflicts or self._is_valid(merge, text)):
                    continue
                self._texts[path] = text
            self._lock.files[path] = entry
            self._changes.kept += merge.places()

    def _is_valid(self, merge: FileMerge, text: str) -> bool:
        try:
            editor_for(merge.path, self._editor).parse(merge.path, text)
        except Unreadable as error:
            cause = f"has hand edits that do not fit the new code ({error})"
            self._unreadable(merge.path, merge.disk, cause)
            return False
        return True

    def _settle_problems(self) -> None:
        """Reports the edits and hand-written files that no longer work in the new SDK."""
        suffixes, changes = self._editor.suffixes, self._changes
        merges = [m for m in self._merges if m.staying and m.path.endswith(suffixes)]
        # A file that the spec no longer needs becomes a person's own through `keep`.
        leaving = changes.removed if self._on_conflict else self._old.files
        owned = {*self._texts, *leaving}
        own_texts = {
            path: self._folder.read(path) or ""
            for path in _own_files(self._folder, owned, self._editor)
        }
        if not (merges or own_texts):
            return
        texts = {p: text for p, text in self._texts.items() if p.endswith(suffixes)}
        texts |= own_texts | {merge.path: merge.text() for merge in merges}
        classes = Classes(texts, self._lock.files, self._editor)
        own = [own_file(path, texts[path], classes.units(path)) for path in own_texts]
        finder = ProblemFinder(classes, self._old, self._lock)
        for merge in merges + own:
            warnings = (merge.conflict(*each) for each in finder.check(merge))
            changes.warnings += dict.fromkeys(warnings)

        for merge in merges:
            merge.settle_problems(self._on_conflict, changes)
        imported = {path for merge in merges for path in merge.imported_paths()}
        for merge in own:
            for edit in merge.staying:
                edit.can_keep = edit.can_keep or merge.path not in imported
            # Not even `overwrite` changes a file that is a person's own.
            merge.settle_problems("keep" if self._on_conflict else None, changes)
        self._lock.sources = {**self._lock.sources, **finder.still_used(merges + own)}
