"""The output folder: which paths in it may be touched, and what they hold."""

from __future__ import annotations

import os
import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..core.diagnostics import Diagnostic, InputError

LOCK_NAME = "fluentgen.lock"
STAGE_NAME = ".fluentgen-pending"
"""Where a run prepares its files. It is there only while the run is under way."""

# Windows drops a name's final dots and spaces, and gives `:` and `\` meanings.
_UNSAFE = re.compile(
    r"[\x00-\x1f:\\\ud800-\udfff]|(?:^|/)(?:[. ]*|\.git[. ]*|\.fluentgen-pending)(?:/|$)",
    re.IGNORECASE,
).search


def is_safe(path: str) -> bool:
    """Whether `path` can only mean an ordinary file inside the output folder."""
    return _UNSAFE(path) is None


def decoded(data: bytes) -> str:
    return data.decode("utf-8-sig", "surrogateescape").replace("\r\n", "\n")


def encoded(text: str, like: bytes) -> bytes:
    """`text` with the line endings and the byte-order mark of the file that it replaces."""
    if 2 * like.count(b"\r\n") > like.count(b"\n"):
        text = text.replace("\r\n", "\n").replace("\n", "\r\n")
    mark = BOM_UTF8 if like.startswith(BOM_UTF8) else b""
    return mark + text.encode("utf-8", "surrogateescape")


@contextmanager
def explained(doing: str, folder: Path) -> Iterator[None]:
    """Turn what the operating system refuses into a diagnostic."""
    try:
        yield
    except OSError as error:
        message = f"cannot {doing}: {error.strerror or error}"
        fix = "Fix that and run again; no hand edit has been lost."
        file = str(error.filename2 or error.filename or folder)
        problem = Diagnostic("output-failed", message, None, fix, file=file)
        raise InputError(problem) from error


class Folder:
    """A view of the output folder that never looks through a symbolic link."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._listings: dict[str, dict[str, bool]] = {}

    def is_linked(self, path: str) -> bool:
        """Whether `path`, or a folder on the way to it, is a symbolic link."""
        parent, _, name = path.rpartition("/")
        if parent and self.is_linked(parent):
            return True
        return self._listing(parent).get(name.casefold(), False)

    def read(self, path: str) -> str | None:
        """A file's text, the same whatever its line endings or byte-order mark."""
        if not self._listing(path.rpartition("/")[0]):
            return None
        try:
            with open(f"{self.root}/{path}", "rb") as file:
                return decoded(file.read())
        except FileNotFoundError:
            return None

    def files_in(self, parent: str) -> list[str]:
        """The paths of the ordinary files directly in a folder."""
        if not self._listing(parent):
            return []
        entries = os.scandir(self.root / parent)
        names = [e.name for e in entries if e.is_file(follow_symlinks=False)]
        return [f"{parent}/{name}" if parent else name for name in sorted(names)]

    def _listing(self, parent: str) -> dict[str, bool]:
        """A folder's names, without case, and whether each is a link."""
        if parent not in self._listings:
            found = self._listings[parent] = {}
            try:
                for entry in os.scandir(self.root / parent):
                    name = entry.name.casefold()
                    found[name] = found.get(name, False) or entry.is_symlink()
            except FileNotFoundError:
                pass
        return self._listings[parent]
