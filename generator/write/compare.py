"""Finds the hand edits in a file, by comparing its units with their records.

An edit is in conflict when the generated version of its unit has changed too.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from .edits import BOTH_CHANGED, DELETED, DOC, Edit, Edits, Key, without_marks
from .imports import ImportSorter
from .matching import match
from .meaning import unit_meaning
from .positions import positions_of
from .records import Record, code_digest, digest, doc_digest, record_of
from .units import Kind, Unit

_BOTH_ADDED = "was added by hand, and the spec now has one too"


def find_edits(yours: Unit, records: Sequence[Record], new: Unit) -> Edits:
    finder = _Finder(ImportSorter(yours, new))
    finder.compare(yours.children or [], records, new.children or [], (), ())
    finder.sort_imports()
    return finder.edits


def _whole_digest(unit: Unit) -> str:
    """What its record's `code` would be if it had no children."""
    return code_digest(unit.text, "", unit.kind)


def is_same_code(one: Unit, other: Unit) -> bool:
    if not (one.mark or other.mark) and unit_meaning(one) != unit_meaning(other):
        return False
    if not (one.code and other.code):
        return one.own_code.split() == other.own_code.split()
    return one.code.hash == other.code.hash and one.code.comments == other.code.comments


def _has_changed(record: Record, new: Unit) -> bool:
    """Whether the generated code has changed since `record` was taken."""
    now = record_of(new)
    if now.code != record.code:
        return True
    # A change of spaces or quotes inside a string shows only in the exact text.
    is_exact = bool(record.text) and not new.mark and now.doc == record.doc
    return is_exact and now.text != record.text


def _is_edited(yours: Unit, record: Record | None, new: Unit | None) -> bool:
    """Whether a person changed the unit's own code, children and documentation apart.

    The tests go from the most exact to the least: its text, its GENMHASH, and last its
    digest without layout.
    """
    own, code = record_of(yours), yours.code
    if (record and own.text == record.text) or (new and is_same_code(yours, new)):
        return False
    generated = (record.code, record.former) if record else ()
    if code and (code.hash == yours.mark or digest(code.hash) in generated):
        # It is a member as it was once generated, unless it has been commented on.
        return code.comments not in ("", new.code.comments if new and new.code else "")
    if yours.mark or record is None:
        return True
    if new and not _has_changed(record, new):
        return own.code != record.former or record.former == record.code
    # The generated text is gone, and only its digest without layout is left to go by.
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
        positions = positions_of(matches, new)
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
        yours, new = (
            unit.children if unit else None for unit in (edit.yours, edit.new)
        )
        records = edit.record.children if edit.record else []
        self.compare(yours or [], records, new or [], edit.key, edit.names)

    def _missing(self, edit: Edit) -> None:
        record, new = edit.record, edit.new
        assert new
        # Deleting a version that was kept is the way back to the generated one.
        if record is None or record.kept not in ("", DELETED):
            self.edits.is_stale = True
        elif new.is_section:
            self._add(edit)  # Whoever drops a section wants none of its changes either.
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
        if _whole_digest(yours) == _whole_digest(new):
            self._imports.note_generated(yours)
        elif record is None:
            self._add(edit, _BOTH_ADDED)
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
            conflict = _BOTH_ADDED
        elif _has_changed(record, new):
            conflict = BOTH_CHANGED
        self._add(replace(edit, is_whole=False), conflict)

    def _doc(self, edit: Edit) -> None:
        yours, record, new = edit.yours, edit.record, edit.new
        assert yours and new
        own, generated = doc_digest(yours.doc), doc_digest(new.doc)
        if own == generated:
            return
        if record:
            is_edited, recorded = own != record.doc, record.doc
        else:
            # A member with an intact mark came with another branch's file.
            is_edited, recorded = edit.key in self.edits.found or not yours.mark, "0"
        if not is_edited or not (record or yours.doc):
            self.edits.is_stale = True
            return
        is_conflict = bool(yours.doc) and recorded != generated
        cause = f"has documentation that {BOTH_CHANGED}" if is_conflict else ""
        self._add(replace(edit, key=(*edit.key, DOC), is_whole=False), cause)

    def sort_imports(self) -> None:
        """Tells hand-written imports from generated ones.

        It runs last, because that depends on which code uses them.
        """
        for edit, records in self._import_edits:
            if edit.yours is None:
                continue
            names = self._imports.sort(edit.yours, edit.record, records, edit.new)
            key = edit.key[:-1]
            for unit in names.spare:
                self.edits.is_stale = True
                spare = (*key, unit.text.strip())
                self.edits.spare[spare] = replace(edit, key=spare, yours=unit, new=None)
            for unit in names.yours:
                own = (*key, " ".join(each.statement.strip() for each in unit.imports))
                self._add(replace(edit, key=own, yours=unit, new=None))
        for edit in self.edits.found.values():
            if edit.yours and edit.yours.kind is Kind.IMPORT:
                edit.conflict = self._imports.clash(
                    edit.yours, self._unchanged_imports()
                )
                edit.can_keep = not edit.conflict
        self.edits.is_stale |= self._imports.is_one_missing()

    def _unchanged_imports(self) -> list[Unit]:
        """The generated imports that are as they were recorded."""
        return [
            edit.new
            for edit, _ in self._import_edits
            if edit.new and edit.record and record_of(edit.new).code == edit.record.code
        ]


def _children_changed(record: Record, new: Unit) -> bool:
    def codes(each: Record) -> list[object]:
        return [(child.code, codes(child)) for child in each.children]

    return codes(record) != codes(record_of(new))


def _has_edits(yours: Unit, record: Record | None) -> bool:
    """Whether anything in a unit was changed or added, with no new version to go by."""
    if record is None:
        return _is_edited(yours, None, None)
    is_one_piece = yours.children is not None and not record.children
    if is_one_piece and _whole_digest(yours) == record.code:
        return False
    is_doc_edited = yours.doc and doc_digest(yours.doc) != record.doc
    if is_doc_edited or _is_edited(yours, record, None):
        return True
    inside = match(yours.children or [], record.children, [])
    return any(_has_edits(each.yours, each.record) for each in inside if each.yours)


def _with_only_additions(section: Unit, record: Record) -> Unit | None:
    """A section of prose with just the text that was added to it, if that was all."""
    if not (section.is_section and section.children):
        return None
    matches = [
        each for each in match(section.children, record.children, []) if each.yours
    ]
    known = [each.yours for each in matches if each.yours and each.record]
    if _has_edits(replace(section, children=known), record):
        return None
    added = [each.yours for each in matches if each.yours and not each.record]
    return replace(section, children=added)
