"""The form in which a version 1 lock took its digests of a Python file."""

from __future__ import annotations

import ast

from ...write.migration import without_layout
from .flat import Function, doc_line, docstring, exact, flat, squeezed
from .source import Source
from .syntax import syntax_tree

_IMPORTS = (ast.Import, ast.ImportFrom)
_ASSIGNMENTS = (ast.Assign, ast.AnnAssign)


def doc_of(doc: str) -> str:
    return squeezed(docstring(ast.parse(doc.strip()).body[0]) or "") if doc else ""


def parts_of(path: str, text: str) -> list[str]:
    """Each statement at the top of the file, followed by its comments."""
    source, nodes = Source(text), syntax_tree(text).body
    is_copied = "/_runtime/" in path or "/testing/" in path
    parts: list[list[str]] = []
    at, previous = 0, None
    for node in nodes:
        stop = source.end_of(node, 0, len(source.lines))
        found = [source.comments[n] for n in range(at, stop) if n in source.comments]
        comments, doc = list(map(squeezed, found)), docstring(node)
        if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
            node.body = [
                n for n in node.body if not isinstance(n, (*_IMPORTS, ast.Pass))
            ]
        if isinstance(node, _IMPORTS) or (
            isinstance(node, ast.If) and not (node.body or node.orelse)
        ):
            pass
        elif path.startswith("tests/test_") and isinstance(node, Function):
            parts.append([without_layout("".join(source.lines[at:stop]))])
        elif doc is not None and isinstance(previous, _ASSIGNMENTS):
            parts[-1][1:] = [doc_line(doc), *parts[-1][1:], *comments]
        elif isinstance(node, ast.ClassDef) and not is_copied:
            parts.append([*_class(node), *comments])
        else:
            parts.append([_statement(node, is_copied), *comments])
        at, previous = stop, node
    if last := [comment for line, comment in source.comments.items() if line >= at]:
        parts.append(list(map(squeezed, last)))
    return ["\n".join(part) for part in parts]


def _class(node: ast.ClassDef) -> list[str]:
    bases = ", ".join(flat(base, set()) for base in [*node.bases, *node.keywords])
    inside = (n for n in node.body if not isinstance(n, Function | ast.Pass))
    return [
        *(f"@{flat(decorator, set())}" for decorator in node.decorator_list),
        f"class {node.name}({bases})",
        *(_statement(each, is_copied=False) for each in inside),
    ]


def _statement(node: ast.stmt, is_copied: bool) -> str:
    is_flat = not is_copied and isinstance(node, _ASSIGNMENTS)
    return flat(node, set()) if is_flat else exact(node, set())
