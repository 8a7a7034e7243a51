"""What users can write against an SDK, read from its source and not from its lock."""

import ast
from typing import NamedTuple


class Entry(NamedTuple):
    type: str
    """What a method returns, a field's annotation, or a constant's value."""
    positional: tuple = ()
    keywords: frozenset = frozenset()
    required: frozenset = frozenset()
    deprecated: bool = False


def surface(result):
    """`package.Class.member` -> its entry, inherited members included."""
    root, found = result.output / result.package, {}
    for part in ("_client.py", "inner", "resources", "builders", "models"):
        files = [root / part] if part.endswith(".py") else (root / part).glob("_*.py")
        top = [node for file in files for node in ast.parse(file.read_bytes()).body]
        classes = {node.name: node for node in top if isinstance(node, ast.ClassDef)}
        for name, node in classes.items():
            if not name.startswith(("_", "Async")):
                found[f"{part}.{name}"] = Entry("class")
                for member, entry in _members(node, classes):
                    found[f"{part}.{name}.{member}"] = entry
    return found


def broken(old, new):
    """The members of `old` that are gone or no longer take and give the same."""
    return {
        name: (was, now)
        for name, was in old.items()
        if (now := new.get(name)) is None
        or now._replace(keywords=was.keywords) != was
        or not was.keywords <= now.keywords
    }


def _members(class_, classes):
    for base in class_.bases:
        if parent := classes.get(ast.unparse(base).partition("[")[0]):
            yield from _members(parent, classes)
    for node in class_.body:
        match node:
            case ast.FunctionDef(name) if name == "__call__" or name[0] != "_":
                yield name, _method(node)
            case ast.AnnAssign(ast.Name(name), annotation, value) if name[0] != "_":
                wire = value.args[0].value if isinstance(value, ast.Call) else name
                yield name, Entry(f"{wire}: {ast.unparse(annotation)}")
            case ast.Assign([ast.Name(name)], value) if name[0] != "_":
                yield name, Entry(ast.unparse(value))


def _method(node):
    keywords = dict(zip(node.args.kwonlyargs, node.args.kw_defaults, strict=True))
    return Entry(
        ast.unparse(node.returns).replace("_builtins.", ""),
        tuple(map(ast.unparse, node.args.args)),
        frozenset(map(ast.unparse, keywords)),
        frozenset(each.arg for each, default in keywords.items() if default is None),
        any("deprecated" in ast.unparse(each) for each in node.decorator_list),
    )
