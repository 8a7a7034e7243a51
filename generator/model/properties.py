"""An object's properties to fields. Those of a form may be files."""

from __future__ import annotations

from collections.abc import Callable, Container, Hashable
from operator import attrgetter
from typing import Any

from ..core.diagnostics import Origin
from . import scalars
from .catalog import Catalog
from .fields import make_field
from .merging import Shapes
from .nodes import Node
from .resolved import Kind, Property, Shape
from .secrecy import is_value_like
from .types import Field, ListOf, Primitive, Type, union

# What follows a field's name, type, origin and declarer.
_annotations = attrgetter(*Field.__match_args__[4:])


class Properties:
    def __init__(
        self, catalog: Catalog, shapes: Shapes, type_of: Callable[[Shape], Type]
    ) -> None:
        self._catalog = catalog
        self._shapes = shapes
        self._type = type_of
        self._declared: dict[tuple[str, str], Field] = {}
        self._plain: dict[Hashable, tuple[Type, tuple[Any, ...]]] = {}
        self._uploads: set[Origin] = set()

    def fields(self, shape: Shape, id_: str) -> list[Field]:
        """In the spec's order, though made in the order of their names."""
        name = shape.node.origin.pointer.rpartition("/")[2]
        found = {}
        for key, each in sorted(shape.properties.items()):
            if not each.holder:
                found[key] = self._field(key, each, id_, name)
            elif (field := self._declared.get((each.holder, key))) is not None:
                found[key] = field
            else:
                holder_name = self._catalog.by_id[each.holder].name
                found[key] = self._field(key, each, each.holder, holder_name)
                self._declared[each.holder, key] = found[key]
        return [found[key] for key in shape.properties]

    def _field(self, name: str, each: Property, holder: str, holder_name: str) -> Field:
        node = each.nodes[-1]
        is_part = self._uploads and node.origin in self._uploads
        if len(each.nodes) > 1 or is_part or is_value_like(name):
            return self._new_field(name, each, holder, holder_name)
        # Most of a large spec is the same few thousand scalars, written again and again.
        key: Hashable = (name, each.required, *node.data.items())
        try:
            known = self._plain.get(key)
        except TypeError:  # It has a list or an object in it.
            return self._new_field(name, each, holder, holder_name)
        if known:
            return Field(name, known[0], node.origin, holder, *known[1])
        field = self._new_field(name, each, holder, holder_name)
        if "$ref" not in node.data and self._shapes.of(node).kind is Kind.SCALAR:
            self._plain[key] = field.type, _annotations(field)
        return field

    def _new_field(
        self, name: str, each: Property, holder: str, holder_name: str
    ) -> Field:
        is_part = each.nodes[-1].origin in self._uploads
        type_of = self.part_type if is_part else self._type
        if each.alternatives:
            shapes = [self._shapes.of(node) for node in each.nodes]
            typed = [one for one in shapes if one.end.kind is not Kind.ANY] or shapes
            type_ = union(*map(type_of, typed))
            # No one variant's constant holds for them all.
            shape = Shape(typed[0].node, None)
            shape.keywords = typed[0].keywords
        else:
            shape = self._shapes.refined(each.nodes)
            type_ = type_of(shape)
        return make_field(
            name, shape, type_, holder, each.required, holder_name, self._shapes.of
        )

    def is_form(self, shape: Shape) -> bool:
        found = shape.properties.values()
        return any(each.nodes[-1].origin in self._uploads for each in found)

    def allow_files(self, node: Node, bracketed: Container[str] = ()) -> None:
        """Let the binary properties of a form's schema be files. Call it first.

        So can those at any depth inside the `bracketed` properties.
        """
        seen: set[Shape] = set()
        pending = [node]
        while pending:
            shape = self._shapes.of(pending.pop()).end
            if shape not in seen:
                seen.add(shape)
                pending += shape.variants
                for name, each in shape.properties.items():
                    self._uploads.update(node.origin for node in each.nodes)
                    if name in bracketed:
                        self._allow_nested_files(list(each.nodes))

    def _allow_nested_files(self, pending: list[Node]) -> None:
        seen: set[Shape] = set()
        while pending:
            shape = self._shapes.of(pending.pop()).end
            if shape not in seen:
                seen.add(shape)
                nodes = [n for each in shape.properties.values() for n in each.nodes]
                files = (n for n in nodes if self.has_files(self._shapes.of(n)))
                self._uploads.update(node.origin for node in files)
                pending += [*shape.variants, *shape.items, *nodes]

    def part_type(self, shape: Shape, _depth: int = 0) -> Type:
        """The type of a form's part: like any other, but binary strings are files."""
        end = shape.end
        if not self.has_files(shape, _depth):
            return self._type(shape)
        if end.kind is Kind.SCALAR:
            return Primitive.BINARY
        inner = map(self._shapes.of, end.items or end.variants)
        found = union(*(self.part_type(each, _depth + 1) for each in inner))
        return ListOf(found) if end.items else found

    def has_files(self, shape: Shape, _depth: int = 0) -> bool:
        end = shape.end
        if end.kind is Kind.SCALAR:
            return scalars.says_binary(shape.keywords.data)
        inner = map(self._shapes.of, end.items or end.variants)
        return _depth < 3 and any(self.has_files(each, _depth + 1) for each in inner)
