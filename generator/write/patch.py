"""Puts hand edits into a newly generated file."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from .edits import DOC, Edit, Key, marked_like
from .imports import import_units, only
from .matching import with_ids
from .units import Import, Kind, Unit


def patched(new: Unit, edits: Iterable[Edit]) -> Unit:
    return _Patcher(edits).unit(new, ())


def still_needed(new: Unit, edits: list[Edit], spare: Mapping[Key, Edit]) -> list[Edit]:
    """The `spare` definitions and imports that the edits use, directly or not."""
    provided = {unit.name for unit in new.children or ()}
    provided.update(e.name for unit in import_units(new) for e in unit.imports)
    provided.update(e.name for edit in edits for u in edit.units() for e in u.imports)
    # A block of imports has a condition, which uses a name too.
    blocks = {id_: unit.names for id_, unit in with_ids(new.children or [])}
    needed: list[Edit] = []
    used: set[str] = set()
    fresh = edits
    while fresh:
        for edit in fresh:
            used.update(*(unit.names for unit in edit.units()))
            if edit.yours and edit.yours.kind is Kind.IMPORT and len(edit.key) > 1:
                used.update(blocks.get(edit.key[0], ()))
        fresh = [
            edit
            for edit in spare.values()
            if edit not in needed and _serves(edit, used, provided)
        ]
        needed += fresh
    return needed


def _serves(spare: Edit, used: set[str], provided: set[str]) -> bool:
    unit = spare.yours
    assert unit
    name = unit.imports[0].name if unit.kind is Kind.IMPORT else unit.name
    # Any code may need an import whose names are unknown.
    return name in used - provided if name else bool(used)


class _Placed(NamedTuple):
    unit: Unit | None
    """None where a generated unit is left out."""
    gap: str
    gap_below: str | None = None
    """For a hand-written unit, the gap that followed it."""

    @property
    def opens_imports(self) -> bool:
        """Whether it is a hand-written import at the top of a group of them."""
        is_import = self.unit is not None and self.unit.kind is Kind.IMPORT
        return is_import and self.gap != "" and self.gap_below == ""


class _Patcher:
    def __init__(self, edits: Iterable[Edit]) -> None:
        self._edits = {edit.key: edit for edit in edits}
        self._added: defaultdict[Key, list[Edit]] = defaultdict(list)
        for edit in self._edits.values():
            if edit.new is None:
                self._added[edit.key[:-1]].append(edit)

    def unit(self, new: Unit, key: Key) -> Unit:
        edit, doc = self._edits.get(key), self._edits.get((*key, DOC))
        result = new
        if edit and edit.yours:
            result = edit.yours
            if edit.is_whole:
                return result
            result = marked_like(result, new)
        return replace(
            result,
            doc=doc.text if doc else new.doc,
            children=None if new.children is None else self._children(new, key),
        )

    def _children(self, new: Unit, key: Key) -> list[Unit]:
        """With the widest gap that any two neighbours had, as formatters want it."""
        children: list[Unit] = []
        pending, above = "", _Placed(None, "")
        for placed in self._in_order(new.children or [], key):
            gap = max(placed.gap, pending, key=len)
            if placed.unit is None:
                pending = gap if above.gap_below is None else pending
                continue
            if not children and new.children:
                gap = new.children[0].gap
            elif above.opens_imports and placed.unit.kind is Kind.IMPORT:
                gap = ""
            children.append(replace(placed.unit, gap=gap))
            pending, above = placed.gap_below or "", placed
        return children

    def _in_order(self, new: list[Unit], key: Key) -> Iterator[_Placed]:
        added = sorted(self._added[key], key=lambda edit: (edit.position, edit.key))
        around: defaultdict[tuple[str, bool], list[_Placed]] = defaultdict(list)
        for edit in added:
            at = edit.position
            assert at and edit.yours
            placed = _Placed(edit.yours, edit.yours.gap, at.gap_below)
            around[at.anchor, at.leads_anchor].append(placed)

        yield from around["", False]
        for id_, unit in with_ids(new):
            gap = unit.gap
            for comment in around[id_, True]:
                yield comment._replace(gap=gap)
                gap = ""
            parts = self._versions(unit, (*key, id_), added)
            yield _Placed(parts[0] if parts else None, gap)
            yield from (_Placed(part, "") for part in parts[1:])
            yield from around[id_, False]

    def _versions(self, new: Unit, key: Key, added: list[Edit]) -> list[Unit]:
        """What stands in the place of a generated unit."""
        if new.kind is Kind.IMPORT:
            return only(new, _without_replaced(new, key[-1], added))
        if key in self._edits and self._edits[key].yours is None:
            return []
        unit = self.unit(new, key)
        return [] if unit.kind is Kind.IMPORT_BLOCK and not unit.children else [unit]


def _without_replaced(new: Unit, id_: str, added: list[Edit]) -> Iterator[Import]:
    """A generated import gives way to a hand-written one of its name among the imports."""
    yours = [
        each
        for edit in added
        if edit.yours and edit.yours.kind is Kind.IMPORT
        for each in edit.yours.imports
        if each not in new.imports or (edit.position and edit.position.anchor == id_)
    ]
    names = {each.name for each in yours} - {""}
    return (e for e in new.imports if e.name not in names and e not in yours)
