"""The TypeScript target: an analysed spec -> the files of an SDK."""

from __future__ import annotations

import re

from ...core.output import File
from ...core.words import words
from ...surface.analysis import Analysis
from ...write import Editor
from ..compatibility import Compatibility
from .dialect import TypeScriptDialect

_PACKAGE = re.compile(r"(@[a-z0-9][a-z0-9._-]*/)?[a-z0-9][a-z0-9._-]*")


class TypeScriptTarget:
    dialect = TypeScriptDialect()

    def editor(self) -> Editor:
        from .editor import TypeScriptEditor

        return TypeScriptEditor()

    def compatibility(self, analysis: Analysis) -> Compatibility:
        from .compatibility import TypeScriptCompatibility

        return TypeScriptCompatibility(analysis)

    def package_for(self, title: str) -> str:
        name = re.sub(r"[^a-z0-9-]", "", "-".join(words(title)))[:60].strip("-")
        return name or "api"

    def objection_to(self, package: str) -> str:
        if len(package) > 214 or not _PACKAGE.fullmatch(package):
            return (
                "an npm package's name is lower-case letters, digits, `-`, `.` and `_`, "
                "perhaps after `@scope/`"
            )
        return ""

    def render(self, analysis: Analysis, package: str) -> dict[str, File]:
        from .render import Renderer

        return Renderer(analysis, package).files()


TARGET = TypeScriptTarget()
