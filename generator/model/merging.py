"""Works out what each schema is, without looking inside its properties or items."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from ..core.diagnostics import Origin
from . import conditions, scalars
from .catalog import Catalog
from .combining import absorb, add_own, merge_variants, settle_kind, settle_union
from .limits import count_all_of_levels
from .nodes import Node
from .resolved import Kind, Shape

_COMPOSITION = frozenset({"$ref", "allOf", "oneOf", "anyOf"})
_CONTENT = frozenset(
    {"properties", "required", "enum", "items", "prefixItems", "discriminator"}
    | {"patternProperties", "x-ms-discriminator-value"}
)
_STRUCTURE = _COMPOSITION | _CONTENT | {"const", "additionalProperties"}
_NOT_PLAIN = _STRUCTURE | {"x-ms-enum", "unevaluatedProperties"}
# What is said of a schema as a type, and not of a property that refers to it.
_OF_THE_TYPE = {"title", "x-ms-client-name", "x-ms-client-flatten", "discriminator"}
_TYPE_KEYWORDS = {"type", "format", "enum", "const"}


class Shapes:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._shapes: dict[Origin, Shape] = {}
        self._combined: dict[tuple[Origin, ...], Shape] = {}
        self._open: set[Origin] = set()
        self._stand_ins: dict[Origin, Shape] = {}

    def of(self, node: Node) -> Shape:
        if shape := self._shapes.get(node.origin):
            return shape
        if "$ref" in node.data:
            # From the far end, so that a chain of any length takes no stack.
            for each in reversed(self._chain(node)):
                self._make(each)
        return self._make(node)

    def refined(self, nodes: tuple[Node, ...]) -> Shape:
        """The schema of a property that `allOf` declares several times."""
        if len(nodes) == 1:
            return self.of(nodes[0])
        key = tuple(node.origin for node in nodes)
        if key not in self._combined:
            self._combined[key] = self._refine(self.refined(nodes[:-1]), nodes[-1])
        return self._combined[key]

    def _refine(self, earlier: Shape, node: Node) -> Shape:
        later = self.of(node)
        shape = Shape(node, None)
        shape.take_keywords(earlier.keywords.data | later.keywords.data)
        said = _says_something(node.data) or later.kind is Kind.SCALAR
        if later.link or earlier.end.kind is Kind.ANY:
            shape.link = later.end
        elif earlier.end.kind is Kind.OBJECT and later.kind in (Kind.OBJECT, Kind.MAP):
            if said:
                self._fill(shape, [earlier.end, later])
            else:
                shape.link = earlier.end
        elif later.kind is Kind.SCALAR and earlier.end.types == later.types:
            shape.link = later if "format" in node.data else earlier.end
        else:
            shape.link = later if said else earlier.end
        shape.nullable = later.nullable or (earlier.nullable and not said)
        return shape

    def _chain(self, node: Node) -> list[Node]:
        chain: dict[Origin, Node] = {}
        while "$ref" in node.data:
            node = node.target()
            if node.origin in chain:
                node.follow()  # Reports the loop.
                self._shapes.update({at: Shape(chain[at], None) for at in chain})
                return []
            if node.origin in self._shapes or node.origin in self._open:
                break
            chain[node.origin] = node
        return list(chain.values())

    def _make(self, node: Node) -> Shape:
        origin = node.origin
        if shape := self._shapes.get(origin):
            return shape
        entry = self._catalog.get(origin)
        if entry and entry.node.origin != origin:
            return self.of(entry.node)
        shape = Shape(node, entry)
        if not conditions.KEYWORDS.isdisjoint(node.data):
            shape.conditions = (node,)
        if _NOT_PLAIN.isdisjoint(node.data):
            _read_types(shape)
            settle_kind(shape)
        elif origin in self._open:
            # It is made of itself. The stand-in has no content, only the identity.
            shape.kind = Kind.UNION
            return self._stand_ins.setdefault(origin, shape)
        else:
            self._open.add(origin)
            self._compose(shape)
            self._open.remove(origin)
        self._shapes[origin] = shape
        return shape

    def _compose(self, shape: Shape) -> None:
        node, data = shape.node, shape.node.data
        if "$ref" in data:
            modern = _says_something(data, "$ref") and (
                node.spec.version(node.origin) >= "3.1"
            )
            if not modern:
                self._refer(shape)
                return
        _read_types(shape)
        if _COMPOSITION.isdisjoint(data):
            self._fill(shape, [])
            return
        branches = [node.target()] if "$ref" in data else []
        parts = [self.of(each) for each in branches + node.elements("allOf")]
        groups = []
        for key in "oneOf", "anyOf":
            variants = self._variants(shape, node.elements(key))
            if len(variants) == 1 and "discriminator" not in data:
                if not self._extended_by(shape, variants):
                    parts.append(self.of(variants[0]))
            elif variants:
                groups.append(variants)
        if groups or not self._wrap(shape, parts, branches):
            self._fill(shape, parts, groups)

    def _refer(self, shape: Shape) -> None:
        node = shape.node
        own = node.data
        if len(own) > 1:
            kept = {key: own[key] for key in own if key not in _TYPE_KEYWORDS}
            shape.keywords = Node(kept, node.origin, node.spec)
            shape.nullable = _says_nullable(node) or (
                isinstance(own.get("type"), list)
                and node.spec.version(node.origin) >= "3.1"
                and "null" in scalars.type_names(node)
            )
        _link(shape, self.of(node.target()))

    def _wrap(self, shape: Shape, parts: list[Shape], referred: list[Node]) -> bool:
        """Link `shape` to its only part, if it is a reference and nothing is added."""
        real = [part for part in parts if _says_something(part.node.data) or part.link]
        if len(real) != 1 or not (real[0].link or referred):
            return False
        if _says_something(shape.node.data, *_COMPOSITION):
            return False
        # A named `allOf` of an object is a subtype: a discriminator may pick it, and
        # it stays the same class on the day it gains a property.
        extends = "allOf" in shape.node.data and real[0].end.kind is Kind.OBJECT
        if shape.entry and extends and not shape.nullable:
            return False
        for part in reversed(parts):
            if part is not real[0]:
                shape.take_keywords(part.keywords.data)
                shape.conditions += part.conditions
                shape.nullable |= part.nullable
        _link(shape, real[0])
        return True

    def _variants(self, shape: Shape, nodes: list[Node]) -> list[Node]:
        """The distinct variants other than null, which makes `shape` nullable."""
        found: dict[Origin, Node] = {}
        for node in nodes:
            if scalars.type_names(node) == ("null",) or node.data.get("enum") == [None]:
                shape.nullable = True
            elif _is_plain_reference(node):
                found.setdefault(node.target().origin, node)
            else:
                found[node.origin] = node
        return list(found.values())

    def _fill(
        self, shape: Shape, parts: list[Shape], groups: Iterable[list[Node]] = ()
    ) -> None:
        for part in parts:
            if part.end.node.origin in self._open and not _has_variants(part.end):
                shape.node.warn("schema-cycle", "this schema extends itself")
        unions = []
        if parts:
            count_all_of_levels(shape, parts)
            unions = absorb(shape, parts)
        add_own(shape)
        unions += groups
        if unions:
            self._unite(shape, unions)
        if not shape.link:
            settle_kind(shape)

    def _unite(self, shape: Shape, groups: list[list[Node]]) -> None:
        if any(self._extended_by(shape, group) for group in groups):
            # A parent that lists its children: they cannot be worked out before it.
            shape.variants_extend_it = True
            shape.variants = tuple(node for group in groups for node in group)
            return
        shaped = [[self.of(node) for node in group] for group in groups]
        if shape.discriminator and any(each.link for each in shaped[0]):
            shape.variants = tuple(groups[0])
            shape.kind = Kind.UNION
        elif shape.properties or len(groups) > 1 or _only_constrain(shaped[0]):
            for group in shaped:
                merge_variants(shape, group, self.of)
            if not shape.properties:
                settle_union(shape, shaped[0])
        else:
            settle_union(shape, shaped[0])

    def _extended_by(self, shape: Shape, variants: list[Node]) -> bool:
        """Whether any of `variants` reaches `shape` through `allOf`."""
        seen: set[Origin] = set()
        pending = [(node, False) for node in variants]
        while pending:
            node, through_all_of = pending.pop()
            node = self._catalog.canonical(node)
            if through_all_of and node.origin == shape.node.origin:
                return True
            if node.origin not in seen:
                seen.add(node.origin)
                if "$ref" in node.data:
                    pending.append((node.target(), through_all_of))
                pending += [(each, True) for each in node.elements("allOf")]
        return False


def _read_types(shape: Shape) -> None:
    types = scalars.type_names(shape.node)
    if "null" in types:
        shape.nullable = True
        types = tuple(name for name in types if name != "null") or ("null",)
    shape.types = types
    if _says_nullable(shape.node):
        shape.nullable = True


def _says_nullable(node: Node) -> bool:
    data = node.data
    return ("nullable" in data and node.flag("nullable")) or (
        "x-nullable" in data and node.flag("x-nullable")
    )


def _link(shape: Shape, target: Shape) -> None:
    shape.link = target.end
    shape.nullable |= target.nullable
    # An object's definition has its own.
    if target.conditions and (target.link or target.kind is not Kind.OBJECT):
        shape.conditions += target.conditions
    said = target.keywords.data
    shape.take_keywords({key: said[key] for key in said if key not in _OF_THE_TYPE})


def _says_something(data: dict[str, Any], *ignored: str) -> bool:
    """Whether a schema has a structure of its own, beyond a type and annotations."""
    for key in _STRUCTURE.intersection(data):
        value = data[key]
        if key in ignored:
            continue
        if key == "const" or (value and not isinstance(value, bool)):
            return True
    return False


def _is_plain_reference(node: Node) -> bool:
    return "$ref" in node.data and not _says_something(node.data, "$ref")


def _has_variants(shape: Shape) -> bool:
    return "oneOf" in shape.node.data or "anyOf" in shape.node.data


def _only_constrain(variants: list[Shape]) -> bool:
    """Whether all they add is `required`, or nothing at all."""
    return all(
        each.end.kind is Kind.ANY
        or (each.required and each.kind is Kind.MAP and not each.extras)
        for each in variants
    )
