"""Finds the hand edits in a file, by comparing its units with their records.

An edit is in conflict when the generated version of its unit has changed too.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeAlias

from .imports import ImportSorter
from .matching import Match, match, with_ids
from .records import Record, digest, doc_digest, layout_free_digest, record_of
from .units import Kind, Unit

Key: TypeAlias = tuple[str, ...]
"""The `Match.id`s from the top of the file down to a unit."""
DOC = "doc"
"""Ends the key of an edit to a unit's documentation."""
DELETED = "0"
"""`Record.kept` for a unit that was kept deleted."""
UNSEEN = "?"
"""`Record.kept`, in memory only, for text that may be an edit or just out of date."""
BOTH_CHANGED = "was changed both by hand and by the spec"

_MARK_LINE = re.compile(r"^[ \t]*(?:#|///?)\s*GENMHASH:\S*[ \t]*\n", re.MULTILINE)


class Position(NamedTuple):
    """Where a unit that is not generated stands among those that are."""

    anchor: str
    """The id of the generated unit that it follows; empty to come first."""
    run: tuple[str, ...]
    """The ids of the hand-written units from the anchor up to this one."""
    leads_anchor: bool = False
    """It stands right above its anchor instead, as a comment does."""
    gap_below: str = ""


@dataclass(slots=True)
class Edit:
    key: Key
    names: tuple[str, ...]
    """The names from the top of the file down to the unit."""
    yours: Unit | None
    """None if it was deleted."""
    new: Unit | None = None
    record: Record | None = None
    conflict: str = ""
    """How it clashes with another change to its unit, if it does."""
    problem: str = ""
    """Why it does not work in the new SDK. Unlike a conflict, `keep` does not end that."""
    can_keep: bool = True
    is_whole: bool = True
    """Whether `yours` brings its documentation and children along."""
    position: Position | None = None
    """For a unit that is not generated."""
    other: Edit | None = None
    """Another branch's edit of the same unit, when the two cannot be merged."""

    @property
    def is_doc(self) -> bool:
        return self.key[-1] == DOC

    @property
    def text(self) -> str:
        """What the person wrote."""
        if self.yours is None:
            return ""
        if self.is_doc:
            return self.yours.doc
        return self.yours.text if self.is_whole else self.yours.own_code

    @property
    def digest(self) -> str:
        return layout_free_digest(_MARK_LINE.sub("", self.text))

    def units(self) -> Iterator[Unit]:
        """The hand-written code."""
        if self.yours and not self.is_doc:
            yield from self.yours.walk() if self.is_whole else [self.yours]


@dataclass(slots=True)
class Edits:
    found: dict[Key, Edit] = field(default_factory=dict)
    spare: dict[Key, Edit] = field(default_factory=dict)
    """Definitions and imports that are no longer generated, which an edit may need."""
    is_stale: bool = False
    """Whether some unit that is no edit differs from the new one."""


def find_edits(yours: Unit, records: Sequence[Record], new: Unit) -> Edits:
    finder = _Finder(ImportSorter(yours, new))
    finder.compare(yours.children or [], records, new.children or [], (), ())
    finder.sort_imports()
    return finder.edits


def is_same_code(one: Unit, other: Unit) -> bool:
    if one.code and other.code:
        return (one.code.hash, one.code.comments) == (
            other.code.hash,
            other.code.comments,
        )
    return one.own_code.split() == other.own_code.split()


def without_marks(unit: Unit) -> Unit:
    """`unit` as a person's own: neither it nor its children have a GENMHASH."""
    children = unit.children and list(map(without_marks, unit.children))
    head, body = (_MARK_LINE.sub("", text) for text in (unit.head, unit.body))
    return replace(unit, head=head, body=body, children=children, mark="")


def marked_like(yours: Unit, new: Unit) -> Unit:
    """Your version of a member, under the GENMHASH of the new one."""
    if yours.mark == new.mark or yours.kind is not new.kind:
        return yours
    yours = replace(without_marks(yours), mark=new.mark)
    if line := _MARK_LINE.search(new.head):
        yours.head = line[0] + yours.head
    elif line := _MARK_LINE.search(new.body):
        yours.body = line[0] + yours.body
    return yours


def _has_changed(record: Record, new: Unit) -> bool:
    """Whether the generated code is another than when `record` was taken."""
    now = record_of(new)
    if now.code != record.code:
        return True
    # A change of spaces or quotes inside a string shows only in the exact text.
    is_exact = bool(record.text) and not new.mark and now.doc == record.doc
    return is_exact and now.text != record.text


