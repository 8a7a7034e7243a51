"""The form in which a version 1 lock took its digests of a C# file."""

from __future__ import annotations

from collections.abc import Iterator

from .syntax_declarations import Declaration, declarations
from .syntax_tokens import Tokens, code_of, remarks_in, squeezed


def parts_of(path: str, text: str) -> list[str]:
    """The namespace, each type without its methods, each field, and loose comments."""
    tokens = Tokens(text)
    reader = _Reader(tokens, is_copied="Runtime" in path.split("/")[-2:-1])
    parts, loose = [], []
    for found in declarations(tokens, 0):
        if found.kind == "namespace":
            parts.append(f"namespace {found.name}")
        elif found.kind != "using":
            parts += reader.parts(found, "")
        if found.kind == "namespace" or (found.kind == "using" and not found.start):
            loose += reader.around(found)[0]
    loose += remarks_in(tokens.parted(tokens.words.index(""))[1])
    return parts + ([squeezed(loose)] if loose else [])


class _Reader:
    def __init__(self, tokens: Tokens, is_copied: bool) -> None:
        self._tokens, self._is_copied = tokens, is_copied

    def around(self, found: Declaration) -> tuple[list[str], list[str]]:
        """The comments above a declaration, and those after it on its last line."""
        parted = self._tokens.parted
        return remarks_in(parted(found.start)[1]), remarks_in(parted(found.stop)[0])

    def parts(self, found: Declaration, outer: str) -> Iterator[str]:
        tokens = self._tokens
        if found.kind != "type" or "enum" in tokens.words[found.start : found.body]:
            yield self._whole(found)
            return
        name = f"{outer}.{found.name}" if outer else found.name
        above, after = self.around(found)
        code = [code_of(tokens.words[found.start : found.body]), squeezed(above)]
        remarks = tokens.remarks(found.start, found.body + 1) + after
        if found.body in tokens.closer:
            for inner in declarations(tokens, found.body + 1):
                has_body = inner.kind == "method" and tokens.words[inner.body] != ";"
                if inner.kind == "type":
                    yield from self.parts(inner, name)
                elif inner.kind == "field" and not self._is_copied:
                    yield f"{name}: {self._whole(inner)}"
                elif self._is_copied or not has_body:
                    code.append(self._whole(inner))
            remarks += remarks_in(tokens.parted(found.body + 1)[0])
            remarks += remarks_in(tokens.parted(tokens.closer[found.body])[1])
        yield "\n".join([*code, squeezed(remarks)])

    def _whole(self, found: Declaration) -> str:
        above, after = self.around(found)
        inside = self._tokens.remarks(found.start, found.stop)
        code = code_of(self._tokens.words[found.start : found.stop])
        return f"{code} //{squeezed(above + inside + after)}"
