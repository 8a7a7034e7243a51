"""A file as a tree of units, and the `Editor` that reads a language's files into one.

A unit is what merges by itself: a method, a field, an import, a paragraph, a TOML key.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple, Protocol


class Unreadable(Exception):
    """The text is not valid in its format. The message says where."""


class Kind(StrEnum):
    CLASS = auto()
    METHOD = auto()
    FIELD = auto()
    """A field or an enum member."""
    PROPERTY = auto()
    DEFINITION = auto()
    """A constant or function that supports the code around it."""
    IMPORT = auto()
    IMPORT_BLOCK = auto()
    """Holds imports, and is written only when it has some."""
    COMMENT = auto()
    """It stays with the unit below it, unless a blank line parts them."""
    PROSE = auto()
    """Text in which punctuation is never mere layout."""
    JSON = auto()
    """A key with its value."""
    OTHER = auto()


class Import(NamedTuple):
    """One imported name."""

    name: str
    """Empty if it is unknown which names the import brings."""
    statement: str
    """A statement that imports this name alone, with its indentation and line end."""
    targets: tuple[tuple[str, str], ...] = ()
    """For an import from the SDK: the files that could serve it, each with a word that
    the file must then have."""


class Use(NamedTuple):
    """A dotted name that code reads or calls. An object calls itself `self`."""

    names: tuple[str, ...]
    positional: int | None = None
    """For a call, how many arguments have no keyword, if that is plain."""
    keywords: tuple[str, ...] | None = None
    """For a call, its keywords, if they are all spelt out."""
    on_import: bool = False
    """Whether it is evaluated when the file is imported."""


class Parameter(NamedTuple):
    name: str
    is_required: bool
    is_positional: bool = True


@dataclass(frozen=True, slots=True)
class Code:
    """What parsing a unit tells. Only `hash` is needed; the rest finds broken edits."""

    hash: str
    """The code, free of layout and documentation. For a member, its GENMHASH."""
    comments: str = ""
    """The comments inside it, free of layout."""
    names: Set[str] = frozenset()
    """Every name that it mentions."""
    imports: tuple[Import, ...] = ()
    overload: str = ""
    """What tells methods of one name apart, in a language that has overloads."""
    types: tuple[tuple[str, ...], ...] = ()
    """As dotted names: a class's bases, or the one class that a member gives."""
    parameters: tuple[Parameter, ...] | None = None
    """None for what is no method, or takes any arguments."""


@dataclass(slots=True)
class Unit:
    """Its text is `head`, `doc`, `body`, its children and `tail`, in that order."""

    name: str
    """One printable line. It should outlast an edit, and need not be unique."""
    kind: Kind = Kind.OTHER
    head: str = ""
    doc: str = ""
    body: str = ""
    children: list[Unit] | None = None
    tail: str = ""
    gap: str = ""
    """The blank space before it."""
    separator: str = ""
    """What stands between its children, such as a comma."""
    mark: str = ""
    """The value of the GENMHASH comment in its text, if there is one."""
    code: Code | None = None

    @property
    def text(self) -> str:
        inside = (child.gap + child.text for child in self.children or ())
        return (
            self.head + self.doc + self.body + self.separator.join(inside) + self.tail
        )

    @property
    def own_code(self) -> str:
        """Its text without documentation and children."""
        return self.head + self.body + self.tail

    @property
    def imports(self) -> tuple[Import, ...]:
        return self.code.imports if self.code else ()

    @property
    def names(self) -> Set[str]:
        """The names that it mentions, apart from those in its children."""
        return self.code.names if self.code else frozenset()

    @property
    def is_section(self) -> bool:
        """Whether it is a heading with the text under it."""
        return self.kind is Kind.PROSE and self.children is not None

    def walk(self) -> Iterator[Unit]:
        yield self
        for child in self.children or ():
            yield from child.walk()


class Editor(Protocol):
    """Reads a kind of file into a unit whose children are the file's top level."""

    @property
    def suffixes(self) -> tuple[str, ...]: ...

    def parse(self, path: str, text: str) -> Unit:
        """Reads whatever a person wrote, or raises `Unreadable`.

        Units get their `code`, and are indented as generated ones are.
        """

    def split(self, path: str, text: str) -> Unit:
        """Finds the same units in generated text, quickly, and may leave out `code`.

        It runs on every file of every run. On other text it may find other units, but
        it loses no text and raises nothing.
        """

    def uses(self, unit: Unit) -> Iterable[Use]:
        """What a parsed unit's own code uses. With none, fewer broken edits are found."""
