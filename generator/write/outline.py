"""A file's outline: five short sums, from which the last generated version is recalled.

A merge must know what fluentgen wrote last time, and the lock has one line for a file.
So each fact about a file ("this method has that docstring") is hashed to a number,
and the lock holds the exclusive-or of a kind's numbers. Unless both a person and the
spec changed it, an old fact still holds on disk or in the new output. `recall` finds
which of those facts make up the sum.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Set
from functools import lru_cache, reduce
from hashlib import sha256
from operator import xor
from typing import NamedTuple

from .document import Document

# Sums have 64 bits, so this many unknowns fit one by chance once in 16 million times.
_MOST_UNKNOWNS = 40


class Outline(NamedTuple):
    parts: int = 0
    imports: int = 0
    roster: int = 0
    """Which members there are."""
    hashes: int = 0
    docs: int = 0

    @classmethod
    def parse(cls, text: str) -> Outline:
        try:
            return cls(*(int(word, 16) for word in text.split("-")[:5]))
        except ValueError:
            return cls()

    def __str__(self) -> str:
        return "-".join(f"{total:x}" for total in self).removesuffix("-0-0-0")


def fact(text: str) -> int:
    return int.from_bytes(sha256(text.encode("utf-8", "surrogatepass")).digest()[:8])


def hash_fact(key: str, member_hash: str) -> int:
    return fact(f"{key} is {member_hash}")


def doc_fact(key: str, doc: str) -> int:
    return fact(f"{key} says {_repeated_fact(doc)}")


# Sync and async variants share their documentation, and it is most of an SDK's text.
_repeated_fact = lru_cache(maxsize=1024)(fact)


def facts(texts: Iterable[str]) -> Iterator[int]:
    """A number for each text. Repeats are numbered, or they would cancel out."""
    seen: dict[str, int] = {}
    for text in texts:
        seen[text] = count = seen.get(text, 0) + 1
        yield fact(f"{count} {text}")


def total(numbers: Iterable[int]) -> int:
    return reduce(xor, numbers, 0)


def summarize(
    parts: Iterable[str],
    imports: Iterable[str],
    members: Iterable[tuple[str, str, str]],
) -> Outline:
    """From `Part.code`s, `Import.key`s, and each member's key, hash and `doc`."""
    roster = hashes = docs = 0
    for key, member_hash, doc in members:
        roster ^= fact(key)
        hashes ^= hash_fact(key, member_hash)
        docs ^= doc_fact(key, doc)
    imported = total(map(fact, set(imports)))
    return Outline(total(facts(parts)), imported, roster, hashes, docs)


def import_texts(document: Document) -> set[str]:
    comments = {comment for found in document.imports for comment in found.comments}
    return {found.key for found in document.imports} | comments


def outline_of(document: Document) -> Outline:
    return summarize(
        (part.code for part in document.parts),
        import_texts(document),
        ((key, m.mark, m.doc) for key, m in document.members.items() if m.mark),
    )


def recall(wanted: int, likely: Set[int], doubtful: Iterable[int]) -> Set[int] | None:
    """The facts that sum to `wanted`, or None if they cannot be found.

    They are `likely`, with some of `doubtful` (the most doubtful first) put in or left
    out. Which ones is a system of linear equations over bits, solved by elimination.
    """
    missing = wanted ^ total(likely)
    if not missing:
        return likely
    unknowns = dict.fromkeys(doubtful)
    # One or two can be picked out from any number of unknowns.
    for number in unknowns:
        if missing == number or missing ^ number in unknowns:
            return likely ^ ({number, missing ^ number} - {0})

    basis: list[tuple[int, frozenset[int]]] = []

    def reduced(value: int, used: frozenset[int]) -> tuple[int, frozenset[int]]:
        for row, made_of in basis:
            if value ^ row < value:
                value, used = value ^ row, used ^ made_of
        return value, used

    for number in list(unknowns)[:_MOST_UNKNOWNS]:
        basis.append(reduced(number, frozenset([number])))
    rest, toggled = reduced(missing, frozenset())
    return None if rest else likely ^ toggled
