"""Code from a syntax tree, in forms that are free of layout."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable

from ...core.hashes import member_hash
from .code import literal

Function = ast.FunctionDef | ast.AsyncFunctionDef

_WORD = re.compile(r"[^\W\d]\w*")
_NOT_CODE = frozenset({"ctx", "kind", "type_comment"})


def squeezed(prose: str) -> str:
    """A docstring or comment without its layout, or anything else that is invisible."""
    return "".join(filter(str.isprintable, "".join(prose.split())))


def doc_line(doc: str) -> str:
    return f'"{squeezed(doc)}'


def docstring(node: ast.AST) -> str | None:
    """The text of a statement that is only a string."""
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return node.value.value if isinstance(node.value.value, str) else None
    return None


class _Flattener(ast.NodeTransformer):
    """Respells literals as `code.literal` does, and notes the names that are used."""

    def __init__(self, needs: set[str]) -> None:
        self._needs = needs

    def visit_Name(self, node: ast.Name) -> ast.AST:
        self._needs.add(node.id)
        return node

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        if isinstance(node.value, str):
            # Quoted annotations and `__all__` use names too.
            self._needs.update(_WORD.findall(node.value))
        elif not isinstance(node.value, float):
            return node
        return ast.Name(literal(node.value))

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        return ast.Name(exact(node, self._needs))


def flat(node: ast.AST, needs: set[str]) -> str:
    """`node` as `code.py` spells it. This uses the node up."""
    return ast.unparse(_Flattener(needs).visit(node))


def exact(node: object, needs: set[str]) -> str:
    """Any code, spelt alike by every version of Python, as `ast.dump` is not."""
    if isinstance(node, list):
        return f"[{','.join([exact(item, needs) for item in node])}]"
    if not isinstance(node, ast.AST):
        return ascii(node)
    if isinstance(node, ast.Name):
        needs.add(node.id)
        return node.id
    if isinstance(node, ast.Constant):
        if isinstance(node.value, str):
            needs.update(_WORD.findall(node.value))
        return ascii(node.value)
    if (doc := docstring(node)) is not None:
        return doc_line(doc)
    fields = [
        f"{name}={exact(value, needs)}"
        for name in node._fields
        if name not in _NOT_CODE and (value := getattr(node, name, None))
    ]
    return f"{type(node).__name__}({','.join(fields)})"


def hash_of(node: Function, body: Iterable[ast.stmt], needs: set[str]) -> str:
    """The method's GENMHASH, as `formatting.py` gives it for a template's output."""
    head = "".join(f"@{flat(decorator, needs)}\n" for decorator in node.decorator_list)
    keyword = "async def" if isinstance(node, ast.AsyncFunctionDef) else "def"
    generic = "".join(f"[{flat(p, needs)}]" for p in getattr(node, "type_params", ()))
    returns = flat(node.returns, needs) if node.returns else ""
    parameters = ", ".join(_parameters(node.args, needs))
    signature = f"{keyword} {node.name}{generic}({parameters}) -> {returns}"
    code = "\n".join(flat(statement, needs) for statement in body)
    return member_hash(head + signature, "" if code == "..." else code)


def _parameters(node: ast.arguments, needs: set[str]) -> list[str]:
    def spelt(parameter: ast.arg, default: ast.expr | None = None) -> str:
        text = flat(parameter, needs)
        equals = " = " if parameter.annotation else "="
        return text + equals + flat(default, needs) if default else text

    positional = [*node.posonlyargs, *node.args]
    defaults = [None] * (len(positional) - len(node.defaults)) + node.defaults
    found = list(map(spelt, positional, defaults))
    if node.posonlyargs:
        found.insert(len(node.posonlyargs), "/")
    if node.vararg or node.kwonlyargs:
        found.append("*" + (spelt(node.vararg) if node.vararg else ""))
    found += map(spelt, node.kwonlyargs, node.kw_defaults)
    return [*found, f"**{spelt(node.kwarg)}"] if node.kwarg else found
