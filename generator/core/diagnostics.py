"""Problems, and where in the user's files they are."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

_COMMAND = re.compile(r"(?im)##(?=(?:vso)?\[)|(?:^|(?<=\r))[^\S\r\n]*:(?=:)")


class Position(NamedTuple):
    """A place in a text file, counted from 1."""

    line: int
    column: int


class Source(Protocol):
    """A file that can say where a JSON pointer lands in its text."""

    @property
    def name(self) -> str:
        """The path or URL, as the user would write it."""

    def position(self, pointer: str) -> Position:
        """Where `pointer`, or else its nearest existing ancestor, is written."""

    def written_at(self, pointer: str) -> Origin:
        """Where the node was written, which is in an overlay if one added it."""


class Origin(NamedTuple):
    """A node of a file. Its line is looked up only when a message needs it."""

    source: Source
    pointer: str = ""

    def child(self, *keys: str | int) -> Origin:
        pointer = self.pointer
        for key in keys:
            pointer += "/" + str(key).replace("~", "~0").replace("/", "~1")
        return Origin(self.source, pointer)


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """One problem: a stable code, its cause, its place and how to fix it."""

    code: str
    message: str
    origin: Origin | None = None
    fix: str = ""
    severity: Literal["error", "warning"] = "error"
    file: str = ""
    """With `position`, the place of a problem in a file that could not be parsed."""
    position: Position | None = None

    def place(self) -> tuple[str, Position | None]:
        if self.origin is None:
            return self.file, self.position
        source, pointer = self.origin.source.written_at(self.origin.pointer)
        return source.name, self.position or source.position(pointer)

    def __str__(self) -> str:
        file, position = self.place()
        where = f"{file}:{position.line}:{position.column}" if position else file
        lines = [
            f"{where or 'fluentgen'}: {self.severity}: {self.message} [{self.code}]"
        ]
        if self.origin and self.origin.pointer:
            lines.append(f"  at #{self.origin.pointer}")
        if self.fix:
            lines.append(f"  {self.fix}")
        return "\n".join(map(printable, lines))


def printable(text: str) -> str:
    """`text` as one harmless line of a terminal or a log."""
    if not text.isprintable():
        text = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
    return without_commands(text)


def without_commands(text: str) -> str:
    """`text` with a space inside anything that a CI runner would obey in a log.

    That is `::name::` at the start of a line, and `##[name]` or `##vso[name]` anywhere.
    """
    return _COMMAND.sub(r"\g<0> ", text)


def json_without_commands(text: str) -> str:
    """The same for JSON text, whose data stays what it is."""
    return re.sub(r"#(?=#(?:vso)?\[)", r"\\u0023", text, flags=re.IGNORECASE)


class InputError(Exception):
    """Bad input or usage. The command line prints it and exits with 2."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


@dataclass(slots=True)
class Report:
    """Collects the problems of a run, so that they are all shown together."""

    _found: dict[Diagnostic, None] = field(default_factory=dict)

    def warn(
        self, code: str, message: str, origin: Origin | None = None, fix: str = ""
    ) -> None:
        self._found[Diagnostic(code, message, origin, fix, "warning")] = None

    def error(
        self, code: str, message: str, origin: Origin | None = None, fix: str = ""
    ) -> None:
        self._found[Diagnostic(code, message, origin, fix)] = None

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        self._found.update(dict.fromkeys(diagnostics))

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return list(self._found)

    @property
    def warnings(self) -> list[Diagnostic]:
        return [found for found in self._found if found.severity == "warning"]

    def stop_on_errors(self, *, strict: bool = False) -> None:
        """Raise `InputError` for the errors so far; if `strict`, for warnings too."""
        fatal = [found for found in self._found if strict or found.severity == "error"]
        if fatal:
            raise InputError(*fatal)
