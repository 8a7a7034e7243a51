"""Python source as data, and the functions that spell literals and calls.

Every piece of code is *flat*: one logical line, spelt as `ast.unparse` spells it,
except that strings are written by `literal`. Hashes are taken from flat code, so they
cannot depend on layout, and can be taken again from the syntax tree of an edited file.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeAlias

from ...core.hashes import member_hash

_PLAIN = re.compile(r"[ !#-\[\]-~]*").fullmatch


def literal(value: object) -> str:
    """A string, number, boolean or None as black would write it."""
    if isinstance(value, float):
        text = repr(value).replace("e+", "e")
        return f'float("{text}")' if text.lstrip("-") in ("inf", "nan") else text
    if not isinstance(value, str):
        return repr(value)
    if _PLAIN(value):
        return f'"{value}"'
    quote = "'" if value.count('"') > value.count("'") else '"'
    # ASCII only: what counts as printable, or as wide, varies with Python's version.
    body = value.encode("unicode_escape").decode().replace(quote, "\\" + quote)
    return quote + body + quote


def list_of(items: Iterable[str]) -> str:
    return f"[{', '.join(items)}]"


def strings(items: Iterable[str]) -> str:
    return list_of(map(literal, items))


def dict_of(pairs: Iterable[tuple[object, str]]) -> str:
    return "{" + ", ".join(f"{literal(key)}: {code}" for key, code in pairs) + "}"


def call(function: str, *arguments: str, **keywords: str | None) -> str:
    """A call, without the arguments and keywords that are empty or None."""
    named = [f"{name}={code}" for name, code in keywords.items() if code]
    return f"{function}({', '.join([*filter(None, arguments), *named])})"


@dataclass
class Method:
    name: str
    parameters: Sequence[str]
    """Those after `self`, each `name: Type`, `name: Type = default` or `*`."""
    returns: str
    body: Sequence[str]
    """Simple statements. Empty in a protocol, where the docstring is the body."""
    doc: str = ""
    """Wrapped text, not yet indented or escaped."""
    decorators: Sequence[str] = ()
    is_async: bool = False

    @property
    def signature(self) -> str:
        keyword = "async def" if self.is_async else "def"
        parameters = ", ".join(["self", *self.parameters])
        return f"{keyword} {self.name}({parameters}) -> {self.returns}"

    @cached_property
    def hash(self) -> str:
        head = "".join([f"@{decorator}\n" for decorator in self.decorators])
        return member_hash(head + self.signature, "\n".join(self.body))


@dataclass(slots=True)
class Assignment:
    """A field, an enum member or a constant: `name: annotation = value`."""

    name: str
    annotation: str = ""
    value: str = ""
    doc: str = ""
    comment: str = ""
    """A directive to a type checker, kept on the statement's first line."""
    quoted_type: str = ""
    """An annotation that `value` holds as a string, and that needs its imports."""

    @property
    def code(self) -> str:
        target = f"{self.name}: {self.annotation}" if self.annotation else self.name
        return f"{target} = {self.value}" if self.value else target


@dataclass(slots=True)
class Class:
    name: str
    bases: Sequence[str]
    doc: str
    attributes: list[Assignment] = field(default_factory=list)
    methods: list[Method] = field(default_factory=list)


Item: TypeAlias = Class | Assignment


@dataclass(slots=True)
class Module:
    path: str
    """Inside the package, as `models/_job.py`."""
    doc: str
    items: list[Item] = field(default_factory=list)
    imports: list[tuple[str, str]] = field(default_factory=list)
    """Module and name. `imports.complete` adds those that the code is seen to need."""
    type_imports: list[tuple[str, str]] = field(default_factory=list)
    """The same, under `if TYPE_CHECKING:`."""
