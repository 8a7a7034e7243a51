"""What `generate` and `check` give back."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from ..core.diagnostics import Diagnostic
from . import Changes


@dataclass(frozen=True, slots=True)
class Result:
    """What a run did, or, from `check`, what it would do."""

    output: Path
    package: str
    changes: Changes
    resources: int
    operations: int
    typos_fixed: int
    warnings: tuple[Diagnostic, ...]

    @property
    def changed(self) -> list[str]:
        """The files that are written or removed, by POSIX path in `output`."""
        return sorted({*self.changes.written, *self.changes.removed})

    @property
    def up_to_date(self) -> bool:
        """Whether the SDK already was what the spec gives, hand edits apart."""
        return not (self.changed or self.changes.conflicts)
