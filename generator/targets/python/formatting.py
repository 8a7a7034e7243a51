"""Turns what a template renders into a finished module.

Templates write one statement on a line, and leave out imports. This step adds the
imports, the blank lines and each method's GENMHASH, and breaks long lines as black would.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ...core.hashes import member_hash
from . import layout
from .brackets import STEP, WIDTH
from .imports import Imports, hidden_by, unhidden

MARK = f"{STEP}# GENMHASH:"

_STRING = (
    r'''"""(?:[^"\\]++|\\(?s:.)|"(?!""))*+"""'''
    r"""|'''(?s:.*?)'''|"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'"""
)
_LINES = re.compile(rf"""^[ \t]*+(?:[^\n"'#]++|{_STRING}|#.*+|.)++""", re.M).findall
"""Each line that is not blank. One with a docstring runs to the docstring's end."""
_DECLARED = re.compile(r"\s*(?:(class|def|async def) (\w+)|(\w+)(?=:| = ))").match
_PARAMETERS = re.compile(r" (\w+): ").findall
_UNBREAKABLE = re.compile(r"""^\s*(?:#|\"\"\")|  # type: ignore[^"']*$""").search


class Module(NamedTuple):
    text: str
    exports: list[str]
    """The public names that it defines."""


@dataclass(slots=True)
class _Block:
    """A statement of a module or a class, with the lines that belong to it."""

    above: list[str]
    """Comments and decorators."""
    line: str
    below: list[str]
    """Its body, or the docstring that follows an assignment."""
    keyword: str = ""
    """`class`, `def` or `async def`."""
    name: str = ""
    start: int = 0
    """Where in `line` its name ends."""


def format_module(path: str, code: str, *, lay_out: bool = True) -> Module:
    """`path` is inside the package. Without `lay_out`, no line is broken or marked."""
    imports, formatter = Imports(path), _Formatter(lay_out)
    blocks, comments = [], []
    for block in _blocks(_LINES(code), 0):
        if imports.take(block.line, block.below):
            comments += block.above
        else:
            blocks.append(block)
    doc = blocks.pop(0) if blocks and blocks[0].line.startswith('"""') else None
    body: list[str] = []
    after_definition = False
    for block in blocks:
        body += ["", ""] if block.keyword or after_definition else [""]
        is_class = block.keyword == "class"
        body += formatter.class_(block) if is_class else formatter.plain(block)
        after_definition = bool(block.keyword)
    defined = [block.name for block in blocks if block.name]
    head = [*doc.above, doc.line, ""] if doc else []
    text = "\n".join(
        [*head, *comments, imports.text(formatter.code, defined), *body, ""]
    )
    return Module(text, [name for name in defined if not name.startswith("_")])


def _blocks(lines: list[str], indent: int) -> Iterator[_Block]:
    """Groups lines into the statements that stand at this indentation."""
    block: _Block | None = None
    above: list[str] = []
    for line in lines:
        code = line.lstrip()
        is_deeper = len(line) - len(code) > indent
        if code.startswith(("#", "@")) and not (block and is_deeper):
            above.append(line)
        elif block and (is_deeper or code.startswith(('"""', ")", "]", "}"))):
            block.below += [*above, line]
            above = []
        else:
            if block:
                yield block
            block, above = _Block(above, line, []), []
            if found := _DECLARED(line):
                block.keyword, block.name = found[1] or "", found[2] or found[3]
                block.start = found.end()
    if block:
        yield block
    if above:
        yield _Block(above[:-1], above[-1], [])


class _Formatter:
    def __init__(self, lay_out: bool) -> None:
        self._lay_out = lay_out
        self.code: set[str] = set()
        """All code that may read a name which has to be imported."""

    def plain(self, block: _Block) -> list[str]:
        lines = [*block.above, *block.below]
        self.code.update(line for line in lines if _is_code(line))
        self.code.add(block.line[block.start :])
        return [*block.above, self._broken(block.line), *block.below]

    def class_(self, block: _Block) -> list[str]:
        bases = block.line[block.start :]
        self.code.update([bases.replace('"', ""), *filter(_is_code, block.above)])
        head = block.line
        if self._lay_out and bases.startswith("("):
            head = layout.class_head(block.name, [bases[1:-2]])
        members = list(_blocks(block.below, len(STEP)))
        hidden = hidden_by(member.name for member in members)
        lines, spaced = [*block.above, head], False
        for member in members:
            if member.keyword.endswith("def"):
                lines += ["", *self._method(member, hidden)]
                spaced = True
            elif not _is_code(member.line):
                lines += [*member.above, member.line, *member.below]
                spaced = True
            else:
                lines += [""] * (spaced or bool(member.below))
                lines += self.plain(_with_annotation_unhidden(member, hidden))
                spaced = bool(member.below)
        return lines

    def _method(self, block: _Block, hidden: frozenset[str]) -> list[str]:
        name, rest = block.line[: block.start], block.line[block.start :]
        comments = [line for line in block.above if not _is_code(line)]
        decorators = [unhidden(line, hidden) for line in block.above if _is_code(line)]
        colon = ":" if rest.endswith(":") else ""
        rest = unhidden(rest.removesuffix(":"), hidden)
        body = block.below
        if by_parameters := hidden_by(_PARAMETERS(rest), builtins=False):
            body = [unhidden(b, by_parameters) if _is_code(b) else b for b in body]
        statements = [line.lstrip() for line in body if _is_code(line)]
        self.code.update([rest, *decorators, *statements])
        if not self._lay_out:
            return [*comments, *decorators, name + rest + colon, *body]
        head = "\n".join([line.lstrip() for line in (*decorators, name + rest)])
        mark = member_hash(head, "" if statements == ["..."] else "\n".join(statements))
        return [
            *comments,
            MARK + mark,
            *map(self._broken, decorators),
            layout.signature(name.lstrip() + rest, len(STEP)),
            *map(self._broken, body),
        ]

    def _broken(self, line: str) -> str:
        fits = len(line) <= WIDTH and line.isascii()
        if fits or not self._lay_out or _UNBREAKABLE(line):
            return line
        statement = line.lstrip()
        return layout.statement(statement, len(line) - len(statement))


def _is_code(line: str) -> bool:
    return not line.lstrip().startswith(('"""', "#"))


def _with_annotation_unhidden(block: _Block, hidden: frozenset[str]) -> _Block:
    name, rest = block.line[: block.start], block.line[block.start :]
    if hidden and rest.startswith(":"):
        block.line = name + unhidden(rest, hidden)
    return block
