"""Reads a version 1 lock, which had a few digests for each file and none for a unit.

To find the hand edits in a file, the text that was generated has to be recovered. Each
difference from the new text is either an edit or a change in the generator. Edits are
few, so the differences are undone a few at a time until the old digests fit.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from dataclasses import replace
from functools import reduce
from hashlib import sha256
from itertools import chain, combinations, islice
from operator import xor
from typing import Protocol, TypeVar, runtime_checkable

from .compare import is_same_code
from .edits import UNSEEN
from .matching import Match, match
from .records import Record, doc_digest, file_digest, record_of, records_of
from .units import Editor, Kind, Unit, Unreadable

T = TypeVar("T")
_MOST_EDITS = 4
_MOST_TRIES = 20_000
_MOST_CHARACTERS = 2_000_000
"""Of all the guesses at one file together."""
_UNKNOWN = "f" * 9
"""A digest that no text has."""
_USUALLY_ADDED = (Kind.METHOD, Kind.PROPERTY, Kind.COMMENT)
_EXAMPLE = re.compile(r"^```python\n.*?^```$", re.MULTILINE | re.DOTALL)


@runtime_checkable
class Version1Editor(Protocol):
    """The editor of a language that version 1 had. It knows what the digests were of."""

    def version_1_parts(self, path: str, text: str) -> list[str]:
        """The file's definitions, without methods, imports and layout."""

    def version_1_doc(self, doc: str) -> str:
        """A method's documentation without layout."""


def without_layout(code: str) -> str:
    return re.sub(r"""[\s,()'"]""", "", code)


def recover_records(
    path: str, yours: Unit, entry: str, new: Unit, editor: Editor
) -> list[Record]:
    """The records of the text that `entry`, a line of the old lock, describes."""
    return _Recovery(path, yours, entry, new, editor).records()


class _Recovery:
    """A set of `id`s says which differences to undo: of a unit, or of its `Match`."""

    def __init__(
        self, path: str, yours: Unit, entry: str, new: Unit, editor: Editor
    ) -> None:
        self._path, self._yours, self._new = path, yours, new
        self._editor = editor if isinstance(editor, Version1Editor) else None
        words = dict(word.partition("=")[::2] for word in entry.split())
        self._text = words.get("text", "")
        sums = [*words.get("outline", "").split("-"), *["0"] * 5]
        self._parts, _, self._members, _, self._docs = sums[:5]
        self._matches: dict[int, list[Match]] = {}
        self._all = list(self._walk(yours, new))
        self._undone: set[tuple[int, str]] = set()
        self._unknown: set[tuple[int, str]] = set()

    def _walk(self, yours: Unit, new: Unit) -> Iterator[tuple[Unit, Match]]:
        """Each match, with your version of what holds it."""
        ours = match(yours.children or [], records_of(yours), new.children or [])
        # What only the new file has goes after the unit that it follows there.
        matches = [each for each in ours if each.yours]
        by_new = {id(each.new): each for each in ours}
        at = 0
        for unit in new.children or ():
            each = by_new[id(unit)]
            if each.yours:
                at = next(n for n, other in enumerate(matches) if other is each) + 1
            else:
                matches.insert(at, each)
                at += 1
        self._matches[id(yours)] = matches
        for each in matches:
            yield yours, each
            if each.yours and each.yours.children is not None:
                yield from self._walk(each.yours, each.new or Unit(""))

    def records(self) -> list[Record]:
        self._recover_parts()
        self._recover_members()
        return self._records(self._yours)

    def _recover_parts(self) -> None:
        doubts = [
            (id(each), aspect)
            for _, each in self._all
            if not _is_member(each) and not _is_import(each)
            for aspect in _differences(each)
        ]
        added = [each for _, each in self._all if not (each.new or _is_member(each))]
        methods = {(id(e), "unit") for e in added if _kind(e) in _USUALLY_ADDED}
        everything = {(id(each), "unit") for each in added}
        starts = [methods, set(), everything]
        tries = _MOST_CHARACTERS // (len(self._base(self._yours, set()).text) + 100)
        undone = _search(doubts, starts, self._parts_fit, tries)
        if undone is None:
            self._unknown.update(doubts)
        self._undone |= undone or set()

    def _parts_fit(self, undone: Set[tuple[int, str]]) -> bool:
        text = self._base(self._yours, undone).text
        if self._editor is None:
            parts = [_EXAMPLE.sub(lambda found: without_layout(found[0]), text)]
            return file_digest(text) == self._text or _sum_of(parts) == self._parts
        try:
            return (
                _sum_of(self._editor.version_1_parts(self._path, text)) == self._parts
            )
        except Unreadable:
            return False

    def _base(self, yours: Unit, undone: Set[tuple[int, str]]) -> Unit:
        """Your file without its members, and with those differences undone."""
        units = []
        for each in self._matches[id(yours)]:
            is_undone = (id(each), "unit") in undone
            if _is_member(each) or bool(each.yours) == is_undone:
                continue
            unit = each.yours or each.new
            assert unit
            if each.yours and each.yours.children is not None:
                unit = self._base(each.yours, undone)
            if each.new and (id(each), "code") in undone:
                unit = replace(each.new, doc=unit.doc, children=unit.children)
            if each.new and (id(each), "doc") in undone:
                unit = replace(unit, doc=each.new.doc)
            units.append(unit)
        return replace(yours, children=units)

    def _recover_members(self) -> None:
        """Finds the members that were deleted or copied, and the edited docstrings."""
        if self._editor is None:
            return
        squeezed = self._editor.version_1_doc
        members = [(owner.name, each) for owner, each in self._all if _is_member(each)]
        docs = {
            id(unit): squeezed(unit.doc)
            for _, each in members
            for unit in (each.yours, each.new)
            if unit
        }

        def generated(undone: Set[tuple[int, str]]) -> Iterator[tuple[str, str]]:
            """Each member's key in the old lock, and its documentation."""
            groups: dict[str, list[tuple[str, str]]] = {}
            for owner, each in members:
                unit = each.yours or each.new
                if unit and bool(each.yours) != ((id(each), "unit") in undone):
                    source = each.new if (id(each), "doc") in undone else unit
                    entry = _mark(each), docs[id(source)]
                    groups.setdefault(f"{owner}.{unit.name}", []).append(entry)
            for name, group in groups.items():
                for number, (_, doc) in enumerate(sorted(group), 1):
                    yield (f"{name}#{number}" if number > 1 else name), doc

        def members_fit(undone: Set[tuple[int, str]]) -> bool:
            return _sum(_fact(key) for key, _ in generated(undone)) == self._members

        def docs_fit(undone: Set[tuple[int, str]]) -> bool:
            facts = (
                _fact(f"{key} says {_fact(doc)}") for key, doc in generated(undone)
            )
            return _sum(facts) == self._docs

        tries = _MOST_TRIES * 10 // (len(members) + 10)
        missing = {(id(each), "unit") for _, each in members if not each.yours}
        unsure = [(id(e), "unit") for _, e in members if e.yours and not _is_intact(e)]
        found = _search([*missing, *unsure], [set(), missing], members_fit, tries)
        doubts = [(id(e), "doc") for _, e in members if "doc" in _differences(e)]
        undone = _search(doubts, [found or set()], docs_fit, tries)
        if undone is None:
            self._unknown.update(doubts)
        self._undone |= undone or found or set()

    def _records(self, yours: Unit) -> list[Record]:
        records = []
        for each in self._matches[id(yours)]:
            marked = (id(each), "unit")
            if bool(each.yours) == (marked in self._undone) or marked in self._unknown:
                continue
            if each.yours and _is_import(each) and not each.yours.children:
                if each.new or self._is_used(each.yours):
                    records.append(Record(each.yours.name, "", _UNKNOWN, "0"))
            else:
                records.append(self._record(each))
        return records

    def _is_used(self, statement: Unit) -> bool:
        """Whether generated code on disk may use an import."""
        names = {each.name for each in statement.imports}
        return any(
            each.yours and not names.isdisjoint(each.yours.names)
            for _, each in self._all
            if (id(each), "unit") not in self._undone
            and (not _is_member(each) or _is_intact(each))
        )

    def _record(self, found: Match) -> Record:
        yours, new = found.yours, found.new
        if yours is None:
            assert new
            return record_of(new)
        # The exact text is unknown, since the file may have been reformatted.
        record = replace(record_of(yours), text="")
        record.children = [] if yours.children is None else self._records(yours)
        if new is None:
            return record
        generated = record_of(new)
        code, doc = (id(found), "code"), (id(found), "doc")
        is_text = self._editor is None
        if code in self._unknown and not is_text:
            record.code = _UNKNOWN
        elif code in self._undone or code in self._unknown:
            record.code = generated.code
        elif new.mark and not yours.mark:
            record.code = generated.code if is_same_code(yours, new) else _UNKNOWN
        elif not yours.mark and not is_same_code(yours, new):
            # It is as it was generated, whatever a comparison without layout would say.
            record.text = record_of(yours).text
        if doc in self._undone or doc in self._unknown:
            record.doc = generated.doc
        if doc in self._unknown or (is_text and code in self._unknown):
            record.kept, record.former = UNSEEN, "0"
        return record


