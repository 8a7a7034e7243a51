"""The languages that an SDK can be generated in."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Protocol

from ..core.diagnostics import Diagnostic, InputError

if TYPE_CHECKING:
    from ..core.output import File
    from ..name.dialect import Dialect
    from ..surface.analysis import Analysis
    from ..write import Editor
    from .compatibility import Compatibility

LANGUAGES = ("python", "csharp", "typescript")
"""Each is a folder whose `target` module has a `TARGET`."""
DEFAULT_LANGUAGE = LANGUAGES[0]


class Target(Protocol):
    @property
    def dialect(self) -> Dialect: ...

    def editor(self) -> Editor:
        """What reads this language's files, to keep hand edits."""

    def compatibility(self, analysis: Analysis) -> Compatibility:
        """What `diff` must know about this language."""

    def package_for(self, title: str) -> str:
        """A package name for an API with this title."""

    def objection_to(self, package: str) -> str:
        """Why `package` cannot be a package's name; empty if it can."""

    def render(self, analysis: Analysis, package: str) -> dict[str, File]:
        """The SDK's files, by POSIX path in the output folder."""


def target_for(language: str) -> Target:
    if language not in LANGUAGES:
        fix = f"Choose one of: {', '.join(LANGUAGES)}."
        raise InputError(
            Diagnostic("language", f"unknown language `{language}`", fix=fix)
        )
    target: Target = import_module(f".{language}.target", __package__).TARGET
    return target
