"""The output folder: which paths in it may be touched, and what they hold."""

from __future__ import annotations

import os
import re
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
                text = file.read().decode("utf-8-sig", "surrogateescape")
        except FileNotFoundError:
            return None
        return text.replace("\r\n", "\n")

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
