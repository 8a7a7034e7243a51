"""What a Python statement imports, uses and declares, to find edits that no longer work."""

from __future__ import annotations

import ast
import re
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from ...write.units import Import, Parameter, Unit, Use
from .flat import Function

Dotted = tuple[str, ...]
_QUOTED_TYPE = re.compile(r"\b[a-z_]+\.[A-Z]\w*").findall


def imports_in(nodes: Iterable[ast.stmt], path: str, indent: str) -> Iterator[Import]:
    for node in (inner for each in nodes for inner in ast.walk(each)):
        if not isinstance(node, ast.Import | ast.ImportFrom):
            continue
        for alias in node.names:
            statement = f"import {ast.unparse(alias)}\n"
            name = alias.asname or alias.name
            if isinstance(node, ast.Import):
                targets = _files(alias.name.split("."), "")
                yield Import(name, indent + statement, targets)
                continue
            module = "." * node.level + (node.module or "")
            start = path.split("/")[: -node.level] if node.level else []
            parts = [*start, *filter(None, module.split("."))]
            word = alias.name.strip("*")
            targets = _files(parts, word) + _files([*parts, word], "")
            name = name if word and module != "__future__" else ""
            yield Import(name, f"{indent}from {module} {statement}", targets)


def _files(module: list[str], word: str) -> tuple[tuple[str, str], ...]:
    path = "/".join(module)
    return (f"{path}.py", word), (f"{path}/__init__.py", word)


def uses_in(unit: Unit) -> Iterator[Use]:
    code = unit.own_code
    if unit.children is not None and not unit.separator:
        code += " pass"
    # What is no statement by itself, such as an item of a list, uses nothing.
    with suppress(SyntaxError), warnings.catch_warnings(action="ignore"):
        tree = ast.parse(f"if 1:\n{code}" if code.startswith(" ") else code)
        return _Uses({}).of(tree, on_import=True)
    return iter(())


class _Uses:
    def __init__(self, variables: Mapping[str, Dotted]) -> None:
        self._variables = variables
        """What a function's parameters and locals stand for, where that is plain."""

    def of(self, node: ast.AST, on_import: bool) -> Iterator[Use]:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            is_type = " " not in node.value.replace(" | ", "").replace(", ", "")
            for name in _QUOTED_TYPE(node.value) if is_type else ():
                yield Use(tuple(name.split(".")))
            return
        if isinstance(node, ast.Call | ast.Attribute | ast.Name):
            yield from self._use(node, on_import)
        inner = _Uses(_variables(node)) if isinstance(node, Function) else self
        for field, value in ast.iter_fields(node):
            is_later = field in ("annotation", "returns") or (
                field == "body" and isinstance(node, Function | ast.Lambda)
            )
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from inner.of(child, on_import and not is_later)

    def _use(self, node: ast.expr, on_import: bool) -> Iterator[Use]:
        names = _dotted(node)
        if not names or isinstance(getattr(node, "ctx", None), ast.Store):
            return
        names = (*self._variables.get(names[0], names[:1]), *names[1:])
        if not isinstance(node, ast.Call):
            yield Use(names, on_import=on_import)
            return
        keywords = tuple(each.arg or "" for each in node.keywords)
        is_starred = any(isinstance(each, ast.Starred) for each in node.args)
        if not isinstance(node.func, ast.Attribute) or "" in keywords:
            return
        # `Class.method(self)` has an argument more than `self.method()`.
        if not _dotted(node.func)[-2][:1].isupper():
            yield Use(
                names, None if is_starred else len(node.args), keywords, on_import
            )


def _variables(function: Function) -> dict[str, Dotted]:
    known: dict[str, list[Dotted]] = {}
    for node in ast.walk(function):
        if isinstance(node, ast.arg) and node.arg != "self":
            known.setdefault(node.arg, []).append(_class_in(node.annotation))
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            known.setdefault(node.id, []).append(())
    for node in function.body:
        match node:
            case ast.Assign([ast.Name(name)], value) if known[name] == [()]:
                known[name] = [_dotted(value)]
    return {
        name: found[0] if len(found) == 1 and found[0] else ("", name)
        for name, found in known.items()
    }


def _dotted(node: ast.AST | None) -> Dotted:
    """`a.b().c` as its three names. An unknown start is an empty name."""
    match node:
        case ast.Name(name):
            return (name,)
        case ast.Attribute(value, name):
            return (*(_dotted(value) or ("",)), name)
        case ast.Call(inner) | ast.Await(inner):
            return _dotted(inner)
    return ()


def _class_in(annotation: ast.expr | None) -> Dotted:
    """The one class that an annotation names, perhaps beside `None`."""
    match annotation:
        case ast.BinOp(left, ast.BitOr(), ast.Constant(None)) | ast.Subscript(left):
            return _class_in(left)
        case ast.Name("Self"):
            return ("self",)
    return _dotted(annotation)


def types_of(node: ast.stmt) -> tuple[Dotted, ...]:
    annotations: list[ast.expr | None] = []
    if isinstance(node, ast.ClassDef):
        annotations += node.bases
    elif isinstance(node, Function):
        annotations.append(node.returns)
    elif isinstance(node, ast.AnnAssign):
        annotations.append(node.annotation)
    return tuple(filter(None, map(_class_in, annotations)))


def parameters_of(node: ast.stmt) -> tuple[Parameter, ...] | None:
    """Without `self`. None where a decorator or `**keywords` hides what a call may pass."""
    if not isinstance(node, Function) or node.args.vararg or node.args.kwarg:
        return None
    if any(_dotted(each) != ("deprecated",) for each in node.decorator_list):
        return None
    arguments = node.args
    positional = [*arguments.posonlyargs, *arguments.args]
    required = len(positional) - len(arguments.defaults)
    return (
        *[Parameter(each.arg, n < required) for n, each in enumerate(positional)][1:],
        *(
            Parameter(each.arg, default is None, is_positional=False)
            for each, default in zip(
                arguments.kwonlyargs, arguments.kw_defaults, strict=True
            )
        ),
    )
