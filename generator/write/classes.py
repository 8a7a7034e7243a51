"""Looks up the classes and members of the SDK as it will be, parsing files on demand."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from .units import Editor, Kind, Unit, Unreadable

_TOP_LEVEL = re.compile(r"^[0-9a-f-]+ (\w+)$", re.MULTILINE).findall


@dataclass(frozen=True, eq=False)
class Class:
    path: str
    unit: Unit

    def members(self, name: str) -> list[Unit]:
        return [each for each in self.unit.children or () if each.name == name]


def folder_of(path: str) -> str:
    return path.rpartition("/")[0]


def is_in(path: str, package: str) -> bool:
    """Whether a file is in the folder that code calls `package`, as in `models.Pet`."""
    return folder_of(path).rpartition("/")[2] == package


class Classes:
    def __init__(
        self, texts: Mapping[str, str], entries: Mapping[str, str], editor: Editor
    ) -> None:
        """`entries` are the lock's; the files that it does not list are a person's own."""
        self.texts, self._entries, self._editor = texts, entries, editor
        self.uses = editor.uses
        self._parsed: dict[str, list[Unit]] = {}

    def units(self, path: str) -> list[Unit]:
        if path not in self._parsed:
            self._parsed[path] = []
            with suppress(Unreadable):
                root = self._editor.parse(path, self.texts[path])
                self._parsed[path] = root.children or []
        return self._parsed[path]

    @cached_property
    def _homes(self) -> dict[str, list[str]]:
        """The files that define each name."""
        homes = defaultdict(list)
        for path in self.texts:
            if path in self._entries:
                names = _TOP_LEVEL(self._entries[path])
            else:
                names = [unit.name for unit in self.units(path)]
            for name in dict.fromkeys(names):
                homes[name].append(path)
        return homes

    def is_defined(self, name: str, package: str = "") -> bool:
        paths = self._homes.get(name, ())
        return any(not package or is_in(path, package) for path in paths)

    def find(self, names: Sequence[str], seen_from: str) -> list[Class]:
        """The parts of the class that code in `seen_from` means by a dotted name."""
        paths = self._homes.get(names[-1], [])
        if len(names) > 1:
            paths = [path for path in paths if is_in(path, names[-2])]
        else:
            near = [path for path in paths if folder_of(path) == folder_of(seen_from)]
            is_ambiguous = not near and len(set(map(folder_of, paths))) > 1
            paths = [] if is_ambiguous else near or paths
            paths = list(dict.fromkeys([seen_from, *paths]))
        return [
            Class(path, unit)
            for path in paths
            for unit in self.units(path)
            if unit.kind is Kind.CLASS and unit.name == names[-1]
        ]

    def with_bases(self, parts: Sequence[Class]) -> list[Class]:
        found = {id(each.unit): each for each in parts}
        pending = list(parts)
        while pending:
            for base in self._bases(pending.pop(0)):
                if id(base.unit) not in found:
                    found[id(base.unit)] = base
                    pending.append(base)
        return list(found.values())

    def _bases(self, child: Class) -> Iterator[Class]:
        for names in child.unit.code.types if child.unit.code else ():
            yield from self.find(names, child.path)
