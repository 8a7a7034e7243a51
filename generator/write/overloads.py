"""Telling apart the members of a class that share a name."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from .document import Member


def keyed(members: Sequence[Member]) -> dict[str, Member]:
    """`Document.members`, numbered by their marks so that their order does not count.

    Generated members choose first: an added overload, even a copy that still has its
    mark, takes no key of theirs.
    """
    groups: defaultdict[str, list[int]] = defaultdict(list)
    for n, member in enumerate(members):
        groups[f"{member.owner}.{member.name}"].append(n)
    keys = {}
    for name, group in groups.items():
        if len(group) > 1:
            closest = sorted(group, key=lambda n: _distance(members[n]), reverse=True)
            originals = {members[n].mark: n for n in closest if members[n].mark}
            first = [originals[mark] for mark in sorted(originals)]
            group = first + [n for n in group if n not in first]
        keys |= {n: _key(name, place) for place, n in enumerate(group)}
    return {keys[n]: member for n, member in enumerate(members)}


def _key(name: str, place: int) -> str:
    return f"{name}#{place + 1}" if place else name


def _signature(member_hash: str) -> str:
    return member_hash.partition(":")[0]


def _distance(member: Member) -> tuple[bool, bool]:
    return _signature(member.hash) != _signature(member.mark), member.is_edited
