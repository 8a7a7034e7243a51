"""How the writer reads a C# SDK's files."""

from __future__ import annotations

from collections.abc import Iterator

from ...write.units import Unit, Use
from .splitting import split_file


class CSharpEditor:
    suffixes = (".cs",)

    def split(self, path: str, text: str) -> Unit:
        return split_file(text)

    def parse(self, path: str, text: str) -> Unit:
        from .syntax import parse_file

        return parse_file(text)

    def uses(self, unit: Unit) -> Iterator[Use]:
        from .uses import uses_in

        return uses_in(unit)

    def version_1_parts(self, path: str, text: str) -> list[str]:
        from .version1 import parts_of

        return parts_of(path, text)

    def version_1_doc(self, doc: str) -> str:
        from .syntax_tokens import remarks_in, squeezed

        return squeezed(remarks_in(doc))
