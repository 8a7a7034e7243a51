"""Annotations as trees.

Annotation text is parsed and never evaluated, so a model that it names is imported
only when a value of that model turns up.
"""

from __future__ import annotations

import ast
import threading
from collections.abc import Iterable, Mapping
from enum import Enum
from functools import cache, cached_property
from importlib import import_module
from typing import Annotated, Any, ForwardRef, Literal, get_args, get_origin

PACKAGE = __name__.rsplit(".", 2)[0]
"""The SDK that this copy of the runtime belongs to."""
# Early releases of Python 3.11 and 3.12 share the parser's depth count among threads.
_PARSING = threading.RLock()


class Tagged:
    """The property that tells variants apart, and the model for each of its values."""

    def __init__(
        self, name: str, mapping: Mapping[str, str], default: str | None = None
    ) -> None:
        self.name = name
        self.mapping = mapping
        self.default = default

    def target(self, data: Mapping[str, Any]) -> Shape | None:
        """The variant that `data` names, or else the default."""
        tag = data.get(self.name)
        if isinstance(tag, int):
            tag = str(tag).lower()
        name = self.mapping.get(tag) if isinstance(tag, str) else None
        name = name or self.default
        return named(name) if name else None


class Shape:
    """What an annotation allows. Equal text gives the same object."""

    @cached_property
    def options(self) -> tuple[Shape, ...]:
        """The alternatives, with names looked up and nested unions flattened."""
        found: dict[Shape, None] = {}
        pending: list[Shape] = [self]
        while pending:
            shape = pending.pop()
            if shape not in found:
                found[shape] = None
                if isinstance(shape, Named):
                    pending.append(shape.target)
                elif isinstance(shape, OneOf):
                    pending.extend(reversed(shape.members))
        return tuple(shape for shape in found if not isinstance(shape, Named | OneOf))


class Plain(Shape):
    """A type that JSON has. `object` stands for any value."""

    def __init__(self, kind: type) -> None:
        self.kind = kind


class Formatted(Shape):
    """A date, a duration or bytes, by its key in `scalars.FORMATS`."""

    def __init__(self, format: str) -> None:
        self.format = format


class Choice(Shape):
    """Listed values: a `Literal`, or the members of an enum."""

    def __init__(self, values: Iterable[Any], enum: type[Enum] | None = None) -> None:
        self.values = tuple(values)
        self.enum = enum

    def lists(self, value: object) -> bool:
        """Whether `value` is listed. Python takes True for 1, and JSON does not."""
        return value in self.values and any(
            value == listed and isinstance(value, bool) == isinstance(listed, bool)
            for listed in self.values
        )


class ListOf(Shape):
    """An array."""

    def __init__(self, item: Shape) -> None:
        self.item = item


class MapOf(Shape):
    """An object with free keys."""

    def __init__(self, item: Shape) -> None:
        self.item = item


class Object(Shape):
    """A model class."""

    def __init__(self, cls: Any) -> None:
        self.cls = cls


class OneOf(Shape):
    """A union."""

    def __init__(self, members: Iterable[Shape], tagged: Tagged | None = None) -> None:
        self.members = tuple(members)
        self.tagged = tagged


class Named(Shape):
    """A model, enum or alias in the SDK's `models`."""

    def __init__(self, name: str) -> None:
        self.name = name

    @cached_property
    def value(self) -> Any:
        """What the name stands for, imported."""
        return getattr(import_module(f"{PACKAGE}.models"), self.name)

    @cached_property
    def target(self) -> Shape:
        """The shape of what the name stands for."""
        return shape_of(self.value)


ANY = Plain(object)
NULL = Plain(type(None))
FILE = Plain(object)
_WORDS: dict[str, Shape] = {
    **{kind.__name__: Plain(kind) for kind in (str, int, float, bool)},
    "None": NULL,
    "NoneType": NULL,
    "Any": ANY,
    "object": ANY,
    "list": ListOf(ANY),
    "dict": MapOf(ANY),
    "FileContent": FILE,
    "datetime": Formatted("date-time"),
    "HttpDate": Formatted("date-time-rfc1123"),
    "UnixTime": Formatted("unixtime"),
    "date": Formatted("date"),
    "time": Formatted("time"),
    "timedelta": Formatted("duration"),
    "bytes": Formatted("base64"),
    "Base64UrlBytes": Formatted("base64url"),
}


