"""Writes a program that uses all of a Python SDK, from nothing but the SDK's source.

It builds what is sent and reads what comes back, with the SDK's own annotations on
its variables. `sdk` is the package, and each `use_*` function takes a client.
"""

import ast
import re

_VALUES = {
    "str": '"a"',
    "int": "1",
    "float": "1.5",
    "bool": "True",
    "None": "None",
    "Any": '"any"',
    "object": '"any"',
    "datetime.date": "datetime.date(2020, 1, 2)",
    "Identified": '"id"',
}
_HEAD = """import datetime
from collections.abc import Mapping, Sequence
from typing import Any, Literal
import httpx2
from sdk import Client, Pager, Poller, builders, models, resources
"""
_CLOSING = ("create", "apply", "attach")


def program_for(files):
    """`files` are texts by path in the package."""
    return _Writer(files).program()


def options(annotation):
    if isinstance(annotation, ast.BinOp):
        return options(annotation.left) + options(annotation.right)
    return [annotation]


def head(annotation):
    return ast.unparse(
        getattr(annotation, "value", annotation)
        if isinstance(annotation, ast.Subscript)
        else annotation
    )


class _Writer:
    def __init__(self, files):
        self.classes, self.aliases, self.uses, self.read = {}, {}, [], {}
        self.variables, self.names = [], []
        for path, text in files.items():
            package = path.partition("/")[0] if "/" in path else ""
            if package in (
                "",
                "models",
                "resources",
                "builders",
                "inner",
            ) and path.endswith(".py"):
                self._index(package, ast.parse(text))

    def _index(self, package, module):
        for node in module.body:
            if isinstance(node, ast.ClassDef):
                node.package = package
                self.classes[f"{package}.{node.name}"] = node
            elif package == "models" and "TypeAliasType(" in ast.unparse(node)[:200]:
                target = next(
                    n
                    for n in ast.walk(node.value.args[1])
                    if isinstance(n, ast.Constant)
                )
                self.aliases[f"models.{node.targets[0].id}"] = ast.parse(
                    target.value, mode="eval"
                ).body

    def find(self, name, near):
        keys = (name, f"{near.package}.{name}", f"inner.{name}", f".{name}")
        return next((self.classes[key] for key in keys if key in self.classes), None)

    def members(self, class_):
        found = {}
        for base in class_.bases:
            if above := self.find(head(base), class_):
                found |= self.members(above)
        for node in class_.body:
            if isinstance(node, ast.FunctionDef):
                found[node.name] = node
            elif isinstance(node, ast.AnnAssign | ast.Assign):
                found[ast.unparse(getattr(node, "target", None) or node.targets[0])] = (
                    node
                )
        return {k: v for k, v in found.items() if k == "__call__" or k[0] != "_"}

    def program(self):
        self.explore("client", self.classes[".Client"], set())
        for key, class_ in self.classes.items():
            if class_.package == "models":
                self.names.append(key)
                self.names += [
                    f"{key}.{name}"
                    for name, node in self.members(class_).items()
                    if isinstance(node, ast.Assign) and "Enum" in head(class_.bases[0])
                ]
        lines = [
            _HEAD,
            "def names() -> list[object]:",
            f"    return [{', '.join(self.names)}]",
        ]
        for number, body in enumerate(self.uses):
            lines += [
                f"def use_{number}(client: Client) -> None:",
                *(f"    {each}" for each in body),
            ]
        for number, (name, body) in enumerate(self.read.items()):
            lines += [
                f"def read_{number}(it: {name}) -> None:",
                *(f"    {each}" for each in body or ["pass"]),
            ]
        return "\n".join(lines) + "\n"

    def use(self, *statements):
        self.uses.append([*self.variables, *statements])
        self.variables = []

    def value(self, annotation, turn, depth=0):
        """Turn 0 gives as little as it can; later ones go through a union's members."""
        choices = [
            o for o in options(annotation) if ast.unparse(o) != "Mapping[str, Any]"
        ]
        choices = choices or options(annotation)
        chosen = choices[max(turn - 1, 0) % len(choices)]
        name = head(chosen)
        if name in ("Sequence", "list", "Mapping", "dict"):
            is_list = name in ("Sequence", "list")
            inside = chosen.slice if is_list else chosen.slice.elts[1]
            item = self.value(inside, turn, depth + 1) if depth < 3 else ""
            code = f"[{item}]" if is_list else f"{{{item and repr('k') + ': ' + item}}}"
            self.variables.append(
                f"v{len(self.variables)}: {ast.unparse(chosen)} = {code}"
            )
            return f"v{len(self.variables) - 1}"
        if name == "Literal":
            return ast.unparse(chosen.slice)
        if name in self.aliases:
            return self.value(self.aliases[name], turn, depth + 1)
        return _VALUES[name] if name in _VALUES else self.model(name, turn, depth)

    def model(self, name, turn, depth):
        class_ = self.classes[name]
        members = self.members(class_)
        if "Enum" in head(class_.bases[0]):
            return f"{name}.{next(iter(members))}"
        if depth > 4:
            return f"{name}.blank()"
        arguments = []
        for field, node in members.items():
            if not isinstance(node, ast.AnnAssign):
                continue
            default = ast.unparse(node.value) if node.value else "Wire("
            needed = default.startswith("Wire(") and "default=" not in default
            if needed or (
                turn
                and depth < 2
                and "always=" not in default
                and not self.is_read_only(node)
            ):
                arguments.append(
                    f"{field}={self.value(node.annotation, turn, depth + 1)}"
                )
        return f"{name}({', '.join(arguments)})"

    def is_read_only(self, field):
        for class_ in self.classes.values():
            if field in class_.body[:-1]:
                return "Read-only." in ast.unparse(
                    class_.body[class_.body.index(field) + 1]
                )
        return False

    def call(self, subject, method, turn):
        given = method.args
        required = len(given.args) - 1 - len(given.defaults)
        arguments = [
            f"{each.arg}=" * (turn == 1) + self.value(each.annotation, turn)
            for position, each in enumerate(given.args[1:])
            if turn or position < required
        ] + [
            f"{each.arg}={self.value(each.annotation, turn)}"
            for each, default in zip(given.kwonlyargs, given.kw_defaults, strict=True)
            if (turn or default is None) and each.arg != "content_type"
        ]
        name = "" if method.name == "__call__" else f".{method.name}"
        return f"{subject}{name}({', '.join(arguments)})"

    def explore(self, subject, class_, above):
        for name, method in self.members(class_).items():
            if not isinstance(method, ast.FunctionDef) or name == "with_options":
                continue
            target = self.find(head(method.returns), class_)
            if "property" in map(ast.unparse, method.decorator_list):
                if target and target not in above:
                    self.explore(f"{subject}.{name}", target, above | {class_})
            elif name == "__call__":
                self.explore(self.call(subject, method, 0), target, above | {class_})
            else:
                for turn in range(4):
                    code, last = self.call(subject, method, turn), method
                    if target and target.package == "builders":
                        code, last = self.chain(code, method.returns, class_, turn, 0)
                    self.finish(code, last.returns, class_)

    def chain(self, code, annotation, near, turn, depth):
        """The stages in their order, then other setters, then the closing call."""
        class_ = self.find(head(annotation), near)
        while any(head(base) == "Protocol" for base in class_.bases):
            own = [node for node in class_.body if isinstance(node, ast.FunctionDef)]
            method = own[turn % len(own) if depth < 2 else 0]
            code = self.step(code, method, class_, turn, depth)
            inside = [
                n for n in ast.walk(method.returns) if isinstance(n, ast.Subscript)
            ]
            stages = [self.find(head(each), class_) for each in inside]
            if method.name.startswith("define"):  # The child's own stages come first.
                stages = stages[
                    1
                    + next(
                        n for n, each in enumerate(stages) if each.name.endswith("Impl")
                    ) :
                ]
            class_ = stages[0] if stages else self.find(head(annotation.slice), near)
        members = self.members(class_)
        for name, method in members.items() if turn and depth < 2 else ():
            if name.startswith("with_") or (name.startswith("define_") and turn > 1):
                code = self.step(code, method, class_, turn, depth)
        closing = next(members[name] for name in _CLOSING if name in members)
        return self.call(code, closing, turn), closing

    def step(self, code, method, class_, turn, depth):
        code = self.call(code, method, turn)
        if method.name.startswith("define_"):
            return self.chain(code, method.returns, class_, turn, depth + 1)[0]
        return code

    def finish(self, code, returns, near):
        text = re.sub(
            r"(?<![\w.'])[A-Z]\w*",
            lambda m: (
                f"resources.{m[0]}" if f"resources.{m[0]}" in self.classes else m[0]
            ),
            ast.unparse(returns),
        )
        if text == "None":
            return self.use(code)
        self.reads(text)
        statements, each = [f"result: {text} = {code}"], "result"
        if text.startswith("Pager["):
            statements.append("items = list(result)")
            each = "items[0]"
        elif text.startswith("Poller["):
            statements.append("result.result()")
        name = text.removeprefix("Pager[").removesuffix("]")
        if name.startswith("resources.") and "get" in self.members(self.classes[name]):
            statements.append(
                self.call(each, self.members(self.classes[name])["get"], 0)
            )
        return self.use(*statements)

    def reads(self, text):
        for name in re.findall(r"(?:models|resources)\.\w+", text):
            if name in self.aliases:
                target, self.aliases[name] = self.aliases[name], ast.Name("Any")
                self.reads(ast.unparse(target))
                self.aliases[name] = target
            elif name not in self.read:
                self.read[name] = body = []
                for field, node in self.members(self.classes[name]).items():
                    is_property = "property" in map(
                        ast.unparse, getattr(node, "decorator_list", ())
                    )
                    annotation = (
                        node.returns
                        if is_property
                        else getattr(node, "annotation", None)
                    )
                    if (
                        annotation
                        and field != "parent"
                        and "resources." not in (code := ast.unparse(annotation))
                        and not (
                            isinstance(annotation, ast.Name)
                            and self.find(code, self.classes[name])
                        )
                    ):
                        body.append(f"v_{field}: {code} = it.{field}")
                        self.reads(code)
