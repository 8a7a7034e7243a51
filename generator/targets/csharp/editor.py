"""How the writer reads a C# SDK's files, and puts hand edits back into them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from ...write.document import Document, Import, Member, Part, Patch
from .syntax import MARK, Field, read_file


class CSharpEditor:
    def read(self, path: str, text: str) -> Document | None:
        if not path.endswith(".cs"):
            return None
        return read_file(text, has_members="Runtime" not in path.split("/")[-2:-1])

    def show(self, member: Member) -> str:
        above, _, doc, code = member.text
        indent = code[: len(code) - len(code.lstrip())]
        mark = f"{indent}{MARK}:{member.mark}\n" if member.mark else ""
        return above + doc + mark + code

    def patch(self, generated: Document, patch: Patch) -> str:
        if patch == Patch():
            return generated.text
        draft = _Draft(generated)
        for key, member in patch.replaced.items():
            draft.replace(generated.members[key], self.show(member) if member else "")
        for anchor, member in patch.added:
            draft.add_method(anchor, member.owner, self.show(member))
        draft.add_usings(patch.imports)
        carried = {part.name for _, part in patch.parts}
        for after, part in patch.parts:
            if not isinstance(part, Field):
                draft.add_type(after, part.text)
            elif part.owner not in carried:
                draft.add_field(after, part)
        return draft.text()


class _Draft:
    """A generated file under change. Its lines keep their numbers throughout."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._lines = [f"{n}\n" for n in document.text.removesuffix("\n").split("\n")]
        self._before: defaultdict[int, str] = defaultdict(str)
        self._opened: set[str] = set()

    def text(self) -> str:
        lines = enumerate([*self._lines, ""])
        return "".join(self._before.get(number, "") + line for number, line in lines)

    def replace(self, member: Member, text: str) -> None:
        start, stop = member.lines.start, member.lines.stop
        self._lines[start:stop] = [text] + [""] * (stop - start - 1)
        blanks = [line for line in (start - 1, stop) if self._lines[line] == "\n"]
        if blanks and not text:
            self._lines[blanks[0]] = ""

    def add_method(self, anchor: Member | None, owner: str, text: str) -> None:
        if anchor:
            self._before[anchor.lines.stop] += "\n" + text
        else:
            self._lead(owner, text, self._document.members.values())

    def add_field(self, after: Part | None, field: Field) -> None:
        fields = [part for part in self._document.parts if isinstance(part, Field)]
        if isinstance(after, Field) and after.owner == field.owner:
            self._before[after.lines.stop] += "\n" + field.text
        elif any(part.name == field.owner for part in self._document.parts):
            members = self._document.members.values()
            self._lead(field.owner, field.text, [*fields, *members])

    def _lead(self, owner: str, text: str, others: Iterable[Member | Field]) -> None:
        if first := next((each for each in others if each.owner == owner), None):
            self._before[first.lines.start] += text + "\n"
        else:
            self._append(owner, text)

    def _append(self, owner: str, text: str) -> None:
        """Put a method at the end of a type, which may have been written on one line."""
        part = next(part for part in self._document.parts if part.name == owner)
        last = part.lines.stop - 1
        line = self._lines[last].rstrip()
        if line.strip() == "}":
            self._before[last] += "\n" + text
            return
        indent = line[: len(line) - len(line.lstrip())]
        if owner not in self._opened:
            self._opened.add(owner)
            opened = f"{line[:-1]}\n{indent}{{" if line[-1] == ";" else line[:-1]
            self._before[last] += opened.rstrip()
            self._lines[last] = f"{indent}}}\n"
        self._before[last] += "\n" + text

    def add_type(self, after: Part | None, text: str) -> None:
        parts = self._document.parts
        # Only a type at the top of the file is ever carried over.
        ends = [
            part.lines.stop
            for part in parts
            if part.lines and "." not in part.name and not isinstance(part, Field)
        ]
        line = min(end for end in ends if not after or end >= after.lines.stop)
        self._before[line] += "\n" + text

    def add_usings(self, usings: list[Import]) -> None:
        known = self._document.imports
        text = "".join(map(_spelt, usings))
        if known:
            self._before[known[-1].lines.stop] += text
        elif text:
            first = min(part.lines.start for part in self._document.parts if part.lines)
            # The file's heading leads its namespace, and has to stay at the top.
            while self._lines[first].startswith(("// ", "#", "\n")):
                first += 1
            self._before[first] += text + "\n"


def _spelt(using: Import) -> str:
    *above, last = using.comments or [""]
    return "".join(f"{line}\n" for line in [*above, f"{using.code} {last}".rstrip()])