@cache
def named(name: str) -> Named:
    """The shape of `models.<name>`."""
    return Named(name)


@cache
def parse(annotation: str) -> Shape:
    """The shape of annotation text."""
    with _PARSING:
        tree = ast.parse(f"({annotation})", mode="eval")
    return _from_node(tree.body)


def _last_word(node: ast.expr) -> str:
    return node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", "")


def _from_node(node: ast.expr) -> Shape:
    if isinstance(node, ast.Constant):
        return parse(node.value) if isinstance(node.value, str) else NULL
    if isinstance(node, ast.Subscript):
        inside = node.slice
        arguments = inside.elts if isinstance(inside, ast.Tuple) else [inside]
        return _from_subscript(_last_word(node.value), arguments)
    if isinstance(node, ast.BinOp):
        members: list[Shape] = []
        while isinstance(node, ast.BinOp):
            members.append(_from_node(node.right))
            node = node.left
        return OneOf([_from_node(node), *reversed(members)])
    word = _last_word(node)
    if (
        isinstance(node, ast.Attribute)
        and _last_word(node.value).strip("_") == "models"
    ):
        return named(word)
    return _WORDS.get(word) or named(word)


def _from_subscript(word: str, arguments: list[ast.expr]) -> Shape:
    word = word.lstrip("_")
    if word == "Literal":
        return Choice(map(ast.literal_eval, arguments))
    if word in ("list", "Sequence"):
        return ListOf(_from_node(arguments[0]))
    if word in ("dict", "Mapping"):
        return MapOf(_from_node(arguments[1]))
    if word != "Annotated":
        return ANY
    shape, note = _from_node(arguments[0]), arguments[1]
    if not isinstance(note, ast.Call) or _last_word(note.func) != "Tagged":
        return shape
    keywords = {str(item.arg): ast.literal_eval(item.value) for item in note.keywords}
    return OneOf([shape], Tagged(*map(ast.literal_eval, note.args), **keywords))


def shape_of(annotation: Any) -> Shape:
    """The shape of an annotation that Python has already evaluated."""
    if isinstance(annotation, ForwardRef):
        annotation = annotation.__forward_arg__
    if annotation is None or isinstance(annotation, str):
        return parse(str(annotation))
    if get_origin(annotation) is not None:
        return _from_generic(get_origin(annotation), get_args(annotation))
    if not isinstance(annotation, type):
        return shape_of(getattr(annotation, "__value__", Any))
    if issubclass(annotation, Enum):
        return Choice((member.value for member in annotation), annotation)
    if hasattr(annotation, "__layout__"):
        shape: Shape = annotation.__layout__.shape
        return shape
    return _WORDS.get(annotation.__name__, ANY)


def _from_generic(origin: Any, arguments: tuple[Any, ...]) -> Shape:
    if origin is Annotated:
        note = arguments[1]
        if isinstance(note, Tagged):
            return OneOf([shape_of(arguments[0])], note)
        for shape in _WORDS.values():
            if isinstance(shape, Formatted) and shape.format == note:
                return shape
        return shape_of(arguments[0])
    if origin is Literal:
        return Choice(arguments)
    if origin in (list, dict):
        return (ListOf if origin is list else MapOf)(shape_of(arguments[-1]))
    if origin.__name__ in ("Union", "UnionType"):
        if any(get_origin(argument) is tuple for argument in arguments):
            return FILE
        return OneOf(map(shape_of, arguments))
    return ANY


def bare(shape: Shape) -> Shape:
    """`shape` without the names and the `| None` around it."""
    seen = set()
    while shape not in seen:
        seen.add(shape)
        if isinstance(shape, Named):
            shape = shape.target
        elif isinstance(shape, OneOf) and shape.tagged is None:
            members = [member for member in shape.members if member is not NULL]
            if len(members) == 1:
                shape = members[0]
    return shape


def inside(shapes: Iterable[Shape], key: str | None) -> list[Shape]:
    """What any of `shapes` may hold under a wire name, or for None as a list item."""
    found: dict[Shape, None] = {}
    for shape in shapes:
        for option in shape.options:
            if isinstance(option, Object) and key is not None:
                found[option.cls.__layout__.shape_at(key)] = None
            elif isinstance(option, ListOf | MapOf) and (
                isinstance(option, ListOf) == (key is None)
            ):
                found[option.item] = None
    return list(found)
