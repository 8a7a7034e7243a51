"""Reading a Python file into the parts, members and imports that a merge works with."""

from __future__ import annotations

import ast
import re
import warnings
from collections.abc import Iterable
from dataclasses import replace

from ...write.document import Document, Import, Member, Part, Unreadable
from .flat import Function, docstring, exact, flat, hash_of
from .outline import GUARD, class_line, doc_line, import_code, squeezed, unique_key
from .source import Source, first_line

_MARK = re.compile(r"#\s*GENMHASH:(\S*)").fullmatch
_IMPORTS = (ast.Import, ast.ImportFrom)


def read_module(text: str, *, has_members: bool) -> Document:
    """Without `has_members`, a class is one part, methods and all."""
    text = text.replace("\r", "\n")
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text)
        return _Reader(text, has_members).read(tree)
    except SyntaxError as error:
        raise Unreadable(f"line {error.lineno or 1}: {error.msg}") from None
    except ValueError:
        raise Unreadable("it is not UTF-8 text") from None
    except RecursionError:
        raise Unreadable("its code is nested too deeply") from None


class _Reader:
    def __init__(self, text: str, has_members: bool) -> None:
        self._source = Source(text)
        self._has_members = has_members
        self._document = Document(text)
        self._members: list[Member] = []
        self._is_late = False
        self._unclaimed = dict(self._source.comments)

    def read(self, tree: ast.Module) -> Document:
        previous = None
        for node, lines in zip(tree.body, self._source.spans(tree.body), strict=True):
            doc = docstring(node)
            if isinstance(node, _IMPORTS):
                self._import(node, lines, "")
            elif doc is not None and isinstance(previous, ast.Assign | ast.AnnAssign):
                self._document_last_part(doc, lines)
            elif not (_is_guard(node) and self._guarded(node)):
                self._part(node, lines)
                self._is_late = self._is_late or doc is None
            previous = node
        if comments := self._claim(list(self._unclaimed)):
            self._document.parts.append(Part("", "\n".join(map(squeezed, comments))))
        self._document.members = _keyed(self._members)
        return self._document

    def _claim(self, lines: Iterable[int]) -> list[str]:
        """The comments on these lines that nothing else has taken."""
        return [self._unclaimed.pop(n) for n in lines if n in self._unclaimed]

    def _import(
        self, node: ast.Import | ast.ImportFrom, lines: range, condition: str
    ) -> None:
        comments = tuple(self._claim(lines))
        module = ""
        if isinstance(node, ast.ImportFrom):
            module = "." * node.level + (node.module or "")
        for alias in node.names:
            code = import_code(module, ast.unparse(alias))
            is_nameless = module == "__future__" or alias.name == "*"
            name = "" if is_nameless else alias.asname or alias.name
            found = Import(name, code, condition, comments, self._is_late, lines)
            self._document.imports.append(found)

    def _guarded(self, node: ast.stmt) -> bool:
        """Take the imports out of `if TYPE_CHECKING:`; say whether that was all."""
        assert isinstance(node, ast.If)
        for inner, lines in zip(node.body, self._source.spans(node.body), strict=True):
            if isinstance(inner, _IMPORTS):
                self._import(inner, lines, GUARD)
        # A linter leaves `pass` behind when it takes out the last import.
        node.body = [s for s in node.body if not isinstance(s, (*_IMPORTS, ast.Pass))]
        return not node.body and not node.orelse

    def _part(self, node: ast.stmt, lines: range) -> None:
        needs: set[str] = set()
        name = _defined_name(node)
        if isinstance(node, ast.ClassDef) and self._has_members:
            code = self._class(node, needs)
        else:
            code = [self._statement(node, needs)]
        code += map(squeezed, self._claim(lines))
        text = self._source.text(lines)
        self._document.parts.append(Part(name, "\n".join(code), needs, lines, text))

    def _document_last_part(self, doc: str, lines: range) -> None:
        part = self._document.parts.pop()
        code, *comments = part.code.split("\n")
        comments += map(squeezed, self._claim(lines))
        code = "\n".join([code, doc_line(doc), *comments])
        lines = range(part.lines.start, lines.stop)
        text = self._source.text(lines)
        self._document.parts.append(replace(part, code=code, lines=lines, text=text))

    def _statement(self, node: ast.stmt, needs: set[str]) -> str:
        if (doc := docstring(node)) is not None:
            return doc_line(doc)
        if self._has_members and isinstance(node, ast.Assign | ast.AnnAssign):
            return flat(node, needs)
        return exact(node, needs)

    def _class(self, node: ast.ClassDef, needs: set[str]) -> list[str]:
        bases = [*node.bases, *node.keywords, *getattr(node, "type_params", ())]
        code = [f"@{flat(decorator, needs)}" for decorator in node.decorator_list]
        code.append(class_line(node.name, (flat(base, needs) for base in bases)))
        inside: set[str] = set()
        for inner, lines in zip(node.body, self._source.spans(node.body), strict=True):
            if isinstance(inner, Function):
                self._members.append(self._member(node.name, inner, lines))
            elif not isinstance(inner, ast.Pass):
                code.append(self._statement(inner, inside))
        needs |= inside
        return code

    def _member(self, owner: str, node: Function, lines: range) -> Member:
        start = first_line(node)
        mark, above = "", list(range(lines.start, start))
        for line in reversed(above):
            if found := _MARK(self._unclaimed.get(line, "")):
                mark = found[1]
                self._claim([line])
                above.remove(line)
                break

        first = node.body[0]
        doc = docstring(first)
        body = node.body if doc is None else node.body[1:]
        # A docstring that shares its line with code cannot be exchanged for another.
        doc_start = doc_stop = first_line(first)
        if doc is not None and not self._shares_a_line(first, body):
            doc_stop = first.end_lineno or first.lineno
        cuts = range(start, doc_start), range(doc_start, doc_stop)
        indent = self._source.indent(start)
        comments, head, doc_text, rest = (
            self._source.text(cut, indent)
            for cut in (above, *cuts, range(doc_stop, lines.stop))
        )
        needs: set[str] = set()
        return Member(
            owner=owner,
            name=node.name,
            mark=mark,
            hash=hash_of(node, body, needs),
            doc=squeezed(doc or ""),
            has_comments=bool(self._claim(lines)),
            needs=needs,
            lines=lines,
            text=(comments, head, doc_text, rest),
        )

    def _shares_a_line(self, doc: ast.stmt, body: list[ast.stmt]) -> bool:
        last = doc.end_lineno or doc.lineno
        return (
            len(self._source.indent(doc.lineno - 1)) != doc.col_offset
            or last - 1 in self._source.comments
            or bool(body and body[0].lineno == last)
        )


def _is_guard(node: ast.stmt) -> bool:
    test = node.test if isinstance(node, ast.If) else None
    return isinstance(test, ast.Name) and test.id == GUARD


def _defined_name(node: ast.stmt) -> str:
    if isinstance(node, Function | ast.ClassDef):
        return node.name
    if isinstance(node, ast.Assign | ast.AnnAssign):
        target = node.targets[0] if isinstance(node, ast.Assign) else node.target
        return target.id if isinstance(target, ast.Name) else ""
    return ""


def _keyed(members: list[Member]) -> dict[str, Member]:
    """Generated members choose first, so that an added overload takes no key of theirs."""
    taken: set[str] = set()
    keyed = [
        (unique_key(f"{member.owner}.{member.name}", taken), member)
        for member in sorted(members, key=lambda member: not member.mark)
    ]
    return dict(sorted(keyed, key=lambda pair: pair[1].lines.start))
