"""Remembers where each hand-written unit stands among the generated ones."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from .matching import Match, with_ids
from .units import Kind, Unit

_IMPORT_KINDS = (Kind.IMPORT, Kind.IMPORT_BLOCK)


class Position(NamedTuple):
    """Where a unit that is not generated stands among those that are."""

    anchor: str
    """The id of the generated unit that it follows; empty to come first."""
    run: tuple[str, ...]
    """The ids of the hand-written units from the anchor up to this one."""
    leads_anchor: bool = False
    """It stands right above its anchor instead, as a comment does."""
    gap_below: str = ""


def positions_of(matches: list[Match], new: Sequence[Unit]) -> dict[int, Position]:
    """For each of your units, by index, the place that it would take among `new`."""
    order = [id_ for id_, _ in with_ids(new)]
    places = {id_: index for index, id_ in enumerate(order)}
    # Code that a person appended stays below the imports and fields that are new.
    passed = {
        each.id
        for each in matches
        if each.new and not each.yours and each.new.kind in (*_IMPORT_KINDS, Kind.FIELD)
    }
    present = [each for each in matches if each.yours]
    positions: dict[int, Position] = {}
    above: dict[str, int] = {}
    at = -1
    run: tuple[str, ...] = ()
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
            # Code stays below what it uses, should the generated order have changed.
            used = (above.get(n, -1) for part in unit.walk() for n in part.names)
            at = max([at, *used]) if unit.kind is not Kind.METHOD else at
            while at + 1 < len(order) and order[at + 1] in passed:
                at += 1
        run = (*run, each.id)
        positions[index] = Position(order[at] if at >= 0 else "", run, gap_below=gap)
    return positions
