"""The resources that exist."""

from __future__ import annotations

import string
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from urllib.parse import quote

from .data import Data
from .description import Description
from .routing import VARIABLE


class Place(NamedTuple):
    """Where a resource is, or a collection."""

    kind: str
    keys: tuple[str, ...]
    """The path values from the client down."""
    scope: tuple[tuple[str, str], ...] = ()
    """The path values that are set on the client."""


@dataclass(eq=False)
class Entry:
    place: Place
    serial: int
    """Rises in the order of creation."""
    data: Any = field(default_factory=dict[str, Any])
    content: bytes | None = None
    """What it was written with, if that was no data: a file, or text."""
    version: int = 1
    origin: Place | None = None
    """The collection that it was created through."""
    sponsor: Place | None = None
    """The resource that holds that collection."""
    joined: list[Place] = field(default_factory=list[Place])
    """The other collections that it was added to."""
    named_by: Sequence[str] = ()
    """The field whose value, chosen by the caller, is its key."""
    seeded: Sequence[str] = ()
    """The fields that a test gave it."""
    gone: bool = False
    """A deleted resource is remembered, so that it is not made up again."""

    @property
    def etag(self) -> str:
        return f'"fake-{self.serial}-{self.version}"'


class Store:
    def __init__(self, description: Description) -> None:
        self._description = description
        self._entries: dict[str, dict[Place, Entry]] = defaultdict(dict)
        self._counts: Counter[Hashable] = Counter()
        self.seconds = 0
        """The fake's clock."""

    def count(self, *what: Hashable) -> int:
        """1, then 2, and so on, for each thing that is counted."""
        self._counts[what] += 1
        return self._counts[what]

    def place(self, kind: str, keys: Sequence[str], scope: Mapping[str, str]) -> Place:
        """The place of a resource, given at least its own keys and scope."""
        about = self._description.kinds[kind]
        own = tuple((name, scope.get(name, "")) for name in about.get("scope", ()))
        return Place(kind, tuple(keys[: about["depth"]]), own)

    def lineage(self, place: Place) -> list[Place]:
        """The places from the client down to this one."""
        kinds = reversed(list(self._description.lineage(place.kind)))
        return [self.place(kind, place.keys, dict(place.scope)) for kind in kinds]

    def path(self, place: Place, escaped: bool = True) -> str:
        about = self._description.kinds[place.kind]
        keys, scope = iter(place.keys), dict(place.scope)
        spanning = spanning_keys(self._description, place.kind)

        def fill(found: Any) -> str:
            value = scope[found[1]] if found[1] in scope else next(keys, "")
            spared = "/" if found[1] in spanning else ""
            return quote(value, safe=spared + "@:") if escaped else value

        path = VARIABLE.sub(fill, about["path"])
        return quote(path, safe=string.punctuation) if escaped else path

    def fold(self, key: str) -> str:
        """Azure's names are the same in any letter case."""
        return key.casefold() if self._description.is_azure else key

    def _folded(self, place: Place) -> Place:
        scope = tuple((name, self.fold(value)) for name, value in place.scope)
        return Place(place.kind, tuple(map(self.fold, place.keys)), scope)

    def same(self, one: Place | None, other: Place) -> bool:
        return one is not None and self._folded(one) == self._folded(other)

    def get(self, place: Place) -> Entry | None:
        """What is there, or was until it was deleted."""
        return self._entries[place.kind].get(self._folded(place))

    def new(self, place: Place) -> Entry:
        entry = Entry(place, self.count("serial"))
        self._entries[place.kind][self._folded(place)] = entry
        return entry

    def of_kinds(self, kinds: Iterable[str], scope: Mapping[str, str]) -> list[Entry]:
        """Oldest first, with the deleted ones."""
        found = [
            entry
            for kind in kinds
            for entry in self._entries[kind].values()
            if all(
                self.fold(scope.get(name, value)) == self.fold(value)
                for name, value in entry.place.scope
            )
        ]
        return sorted(found, key=lambda entry: entry.serial)

    def delete(self, entry: Entry) -> None:
        entry.gone = True
        for child in list(self._children(entry.place)):
            del self._entries[child.place.kind][self._folded(child.place)]
        for other in [each for each in self._all() if not each.gone]:
            if self.same(other.sponsor, entry.place):
                self.delete(other)

    def rename(self, entry: Entry, key: str) -> None:
        depth = len(entry.place.keys)
        for each in [entry, *self._children(entry.place)]:
            table, keys = self._entries[each.place.kind], each.place.keys
            del table[self._folded(each.place)]
            each.place = each.place._replace(
                keys=(*keys[: depth - 1], key, *keys[depth:])
            )
            table[self._folded(each.place)] = each

    def _all(self) -> Iterator[Entry]:
        for table in self._entries.values():
            yield from table.values()

    def _children(self, place: Place) -> Iterator[Entry]:
        """All that is below a place, at any depth."""
        for kind, table in self._entries.items():
            if kind != place.kind and place.kind in self._description.lineage(kind):
                for entry in table.values():
                    _, keys, scope = entry.place
                    if self.same(self.place(place.kind, keys, dict(scope)), place):
                        yield entry


def key_parameters(description: Description, kind: str) -> list[Data]:
    """The parameter of each key value, from the client down."""
    kinds = reversed(list(description.lineage(kind)))
    return [key for each in kinds for key in description.kinds[each].get("keys", ())]


def spanning_keys(description: Description, kind: str) -> set[str]:
    """The names in a resource's path whose values may hold slashes."""
    about = description.kinds[kind]
    names = [
        n for n in VARIABLE.findall(about["path"]) if n not in about.get("scope", ())
    ]
    keys = key_parameters(description, kind)
    return {name for name, key in zip(names, keys, strict=False) if "spans" in key}
