"""Telling apart the members of a class that share a name."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count

from .document import Document, Member
from .history import History
from .record import Record

Group = dict[str, Member]
"""The overloads of one name, by key."""


def keyed(members: Sequence[Member]) -> dict[str, Member]:
    """`Document.members`, numbered by their marks so that their order does not count.

    Generated members choose first, so that an added overload takes no key of theirs.
    One that began as a copy loses the mark of its original.
    """
    groups: defaultdict[str, list[int]] = defaultdict(list)
    for n, member in enumerate(members):
        groups[f"{member.owner}.{member.name}"].append(n)
    keys: dict[int, str] = {}
    copies = set()
    for name, group in groups.items():
        if len(group) > 1:
            closest = sorted(group, key=lambda n: _distance(members[n]), reverse=True)
            originals = {members[n].mark: n for n in closest if members[n].mark}
            first = [originals[mark] for mark in sorted(originals)]
            added = [n for n in group if n not in first]
            copies.update(added)
            group = first + added
        keys |= {n: _key(name, place) for place, n in enumerate(group)}
    return {
        keys[n]: replace(member, mark="") if n in copies else member
        for n, member in enumerate(members)
    }


def aligned(disk: Document, new: Document, record: Record) -> tuple[Document, Document]:
    """Both documents, with the two versions of each overload under one key.

    An overload's number moves when a person or the spec adds or removes its siblings.
    The lock knows the old numbers, so the side that still has them lends them.
    """
    mine, theirs = _groups(disk), _groups(new)
    names = [n for n in mine if n in theirs and len(mine[n]) + len(theirs[n]) > 2]
    if not names:
        return disk, new
    had = History(record, disk, new).had_member
    disk_keys: dict[str, str] = {}
    new_keys: dict[str, str] = {}
    for name in names:
        pairs = _pairs(mine[name], theirs[name], had)
        marks = {member.mark for member in mine[name].values()} - {""}
        next_key = _key(name, len(marks))
        if had(next_key) and next_key in theirs[name]:
            disk_keys |= _renumbered(name, mine[name], pairs, theirs[name])
        else:
            turned = {second: first for first, second in pairs.items()}
            new_keys |= _renumbered(name, theirs[name], turned, mine[name])
    return _rekeyed(disk, disk_keys), _rekeyed(new, new_keys)


def _groups(document: Document) -> dict[str, Group]:
    groups: defaultdict[str, Group] = defaultdict(dict)
    for key in sorted(document.members):
        groups[key.partition("#")[0]][key] = document.members[key]
    return groups


def _pairs(mine: Group, theirs: Group, had: Callable[[str], bool]) -> dict[str, str]:
    """By signature; and where the spec changed that, by the names that they use."""

    def likeness(pair: tuple[str, str]) -> tuple[bool, float]:
        old, new = mine[pair[0]], theirs[pair[1]]
        shared = len(old.needs & new.needs) / (len(old.needs | new.needs) or 1)
        return is_same(*pair), shared

    def is_same(first: str, second: str) -> bool:
        old, new = mine[first], theirs[second]
        return _signature(old.mark or old.hash) == _signature(new.mark)

    possible = [(a, b) for a in mine for b in theirs if had(a) or is_same(a, b)]
    pairs: dict[str, str] = {}
    for first, second in sorted(possible, key=likeness, reverse=True):
        if first not in pairs and second not in pairs.values():
            pairs[first] = second
    return pairs


def _renumbered(
    name: str, group: Group, pairs: dict[str, str], lender: Group
) -> dict[str, str]:
    numbers = (_key(name, place) for place in count())
    free = (key for key in numbers if key not in lender)
    return {key: pairs.get(key) or next(free) for key in group}


def _rekeyed(document: Document, keys: dict[str, str]) -> Document:
    members = {keys.get(key, key): found for key, found in document.members.items()}
    return replace(document, members=members)


def _key(name: str, place: int) -> str:
    return f"{name}#{place + 1}" if place else name


def _signature(member_hash: str) -> str:
    return member_hash.partition(":")[0]


def _distance(member: Member) -> tuple[bool, bool]:
    return _signature(member.hash) != _signature(member.mark), member.is_edited
