"""Reading a C# file into the parts, members and usings that a merge works with."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass

from ...core.hashes import member_hash
from ...write.document import Document, Import, Member, Part
from ...write.overloads import keyed
from .syntax_declarations import Declaration, declarations
from .syntax_tokens import STEP, Tokens, remarks_in, squeezed

MARK = "///GENMHASH"
"""Alone on a line, it stands for the hash of the code below."""

_MARKED = re.compile(rf"///?\s*GENMHASH:(\S*)\s*|{MARK}").fullmatch


@dataclass(frozen=True, slots=True)
class Field(Part):
    """It is a part of its own, so that it can stay for a kept method that uses it."""

    owner: str = ""


def read_file(text: str, *, has_members: bool = True) -> Document:
    """Without `has_members`, a type is one part, methods and all."""
    return _Reader(text, has_members).read()


class _Reader:
    def __init__(self, text: str, has_members: bool) -> None:
        self._tokens = Tokens(text.replace("\r", "\n"))
        self._has_members = has_members
        self._document = Document(text)
        self._members: list[Member] = []
        self._loose: list[str] = []
        """The comments that belong to no definition."""
        self._arities: dict[str, str] = {}
        self._namespaces: set[str] = set()

    def read(self) -> Document:
        self._namespace(0, self._tokens.words.index(""))
        if self._loose:
            self._document.parts.append(Part("", squeezed(self._loose)))
        self._document.members = keyed(self._members)
        return self._document

    def _namespace(self, start: int, stop: int) -> None:
        """With braces or without, a namespace reads the same."""
        tokens = self._tokens
        self._loose += remarks_in(tokens.parted(start)[0])
        for found in declarations(tokens, start):
            if found.kind == "using":
                self._using(found)
            elif found.kind == "namespace":
                part = Part("", f"namespace {found.name}", lines=self._lines(found))
                self._document.parts.append(part)
                self._loose += self._lead(found) + self._tail(found)
                self._loose += tokens.remarks(found.start, found.body + 1)
                if found.body in tokens.closer:
                    self._namespace(found.body + 1, tokens.closer[found.body])
            else:
                self._part(found, "")
        self._loose += remarks_in(tokens.parted(stop)[1])

    def _using(self, found: Declaration) -> None:
        tokens = self._tokens
        words = tokens.words[found.start : found.stop]
        code = re.sub(r" ?([.:<]) | (?=[>,;])", r"\1", " ".join(words))
        lead = self._lead(found)
        if not found.start:
            # The file's heading stays where it is when the usings are sorted.
            self._loose, lead = self._loose + lead, []
        remarks = lead + tokens.remarks(found.start, found.stop) + self._tail(found)
        self._loose += [remark for remark in remarks if remark[0] == "#"]
        comments = tuple(remark.rstrip() for remark in remarks if remark[0] != "#")
        name = found.name
        if "=" not in words:
            # Only a compiler knows what comes from a namespace, so any code may need it.
            name = code
            self._namespaces.add(name)
        using = Import(name, code, comments=comments, lines=self._lines(found))
        self._document.imports.append(using)

    def _part(self, found: Declaration, outer: str) -> None:
        tokens = self._tokens
        name = self._type_name(found, outer) if found.kind == "type" else ""
        lines = self._lines(found)
        needs = set(self._namespaces)
        head = tokens.words[found.start : found.body]
        if name and "enum" not in head:
            code = [tokens.code(found.start, found.body), squeezed(self._lead(found))]
            code += self._type(found, name, needs)
            needs.update(head)
        else:
            code = [self._whole(found, needs)]
        text = _at("", self._lead(found)) + self._text(found, "")
        self._document.parts.append(Part(name, "\n".join(code), needs, lines, text))

    def _type_name(self, found: Declaration, outer: str) -> str:
        """Its name, with its type parameters where the file has a namesake."""
        head = "".join(self._tokens.words[found.start : found.body])
        generic = re.search(rf"{re.escape(found.name)}(<[^>]*>)?", head)
        parameters = (generic and generic[1]) or ""
        name = f"{outer}.{found.name}" if outer else found.name
        is_first = self._arities.setdefault(name, parameters) == parameters
        return name if is_first else name + (parameters or "<>")

    def _type(self, found: Declaration, name: str, needs: set[str]) -> list[str]:
        """The code of all in a type that is neither a member nor a nested type."""
        tokens = self._tokens
        code = []
        remarks = tokens.remarks(found.start, found.body + 1) + self._tail(found)
        if found.body not in tokens.closer:
            return [squeezed(remarks)]
        for inner in declarations(tokens, found.body + 1):
            if inner.kind == "type":
                self._part(inner, name)
            elif self._has_members and (member := self._member(inner, name)):
                self._members.append(member)
            elif self._has_members and inner.kind == "field":
                needs |= self._field(inner, name)
            else:
                code.append(self._whole(inner, needs))
        remarks += remarks_in(tokens.parted(found.body + 1)[0])
        remarks += remarks_in(tokens.parted(tokens.closer[found.body])[1])
        return [*code, squeezed(remarks)]

    def _field(self, found: Declaration, owner: str) -> set[str]:
        """Gives the names that it uses."""
        needs, indent = set(self._namespaces), _indent(owner)
        code = f"{owner}: {self._whole(found, needs)}"
        text = _at(indent, self._lead(found)) + self._text(found, indent)
        field = Field(found.name, code, needs, self._lines(found), text, owner)
        self._document.parts.append(field)
        return needs - {found.name}

    def _whole(self, found: Declaration, needs: set[str]) -> str:
        tokens = self._tokens
        needs.update(tokens.words[found.start : found.stop])
        inside = tokens.remarks(found.start, found.stop)
        remarks = squeezed(self._lead(found) + inside + self._tail(found))
        return f"{tokens.code(found.start, found.stop)} //{remarks}"

    def _member(self, found: Declaration, owner: str) -> Member | None:
        """Whatever has a mark, and any other method that has a body."""
        tokens = self._tokens
        lead = self._lead(found)
        at = next((n for n in reversed(range(len(lead))) if _MARKED(lead[n])), None)
        if at is None and (found.kind != "method" or tokens.words[found.body] == ";"):
            return None
        inside = tokens.remarks(found.start, found.stop)
        if any(remark.startswith(MARK) for remark in inside):
            raise tokens.error(found.start, f"`{found.name}` runs into the next member")

        written = "" if at is None else lead.pop(at)
        doc = [remark for remark in lead if _is_doc(remark)]
        above = [remark for remark in lead if not _is_doc(remark)]
        remarks = above + inside + self._tail(found)
        directives = [remark for remark in remarks if remark[0] == "#"]
        code_hash = member_hash(
            tokens.code(found.start, found.body) + squeezed(directives),
            tokens.code(found.body, found.stop),
        )
        indent = _indent(owner)
        return Member(
            owner=owner,
            name=found.name,
            mark=code_hash if written == MARK else written.partition(":")[2].strip(),
            hash=code_hash,
            doc=squeezed(doc),
            has_comments=len(remarks) > len(directives),
            needs=self._namespaces.union(tokens.words[found.start : found.stop]),
            lines=self._lines(found),
            text=(_at(indent, above), "", _at(indent, doc), self._text(found, indent)),
        )

    def _lead(self, found: Declaration) -> list[str]:
        return remarks_in(self._tokens.parted(found.start)[1])

    def _tail(self, found: Declaration) -> list[str]:
        return remarks_in(self._tokens.parted(found.stop)[0])

    def _text(self, found: Declaration, indent: str) -> str:
        tail = self._tokens.parted(found.stop)[0]
        return f"{self._tokens.text(found.start, found.stop, indent)}{tail}\n"

    def _lines(self, found: Declaration) -> range:
        tokens = self._tokens
        above = tokens.parted(found.start)[1].lstrip().count("\n")
        below = tokens.parted(found.stop)[0].count("\n")
        start = tokens.line(found.start) - above
        return range(start, tokens.line(found.stop - 1) + below + 1)


def _is_doc(remark: str) -> bool:
    return remark.startswith("///") and not remark.startswith("////")


def _indent(owner: str) -> str:
    return STEP * (owner.count(".") + 1)


def _at(indent: str, remarks: Iterable[str]) -> str:
    return "".join(f"{'' if r[0] == '#' else indent}{r.rstrip()}\n" for r in remarks)
