"""Decides, name by name, which of a file's imports a person added.

Formatters split, join and sort import statements, so their records say little. But
generated code imports just what it uses, so the code that uses a name shows who
imported it.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from .records import Record, record_of
from .units import Code, Import, Kind, Unit


class Sorted(NamedTuple):
    yours: list[Unit]
    spare: list[Unit]
    """Those that were generated, and are no longer."""


def import_units(root: Unit) -> list[Unit]:
    """The file's import statements, apart from any inside its definitions."""
    return [
        unit
        for top in root.children or ()
        for unit in (top.walk() if top.kind is Kind.IMPORT_BLOCK else [top])
        if unit.kind is Kind.IMPORT
    ]


def only(statement: Unit, imports: Iterable[Import]) -> list[Unit]:
    """What imports just these of a statement's names."""
    wanted = tuple(imports)
    if wanted == statement.imports:
        return [statement]
    return [
        Unit(
            statement.name,
            Kind.IMPORT,
            each.statement,
            code=Code(each.statement, imports=(each,)),
        )
        for each in wanted
    ]


def with_import_blocks(new: Unit, *others: Unit) -> Unit:
    """`new`, with an empty block after its imports for each that only `others` have."""
    units = list(new.children or ())
    for other in others:
        for block in other.children or ():
            if block.kind is Kind.IMPORT_BLOCK and block.name not in (
                unit.name for unit in units
            ):
                imports = [n for n, u in enumerate(units) if u.kind is Kind.IMPORT]
                units.insert(max(imports, default=0) + 1, replace(block, children=[]))
    return replace(new, children=units)


class ImportSorter:
    def __init__(self, yours: Unit, new: Unit) -> None:
        self._yours, self._new = yours, new
        self._generated = {
            each.statement: unit for unit in import_units(new) for each in unit.imports
        }
        self._used_by_generated: set[str] = set()

    def note_generated(self, unit: Unit) -> None:
        """Call it with each unit on disk that is no hand edit, before `sort`."""
        self._used_by_generated.update(*(each.names for each in unit.walk()))

    def sort(
        self,
        unit: Unit,
        record: Record | None,
        records: Sequence[Record],
        new: Unit | None,
    ) -> Sorted:
        is_as_recorded = record is not None and record_of(unit).code == record.code
        comments = _comments(unit)
        if comments and not is_as_recorded and comments != (new and _comments(new)):
            return Sorted([unit], [])
        others = [e for e in unit.imports if e.statement not in self._generated]
        was_generated = any(each.name == unit.name for each in records)
        spare = [
            each
            for each in others
            if is_as_recorded
            or (was_generated and each.name in self._used_by_generated)
        ]
        yours = [each for each in others if each not in spare]
        return Sorted(
            only(unit, yours) if yours else [],
            [part for each in spare for part in only(unit, [each])],
        )

    def clash(self, unit: Unit, unchanged: Sequence[Unit]) -> str:
        """Why a hand-written import cannot stay as it is, if it cannot.

        A person may replace a generated import, as long as that is `unchanged`.
        """
        taken = {
            each.name: each.statement.strip()
            for statement in import_units(self._new)
            if statement not in unchanged
            for each in statement.imports
        }
        taken |= {
            top.name: ""
            for top in self._new.children or ()
            if top.kind in (Kind.CLASS, Kind.DEFINITION)
        }
        for each in unit.imports:
            own = each.statement.strip()
            if each.name and taken.get(each.name, own) != own:
                return f"takes `{each.name}`, a name that generated code uses"
        return ""

    def is_one_missing(self) -> bool:
        """Whether the file on disk uses a generated import that it does not have."""
        units = list(self._yours.walk())
        bound = {each.name for unit in units for each in unit.imports}
        bound.update(unit.name for unit in self._yours.children or ())
        used = {name for unit in units for name in unit.names}
        return any(
            each.name in used and each.name not in bound
            for unit in self._generated.values()
            for each in unit.imports
        )


def _comments(unit: Unit) -> str:
    return unit.code.comments if unit.code else ""
