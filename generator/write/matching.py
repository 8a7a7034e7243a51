"""Pairs up the three versions of each unit: yours, the recorded one and the new one."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from .records import Record, digest, record_of
from .units import Unit

Named = TypeVar("Named", Unit, Record)
Score = tuple[float, ...]


@dataclass(slots=True)
class Match:
    yours: Unit | None = None
    record: Record | None = None
    new: Unit | None = None
    id: str = ""
    """Unique among its siblings, and the same for any file that is matched with `new`."""


def with_ids(new: Sequence[Unit]) -> Iterator[tuple[str, Unit]]:
    seen: Counter[str] = Counter()
    for unit in new:
        seen[unit.name] += 1
        yield f"{unit.name}#{seen[unit.name]}", unit


def match(
    yours: Sequence[Unit], records: Sequence[Record], new: Sequence[Unit]
) -> list[Match]:
    """A `Match` for each unit on disk, in order, and then for those that are not on disk."""
    matches = [Match(unit) for unit in yours]
    for record in _pair(matches, records, _likeness_to_record, "record"):
        if renamed := _renamed_section(matches, record):
            renamed.record = record
        else:
            matches.append(Match(record=record))
    for unit in _pair(matches, new, _likeness_to_new, "new"):
        matches.append(Match(new=unit))

    ids = {id(unit): id_ for id_, unit in with_ids(new)}
    seen: Counter[str] = Counter()
    for each in matches:
        if each.new:
            each.id = ids[id(each.new)]
        elif each.yours:
            name = f"{each.yours.name}({_overload(each.yours)})"
            seen[name] += 1
            each.id = f"{name}+{seen[name]}"
    return matches


def _renamed_section(matches: list[Match], record: Record) -> Match | None:
    """The section of yours that has another heading, but mostly the recorded text."""
    recorded = {child.name for child in record.children}
    for each in matches:
        if each.yours and each.yours.is_section and not each.record:
            own = {child.name for child in each.yours.children or ()}
            if 2 * len(own & recorded) > len(recorded):
                return each
    return None


def _pair(
    matches: list[Match],
    others: Sequence[Named],
    likeness: Callable[[Match, Named], Score | None],
    slot: str,
) -> list[Named]:
    """Fills `slot` of the matches by name, the most alike first. Gives the others left."""
    by_name: defaultdict[str, list[Match]] = defaultdict(list)
    for each in matches:
        known = each.record or each.yours
        assert known
        by_name[known.name].append(each)
    candidates = [
        (score, each, index)
        for index, other in enumerate(others)
        for each in by_name[other.name]
        if (score := likeness(each, other)) is not None
    ]
    taken = set()
    for _, each, index in sorted(candidates, key=lambda c: c[0], reverse=True):
        if getattr(each, slot) is None and index not in taken:
            setattr(each, slot, others[index])
            taken.add(index)
    return [other for index, other in enumerate(others) if index not in taken]


def _likeness_to_record(found: Match, record: Record) -> Score:
    unit = found.yours
    assert unit
    own, actual = record_of(unit), unit.code.hash if unit.code else ""
    return (
        _overlap(*({child.name for child in each.children} for each in (own, record))),
        own.text == record.text,
        digest(actual) == record.code,
        own.code == record.code,
        # Of a member and a copy with the same mark, the member has the mark's signature.
        actual.partition(":")[0] == unit.mark.partition(":")[0],
    )


def _likeness_to_new(found: Match, new: Unit) -> Score | None:
    yours, record = found.yours, found.record
    is_same_overload = yours is not None and _overload(yours) == _overload(new)
    if record is None:
        may_clash = is_same_overload or not (
            yours and _overload(yours) and _overload(new)
        )
        return (-1,) if may_clash else None
    own = record_of(new)
    return (
        _overlap(*({child.name for child in each.children} for each in (own, record))),
        own.code == record.code,
        is_same_overload,
        _overlap(set(yours.names), set(new.names)) if yours else 0,
    )


def _overload(unit: Unit) -> str:
    return unit.code.overload if unit.code else ""


def _overlap(one: set[str], other: set[str]) -> float:
    return len(one & other) / (len(one | other) or 1)