def _kind(found: Match) -> Kind:
    unit = found.yours or found.new
    assert unit
    return unit.kind


def _mark(found: Match) -> str:
    return (found.yours and found.yours.mark) or (found.new and found.new.mark) or ""


def _is_member(found: Match) -> bool:
    return bool(_mark(found))


def _is_intact(found: Match) -> bool:
    unit = found.yours
    return bool(unit and unit.code and unit.code.hash == unit.mark)


def _is_import(found: Match) -> bool:
    return _kind(found) in (Kind.IMPORT, Kind.IMPORT_BLOCK)


def _differences(found: Match) -> list[str]:
    yours, new = found.yours, found.new
    if not (yours and new):
        return ["unit"]
    code = [] if is_same_code(yours, new) else ["code"]
    return code + ([] if doc_digest(yours.doc) == doc_digest(new.doc) else ["doc"])


def _search(
    doubts: Sequence[T],
    starts: list[set[T]],
    fits: Callable[[Set[T]], bool],
    tries: int,
) -> set[T] | None:
    """The set that fits and is closest to one of `starts`."""
    changes = chain.from_iterable(
        combinations(doubts, count) for count in range(_MOST_EDITS + 1)
    )
    distinct = [each for n, each in enumerate(starts) if each not in starts[:n]]
    guesses = (start ^ set(change) for change in changes for start in distinct)
    return next(filter(fits, islice(guesses, max(tries, len(starts)))), None)


def _fact(text: str) -> int:
    return int.from_bytes(sha256(text.encode("utf-8", "surrogatepass")).digest()[:8])


def _sum(facts: Iterable[int]) -> str:
    return f"{reduce(xor, facts, 0):x}"


def _sum_of(parts: list[str]) -> str:
    """Repeats are numbered, so that they do not cancel out."""
    numbered = (f"{parts[: n + 1].count(part)} {part}" for n, part in enumerate(parts))
    return _sum(map(_fact, numbered))
