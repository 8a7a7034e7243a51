"""What a comparison finds."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from ..core.diagnostics import Origin
from ..surface.markdown import code as code_span
from ..write import Conflict
from .rules import RULES, Direction, Level

Bump = Literal["major", "minor", "patch", "none"]
_BUMPS: dict[Level, Bump] = {
    Level.BREAKING: "major",
    Level.ADDITIVE: "minor",
    Level.DOCS: "patch",
}
REMEDY = " To keep the old name, configure "
_LONGEST = 200
_PLAIN = re.compile(r"(?!(?i:true|false|null)$)[A-Za-z_][A-Za-z0-9_.-]*")


def quoted(text: str) -> str:
    """All of a spec's text enters a message this way, so a message is safe Markdown."""
    return code_span(text[:_LONGEST] + "…" * (len(text) > _LONGEST) or '""')


def shown(value: object) -> str:
    return quoted(json.dumps(value, ensure_ascii=False, default=str))


def listed(texts: Iterable[str], most: int = 4) -> str:
    every = list(texts)
    more = f" and {len(every) - most} more" if len(every) > most else ""
    return ", ".join(every[:most]) + more


class Remedy(NamedTuple):
    """A setting that keeps an old name."""

    section: Literal["aliases", "names"]
    table: str
    key: str
    value: str

    @property
    def entry(self) -> str:
        return ": ".join(
            text if _PLAIN.fullmatch(text) else json.dumps(text)
            for text in (self.key, self.value)
        )

    def __str__(self) -> str:
        return f"{self.section}: {{{self.table}: {{{self.entry}}}}}"


@dataclass(frozen=True, slots=True)
class Change:
    level: Level
    code: str
    symbol: str
    """What users call it: by its old name, if it had one."""
    pointer: str
    """Into the new spec; for what was removed, into the old one."""
    message: str
    remedy: Remedy | None = None

    @property
    def on_wire(self) -> bool:
        return RULES[self.code].on_wire


@dataclass(frozen=True, slots=True)
class Comparison:
    changes: tuple[Change, ...]
    """Most serious first."""
    edits_at_risk: tuple[Conflict, ...] = ()
    """The conflicts that regenerating the SDK would meet."""
    code: str = ""
    """A unified diff of the changed members, if it was asked for."""

    @property
    def bump(self) -> Bump:
        levels = {change.level for change in self.changes}
        return next((_BUMPS[each] for each in Level if each in levels), "none")


class Slot(NamedTuple):
    """Where a value is: a field, a parameter or a body."""

    symbol: str
    origin: Origin | None
    was: Origin | None
    direction: Direction
    part: str = ""
    """Which part of the symbol is meant, as in "in its items"."""
    is_held: bool = True
    """A model holds it or a call returns it; otherwise it is an argument."""


class Findings:
    """Collects changes, and which nodes of the specs they are about.

    One edit to a spec shows in many places of an SDK. Whoever finds that a setter is
    gone asks here whether its field's removal has been reported.
    """

    def __init__(self) -> None:
        self._changes: dict[Change, None] = {}
        self.broken: set[Origin] = set()
        self.mentioned: set[Origin] = set()
        self.described: set[Origin] = set()

    def add(
        self,
        code: str,
        symbol: str,
        origin: Origin | None,
        text: str,
        remedy: Remedy | None = None,
        *,
        also: Origin | None = None,
    ) -> None:
        """`text` follows the symbol. `also` is the same thing in the other spec."""
        level, message = RULES[code].level, f"{quoted(symbol)} {text}."
        if remedy:
            message += REMEDY + code_span(str(remedy))
        pointer = origin.pointer if origin else ""
        self._changes[Change(level, code, symbol, pointer, message, remedy)] = None
        about = [each for each in (origin, also) if each]
        if level is not Level.DOCS:
            self.mentioned.update(about)
        if level is Level.BREAKING:
            self.broken.update(about)

    def add_as(self, code: str, change: Change) -> None:
        self._changes[replace(change, level=RULES[code].level, code=code)] = None

    @property
    def changes(self) -> list[Change]:
        order = list(Level)
        return sorted(
            self._changes,
            key=lambda c: (order.index(c.level), not c.on_wire, c.symbol, c.code),
        )
