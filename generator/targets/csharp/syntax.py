"""Reads any C# file into units, with what the merge needs to know about each."""

from __future__ import annotations

import re
from dataclasses import replace

from ...write.formats import first_words
from ...write.units import Code, Import, Kind, Unit, Unreadable
from .hashing import MARK, hash_of
from .splitting import is_container, name_of
from .syntax_declarations import Declaration, declarations
from .syntax_tokens import STEP, Tokens, remarks_in, squeezed
from .uses import overload_of, parameters_of, types_of

_MARKED = re.compile(r"///?\s*GENMHASH:(\S*)\s*").fullmatch
_PIECES = re.compile(r"//.*+|/\*(?s:.*?)\*/|#.*+|\n").findall
_CLOSES = re.compile(r"#\s*(?:endif|endregion|pragma\s+warning\s+restore)").match


def parse_file(text: str) -> Unit:
    tokens = Tokens(text.replace("\r", "\n"))
    return Unit("", children=_Reader(tokens).block(0, tokens.words.index(""), ""))


class _Reader:
    def __init__(self, tokens: Tokens) -> None:
        self._tokens = tokens

    def block(self, start: int, stop: int, indent: str) -> list[Unit]:
        """The units from word `start` up to word `stop`, moved to `indent`."""
        tokens = self._tokens
        units: list[Unit] = []
        for found in declarations(tokens, start):
            if indent and found.kind in ("using", "namespace"):
                raise tokens.error(found.start, f"unexpected `{found.kind}`")
            comments, unit = self._above(found.start, indent)
            units += comments
            if found.kind == "namespace" and found.body in tokens.closer:
                if found.stop != stop:
                    raise Unreadable("it has more than one namespace")
                units += self._namespace(found, unit)
            else:
                units.append(self._declaration(found, unit, indent))
        comments, rest = self._above(stop, indent)
        if left := rest.doc + rest.body:
            comments.append(Unit(first_words(left), Kind.COMMENT, left, gap=rest.gap))
        return units + comments

    def _above(self, at: int, indent: str) -> tuple[list[Unit], Unit]:
        """The comments before a word, and a unit with its documentation and mark."""
        comments: list[Unit] = []
        unit = Unit("")
        # The first line end is that of the declaration above.
        newlines = -1 if at else 0
        pieces = _PIECES(self._tokens.parted(at)[1])
        marks = [piece for piece in pieces if _MARKED(piece)]
        for piece in pieces:
            if piece == "\n":
                newlines += 1
                continue
            gap, newlines = "\n" * newlines, -1
            line = f"{'' if piece[0] == '#' else indent}{piece.rstrip()}\n"
            mark = _MARKED(piece) if piece in marks[-1:] else None
            is_doc = not mark and piece.startswith("///") and piece[3:4] != "/"
            is_inside = bool(unit.doc or unit.body)
            if mark or is_doc or is_inside:
                unit.gap = unit.gap if is_inside else gap
                unit.mark = mark[1] if mark else unit.mark
                unit.doc += line if is_doc else ""
                unit.body += "" if is_doc else line
            elif comments and not gap and comments[-1].kind is Kind.COMMENT:
                comments[-1].head += line
            else:
                # What closes a directive belongs with the code above it, not below.
                kind = Kind.OTHER if _CLOSES(piece) else Kind.COMMENT
                comments.append(Unit("", kind, line, gap=gap))
        if not (unit.doc or unit.body):
            unit.gap = "\n" * newlines
        for comment in comments:
            comment.name = first_words(comment.head)
        return comments, unit

    def _namespace(self, found: Declaration, unit: Unit) -> list[Unit]:
        """With braces or without, a namespace reads the same."""
        tokens = self._tokens
        unit.name = f"namespace {found.name}"
        unit.body += f"{unit.name};{self._beside(found.body + 1)}\n"
        unit.code = Code(unit.name, squeezed(remarks_in(unit.body)))
        inside = self.block(found.body + 1, tokens.closer[found.body], "")
        for first in inside[:1]:
            first.gap = "\n"
        return [unit, *inside]

    def _beside(self, at: int) -> str:
        """The comments on the line of the word before this one."""
        return self._tokens.parted(at)[0]

    def _declaration(self, found: Declaration, unit: Unit, indent: str) -> Unit:
        tokens = self._tokens
        first = found.start
        while tokens.words[first] == "[" and tokens.closer[first] + 1 < found.body:
            first = tokens.closer[first] + 1
        head = " ".join(tokens.text(first, found.body + 1, "").split())
        unit.name, unit.kind = name_of(head), self._kind(found)
        remarks = [each for each in remarks_in(unit.body) if not _MARKED(each)]

        stop = found.stop
        if found.body in tokens.closer and found.kind == "type" and is_container(head):
            stop, closer = found.body + 1, tokens.closer[found.body]
            unit.children = self.block(stop, closer, indent + STEP)
            unit.tail = f"{indent}}}{self._beside(found.stop)}\n"
            remarks += remarks_in(unit.tail)
        unit.body += f"{tokens.text(found.start, stop, indent)}{self._beside(stop)}\n"
        inside = tokens.remarks(found.start, stop)
        if any(remark.startswith(MARK) for remark in inside):
            raise tokens.error(found.start, f"`{found.name}` runs into the next member")
        remarks += inside + remarks_in(self._beside(stop))

        own = found._replace(stop=stop)
        words = tokens.words[found.start : stop]
        unit.code = Code(
            unit.name if found.kind == "namespace" else hash_of(tokens, own),
            squeezed(remarks),
            frozenset(words),
            overload=overload_of(tokens, found),
            types=types_of(tokens, found),
            parameters=parameters_of(tokens, found),
        )
        if found.kind == "using":
            statement = re.sub(r" ?([.:<]) | (?=[>,;])", r"\1", " ".join(words))
            # Only a compiler knows which names come from a namespace.
            using = Import(found.name if "=" in words else "", f"{statement}\n")
            unit.code = replace(unit.code, names=frozenset(), imports=(using,))
        return unit

    def _kind(self, found: Declaration) -> Kind:
        if found.kind == "field":
            head = self._tokens.words[found.start : found.body]
            return Kind.FIELD if "public" in head else Kind.DEFINITION
        return _KINDS[found.kind]


_KINDS = {
    "using": Kind.IMPORT,
    "namespace": Kind.OTHER,
    "type": Kind.CLASS,
    "method": Kind.METHOD,
    "other": Kind.PROPERTY,
}
