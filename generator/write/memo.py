"""Remembers a large run, so that the next can see that nothing has changed.

The note lives in the user's cache and not in the lock: a spec that was only reformatted
must not change a committed file. Without a note, a run simply does all of its work.
"""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from ..core.cache import cache_folder, installation_id
from ..core.config import Config
from ..core.diagnostics import Diagnostic, Origin, Position
from . import LOCK_NAME, Changes, Place
from .paths import STAGE_NAME
from .result import Result


class _Written(NamedTuple):
    """Stands in for the spec file of a remembered warning, and knows only its position."""

    name: str
    at: Position

    def position(self, pointer: str) -> Position:
        return self.at

    def written_at(self, pointer: str) -> Origin:
        return Origin(self, pointer)


class Memo:
    def __init__(self, config: Config, folder: Path, fresh: bool) -> None:
        self._folder = folder
        self._run = repr((os.getcwd(), config, fresh))
        name = sha256(os.fsencode(os.path.realpath(folder))).hexdigest()[:32]
        self._path = cache_folder() / f"{name}.json"

    def recall(self) -> Result | None:
        """The last run's result, if every file that it read or left is as it was."""
        try:
            note = json.loads(self._path.read_bytes())
            if (
                note["run"] == self._identity()
                and not os.path.lexists(self._folder / STAGE_NAME)
                and all(_digest([name]) == old for name, old in note["inputs"].items())
                and self._checksum(note["files"], Changes()) == note["output"]
                and self._neighbours(note["files"]) == note["neighbours"]
            ):
                return self._result(note)
        except (OSError, ValueError, LookupError, TypeError):
            pass
        return None

    def remember(
        self, result: Result, inputs: Mapping[str, str], files: Iterable[str]
    ) -> None:
        """Call it when the folder is up to date. `inputs` are names and digests."""
        if not all(map(os.path.isfile, inputs)):
            return  # A URL or a git revision can change unseen.
        names = [*files, LOCK_NAME]
        with suppress(OSError, UnicodeError):
            note = {
                "run": self._identity(),
                "inputs": inputs,
                "files": names,
                "neighbours": self._neighbours(names),
                "output": self._checksum(names, result.changes),
                "package": result.package,
                "counts": [result.resources, result.operations, result.typos_fixed],
                "kept": result.changes.kept,
                "warnings": [
                    [
                        w.code,
                        w.message,
                        w.fix,
                        w.origin and w.origin.pointer,
                        *w.place(),
                    ]
                    for w in result.warnings
                ],
            }
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.write_text(json.dumps(note), encoding="utf-8")

    def _checksum(self, names: list[str], written: Changes) -> int:
        """Of the SDK's files. Those just written are not read again."""
        total = 0
        for name in names:
            if (text := written.texts.get(name, (None, None))[1]) is None:
                with open(f"{self._folder}/{name}", "rb") as file:
                    total = crc32(file.read(), total)
            else:
                total = crc32(text.encode(), total)
        return total

    def _neighbours(self, names: list[str]) -> str:
        """A digest of the files beside generated ones, whose code may use the SDK's."""
        owned, found = set(names), []
        for parent in sorted({name[: name.rfind("/") + 1] for name in names} - {""}):
            with os.scandir(self._folder / parent) as entries:
                others = (each for each in entries if parent + each.name not in owned)
                found += sorted(each.path for each in others if each.is_file())
        return _digest(found)

    def _identity(self) -> str:
        """The settings and the installed program."""
        return sha256(ascii([self._run, installation_id()]).encode()).hexdigest()

    def _result(self, note: dict[str, Any]) -> Result:
        changes = Changes(kept=[Place(*place) for place in note["kept"]])
        warnings = tuple(
            (
                Diagnostic(
                    code,
                    message,
                    Origin(_Written(file, Position(*at)), pointer),
                    fix,
                    "warning",
                )
                if at
                else Diagnostic(code, message, None, fix, "warning", file)
            )
            for code, message, fix, pointer, file, at in note["warnings"]
        )
        resources, operations, typos = note["counts"]
        return Result(
            self._folder,
            note["package"],
            changes,
            resources,
            operations,
            typos,
            warnings,
        )


def _digest(paths: Iterable[str]) -> str:
    digest = sha256()
    for path in paths:
        with open(path, "rb") as file:
            digest.update(file.read())
    return digest.hexdigest()
