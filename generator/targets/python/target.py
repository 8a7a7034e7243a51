"""The Python target: an analysed spec -> the files of an SDK."""

from __future__ import annotations

import keyword
import re
import sys

from ...core.output import File
from ...core.words import snake
from ...surface.analysis import Analysis
from ...write import Editor
from ..compatibility import Compatibility
from .dialect import PythonDialect
from .editor import PythonEditor

_NEEDED = {"httpx2", "pydantic", "typing_extensions", "anyio", "fluentgen"}
# The SDK's other folders, and those that Windows cannot make.
_FOLDERS = re.compile(r"docs|tests|con|prn|aux|nul|(com|lpt)\d")


class PythonTarget:
    dialect = PythonDialect()

    def editor(self) -> Editor:
        return PythonEditor()

    def compatibility(self, analysis: Analysis) -> Compatibility:
        return Compatibility(analysis)

    def package_for(self, title: str) -> str:
        name = re.sub(r"[^a-z0-9_]", "", snake(title))[:60].strip("_")
        unfit = self.objection_to(name) or _FOLDERS.fullmatch(name)
        return f"api_{name}".rstrip("_") if unfit else name

    def objection_to(self, package: str) -> str:
        if keyword.iskeyword(package):
            return "it is a Python keyword"
        if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,99}", package):
            return "a Python package's name is a letter, then letters, digits and underscores"
        if package in sys.stdlib_module_names or package in _NEEDED:
            return "Python, or a library that the SDK needs, has a module of that name"
        return ""

    def render(self, analysis: Analysis, package: str) -> dict[str, File]:
        from .render import Renderer

        return Renderer(analysis, package).files()


TARGET = PythonTarget()
