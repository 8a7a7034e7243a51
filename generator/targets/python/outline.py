"""A module's outline, taken from its structure so that nothing has to be parsed.

`syntax.py` reads the same facts back from a file, and the two must agree.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache

from ...write.outline import summarize
from .code import Assignment, Class, Module

GUARD = "TYPE_CHECKING"
_INVISIBLE = bytes([*range(33), 127])


def outline_of(module: Module) -> str:
    """`File.outline` for a module whose imports are complete."""
    parts = [doc_line(module.doc), *map(_part, module.items)]
    imports = [":from __future__ import annotations"]
    imports += [f":{import_code(*found)}" for found in module.imports]
    imports += [f"{GUARD}:{import_code(*found)}" for found in module.type_imports]
    if module.type_imports:
        imports.append(f":from typing import {GUARD}")
    return str(summarize(parts, imports, _members(module)))


def import_code(module: str, name: str) -> str:
    return (
        f"from {module} import {name}"
        if module and name
        else f"import {module or name}"
    )


@cache
def squeezed(prose: str) -> str:
    """A docstring or comment without its layout."""
    if prose.isascii():
        return prose.encode().translate(None, _INVISIBLE).decode()
    text = "".join(prose.split())
    # What cannot be printed becomes a space in a docstring.
    return text if text.isprintable() else "".join(filter(str.isprintable, text))


def doc_line(doc: str) -> str:
    return f'"{squeezed(doc)}'


def class_line(name: str, bases: Iterable[str]) -> str:
    return f"class {name}({', '.join(bases)})"


def unique_key(key: str, taken: set[str]) -> str:
    """`key`, numbered if it is taken, as by overloads or a property's setter."""
    free, count = key, 1
    while free in taken:
        count += 1
        free = f"{key}#{count}"
    taken.add(free)
    return free


def _part(item: Class | Assignment) -> str:
    if isinstance(item, Assignment):
        lines, assignments = [], [item]
    else:
        lines = [class_line(item.name, item.bases), doc_line(item.doc)]
        assignments = item.attributes
    comments = []
    for assignment in assignments:
        lines.append(assignment.code)
        if assignment.doc:
            lines.append(doc_line(assignment.doc))
        if assignment.comment:
            comments.append("#" + squeezed(assignment.comment.lstrip("#")))
    return "\n".join(lines + comments)


def _members(module: Module) -> Iterator[tuple[str, str, str]]:
    taken: set[str] = set()
    for item in module.items:
        if isinstance(item, Class):
            for method in item.methods:
                key = unique_key(f"{item.name}.{method.name}", taken)
                yield key, method.hash, squeezed(method.doc)