def _is_edited(yours: Unit, record: Record | None, new: Unit | None) -> bool:
    own = record_of(yours)
    if (record and own.text == record.text) or (new and is_same_code(yours, new)):
        return False
    if yours.code:
        known = (record.code, record.former) if record else ()
        if yours.code.hash == yours.mark or digest(yours.code.hash) in known:
            generated = new.code.comments if new and new.code else ""
            return yours.code.comments not in ("", generated)
    if yours.mark or record is None or (new and not _has_changed(record, new)):
        return not (record and not yours.mark and own.code == record.former)
    return own.code != record.code


class _Finder:
    def __init__(self, imports: ImportSorter) -> None:
        self.edits = Edits()
        self._imports = imports
        self._import_edits: list[tuple[Edit, Sequence[Record]]] = []

    def compare(
        self,
        yours: Sequence[Unit],
        records: Sequence[Record],
        new: Sequence[Unit],
        key: Key,
        names: tuple[str, ...],
    ) -> None:
        matches = match(yours, records, new)
        positions = _positions(matches, new)
        for index, each in enumerate(matches):
            unit = each.yours or each.new
            if unit is None:
                continue
            edit = Edit(
                (*key, each.id), (*names, unit.name), each.yours, each.new, each.record
            )
            edit.position = positions.get(index)
            if unit.kind is Kind.IMPORT:
                self._import_edits.append((edit, records))
            elif unit.kind is Kind.IMPORT_BLOCK and each.new:
                self._compare_children(edit)
            elif each.yours is None:
                self._missing(edit)
            elif each.new is None:
                self._not_generated(edit)
            elif (each.yours.children is None) != (each.new.children is None):
                self._reshaped(edit)
            else:
                self._code(edit)
                self._doc(edit)
                self._compare_children(edit)

    def _add(self, edit: Edit, conflict: str = "") -> None:
        edit.conflict = conflict
        self.edits.found[edit.key] = edit

    def _compare_children(self, edit: Edit) -> None:
        yours, records, new = (
            (each.children or []) if each else []
            for each in (edit.yours, edit.record, edit.new)
        )
        self.compare(yours, records, new, edit.key, edit.names)  # type: ignore[arg-type]

    def _missing(self, edit: Edit) -> None:
        record, new = edit.record, edit.new
        assert new
        # Deleting a version that was kept is the way back to the generated one.
        if record is None or record.kept not in ("", DELETED):
            self.edits.is_stale = True
        elif _has_changed(record, new) or _children_changed(record, new):
            self._add(edit, "was deleted by hand, and changed by the spec")
        else:
            self._add(edit)

    def _not_generated(self, edit: Edit) -> None:
        yours, record = edit.yours, edit.record
        assert yours
        edit.yours = without_marks(yours)
        if record and _has_edits(yours, record):
            if section := _with_only_additions(yours, record):
                edit.yours, self.edits.is_stale = section, True
            cause = "was changed by hand, and the spec no longer has it"
            self._add(edit, "" if section else cause)
        elif record is None and _is_edited(yours, None, None):
            edit.yours = yours
            self._add(edit)
        else:
            self.edits.is_stale = True
            self._imports.note_generated(yours)
            if yours.kind in (Kind.DEFINITION, Kind.CLASS):
                self.edits.spare[edit.key] = edit

    def _reshaped(self, edit: Edit) -> None:
        """One version has children and the other has none, so they merge as a whole."""
        yours, record, new = edit.yours, edit.record, edit.new
        assert yours and new
        if layout_free_digest(yours.text) == layout_free_digest(new.text):
            self._imports.note_generated(yours)
        elif record is None:
            self._add(edit, "was added by hand, and the spec now has one too")
        elif not _has_edits(yours, record):
            self.edits.is_stale = True
            self._imports.note_generated(yours)
        else:
            has_changed = _has_changed(record, new) or _children_changed(record, new)
            self._add(edit, BOTH_CHANGED if has_changed else "")

    def _code(self, edit: Edit) -> None:
        yours, record, new = edit.yours, edit.record, edit.new
        assert yours and new
        if not _is_edited(yours, record, new):
            self.edits.is_stale |= not is_same_code(yours, new)
            self._imports.note_generated(replace(yours, children=None))
            return
        conflict = ""
        if yours.code and new.code and yours.code.hash == new.code.hash:
            pass  # The two differ only in comments.
        elif yours.mark and new.mark:
            conflict = BOTH_CHANGED if yours.mark != new.mark else ""
        elif record is None:
            conflict = "was added by hand, and the spec now has one too"
        elif _has_changed(record, new):
            conflict = BOTH_CHANGED
        self._add(replace(edit, is_whole=False), conflict)

    def _doc(self, edit: Edit) -> None:
        yours, record, new = edit.yours, edit.record, edit.new
        assert yours and new
        own, generated = doc_digest(yours.doc), doc_digest(new.doc)
        if own == generated:
            return
        # With no record, a unit that is as generated came with another branch's file.
        recorded = (
            record.doc if record else "0" if edit.key in self.edits.found else own
        )
        if own == recorded and (own != "0" or record):
            self.edits.is_stale = True
            return
        is_conflict = bool(yours.doc) and recorded != generated
        cause = f"has documentation that {BOTH_CHANGED}" if is_conflict else ""
        self._add(replace(edit, key=(*edit.key, DOC), is_whole=False), cause)

    def sort_imports(self) -> None:
        """Last of all, since whose an import is depends on the code that uses it."""
        for edit, records in self._import_edits:
            if edit.yours is None:
                continue
            sorted_ = self._imports.sort(edit.yours, edit.record, records, edit.new)
            key = edit.key[:-1]
            for unit in sorted_.spare:
                self.edits.is_stale |= bool(edit.record) and unit.imports[0].name != ""
                spare = (*key, unit.text.strip())
                self.edits.spare[spare] = replace(edit, key=spare, yours=unit, new=None)
            for unit in sorted_.yours:
                own = (*key, " ".join(each.statement.strip() for each in unit.imports))
                self._add(replace(edit, key=own, yours=unit, new=None), "")
        for edit in self.edits.found.values():
            if edit.yours and edit.yours.kind is Kind.IMPORT:
                edit.conflict = self._imports.clash(edit.yours, self._replaced())
                edit.can_keep = not edit.conflict
        self.edits.is_stale |= self._imports.is_one_missing()

    def _replaced(self) -> list[Unit]:
        """The generated imports that the person has changed or removed."""
        return [
            edit.new
            for edit, _ in self._import_edits
            if edit.new and edit.record and record_of(edit.new).code == edit.record.code
        ]


