"""Schemas to types, and the definitions that those refer to."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from dataclasses import replace
from operator import attrgetter
from typing import Any

from ..core.diagnostics import Origin
from . import enums, scalars
from .aliases import cut_alias_cycles
from .catalog import Catalog
from .combining import leaves_of
from .discriminators import Families, give_tags
from .facets import facets_of
from .merging import Shapes
from .nodes import Node, Spec
from .places import Places, hints
from .properties import Properties
from .resolved import Kind, Shape
from .types import (
    AliasType,
    Constant,
    Definition,
    EnumType,
    Field,
    ListOf,
    MapOf,
    Named,
    ObjectType,
    Primitive,
    Type,
    union,
)

_MOST_COMPARED = 8
# All that a field is, but for its prose and its place.
_essence = attrgetter(
    *("name", "type", "required", "secret", "flatten", "deprecated"),
    *("on_read", "on_create", "on_update", "client_name", "client_default"),
)


class Schemas:
    """Named schemas are defined from a queue, unnamed ones where they are met.

    Callers visit operations and schemas by id, and properties are visited by name, so
    that even the last resort for an id, a number, is free of the spec's order.
    """

    def __init__(self, spec: Spec) -> None:
        self.catalog = Catalog(spec)
        self.shapes = Shapes(self.catalog)
        self.places = Places(spec, self.catalog)
        self.properties = Properties(self.catalog, self.shapes, self._type)
        self._families = Families(self.catalog, self.shapes)
        self._definitions: dict[str, Definition] = {}
        self._types: dict[Shape, Type] = {}
        self._open: dict[Shape, str] = {}
        """Unnamed shapes under way, with an id if one turned out to contain itself."""
        self._taken: set[str] = set()
        self._queue: list[Shape] = []
        self._queued: set[str] = set()
        self._written: dict[Hashable, list[Shape]] = {}
        self._variants: dict[Hashable, str] = {}
        self._shared_enums: dict[str, list[EnumType]] = {}
        self._enum_ids: dict[tuple[str, Primitive], str] = {}

    def type_of(self, node: Node) -> Type:
        return self._type(self.shapes.of(node))

    def define_form(self, origin: Origin, fields: list[Field], id_: str) -> Type:
        """The unnamed object that Swagger's `formData` parameters add up to."""
        place = self.places.of(origin)
        self._definitions[id_] = ObjectType(
            id=id_,
            hints=(f"{place.words[0]} request",),
            origin=origin,
            owner=place.owner,
            fields=tuple(fields),
        )
        return Named(id_)

    def new_id(self, wanted: str) -> str:
        id_, count = wanted, 1
        while id_ in self._taken or id_ in self.catalog.by_id:
            count += 1
            id_ = f"{wanted}~{count}"
        self._taken.add(id_)
        return id_

    def include_declared(self) -> None:
        for entry in self.catalog.declared:
            self._enqueue(self.shapes.of(entry.node))

    def finish(self) -> dict[str, Definition]:
        """Every definition that the types handed out so far lead to."""
        for shape in self._queue:
            self._define_named(shape)
        types = self._definitions
        for id_, declarations in self._shared_enums.items():
            types[id_] = enums.merged(declarations)
        cut_alias_cycles(types)
        give_tags(types)
        return dict(sorted(types.items()))

    def _type(self, shape: Shape) -> Type:
        end = shape.end
        if end.kind is Kind.SCALAR:
            found: Type = _primitive(end.types[0], end)
        else:
            found = self._types.get(end) or self._first_type(end)
        return union(found, Primitive.NULL) if shape.nullable else found

    def _first_type(self, shape: Shape) -> Type:
        if shape.kind is Kind.UNION and not shape.variants:
            # The stand-in for a schema that is made of itself.
            real = self.shapes.of(shape.node).end
            return Primitive.ANY if real is shape else self._type(real)
        if shape.kind is Kind.UNION and (single := self._collapsed(shape)):
            found = single
        elif shape.kind is Kind.ENUM:
            found = self._enum(shape)
        elif shape.kind is Kind.ANY:
            found = Primitive.ANY
        elif shape.entry:
            found = Named(self._enqueue(shape))
        elif shape in self._open:
            self._open[shape] = self._open[shape] or self._place_id(shape)
            return Named(self._open[shape])
        else:
            self._open[shape] = ""
            found = self._unnamed(shape)
            del self._open[shape]
        self._types[shape] = found
        return found

    def _collapsed(self, shape: Shape) -> Type | None:
        """The one type that a union comes to, once the unions in it are opened up."""
        if shape.discriminator:
            return None
        leaves = leaves_of([shape], self.shapes.of)
        if not leaves or any(each.kind is Kind.ANY for each in leaves):
            return Primitive.ANY
        return self._type(leaves[0]) if len(leaves) == 1 else None

    def _enqueue(self, shape: Shape) -> str:
        entry = shape.entry or self.catalog.get(shape.node.origin)
        assert entry is not None
        shape.entry = entry
        if entry.id not in self._queued:
            self._queued.add(entry.id)
            self._queue.append(shape)
        return entry.id

    def _define_named(self, shape: Shape) -> None:
        assert shape.entry is not None
        id_ = shape.entry.id
        if shape.kind is Kind.OBJECT:
            self._define_object(shape, id_, self.properties.fields(shape, id_))
        elif shape.link or shape.kind in (Kind.ANY, Kind.SCALAR, Kind.ENUM):
            target = self._type(shape)
            if id_ not in self._definitions and id_ not in self._shared_enums:
                self._definitions[id_] = AliasType(
                    target=target, **self._heading(shape, id_)
                )
        else:
            self._define_alias(shape, id_, self._structure(shape))

    def _unnamed(self, shape: Shape) -> Type:
        if shape.kind is Kind.OBJECT:
            return self._unnamed_object(shape)
        target = self._structure(shape)
        if not self._open[shape] and not (shape.discriminator and shape.variants):
            return target
        id_ = self._open[shape] = self._open[shape] or self._place_id(shape)
        self._define_alias(shape, id_, target)
        return Named(id_)

    def _structure(self, shape: Shape) -> Type:
        """A list, a map or a union."""
        if shape.kind is Kind.UNION:
            self._warn_of_lost_properties(shape)
            return union(*map(self._type, self._families.members(shape)))
        if shape.kind is Kind.MIXED:
            return union(*(self._as(name, shape) for name in shape.types))
        return self._as("array" if shape.kind is Kind.ARRAY else "object", shape)

    def _as(self, name: str, shape: Shape) -> Type:
        """`shape`, when its value has the JSON type `name`."""
        if name == "array":
            return ListOf(self._any_of(shape.items))
        if name != "object":
            return _primitive(name, shape)
        if not shape.properties:
            return MapOf(self._any_of(shape.extras))
        alone = Shape(shape.node, None)
        alone.kind, alone.properties = Kind.OBJECT, shape.properties
        alone.extras, alone.bases = shape.extras, shape.bases
        return self._type(alone)

    def _any_of(self, nodes: Iterable[Node]) -> Type:
        return union(*map(self.type_of, nodes))

    def _warn_of_lost_properties(self, shape: Shape) -> None:
        if not shape.properties or shape.variants_extend_it:
            return
        variants = [self.shapes.of(node).end for node in shape.variants]
        known = {name for each in variants for name in each.properties}
        if lost := sorted(shape.properties.keys() - known):
            message = f"no variant declares {', '.join(map(repr, lost))}"
            fix = "They stay untyped, unless the variants extend them with allOf."
            shape.node.warn("untyped-properties", message, fix)

    def _define_alias(self, shape: Shape, id_: str, target: Type) -> None:
        tagged = shape.kind is Kind.UNION
        self._definitions[id_] = AliasType(
            target=target,
            discriminator=self._families.of_union(shape, self._id) if tagged else None,
            **self._heading(shape, id_),
        )

    def _unnamed_object(self, shape: Shape) -> Type:
        place = self.places.of(shape.node.origin)
        neighbourhood = self._neighbourhood(shape)
        # GitHub's webhooks spell out the same `User` a dozen times each.
        copies = self._written.setdefault(neighbourhood, [])
        for other in copies[:_MOST_COMPARED]:
            if other in self._types and self._is_copy(shape, other):
                return self._types[other]
        copies.append(shape)
        fields = self.properties.fields(shape, place.id)
        variant = None
        if not (self._open[shape] or shape.discriminator):
            variant = (
                *neighbourhood,
                frozenset(map(_essence, fields)),
                shape.bases,
                self._extra(shape),
            )
            if variant in self._variants:
                self._keep_limits(self._variants[variant], place.id, fields)
                return Named(self._variants[variant])
        id_ = self._open[shape] = self._open[shape] or self.new_id(place.id)
        if id_ != place.id:
            fields = self.properties.fields(shape, id_)
        if variant:
            self._variants[variant] = id_
        self._define_object(shape, id_, fields)
        return Named(id_)

    def _keep_limits(self, id_: str, place: str, fields: list[Field]) -> None:
        """An object that shares another's class may have limits of its own."""
        first = self._definitions[id_]
        assert isinstance(first, ObjectType)
        usual = {each.name: each.facets for each in first.fields}
        if own := {f.name: f.facets for f in fields if f.facets != usual[f.name]}:
            copies = {**first.copies, place: own}
            self._definitions[id_] = replace(first, copies=copies)

    def _is_copy(self, shape: Shape, other: Shape) -> bool:
        return (
            shape.node.data == other.node.data
            and shape.node.origin.source is other.node.origin.source
            and all(
                each is self.shapes.of(each.node) and not self.properties.is_form(each)
                for each in (shape, other)
            )
        )

    def _neighbourhood(self, shape: Shape) -> tuple[Hashable, ...]:
        """Equal unnamed types are one type only where one name suits them all."""
        place = self.places.of(shape.node.origin)
        name = shape.keywords.text("title") or place.words[-1]
        return place.owner, name, min(place.depth, 2)

    def _define_object(self, shape: Shape, id_: str, fields: list[Field]) -> None:
        self._definitions[id_] = ObjectType(
            fields=tuple(fields),
            bases=tuple(map(self._enqueue, self._families.bases(shape))),
            extra=self._extra(shape),
            discriminator=self._families.of_parent(shape, self._id),
            **self._heading(shape, id_),
        )

    def _extra(self, shape: Shape) -> Type | None:
        return None if shape.closed else self._any_of(shape.extras)

    def _enum(self, shape: Shape) -> Type:
        base = enums.enum_base(shape)
        shared = enums.shared_name(shape) if base else ""
        if len(shape.values) == 1 and not shared:
            is_const = "const" in shape.keywords.data
            if is_const or not (base and shape.entry):
                return Constant(shape.values[0])
        if base is None:
            return _primitive(shape.types[0], shape)
        values = enums.enum_values(shape)
        if shared:
            id_ = self._shared_enum_id(shared, base)
            heading = self._heading(shape, id_)
            names = (shared, *heading["hints"])
            heading |= {"hints": names, "owner": "", "depth": 0}
            declaration = EnumType(base=base, values=values, **heading)
            self._shared_enums.setdefault(id_, []).append(declaration)
            return Named(id_)
        if shape.entry:
            id_ = shape.entry.id
        else:
            variant = (*self._neighbourhood(shape)[:2], frozenset(shape.values))
            if variant in self._variants:
                return Named(self._variants[variant])
            id_ = self._variants[variant] = self._place_id(shape)
        heading = self._heading(shape, id_)
        self._definitions[id_] = EnumType(base=base, values=values, **heading)
        return Named(id_)

    def _shared_enum_id(self, name: str, base: Primitive) -> str:
        """The id of the schema that has the enum's name and is that enum, if any."""
        key = name.lower(), base
        if key not in self._enum_ids:
            for spelling in (
                name,
                name[0].upper() + name[1:],
                name[0].lower() + name[1:],
            ):
                if entry := self.catalog.by_id.get(spelling):
                    shape = self.shapes.of(entry.node)
                    if (
                        enums.shared_name(shape).lower(),
                        enums.enum_base(shape),
                    ) == key:
                        self._enum_ids[key] = entry.id
                        return entry.id
            self._enum_ids[key] = self.new_id(name)
        return self._enum_ids[key]

    def _id(self, shape: Shape) -> str | None:
        """The definition that `shape` is, if it has one."""
        found = self._types.get(shape) or self._first_type(shape)
        return found.id if isinstance(found, Named) else None

    def _place_id(self, shape: Shape) -> str:
        return self.new_id(self.places.of(shape.node.origin).id)

    def _heading(self, shape: Shape, id_: str) -> dict[str, Any]:
        """What every kind of definition has."""
        said = shape.keywords
        heading: dict[str, Any] = {
            "id": id_,
            "origin": shape.node.origin,
            "deprecated": said.flag("deprecated"),
            "doc": said.doc("title"),
            "facets": facets_of(shape, self.shapes.of),
        }
        if entry := shape.entry:
            names = (shape.node.text("x-ms-client-name"), entry.name, entry.id)
            return heading | {"hints": tuple(dict.fromkeys(filter(None, names)))}
        place = self.places.of(shape.node.origin)
        return heading | {
            "hints": hints(place, said),
            "owner": place.owner or place.id or id_,
            "depth": place.depth,
        }


def _primitive(name: str, shape: Shape) -> Primitive:
    if name == "null":
        return Primitive.NULL
    return scalars.primitive(name, shape.keywords.data)
