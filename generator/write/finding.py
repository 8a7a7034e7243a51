"""Finds the hand edits in the files on disk, whatever state git has left them in."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cached_property

from . import branches
from .compare import find_edits
from .edits import Edits
from .formats import editor_for
from .imports import with_import_blocks
from .lockfile import parse_lock
from .markers import GitIndex, Versions, sides_of
from .old_records import update_records
from .paths import LOCK_NAME, Folder
from .records import dump_units, file_digest, load_records
from .units import Editor, Unit, Unreadable

Entries = Mapping[str, str]
"""A lock's `files`."""
_exact_digests = re.compile(r"(?m)^ *(\w+)-").findall


def records_text(path: str, text: str, language: Editor) -> str:
    """The lock's entry for a file that was generated with this text."""
    return dump_units(editor_for(path, language).split(path, text))


def is_as_generated(path: str, text: str, entry: str, language: Editor) -> bool:
    """Whether a file is as the lock records it. A reformatted one is not."""
    if _is_version_1(entry):
        return entry.split()[0] == f"text={file_digest(text)}"
    now = records_text(path, text, language)
    return now == entry or _exact_digests(now) == _exact_digests(entry)


def _is_version_1(entry: str) -> bool:
    return entry.startswith("text=")


class EditFinder:
    def __init__(self, folder: Folder, entries: Entries, language: Editor) -> None:
        self._folder, self._entries, self._language = folder, entries, language
        self._git = GitIndex(folder.root)

    def is_unedited(self, path: str, text: str) -> bool:
        entries = {side[path] for side in self._lock_sides if path in side}
        return any(is_as_generated(path, text, e, self._language) for e in entries)

    def find(self, path: str, text: str, new_text: str) -> tuple[Unit, Edits]:
        """The new file, and the edits to put into it. Raises `Unreadable`."""
        editor = editor_for(path, self._language)
        sides = sides_of(text)
        versions = self._branches(path, text, has_markers=bool(sides))
        texts = [*(sides or [text]), *(versions or ())]
        parsed, error = {}, None
        for each in filter(None, dict.fromkeys(texts)):
            try:
                parsed[each] = editor.parse(path, each)
            except Unreadable as found:
                error = error or found
        new = editor.parse(path, new_text) if new_text else Unit("", children=[])
        new = with_import_blocks(new, *parsed.values())

        def edits(text: str, entries: Entries) -> Edits:
            if not text:
                return Edits()
            if text not in parsed:
                assert error
                raise error
            return self._compare(path, parsed[text], entries.get(path, ""), new)

        def on_disk() -> list[Edits]:
            return list(map(edits, sides or (text, text), self._lock_sides))

        if versions:
            merged = branches.three_way(*map(edits, versions, self._lock_versions))
            known = branches.lines_of(versions)
            # A side of the markers blends both branches, and need not be valid code.
            if error and known >= branches.lines_of(sides or [text]):
                return new, merged
            return new, branches.with_later_work(merged, on_disk(), known, bool(sides))
        if sides:
            return new, branches.without_history(*on_disk())
        if len({side.get(path) for side in self._lock_sides}) > 1:
            return new, branches.against_both_locks(*on_disk())
        return new, edits(text, self._entries)

    def _compare(self, path: str, yours: Unit, entry: str, new: Unit) -> Edits:
        if not _is_version_1(entry):
            records = load_records(entry)
            update_records(yours.children or [], records, new.children or [])
            return find_edits(yours, records, new)
        from .migration import recover_records

        editor = editor_for(path, self._language)
        return find_edits(yours, recover_records(path, yours, entry, new, editor), new)

    def _branches(self, path: str, text: str, has_markers: bool) -> Versions | None:
        """The versions that git was merging, unless a person has finished that."""
        versions = self._git.versions(path, even_if_added=has_markers)
        if not (versions and versions.ours and versions.theirs):
            return None
        is_one_side = text in (versions.ours, versions.theirs)
        return versions if has_markers or is_one_side else None

    @cached_property
    def _lock_sides(self) -> list[Entries]:
        """The lock's entries on each side of its markers; the same twice if it has none."""
        sides = sides_of(self._folder.read(LOCK_NAME) or "")
        return list(map(self._entries_in, sides)) if sides else [self._entries] * 2

    @cached_property
    def _lock_versions(self) -> list[Entries]:
        """The entries that go with each of `Versions`.

        A lock that git could merge serves for all three. Where one branch regenerated a
        unit, the other branch and the base then seem to share an edit, which cancels out.
        """
        versions = self._git.versions(LOCK_NAME, even_if_added=True)
        if versions is None:
            return [self._entries, *self._lock_sides]
        return [self._entries_in(text) if text else {} for text in versions]

    def _entries_in(self, lock: str) -> Entries:
        return parse_lock(lock, str(self._folder.root / LOCK_NAME)).files
