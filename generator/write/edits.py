"""A hand edit, as the merge passes it around."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from .positions import Position
from .records import Record, layout_free_digest
from .units import Unit

Key: TypeAlias = tuple[str, ...]
"""The `Match.id`s from the top of the file down to a unit."""
DOC = "doc"
"""Ends the key of an edit to a unit's documentation."""
DELETED = "0"
"""`Record.kept` for a unit that was kept deleted."""
UNSEEN = "?"
"""`Record.kept`, in memory only, for text that may be an edit or just out of date."""
BOTH_CHANGED = "was changed both by hand and by the spec"

_MARK_LINE = re.compile(r"^[ \t]*(?:#|///?)\s*GENMHASH:\S*[ \t]*\n", re.MULTILINE)


@dataclass(slots=True)
class Edit:
    key: Key
    names: tuple[str, ...]
    """The names from the top of the file down to the unit."""
    yours: Unit | None
    """None if it was deleted."""
    new: Unit | None = None
    record: Record | None = None
    conflict: str = ""
    """How it clashes with another change to its unit, if it does."""
    problem: str = ""
    """Why it does not work in the new SDK. Unlike a conflict, `keep` does not end that."""
    can_keep: bool = True
    is_whole: bool = True
    """Whether `yours` brings its documentation and children along."""
    position: Position | None = None
    """For a unit that is not generated."""
    other: Edit | None = None
    """Another branch's edit of the same unit, when the two cannot be merged."""

    @property
    def is_doc(self) -> bool:
        return self.key[-1] == DOC

    @property
    def text(self) -> str:
        """What the person wrote."""
        if self.yours is None:
            return ""
        if self.is_doc:
            return self.yours.doc
        return self.yours.text if self.is_whole else self.yours.own_code

    @property
    def digest(self) -> str:
        return layout_free_digest(_MARK_LINE.sub("", self.text))

    def units(self) -> Iterator[Unit]:
        """The hand-written code."""
        if self.yours and not self.is_doc:
            yield from self.yours.walk() if self.is_whole else [self.yours]


@dataclass(slots=True)
class Edits:
    found: dict[Key, Edit] = field(default_factory=dict)
    spare: dict[Key, Edit] = field(default_factory=dict)
    """Definitions and imports that are no longer generated, which an edit may need."""
    is_stale: bool = False
    """Whether some unit that is no edit differs from the new one."""


def without_marks(unit: Unit) -> Unit:
    """`unit` as a person's own: neither it nor its children have a GENMHASH."""
    children = unit.children and list(map(without_marks, unit.children))
    head, body = (_MARK_LINE.sub("", text) for text in (unit.head, unit.body))
    return replace(unit, head=head, body=body, children=children, mark="")


def marked_like(yours: Unit, new: Unit) -> Unit:
    """Your version of a member, under the GENMHASH of the new one."""
    if yours.mark == new.mark or yours.kind is not new.kind:
        return yours
    yours = replace(without_marks(yours), mark=new.mark)
    if line := _MARK_LINE.search(new.head):
        yours.head = line[0] + yours.head
    elif line := _MARK_LINE.search(new.body):
        yours.body = line[0] + yours.body
    return yours
