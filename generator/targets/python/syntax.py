"""Reads any Python file into units, with what the merge needs to know about each."""

from __future__ import annotations

import ast
import re
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...write.formats import first_words
from ...write.records import layout_free_digest
from ...write.units import Code, Kind, Unit, Unreadable
from .brackets import STEP
from .flat import Function, docstring, exact, hash_of, squeezed
from .source import Source, first_line
from .splitting import GUARD, name_of, split_items
from .uses import imports_in, parameters_of, types_of

_MARK = re.compile(r"#\s*GENMHASH:(\S*)").fullmatch
_IMPORTS = (ast.Import, ast.ImportFrom)
_ASSIGNMENTS = (ast.Assign, ast.AnnAssign)
_PROPERTY = re.compile(r"property|\.setter|\.deleter|computed_field").search


def syntax_tree(text: str) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text)
    except SyntaxError as error:
        raise Unreadable(f"line {error.lineno or 1}: {error.msg}") from None
    except ValueError:
        raise Unreadable("it is not UTF-8 text") from None
    except (RecursionError, MemoryError):
        raise Unreadable("its code is nested too deeply") from None


def parse_module(path: str, text: str) -> Unit:
    text = text.replace("\r", "\n")
    tree, source = syntax_tree(text), Source(text)
    try:
        units = _Reader(path, source).block(tree.body, range(len(source.lines)), "")
    except RecursionError:
        raise Unreadable("its code is nested too deeply") from None
    return Unit("", children=units)


class _Reader:
    """Lines are counted from 0."""

    def __init__(self, path: str, source: Source) -> None:
        self._path, self._source = path, source

    def block(self, nodes: list[ast.stmt], lines: range, indent: str) -> list[Unit]:
        """The units in `lines`, moved to `indent`."""
        source = self._source
        units: list[Unit] = []
        at = lines.start
        for group in _statements(nodes):
            start = self._mark_line(first_line(group[0]), at)
            stop = source.end_of(group[-1], group[0].col_offset, lines.stop)
            comments, gap = self._comments(range(at, start), indent)
            unit = self._unit(group, range(start, stop), indent)
            unit.gap, at = gap, stop
            units += [*comments, unit]
        return units + self._comments(range(at, lines.stop), indent)[0]

    def _mark_line(self, start: int, floor: int) -> int:
        """Where a statement begins, counting the GENMHASH comment above it."""
        for line in range(start - 1, floor - 1, -1):
            if _MARK(self._source.comments.get(line, "")):
                return line
            if line not in self._source.comments:
                break
        return start

    def _comments(self, lines: range, indent: str) -> tuple[list[Unit], str]:
        """The comments between two statements, and the blank lines after the last."""
        units: list[Unit] = []
        gap = ""
        for line in lines:
            comment = self._source.comments.get(line)
            if comment is None:
                gap += "\n"
            elif units and not gap:
                units[-1].head += f"{indent}{comment}\n"
            else:
                units.append(Unit("", Kind.COMMENT, f"{indent}{comment}\n", gap=gap))
                gap = ""
        for unit in units:
            unit.name = first_words(unit.head)
        return units, gap

    def _unit(self, group: list[ast.stmt], lines: range, indent: str) -> Unit:
        source, node = self._source, group[0]
        mark = _MARK(source.comments.get(lines.start, ""))
        unit = Unit(name_of(source.lines[node.lineno - 1]), _kind(group, indent))
        unit.mark = mark[1] if mark else ""
        inner: list[ast.stmt] = getattr(node, "body", [])
        has_block = bool(inner) and source.starts_its_line(inner[0])
        is_definition = has_block and isinstance(node, Function | ast.ClassDef)

        # The head runs up to the docstring or the block, and the body from there on.
        doc = None
        if is_definition and docstring(inner[0]) is not None:
            doc = inner[0]
        elif isinstance(node, _ASSIGNMENTS) and docstring(group[-1]) is not None:
            doc = group[-1]
        if doc and not source.stands_alone(doc):
            doc = None
        cut = first_line(doc) if doc else lines.stop
        if has_block and not doc:
            cut = source.end_of_head(inner[0])
        rest = range((doc.end_lineno or 0) if doc else cut, lines.stop)

        own = source.indent(first_line(node))
        below = source.indent(first_line(inner[0])) if has_block else own
        step, deeper = below[len(own) :] or own, indent + STEP * has_block
        unit.head = source.moved(range(lines.start, cut), own, indent, step)
        unit.doc = source.moved(range(cut, rest.start), below, deeper, step)
        commented = [*range(lines.start + bool(mark), cut), *rest]

        is_guard = unit.name == GUARD and not getattr(node, "orelse", True)
        if has_block and not indent and (is_guard or isinstance(node, ast.ClassDef)):
            unit.children = self.block(inner[bool(doc) :], rest, STEP)
            commented = commented[: len(commented) - len(rest)]
            inner.clear()
            if is_guard:
                unit.kind = Kind.IMPORT_BLOCK
                # A linter leaves `pass` behind when it takes out the last import.
                unit.children = [u for u in unit.children if u.name != "pass"]
        else:
            unit.body = source.moved(rest, below, deeper, step)

        comments = (source.comments.get(line, "") for line in commented)
        code = [each for each in group if each is not doc]
        unit.code = self._code(unit, code, doc, indent, squeezed("".join(comments)))
        if unit.kind is Kind.PROSE:
            unit.code = Code(squeezed(docstring(node) or ""), unit.code.comments)
        if not indent:
            split_items(unit)
        if unit.separator:
            unit.code = replace(unit.code, hash=layout_free_digest(unit.own_code))
        return unit

    def _code(
        self,
        unit: Unit,
        nodes: list[ast.stmt],
        doc: ast.stmt | None,
        indent: str,
        comments: str,
    ) -> Code:
        node, names = nodes[0], set[str]()
        importing = nodes if "import" in unit.own_code else []
        code = Code(
            "",
            comments,
            names,
            tuple(imports_in(importing, self._path, indent)),
            types=types_of(node),
            parameters=parameters_of(node),
        )
        if isinstance(node, Function | ast.ClassDef):
            node.body = [each for each in node.body if each is not doc]
        if isinstance(node, Function):
            body = node.body
            if body and not doc and docstring(body[0]) is not None:
                code = replace(code, comments=comments + exact(body[0], set()))
                body = body[1:]
            # This uses the tree up, so it comes last.
            return replace(code, hash=hash_of(node, body, names))
        return replace(code, hash=exact(nodes, names))


def _statements(nodes: Sequence[ast.stmt]) -> Iterator[list[ast.stmt]]:
    """Each with those that share its line, and with the docstring of an assignment."""
    group: list[ast.stmt] = []
    for node in nodes:
        last = group[-1] if group else None
        is_doc = isinstance(last, _ASSIGNMENTS) and docstring(node) is not None
        if last and not is_doc and node.lineno != last.end_lineno:
            yield group
            group = []
        group.append(node)
    if group:
        yield group


def _kind(group: list[ast.stmt], indent: str) -> Kind:
    node = group[0]
    if all(isinstance(each, _IMPORTS) for each in group):
        return Kind.IMPORT
    if isinstance(node, ast.ClassDef):
        return Kind.CLASS
    if docstring(node) is not None:
        return Kind.PROSE
    if not isinstance(node, (Function, *_ASSIGNMENTS)):
        return Kind.OTHER
    if not indent:
        return Kind.DEFINITION
    if not isinstance(node, Function):
        return Kind.FIELD
    decorators = " ".join(map(ast.unparse, node.decorator_list))
    return Kind.PROPERTY if _PROPERTY(decorators) else Kind.METHOD
