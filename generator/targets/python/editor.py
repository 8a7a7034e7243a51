"""How the writer reads a Python SDK's files, and puts hand edits back into them."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import replace

from ...write.document import Document, Import, Member, Part, Patch
from .brackets import STEP
from .layout import statement
from .outline import GUARD
from .source import lines_of

_EXAMPLE = re.compile(r"^```python\n.*?^```$", re.MULTILINE | re.DOTALL)
_CODE = re.compile(r"^([ \t]+)[^\s#]", re.MULTILINE)
_LAYOUT = re.compile(r"""[\s,()'"]""")


def without_layout(code: str) -> str:
    """An example's code without all that a formatter may change."""
    return _LAYOUT.sub("", code)


class PythonEditor:
    def read(self, path: str, text: str) -> Document | None:
        if path.endswith(".py"):
            from .syntax import read_module

            is_copied = "/_runtime/" in path or "/testing/" in path
            document = read_module(text, has_members=not is_copied)
            if path.startswith("tests/test_"):
                # Compared as text, so that generating them takes no parsing.
                document.parts = [
                    replace(part, code=without_layout(part.text)) if part.name else part
                    for part in document.parts
                ]
            return document
        if path.endswith(".md") and "```python" in text:
            # ruff formats the examples in Markdown too.
            code = _EXAMPLE.sub(lambda found: without_layout(found[0]), text)
            return Document(text, [Part("", code)])
        return None

    def show(self, member: Member) -> str:
        above, head, doc, body = member.text
        if doc and (indented := _CODE.search(body)):
            # The docstring may be a new one, and the body indented to a person's taste.
            doc = indented[1] + doc.lstrip()
        mark = f"{STEP}# GENMHASH:{member.mark}\n" if member.mark else ""
        return above + mark + head + doc + body

    def patch(self, generated: Document, patch: Patch) -> str:
        if patch == Patch():
            return generated.text
        draft = _Draft(generated)
        for key, member in patch.replaced.items():
            draft.replace(generated.members[key], self.show(member) if member else "")
        for anchor, member in patch.added:
            draft.add_method(anchor, member.owner, self.show(member))
        draft.add_imports(patch.imports)
        for after, part in patch.parts:
            draft.add_part(after, part.text)
        return draft.text()


class _Draft:
    """A generated file under change. Its lines keep their numbers throughout."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._lines = lines_of(document.text)
        self._before: defaultdict[int, str] = defaultdict(str)
        self._ending = ""

    def text(self) -> str:
        lines = enumerate([*self._lines, self._ending])
        return "".join(self._before.get(number, "") + line for number, line in lines)

    def replace(self, member: Member, text: str) -> None:
        start = member.lines.start
        for line in member.lines:
            self._lines[line] = ""
        self._lines[start] = text
        if not text and self._lines[start - 1] == "\n":
            self._lines[start - 1] = ""

    def add_method(self, anchor: Member | None, owner: str, text: str) -> None:
        first = next(
            (m for m in self._document.members.values() if m.owner == owner), None
        )
        if anchor:
            self._before[anchor.lines.stop] += "\n" + text
        elif first:
            self._before[first.lines.start] += text + "\n"
        else:
            part = next(part for part in self._document.parts if part.name == owner)
            self._before[part.lines.stop] += "\n" + text

    def add_part(self, after: Part | None, text: str) -> None:
        line = after.lines.stop if after else self._end_of_imports("", GUARD)
        # black wants two blank lines around a definition, and allows them elsewhere.
        blank = self._lines[line : line + 2].count("\n")
        is_last = line == len(self._lines)
        is_block = re.search(r"^(?:class|def|async def) ", text, re.MULTILINE)
        above = "\n\n" if after or is_block else "\n"
        below = "\n" * (2 - blank) if is_block and not is_last else ""
        self._before[line] += above + text + below

    def add_imports(self, imports: list[Import]) -> None:
        known = self._document.imports
        plain = self._end_of_imports("")
        guarded = ""
        for found in imports:
            if found.condition:
                guarded += _spelt(found, len(STEP))
            elif found.code.startswith("from __future__"):
                self._before[known[0].lines.start if known else plain] += _spelt(found)
            elif found.is_late:
                self._ending = (self._ending or "\n\n") + _spelt(found)
            else:
                self._before[plain] += _spelt(found)
        if guarded and any(found.condition and not found.is_late for found in known):
            self._before[self._end_of_imports(GUARD)] += guarded
        elif guarded:
            self._before[plain] += f"\nif {GUARD}:\n{guarded}"

    def _end_of_imports(self, *conditions: str) -> int:
        ends = [
            found.lines.stop
            for found in self._document.imports
            if found.condition in conditions and not found.is_late
        ]
        docs = [p.lines.stop for p in self._document.parts[:1] if p.code[:1] == '"']
        return max(ends + docs, default=0)


def _spelt(found: Import, indent: int = 0) -> str:
    *above, last = found.comments or [""]
    lines = [" " * indent + comment for comment in above]
    if last:
        # Left on one line, a `noqa` or `type: ignore` goes on applying.
        return "\n".join([*lines, f"{' ' * indent}{found.code}  {last}\n"])
    is_star = found.code.endswith("*") or found.code.startswith("import ")
    code = " " * indent + found.code if is_star else statement(found.code, indent)
    return code + "\n"
