"""Layout is judged by black, on seeded random code with names of all lengths."""

import ast
import random

import black
import pytest
from fluentgen.targets.python import layout
from fluentgen.targets.python.code import literal


class Maker:
    """Random flat code, in the shapes that the emitters write."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.scale = self.random.choice([8, 16, 30, 50, 95])

    def pick(self, *makers):
        return self.random.choice(makers)()

    def some(self, maker, most, separator=", ", least=1):
        return separator.join(maker() for _ in range(self.random.randint(least, most)))

    def name(self):
        return "n" * self.random.randint(1, self.scale)

    def string(self):
        length = self.random.randint(0, self.scale * 3 // 2)
        return literal("".join(self.random.choices("abc ,([{}])|:=.'\"\\#é", k=length)))

    def member(self, depth):
        if depth > 1 or self.random.random() < 0.5:
            return self.pick(self.name, lambda: f"models.{self.name()}", lambda: "None")
        return self.pick(
            lambda: f"list[{self.type(depth + 1)}]",
            lambda: f"{self.name()}[{self.type(depth + 1)}]",
            lambda: f"Mapping[str, {self.type(depth + 1)}]",
            lambda: f"Literal[{self.some(self.string, 4)}]",
        )

    def type(self, depth=0):
        return self.some(lambda: self.member(depth), 3, " | ")

    def value(self, depth=0):
        if depth > 1 or self.random.random() < 0.5:
            return self.pick(self.name, self.string, lambda: f"self.{self.name()}")

        def inner():
            return self.value(depth + 1)

        return self.pick(
            lambda: self.call(depth + 1),
            lambda: f"[{self.some(inner, 3, least=0)}]",
            lambda: "{" + self.some(lambda: f"{self.string()}: {inner()}", 3) + "}",
        )

    def call(self, depth=0):
        def argument():
            return self.pick(
                lambda: self.value(depth),
                lambda: self.value(depth),
                lambda: "*self._path",
                lambda: f"lambda a, b: {self.call(depth + 1)}" if depth < 2 else "1",
            )

        arguments = self.some(argument, 2, least=0)
        keywords = self.some(lambda: f"{self.name()}={self.value(depth)}", 3, least=0)
        function = self.some(self.name, 2, ".")
        return f"{function}({', '.join(filter(None, [arguments, keywords]))})"

    def wire(self):
        return f"Wire({self.string()}{self.random.choice(['', ', default=None'])})"

    def field(self):
        value = self.pick(lambda: "", lambda: " = None", lambda: f" = {self.wire()}")
        return f"{self.name()}: {self.type()}{value}"

    def statement(self):
        return self.pick(
            self.field,
            self.field,
            self.call,
            lambda: f"{self.name()} = {self.value()}",
            lambda: f"return {self.value()}",
            lambda: f"return await {self.call()}",
            lambda: f"raise {self.call()}",
            lambda: f"@{self.call()}",
            lambda: f"from .{self.name()} import {self.some(self.name, 4)}",
            lambda: f"{self.name()} = Alias({self.string()}, {self.string()})",
        )

    def odd_statement(self):
        return self.pick(
            lambda: f"return {self.call(1)}.{self.call(1)}",
            lambda: f"return {self.call(2)}.{self.call(2)}.{self.name()}",
            lambda: f"return {self.name()}[{self.type(1)}]({self.value()})",
            lambda: f"return (await {self.call(1)}).{self.name()}",
            lambda: f"return {self.value(1)} or {self.value(1)}",
            lambda: f"return {self.value(1)} if a else {self.value(1)}",
            lambda: f"return [{self.call(2)} for a, b in {self.call(2)}]",
            lambda: f"return ({self.value(1)},)",
            lambda: f"f(({self.value(1)},), ({self.value(1)}, 1), a={self.type()})",
            lambda: f"f({self.call(2)}.{self.call(2)}, **{self.value(1)})",
            lambda: f"self.{self.name()}[{self.string()}] = {self.value()}",
            lambda: f"self.{self.name()}: {self.type()} = {self.value()}",
            lambda: f"{self.name()}: {self.type()} = {self.value()}",
            lambda: f"{self.name()} = {self.type()}",
            lambda: f"a = b = {self.value()}",
            lambda: f"a, b = {self.value()}",
            lambda: f"del {self.name()}[{self.string()}]",
            lambda: f"await {self.call()}",
        )

    def signature(self):
        def parameter():
            default = self.pick(lambda: "None", self.string)
            return f"{self.name()}: {self.type()} = {default}"

        parameters = [
            "self",
            self.some(lambda: f"{self.name()}: {self.type()}", 1, least=0),
            self.pick(lambda: "", lambda: f"*, {self.some(parameter, 2)}"),
        ]
        keyword = self.random.choice(["def", "async def"])
        listed = ", ".join(filter(None, parameters))
        return f"{keyword} {self.name()}({listed}) -> {self.type()}"


def in_block(text, indent):
    above = "".join(" " * depth + "if x:\n" for depth in range(0, indent, 4))
    below = " " * indent + "def f(): ...\n" if text.lstrip().startswith("@") else ""
    return f"{above}{text}\n{below}"


def sample(kind, seed):
    """A small module twice: laid out, and flat."""
    maker = Maker(seed)
    if kind == "signature":
        flat = maker.signature()
        frame = "class A:\n{}\n        pass\n"
        return frame.format(layout.signature(flat, 4)), frame.format(f"    {flat}:")
    if kind == "class":
        name = maker.name()
        bases = [maker.member(0) for _ in range(maker.random.randint(1, 3))]
        head = layout.class_head(name, bases)
        return f"{head}\n    pass\n", f"class {name}({', '.join(bases)}): pass\n"
    flat = getattr(maker, kind)()
    indent = maker.random.choice([0, 4, 8])
    comment = "type: ignore[misc]" if kind == "field" and seed % 9 == 0 else ""
    text = layout.statement(flat, indent, comment)
    return in_block(text, indent), in_block(" " * indent + flat, indent)


def by_black(text):
    """What black makes of `text`, but for the blank lines that templates decide."""
    return black.format_str(text, mode=black.Mode()).replace("\n\n", "\n")


@pytest.mark.parametrize(
    "kind", ["field", "statement", "odd_statement", "signature", "class"]
)
def test_black_agrees_and_the_meaning_is_kept(kind):
    for seed in range(120):
        text, flat = sample(kind, seed)
        assert ast.dump(ast.parse(text)) == ast.dump(ast.parse(flat)), seed
        assert by_black(text) == text, seed


LONG = "n" * 40


@pytest.mark.parametrize(
    ("flat", "expected"),
    [
        (
            f'{LONG}: str | None = Wire("{LONG}", default=None)',
            [f"{LONG}: str | None = Wire(", f'    "{LONG}", default=None', ")"],
        ),
        (
            f"a: models.{LONG} | list[{LONG}] | None = None",
            [
                "a: (",
                f"    models.{LONG}",
                f"    | list[{LONG}]",
                "    | None",
                ") = None",
            ],
        ),
        (f'{LONG} = "{LONG}ab"', [f"{LONG} = (", f'    "{LONG}ab"', ")"]),
        (f'A = "{LONG * 3}"', [f'A = "{LONG * 3}"']),
        (
            f"return await self.call(*self._path, {LONG}={LONG})",
            ["return await self.call(", "    *self._path,", f"    {LONG}={LONG},", ")"],
        ),
    ],
)
def test_common_shapes_need_no_black(flat, expected, monkeypatch):
    monkeypatch.delattr(layout, "by_black")
    assert layout.statement(flat, 4) == "\n".join("    " + line for line in expected)


def test_a_directive_stays_on_the_line_that_it_is_about():
    flat = f"{LONG}: {LONG} | None = None"
    expected = f"    {flat}  # type: ignore[assignment]"
    assert layout.statement(flat, 4, "type: ignore[assignment]") == expected


@pytest.mark.parametrize("length", [2, 20, 30, 50])
def test_wide_characters_count_twice(length):
    name = "名" * length
    head = layout.class_head(name, [name])
    field = layout.statement(f'{name}: str | None = Wire("x", default=None)', 4)
    method = layout.signature(f"def a(self, {name}: str) -> {name}", 4)
    text = f"{head}\n{field}\n\n{method}\n        pass\n"
    assert black.format_str(text, mode=black.Mode()) == text
