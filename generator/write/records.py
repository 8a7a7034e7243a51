"""What the lock says about each unit of a file: digests of the text that was generated.

In the lock a record is one line, `text-code-doc name`, indented under its parent's.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import sha256
from zlib import crc32

from .meaning import meaning_of, prose_meaning
from .units import Kind, Unit

_LAYOUT = b" \t\r\n\f\"'\\,;()|"
"""What code formatters add and remove."""
_TODAY = 1
"""Starts a digest, so that it is never taken for one of `old_records`."""


@dataclass(slots=True)
class Record:
    name: str
    text: str
    """A digest of the unit's exact text, without its children."""
    code: str
    """A digest of its GENMHASH, or else of its code without mere layout."""
    doc: str
    """A digest of its documentation without mere layout; `0` if it has none."""
    kept: str = ""
    """After `--on-conflict keep`, a digest of the hand-written version that was kept."""
    former: str = ""
    """With `kept`, the `code` of the generated version that the person had edited."""
    children: list[Record] = field(default_factory=list)


def file_digest(text: str) -> str:
    return sha256(_bytes(text).replace(b"\r\n", b"\n")).hexdigest()[:16]


def digest(text: str) -> str:
    return f"{crc32(text.encode('utf-8', 'surrogateescape')):x}"


def without_layout(text: str) -> bytes:
    """Drops spaces, quotes and commas even where they mean something."""
    return _bytes(text).translate(None, _LAYOUT)


def layout_free_digest(text: str) -> str:
    return f"{crc32(without_layout(text)):x}"


# Most code and documentation of a large SDK is in many of its files.
@lru_cache(maxsize=1 << 15)
def code_digest(head: str, rest: str = "", kind: Kind = Kind.OTHER) -> str:
    """Changes with any edit of some code, but not with a run of a formatter."""
    code = without_layout(head + rest)
    return f"{crc32(code + _bytes(meaning_of(kind, head, rest)), _TODAY):x}"


@lru_cache(maxsize=1 << 15)
def doc_digest(doc: str) -> str:
    """The same for documentation or prose."""
    return f"{crc32(_bytes(prose_meaning(doc)), _TODAY):x}" if doc else "0"


def _bytes(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def record_of(unit: Unit) -> Record:
    return Record(unit.name, *_digests_of(unit), children=records_of(unit))


def _digests_of(unit: Unit) -> tuple[str, str, str]:
    head, doc, rest = unit.head, unit.doc, unit.body + unit.tail
    if unit.mark:
        code = digest(unit.mark)
    elif unit.kind is Kind.PROSE:
        code = doc_digest(head + rest)
    else:
        code = code_digest(head, rest, unit.kind)
    return digest(head + doc + rest), code, doc_digest(doc)


def records_of(parent: Unit) -> list[Record]:
    return [record_of(unit) for unit in parent.children or ()]


def dump_units(parent: Unit, indent: str = "") -> str:
    """`dump_records(records_of(parent))`, without making the records."""
    lines = []
    for unit in parent.children or ():
        text, code, doc = _digests_of(unit)
        lines.append(f"{indent}{text}-{code}-{doc} {unit.name}\n\n")
        if unit.children:
            lines.append(dump_units(unit, indent + "  "))
    return "".join(lines)


def dump_records(records: Iterable[Record]) -> str:
    """The records as text, with blank lines between: git cannot merge adjacent changes."""
    return "".join(_lines(records, ""))


def _lines(records: Iterable[Record], indent: str) -> Iterator[str]:
    for each in records:
        kept = f"-{each.kept}-{each.former}" if each.kept else ""
        yield f"{indent}{each.text}-{each.code}-{each.doc}{kept} {each.name}\n\n"
        if each.children:
            yield from _lines(each.children, indent + "  ")


def load_records(text: str) -> list[Record]:
    """Reads what `dump_records` wrote. `lockfile` has checked the form of each line."""
    levels: list[list[Record]] = [[]]
    for line in filter(None, text.split("\n")):
        entry = line.lstrip(" ")
        digests, _, name = entry.partition(" ")
        exact, code, doc, kept, former, *_ = [*digests.split("-"), "", ""]
        record = Record(name, exact, code, doc, kept, former)
        del levels[(len(line) - len(entry)) // 2 + 1 :]
        levels[-1].append(record)
        levels.append(record.children)
    return levels[0]