def _children_changed(record: Record, new: Unit) -> bool:
    def codes(each: Record) -> list[object]:
        return [(child.code, codes(child)) for child in each.children]

    return codes(record) != codes(record_of(new))


def _has_edits(yours: Unit, record: Record) -> bool:
    """Whether anything in a unit was changed or added, with no new version to go by."""
    if not record.children and layout_free_digest(yours.text) == record.code:
        return False
    if _is_edited(yours, record, None) or doc_digest(yours.doc) not in (
        record.doc,
        "0",
    ):
        return True
    return any(
        (
            _has_edits(each.yours, each.record)
            if each.record
            else _is_edited(each.yours, None, None)
        )
        for each in match(yours.children or [], record.children, [])
        if each.yours
    )


def _with_only_additions(section: Unit, record: Record) -> Unit | None:
    """A section of prose with just the text that was added to it, if that was all."""
    if section.kind is not Kind.PROSE or not section.children:
        return None
    matches = [
        each for each in match(section.children, record.children, []) if each.yours
    ]
    known = [each.yours for each in matches if each.yours and each.record]
    if _has_edits(replace(section, children=known), record):
        return None
    added = [each.yours for each in matches if each.yours and not each.record]
    return replace(section, children=added)


def _positions(matches: list[Match], new: Sequence[Unit]) -> dict[int, Position]:
    """For each of your units, by index, the place that it would take among `new`."""
    order = [id_ for id_, _ in with_ids(new)]
    places = {id_: index for index, id_ in enumerate(order)}
    missing_imports = {
        each.id
        for each in matches
        if each.new and not each.yours and each.new.kind in _IMPORT_KINDS
    }
    present = [each for each in matches if each.yours]
    positions: dict[int, Position] = {}
    above: dict[str, int] = {}
    at, run = -1, ()  # type: tuple[int, tuple[str, ...]]
    for index, each in enumerate(present):
        unit = each.yours
        assert unit
        below = present[index + 1] if index + 1 < len(present) else None
        gap = below.yours.gap if below and below.yours else unit.gap
        if each.new:
            at, run = places[each.id], ()
            above[unit.name] = at
            positions[index] = Position(each.id, ("",), gap_below=gap)
            continue
        if unit.kind is Kind.COMMENT and below and below.new and not gap:
            positions[index] = Position(below.id, (each.id,), leads_anchor=True)
            continue
        if unit.kind not in (*_IMPORT_KINDS, Kind.COMMENT):
            # Code stays below what it uses, and below the imports that are new.
            used = (above.get(n, -1) for part in unit.walk() for n in part.names)
            at = max([at, *used]) if unit.kind is not Kind.METHOD else at
            while at + 1 < len(order) and order[at + 1] in missing_imports:
                at += 1
        run = (*run, each.id)
        positions[index] = Position(order[at] if at >= 0 else "", run, gap_below=gap)
    return positions


_IMPORT_KINDS = (Kind.IMPORT, Kind.IMPORT_BLOCK)
