"""What git leaves behind when it cannot merge a file: markers, and three versions."""

from __future__ import annotations

import os
import re
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from .paths import decoded

_CONFLICT = re.compile(
    r"""^<{7,}(?:\ .*)?\n (?P<ours>(?:.*\n)*?)
        (?:\|{7,}(?:\ .*)?\n (?:.*\n)*?)?
        ={7,}\n (?P<theirs>(?:.*\n)*?)
        >{7,}(?:\ .*)?(?:\n|\Z)""",
    re.MULTILINE | re.VERBOSE,
)


class Versions(NamedTuple):
    """A file as git's index has it. A version is empty where there was no file."""

    base: str
    ours: str
    theirs: str


def sides_of(text: str) -> tuple[str, str] | None:
    """The text with our side of each conflict, and with theirs; None if it has none."""
    if "<<<<<<<" not in text or not _CONFLICT.search(text):
        return None
    return _CONFLICT.sub(r"\g<ours>", text), _CONFLICT.sub(r"\g<theirs>", text)


class GitIndex:
    """Asks git only when it is used, and knows nothing outside a repository."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def versions(self, path: str, *, even_if_added: bool) -> Versions | None:
        """Those of a file in conflict. Git remembers them for a while after `git add`."""
        blobs = self._unmerged.get(path)
        if blobs is None and even_if_added:
            blobs = self._added.get(path)
        if blobs is None:
            return None
        texts = (
            decoded(self._git("cat-file", "blob", blobs[n])) if n in blobs else ""
            for n in "123"
        )
        return Versions(*texts)

    @cached_property
    def _unmerged(self) -> dict[str, dict[str, str]]:
        return self._stages("--unmerged")

    @cached_property
    def _added(self) -> dict[str, dict[str, str]]:
        return self._stages("--resolve-undo")

    def _stages(self, option: str) -> dict[str, dict[str, str]]:
        """Path -> stage number -> object name."""
        stages: dict[str, dict[str, str]] = {}
        listing = os.fsdecode(self._git("ls-files", option, "-z"))
        for blob, stage, path in re.findall(r"\d+ (\w+) (\d)\t([^\0]*)\0", listing):
            stages.setdefault(path, {})[stage] = blob
        return stages

    def _git(self, *arguments: str) -> bytes:
        from ..read.git import run_git

        try:
            return run_git(self._folder, *arguments).stdout
        except OSError:
            return b""
