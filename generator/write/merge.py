"""One edited file: settling its conflicts, and its text and records afterwards."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from .changes import Changes, Conflict, OnConflict, Place
from .compare import find_edits
from .edits import DELETED, UNSEEN, Edit, Edits, Key
from .patch import patched, still_needed
from .records import Record, digest, dump_records, load_records
from .units import Kind, Unit

_NAMELESS = (Kind.IMPORT, Kind.COMMENT)
_KEPT = (
    "was kept as you have it, without the spec's change to it",
    "Edit it to end this warning, or delete it to get the generated version.",
)
_KEPT_DELETED = (
    "stays deleted, although the spec has changed it",
    "Run with --on-conflict overwrite to get it back.",
)


@dataclass
class FileMerge:
    path: str
    disk: str
    new: Unit
    edits: Edits
    _reported: set[Key] = field(default_factory=set)
    _settled: set[Key] = field(default_factory=set)
    """The edits whose conflicts `keep` settled in this run."""

    @property
    def staying(self) -> list[Edit]:
        return list(self.edits.found.values())

    def settle_conflicts(self, on_conflict: OnConflict, changes: Changes) -> None:
        """Reports each conflict, or settles it as `on_conflict` says.

        Definitions and imports that the remaining edits need are kept with them.
        """
        for edit in self.staying:
            was_kept = bool(edit.record and edit.record.kept)
            if was_kept and edit.yours is None and on_conflict == "overwrite":
                edit.conflict = _KEPT_DELETED[0]
            if edit.conflict and self._decide(
                edit, edit.conflict, on_conflict, changes
            ):
                self._settled.add(edit.key)
                self.edits.is_stale = True
            if edit.conflict or was_kept:
                edit.problem = _what_it_lacks(edit)
        for edit in still_needed(self.new, self.staying, self.edits.spare):
            self.edits.found[edit.key] = edit
            del self.edits.spare[edit.key]

    def settle_problems(self, on_conflict: OnConflict, changes: Changes) -> None:
        for edit in self.staying:
            is_reported = edit.conflict and edit.key not in self._settled
            if is_reported or not edit.problem:
                continue
            if self._decide(edit, edit.problem, on_conflict, changes):
                changes.warnings.append(self.conflict(edit, edit.problem))

    def _decide(
        self, edit: Edit, cause: str, on_conflict: OnConflict, changes: Changes
    ) -> bool:
        """Reports or settles one conflict. True if `--on-conflict keep` kept the edit."""
        if on_conflict == "keep" and not edit.can_keep:
            cause, on_conflict = f"{cause}; `keep` cannot settle that", None
            self._reported.discard(edit.key)
        unit = edit.key[:-1] if edit.is_doc else edit.key
        if unit not in self._reported:
            self._reported.add(unit)
            found = changes.settled if on_conflict else changes.conflicts
            found.append(self.conflict(edit, cause))
        if on_conflict == "overwrite":
            del self.edits.found[edit.key]
            self.edits.is_stale = True
        return on_conflict == "keep"

    def conflict(self, edit: Edit, cause: str) -> Conflict:
        yours, new = (_shown(unit) for unit in (edit.yours, edit.new))
        if edit.other:
            new = _shown(edit.other.yours)
        name = ".".join(edit.names)
        if edit.yours and edit.yours.kind is Kind.IMPORT:
            name = " ".join(edit.yours.imports[0].statement.split())
        label = "the other branch's" if edit.other else "generated"
        return Conflict(self.path, name, cause, yours, new, self._line(edit), label)

    def _line(self, edit: Edit) -> int:
        """The unit's line number on disk, or else that of the class that holds it."""
        lines = [line.strip() for line in self.disk.split("\n")]
        at = 0
        for name in edit.names[:-1]:
            at = next(
                (n for n in range(at, len(lines)) if _declares(lines[n], name)), at
            )
        if edit.yours:
            code = filter(None, map(str.strip, edit.yours.own_code.split("\n")))
            for line in code:
                if line in lines[at:]:
                    return lines.index(line, at) + 1
        return at + 1

    def text(self) -> str:
        return patched(self.new, self.staying).text

    def imported_paths(self) -> Iterator[str]:
        """The files that the edits may import from."""
        for unit in (unit for edit in self.staying for unit in edit.units()):
            yield from (path for each in unit.imports for path, _ in each.targets)

    def places(self) -> Iterator[Place]:
        for edit in self.staying:
            if edit.yours and edit.yours.kind in _NAMELESS:
                yield Place(self.path)
            else:
                yield Place(self.path, ".".join(edit.names[:-1]), edit.names[-1])

    def note_kept(self, entry: str, changes: Changes) -> str:
        """`entry` with a note on each unit that was kept over a change of the spec.

        The note gives a warning until the person edits the unit again.
        """
        by_unit: defaultdict[Key, list[Edit]] = defaultdict(list)
        for key, edit in sorted(self.edits.found.items()):
            if edit.new:
                by_unit[key[:-1] if edit.is_doc else key].append(edit)
        records = load_records(entry)
        for key, edits in by_unit.items():
            old, record = edits[0].record, _record_at(records, key)
            now = digest(" ".join(edit.digest for edit in edits))
            now = now if edits[0].yours else DELETED
            is_new = any(edit.key in self._settled for edit in edits)
            if record is None or not (is_new or (old and old.kept)):
                continue
            record.kept = old.kept if old and old.kept != UNSEEN and not is_new else now
            record.former = (old.former or old.code)[:8] if old else "0"
            if record.kept == now and not any(edit.problem for edit in edits):
                cause, fix = _KEPT if edits[0].yours else _KEPT_DELETED
                changes.warnings.append(
                    replace(self.conflict(edits[0], cause), fix=fix)
                )
        return dump_records(records)


def own_file(path: str, text: str, units: list[Unit]) -> FileMerge:
    """A file that a person wrote, as edits to a file with only its classes, all empty."""
    empty = [replace(unit, children=[]) for unit in units if unit.kind is Kind.CLASS]
    base = Unit("", children=empty)
    return FileMerge(path, text, base, find_edits(Unit("", children=units), [], base))


def _what_it_lacks(edit: Edit) -> str:
    """A message if keeping this edit hides a generated member or parameter; else empty."""
    yours, new = edit.yours, edit.new
    if edit.is_doc or not (yours and yours.code and new and new.code):
        return ""
    if yours.kind is not new.kind:
        return f"hides the spec's {new.kind.name.lower()} of that name"
    if yours.code.parameters is None or new.code.parameters is None:
        return ""
    own, generated = (
        {p.name for p in u.parameters or ()} for u in (yours.code, new.code)
    )
    missing = sorted(generated - own)
    return f"lacks the spec's `{'`, `'.join(missing)}`" if missing else ""


def _shown(unit: Unit | None) -> str:
    return unit.text if unit else ""


def _declares(line: str, name: str) -> bool:
    words = line.replace("(", " ").replace(":", " ").replace("<", " ").split()
    return (name in words and "class" in words) or line.strip('#[]"{: ') == name


def _record_at(records: list[Record], key: Key) -> Record | None:
    name, _, number = key[0].rpartition("#")
    named = [each for each in records if each.name == name]
    if len(named) < int(number):
        return None
    record = named[int(number) - 1]
    return _record_at(record.children, key[1:]) if key[1:] else record
