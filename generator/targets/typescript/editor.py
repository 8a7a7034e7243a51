"""How the writer reads a TypeScript SDK's files."""

from __future__ import annotations

from collections.abc import Iterator

from ...write.units import Unit, Use
from .splitting import split_file


class TypeScriptEditor:
    suffixes = (".ts",)

    def split(self, path: str, text: str) -> Unit:
        return split_file(text)

    def parse(self, path: str, text: str) -> Unit:
        from .syntax import parse_file

        return parse_file(path, text)

    def uses(self, unit: Unit) -> Iterator[Use]:
        from .syntax import uses_in

        return uses_in(unit)
