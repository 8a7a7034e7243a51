"""What fluentgen last wrote into a file, as far as its outline can tell."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Set

from .document import Document, Import, Member, Part
from .outline import Outline, doc_fact, fact, facts, hash_fact, recall, total


class History:
    """Answers about the last generated version. What is in doubt counts as an edit."""

    def __init__(
        self, outline: Outline, disk: Document, new: Document, suspects: Collection[str]
    ) -> None:
        """`suspects` are members that are already known to differ by hand."""
        self._outline, self._disk, self._new = outline, disk, new
        self._roster = self._recall_roster()
        self._members = self._recall_members(suspects)
        self._imports = self._recall_imports()

    @property
    def knows_members(self) -> bool:
        return self._members is not None

    def had_member(self, key: str) -> bool:
        if self._roster is not None:
            return fact(key) in self._roster
        found = self._disk.members.get(key)
        return found is None or bool(found.mark)

    def had_hash(self, key: str, member_hash: str) -> bool:
        return hash_fact(key, member_hash) in (self._members or ())

    def had_doc(self, key: str, doc: str) -> bool:
        return doc_fact(key, doc) in (self._members or ())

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

    def _recall_roster(self) -> Set[int] | None:
        marked = {key for key, member in self._disk.members.items() if member.mark}
        doubtful = sorted(marked ^ self._new.members.keys())
        doubtful += sorted(self._disk.members.keys() - marked)
        doubtful.sort(key=lambda key: not self._is_by_hand(key))
        return _recall_either(
            self._outline.roster, marked, self._new.members.keys(), doubtful
        )

    def _is_by_hand(self, key: str) -> bool:
        return key in self._disk.members and self._disk.members[key].is_edited

    def _recall_members(self, suspects: Collection[str]) -> Set[int] | None:
        disk, new = self._disk.members, self._new.members
        keys = [key for key in {**disk, **new} if self.had_member(key)]
        keys.sort(
            key=lambda k: not (k in suspects or k not in disk or disk[k].is_edited)
        )
        on_disk = {n for key in keys for n in _facts(key, disk.get(key))}
        generated = {n for key in keys for n in _facts(key, new.get(key))}
        if total(generated) == self._outline.members:
            return generated
        doubtful = (
            number
            for key in keys
            for number in self._guesses(key)
            if number not in on_disk or number not in generated
        )
        return recall(self._outline.members, on_disk, doubtful)

    def _guesses(self, key: str) -> Iterator[int]:
        mine = self._disk.members.get(key)
        yield from _facts(key, mine)
        yield from _facts(key, self._new.members.get(key))
        if mine and mine.is_edited:
            # A rewritten method's old documentation lives on in its async twin.
            twins = (m for m in self._disk.members.values() if m.name == mine.name)
            yield from (doc_fact(key, twin.doc) for twin in twins)

    def _recall_imports(self) -> Set[int] | None:
        disk = {found.key for found in self._disk.imports}
        new = {found.key for found in self._new.imports}
        doubtful = [*sorted(disk - new), *sorted(new - disk), *sorted(disk & new)]
        return _recall_either(self._outline.imports, disk, new, doubtful)


def _facts(key: str, member: Member | None) -> tuple[int, ...]:
    if member is None:
        return ()
    return hash_fact(key, member.mark or member.hash), doc_fact(key, member.doc)


def _recall_either(
    wanted: int, disk: Iterable[str], new: Iterable[str], doubtful: Iterable[str]
) -> Set[int] | None:
    generated = set(map(fact, new))
    if total(generated) == wanted:
        return generated
    return recall(wanted, set(map(fact, disk)), map(fact, doubtful))
