"""A source file as the merge sees it, and the little that it asks of a language."""

from __future__ import annotations

from collections.abc import Set
from dataclasses import dataclass, field
from typing import Protocol


class Unreadable(Exception):
    """The text is not valid in its language. The message says where."""


@dataclass(frozen=True, slots=True)
class Member:
    """A method, whether generated or added by hand."""

    owner: str
    name: str
    mark: str
    """The hash in the GENMHASH comment above it, if there is one."""
    hash: str
    """The hash of its code as it stands."""
    doc: str
    """Its documentation, free of layout."""
    has_comments: bool
    needs: Set[str]
    """The names that it uses."""
    lines: range
    """Where it is, comments included, counted from 0."""
    text: tuple[str, str, str, str]
    """What comes above the mark; then its head, its documentation and its body."""

    @property
    def is_edited(self) -> bool:
        return self.has_comments or self.hash != self.mark


@dataclass(frozen=True, slots=True)
class Part:
    """A definition at the top of a file, apart from any members in it."""

    name: str
    """What it defines, if anything."""
    code: str
    """Its code, documentation and comments, free of layout."""
    needs: Set[str] = frozenset()
    lines: range = range(0)
    text: str = ""


@dataclass(frozen=True, slots=True)
class Import:
    """One imported name."""

    name: str
    code: str
    """A statement that imports this name alone."""
    condition: str = ""
    """The name that it is conditional on, if any."""
    comments: tuple[str, ...] = ()
    is_late: bool = False
    """It comes after other code, perhaps to break a cycle."""
    lines: range = range(0)

    @property
    def key(self) -> str:
        return f"{self.condition}:{self.code}"


@dataclass(slots=True)
class Document:
    text: str
    parts: list[Part] = field(default_factory=list)
    members: dict[str, Member] = field(default_factory=dict)
    """By `Class.name`, in order; a repeated name is followed by `#2`, `#3`..."""
    imports: list[Import] = field(default_factory=list)


@dataclass(slots=True)
class Patch:
    """What a person wrote, to be put into a newly generated document."""

    replaced: dict[str, Member | None] = field(default_factory=dict)
    """None takes a member out."""
    added: list[tuple[Member | None, Member]] = field(default_factory=list)
    """Each with the generated member that it follows, or None to lead its class."""
    parts: list[tuple[Part | None, Part]] = field(default_factory=list)
    """Each with the generated part that it follows, or None to follow the imports."""
    imports: list[Import] = field(default_factory=list)


class Editor(Protocol):
    """Reads and changes the source files of one target language."""

    def read(self, path: str, text: str) -> Document | None:
        """None for a kind of file that is only ever compared byte for byte.

        Raises `Unreadable`.
        """

    def show(self, member: Member) -> str:
        """The member's text, with its mark."""

    def patch(self, generated: Document, patch: Patch) -> str:
        """The text of `generated` with `patch` put in."""
