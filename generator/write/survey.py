"""Questions about an SDK on disk that need no new output."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from ..core.lock import Lock
from .changes import Place
from .document import Editor, Unreadable
from .outline import Outline, outline_of
from .paths import STAGE_NAME, Folder, explained
from .record import Record, digest


def unchanged(folder: Path, lock: Lock) -> bool:
    """Whether the last run finished, and every file is still as it was generated."""
    with explained("read the output folder", folder):
        is_finished = not (folder / STAGE_NAME).exists()
        return is_finished and next(_differing(folder, lock), None) is None


def edited_members(folder: Path, lock: Lock, editor: Editor) -> list[Place]:
    """The methods that were edited or added, and the files edited in other ways."""
    places = []
    with explained("read the output folder", folder):
        for path, text, record in _differing(folder, lock):
            if text is not None:
                places += _edits(path, text, record, editor)
    return places


def _differing(root: Path, lock: Lock) -> Iterator[tuple[str, str | None, Record]]:
    folder = Folder(root)
    for path, line in sorted(lock.files.items()):
        record = Record.parse(line)
        text = None if folder.is_linked(path) else folder.read(path)
        if text is None or digest(text) != record.text:
            yield path, text, record


def _edits(path: str, text: str, record: Record, editor: Editor) -> list[Place]:
    try:
        document = editor.read(path, text)
    except Unreadable:
        document = None
    if document is None:
        return [Place(path)]
    places = [
        Place(path, member.owner, member.name)
        for key, member in document.members.items()
        if member.is_edited or key in record.kept_docs
    ]
    now, then = outline_of(document), Outline.parse(record.outline)
    if now.parts != then.parts or (now != then and not places):
        places.append(Place(path))
    return places
