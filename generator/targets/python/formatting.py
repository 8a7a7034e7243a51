"""Turns what a template renders into a finished module.

Templates write one statement on a line, and leave out imports. This step adds the
imports, the blank lines and each method's GENMHASH, and breaks long lines as black would.
"""

from __future__ import annotations

import re
from functools import cache, lru_cache
from typing import NamedTuple

from ...core.hashes import member_hash
from . import layout
from .brackets import STEP, WIDTH
from .imports import Imports, hidden_by, unhidden

MARK = f"{STEP}# GENMHASH:"

_LINES = re.compile(r"""^\ *+(?:"{3}(?:[^"]++|"(?!""))*+.*+|.++)""", re.M).findall
"""Each line that is not blank. One with a docstring runs to the docstring's end."""
_END = "\0"
"""Ends each of those lines here, since a line feed may be inside a string."""
_PARAMETERS = re.compile(r" (\w+): ").findall
_IGNORED = re.compile(r"""  # type: ignore[^"']*$""").search
"""black never breaks such a line."""


class Module(NamedTuple):
    text: str
    exports: list[str]
    """The public names that it defines."""


class _Statement(NamedTuple):
    """A statement of a module or a class, with the lines that belong to it."""

    above: str
    """Comments and decorators."""
    start: str
    """Its line up to the end of the name that it declares; empty if it declares none."""
    keyword: str
    """`class`, `def` or `async def`."""
    name: str
    rest: str
    """The rest of its line."""
    below: str
    """Its body, or the docstring that follows an assignment."""

    @property
    def line(self) -> str:
        return self.start + self.rest


class _Formatted(NamedTuple):
    text: str
    code: list[str]
    """All in it that may read a name which has to be imported."""


def format_module(path: str, code: str) -> Module:
    """Finishes what our own templates render. `path` is inside the package."""
    return format_lines(path, _LINES(code), lay_out=True)


def format_lines(path: str, lines: list[str], *, lay_out: bool) -> Module:
    """Without `lay_out`, no line is broken or marked."""
    imports = Imports(path)
    statements, comments = [], []
    for each in _statements(_END.join([*lines, ""]), 0):
        if not each.name and imports.take(each.line, _lines(each.below)):
            comments += _lines(each.above)
        else:
            statements.append(each)
    head = []
    if statements and statements[0].line.startswith('"""'):
        doc = statements.pop(0)
        head = [*_lines(doc.above), doc.line, ""]
    body, pieces = [], set()
    after_definition = False
    for each in statements:
        text, code_in_it = (_class if each.keyword == "class" else _plain)(
            each, lay_out
        )
        body += ["\n" if each.keyword or after_definition else "", text]
        pieces.update(code_in_it)
        after_definition = bool(each.keyword)
    defined = [each.name for each in statements if each.name]
    text = "\n".join([*head, *comments, imports.text(pieces, defined), *body, ""])
    return Module(text, [name for name in defined if not name.startswith("_")])


@cache
def _statement_pattern(indent: int) -> re.Pattern[str]:
    line = r"[^\0]*+\0"
    return re.compile(
        rf"""((?:[ \t]*+[\#@]{line})*)
        (?:([ \t]*+(?:(class|def|async\ def)\ |(?=\w++(?::|\ =\ )))(\w++))|(?!\0))
        ([^\0]*+)\0
        ((?:
            (?:[ \t]{{0,{indent}}}[\#@]{line})*+
            (?:[ \t]{{{indent + 1}}}|[ \t]*+(?:\"\"\"|[)\]}}])){line}
        )*+)""",
        re.VERBOSE,
    )


def _statements(lines: str, indent: int) -> list[_Statement]:
    """The statements that stand at this indentation."""
    return list(map(_Statement._make, _statement_pattern(indent).findall(lines)))


def _lines(lines: str) -> list[str]:
    return lines.split(_END)[:-1]


def _plain(statement: _Statement, lay_out: bool) -> _Formatted:
    above, below = _lines(statement.above), _lines(statement.below)
    line = _broken(statement.line) if lay_out else statement.line
    code = [statement.rest, *filter(_is_code, above + below)]
    return _Formatted("\n".join([*above, line, *below]), code)


def _class(class_: _Statement, lay_out: bool) -> _Formatted:
    bases, lines = class_.rest, _lines(class_.above)
    code = [bases.replace('"', ""), *filter(_is_code, lines)]
    if lay_out and bases.startswith("("):
        lines.append(layout.class_head(class_.name, [bases[1:-2]]))
    else:
        lines.append(class_.line)
    members = _statements(class_.below, len(STEP))
    hidden = hidden_by([member.name for member in members])
    spaced = False
    for member in members:
        if member.name or _is_code(member.rest):
            is_big = bool(member.below) or member.keyword.endswith("def")
            if spaced or is_big:
                lines.append("")
            text, code_in_it = _member(member, hidden, lay_out)
            lines.append(text)
            code += code_in_it
            spaced = is_big
        else:
            lines += [*_lines(member.above), member.rest, *_lines(member.below)]
            spaced = True
    return _Formatted("\n".join(lines), code)


# Most members of a large SDK, such as `id: str`, are in many of its classes.
@lru_cache(maxsize=1 << 14)
def _member(member: _Statement, hidden: frozenset[str], lay_out: bool) -> _Formatted:
    if member.keyword.endswith("def"):
        return _method(member, hidden, lay_out)
    if hidden and member.rest.startswith(":"):
        member = member._replace(rest=unhidden(member.rest, hidden))
    return _plain(member, lay_out)


def _method(method: _Statement, hidden: frozenset[str], lay_out: bool) -> _Formatted:
    above, body = _lines(method.above), _lines(method.below)
    comments = [line for line in above if not _is_code(line)]
    decorators = [unhidden(line, hidden) for line in above if _is_code(line)]
    colon = ":" if method.rest.endswith(":") else ""
    rest = unhidden(method.rest.removesuffix(":"), hidden)
    if by_parameters := hidden_by(_PARAMETERS(rest), builtins=False):
        body = [unhidden(b, by_parameters) if _is_code(b) else b for b in body]
    statements = [line.lstrip() for line in body if _is_code(line)]
    signature = method.start + rest
    if lay_out:
        head = "\n".join([line.lstrip() for line in (*decorators, signature)])
        mark = member_hash(head, "" if statements == ["..."] else "\n".join(statements))
        lines = [
            MARK + mark,
            *map(_broken, decorators),
            layout.signature(signature.lstrip(), len(STEP)),
            *map(_broken, body),
        ]
    else:
        lines = [*decorators, signature + colon, *body]
    return _Formatted("\n".join(comments + lines), [rest, *decorators, *statements])


def _broken(line: str) -> str:
    if (len(line) <= WIDTH and line.isascii()) or not _is_code(line) or _IGNORED(line):
        return line
    statement = line.lstrip()
    return layout.statement(statement, len(line) - len(statement))


def _is_code(line: str) -> bool:
    return not line.lstrip().startswith(('"""', "#"))
