"""What a run would do to the output folder."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from ..core.diagnostics import Diagnostic, Position, printable

OnConflict: TypeAlias = Literal["keep", "overwrite"] | None


class Place(NamedTuple):
    """A hand edit: a unit and what holds it, or with neither, the file itself."""

    path: str
    owner: str = ""
    member: str = ""

    def __str__(self) -> str:
        name = ".".join(filter(None, (self.owner, self.member)))
        return f"{self.path}: {name}" if name else self.path


@dataclass(frozen=True, slots=True)
class Conflict:
    path: str
    member: str
    """The unit, such as `Class.name`, or nothing when the conflict is over the file."""
    cause: str
    yours: str
    generated: str
    line: int = 1
    other: str = "generated"
    """What `generated` is called when it is shown."""
    fix: str = ""
    """How to end it, when it is given as a warning."""

    def __str__(self) -> str:
        subject = self.member or "this file"
        head = f"{self.path}:{self.line}:1: conflict: {subject} {self.cause}"
        if self.member:
            body = [*_shown("yours", self.yours), *_shown(self.other, self.generated)]
        else:
            changed = _diff(self.yours, self.generated, "yours", "generated")
            body = [f"  {line}" for line in changed]
        return "\n".join(printable(line.expandtabs(4)) for line in [head, *body])

    def as_warning(self, folder: Path) -> Diagnostic:
        message = f"{self.member or 'this file'} {self.cause}"
        file, at = str(folder / self.path), Position(self.line, 1)
        return Diagnostic("hand-edit", message, None, self.fix, "warning", file, at)


def _shown(label: str, text: str) -> list[str]:
    if not text:
        return [f"  {label}: nothing"]
    return [f"  {label}:", *text.rstrip("\n").split("\n")]


def _diff(old: str, new: str, old_name: str, new_name: str) -> Iterator[str]:
    from difflib import unified_diff

    def lines(text: str) -> list[str]:
        *whole, rest = text.split("\n")
        return [*whole, f"{rest} (no newline at the end)"] if rest else whole

    return unified_diff(lines(old), lines(new), old_name, new_name, lineterm="")


@dataclass(slots=True)
class Changes:
    texts: dict[str, tuple[str | None, str | None]] = field(default_factory=dict)
    """Path -> its text before and after; None where there is no file."""
    kept: list[Place] = field(default_factory=list)
    """The hand edits that stay."""
    conflicts: list[Conflict] = field(default_factory=list)
    """Those that stop the run."""
    settled: list[Conflict] = field(default_factory=list)
    """Those that `on_conflict` decided."""
    warnings: list[Conflict] = field(default_factory=list)
    """Hand edits that stay, but lack a change of the spec or may not work."""

    @property
    def written(self) -> list[str]:
        return sorted(path for path, (_, new) in self.texts.items() if new is not None)

    @property
    def removed(self) -> list[str]:
        return sorted(path for path, (_, new) in self.texts.items() if new is None)

    def __bool__(self) -> bool:
        return bool(self.texts or self.conflicts)

    def diff(self) -> str:
        """A unified diff from the folder as it is to the folder as it would be."""
        lines: list[str] = []
        for path, (old, new) in sorted(self.texts.items()):
            before = "/dev/null" if old is None else f"a/{path}"
            after = "/dev/null" if new is None else f"b/{path}"
            changed = list(_diff(old or "", new or "", before, after))
            lines += changed or [f"--- {before}", f"+++ {after}"]
        return "".join(f"{line}\n" for line in lines)
