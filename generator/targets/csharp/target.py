"""The C# target: an analysed spec -> the files of an SDK."""

from __future__ import annotations

import re

from ...core.output import File
from ...core.words import pascal
from ...surface.analysis import Analysis
from ...write import Editor
from ..compatibility import Compatibility
from .dialect import DEVICE, IN_FLUENT_LAYER, KEYWORDS, CSharpDialect

# A namespace hides a type of the same name, and the runtime uses these.
_NEEDED = IN_FLUENT_LAYER | set(
    "Action Activator Array Attribute Convert Encoding Enum Enumerable Exception File Func "
    "Guid HttpClient Lazy Match Math Nullable Path Random Regex Stack Stopwatch Stream "
    "Timeout Type Uri".split()
)


class CSharpTarget:
    dialect = CSharpDialect()

    def editor(self) -> Editor:
        from .editor import CSharpEditor

        return CSharpEditor()

    def compatibility(self, analysis: Analysis) -> Compatibility:
        from .compatibility import CSharpCompatibility

        return CSharpCompatibility(analysis)

    def package_for(self, title: str) -> str:
        name = re.sub(r"[^A-Za-z0-9]", "", pascal(title))[:90]
        return name if not self.objection_to(name) else f"Api{name}"

    def objection_to(self, package: str) -> str:
        parts = package.split(".")
        if len(package) > 100 or not all(
            re.fullmatch(r"[A-Za-z][A-Za-z0-9_]*", part) for part in parts
        ):
            return (
                "a C# namespace is names joined by dots, each a letter and then letters, "
                "digits and underscores"
            )
        if taken := KEYWORDS.intersection(parts):
            return f"`{min(taken)}` is a C# keyword"
        # Only at the top does a namespace `Client` hide the class from its users.
        inner = {"Client"} - {parts[0]}
        if taken := _NEEDED.intersection(parts) - inner:
            return f"the SDK needs a type or namespace called `{min(taken)}`"
        if package.lower() in ("bin", "obj") or DEVICE.fullmatch(parts[0]):
            return "the build, or Windows, keeps that folder name for itself"
        return ""

    def render(self, analysis: Analysis, package: str) -> dict[str, File]:
        from .render import Renderer

        return Renderer(analysis, package).files()


TARGET = CSharpTarget()
