"""What fluentgen last wrote into a file, as far as its outline can tell."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Set

from .document import Document, Import, Member, Part
from .outline import (
    Outline,
    doc_fact,
    fact,
    facts,
    hash_fact,
    import_texts,
    recall,
    total,
)
from .record import Record


class History:
    """Answers about the last generated version. What is in doubt counts as an edit."""

    def __init__(self, record: Record, disk: Document, new: Document) -> None:
        self._outline = Outline.parse(record.outline)
        self._disk, self._new = disk, new
        # A file that was kept whole has missed changes: what it lacks was not deleted.
        self._is_behind = record.kept
        self._variants = dict(_missing_or_edited_variants(disk))
        self._roster = None if self._is_behind else self._recall_roster()
        keys = [key for key in self._keys(record.kept_docs) if self.had_member(key)]
        self._hashes = self._recall_hashes(keys)
        self._docs = self._recall_docs(keys)
        self._imports = None if self._is_behind else self._recall_imports()

    @property
    def knows_docs(self) -> bool:
        return self._docs is not None

    def had_member(self, key: str) -> bool:
        if self._roster is not None:
            return fact(key) in self._roster
        found = self._disk.members.get(key)
        return bool(found.mark) if found else not self._is_behind

    def had_hash(self, key: str, member_hash: str) -> bool:
        return hash_fact(key, member_hash) in (self._hashes or ())

    def had_doc(self, key: str, doc: str) -> bool:
        return doc_fact(key, doc) in (self._docs or ())

    def had_import(self, found: Import) -> bool:
        if self._imports is not None:
            return fact(found.key) in self._imports
        # Generated code imports just what it uses.
        users: list[Member | Part] = [*self._disk.parts]
        users += [m for m in self._disk.members.values() if not m.is_edited]
        return any(found.name in user.needs for user in users)

    def parts_are_intact(self, optional: Collection[Part]) -> bool:
        """Whether the parts on disk, less some `optional` ones, are generated ones."""
        parts = self._disk.parts
        numbers = list(facts(part.code for part in parts))
        spare = [n for n, part in zip(numbers, parts, strict=True) if part in optional]
        new = total(facts(part.code for part in self._new.parts))
        return any(
            recall(wanted, set(numbers), spare) is not None
            for wanted in (self._outline.parts, new)
        )

    def _keys(self, suspects: Collection[str] = ()) -> list[str]:
        """Every member that there may have been; first those that a person touched."""
        disk = self._disk.members

        def rank(key: str) -> int:
            if key not in disk:
                return 1
            return 0 if key in suspects or disk[key].is_edited else 2

        return sorted({**disk, **self._variants, **self._new.members}, key=rank)

    def _recall_roster(self) -> Set[int] | None:
        marked = {key for key, member in self._disk.members.items() if member.mark}
        new = self._new.members
        doubtful = [key for key in self._keys() if key not in marked or key not in new]
        return _recall(
            self._outline.roster, *(map(fact, keys) for keys in (marked, new, doubtful))
        )

    def _recall_hashes(self, keys: list[str]) -> Set[int] | None:
        def numbers(members: Mapping[str, Member]) -> dict[str, int]:
            return {k: hash_fact(k, m.mark or m.hash) for k, m in members.items()}

        disk, new = numbers(self._disk.members), numbers(self._new.members)
        return _recall_each(self._outline.hashes, keys, disk, new, {})

    def _recall_docs(self, keys: list[str]) -> Set[int] | None:
        def numbers(members: Mapping[str, Member]) -> dict[str, int]:
            return {key: doc_fact(key, member.doc) for key, member in members.items()}

        sides = map(numbers, (self._disk.members, self._new.members, self._variants))
        return _recall_each(self._outline.docs, keys, *sides)

    def _recall_imports(self) -> Set[int] | None:
        disk, new = import_texts(self._disk), import_texts(self._new)
        doubtful = [*sorted(disk - new), *sorted(new - disk), *sorted(disk & new)]
        numbers = (map(fact, texts) for texts in (disk, new, doubtful))
        return _recall(self._outline.imports, *numbers)


def _missing_or_edited_variants(disk: Document) -> Iterator[tuple[str, Member]]:
    """A member that was rewritten or deleted lives on in its class's async variant."""
    classes = {member.owner for member in disk.members.values()}
    variants = {
        name.removeprefix("Async"): name for name in classes if name.startswith("Async")
    }
    variants |= {variant: name for name, variant in variants.items()}
    for member in disk.members.values():
        if member.owner in variants and not member.is_edited:
            key = f"{variants[member.owner]}.{member.name}"
            if key not in disk.members or disk.members[key].is_edited:
                yield key, member


def _recall_each(
    wanted: int, keys: list[str], *sides: dict[str, int]
) -> Set[int] | None:
    """One fact for each member: from the disk, the new output or a further guess."""
    disk, new, _ = sides
    doubtful = [
        side[key]
        for key in keys
        if disk.get(key, 0) != new.get(key)
        for side in sides
        if key in side
    ]
    on_disk, generated = ([side[k] for k in keys if k in side] for side in (disk, new))
    return _recall(wanted, on_disk, generated, doubtful)


def _recall(
    wanted: int, disk: Iterable[int], new: Iterable[int], doubtful: Iterable[int]
) -> Set[int] | None:
    generated = set(new)
    if total(generated) == wanted:
        return generated
    return recall(wanted, set(disk), doubtful)
