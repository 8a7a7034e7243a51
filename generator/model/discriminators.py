"""Which value of a discriminator picks which type."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace

from ..core.diagnostics import InputError
from .catalog import Catalog
from .combining import tag_property
from .merging import Shapes
from .nodes import Node, as_text
from .resolved import Kind, Shape
from .scalars import coerced
from .types import (
    AliasType,
    Definition,
    Discriminator,
    EnumType,
    Field,
    ObjectType,
    Primitive,
)


class Families:
    """Who extends whom."""

    def __init__(self, catalog: Catalog, shapes: Shapes) -> None:
        self._catalog = catalog
        self._shapes = shapes
        self._children: dict[Shape, list[Shape]] | None = None
        self._heads: dict[Shape, Shape | None] = {}

    def head(self, shape: Shape) -> Shape | None:
        """The nearest of `shape` and its ancestors that declares a discriminator."""
        if shape not in self._heads:
            above = (self.head(base) for base in shape.bases)
            found = shape if shape.discriminator else next(filter(None, above), None)
            self._heads[shape] = found
        return self._heads[shape]

    def bases(self, shape: Shape) -> list[Shape]:
        """Its bases, a discriminated one first, less those that others bring along."""
        if len(shape.bases) < 2:
            return list(shape.bases)
        implied = {each for base in shape.bases for each in _closure(base, _bases)}
        direct = [base for base in dict.fromkeys(shape.bases) if base not in implied]
        return sorted(direct, key=lambda base: self.head(base) is None)

    def descendants(self, shape: Shape) -> list[Shape]:
        if self._children is None:
            self._children = defaultdict(list)
            for entry in self._catalog.candidates():
                if entry.node.data.keys() & {"allOf", "$ref"}:
                    child = self._shapes.of(entry.node)
                    for base in child.bases:
                        self._children[base].append(child)
        return _closure(shape, self._children.__getitem__)

    def of_parent(
        self, shape: Shape, id_of: Callable[[Shape], str | None]
    ) -> Discriminator | None:
        head = self.head(shape)
        if head is None or head.discriminator is None:
            return None
        below = self.descendants(shape) if shape.entry else []
        if shape.variants_extend_it:
            below += [self._shapes.of(node).end for node in shape.variants]
        if head is not shape and not below:
            return None
        return self._discriminator(head.discriminator, [shape, *below], id_of, shape)

    def of_union(
        self, shape: Shape, id_of: Callable[[Shape], str | None]
    ) -> Discriminator | None:
        if shape.discriminator is None:
            return None
        members = [each.end for each in self.members(shape)]
        reached = [
            each for member in members for each in (member, *self._below(member))
        ]
        return self._discriminator(shape.discriminator, reached, id_of, None)

    def members(self, shape: Shape) -> list[Shape]:
        """A union's variants, and what only its mapping mentions."""
        members = [self._shapes.of(node) for node in shape.variants]
        if shape.discriminator:
            known = {each.end for each in members}
            known.update(each for end in [*known] for each in self._below(end))
            mapped = self._written(shape.discriminator).values()
            members += [each for each in mapped if each not in known and each != shape]
        return members

    def _below(self, shape: Shape) -> list[Shape]:
        def step(each: Shape) -> list[Shape]:
            if each.kind is Kind.UNION:
                return [self._shapes.of(node).end for node in each.variants]
            return self.descendants(each) if each.entry and self.head(each) else []

        return _closure(shape, step)

    def _discriminator(
        self,
        holder: Node,
        members: list[Shape],
        id_of: Callable[[Shape], str | None],
        parent: Shape | None,
    ) -> Discriminator | None:
        name = tag_property(holder)
        if not name:
            holder.warn("wrong-type", "this discriminator names no property")
            return None
        allowed = dict.fromkeys(members)
        written = self._written(holder)
        if parent and parent.discriminator is holder and not parent.bases:
            for value in sorted(key for key in written if written[key] not in allowed):
                message = f"the schema for {value!r} does not extend this one"
                holder.warn("stray-mapping", message, "Give it an allOf, or use oneOf.")
        chosen = {value: each for value, each in written.items() if each in allowed}
        # A descendant may name its own children in a mapping of its own.
        for member in allowed:
            if (own := member.discriminator) and tag_property(own) == name:
                for value, each in self._written(own).items():
                    if each in allowed:
                        chosen.setdefault(value, each)
        mapped = set(chosen.values())
        for member in allowed:
            if member not in mapped and member.kind is not Kind.UNION:
                is_head = member is parent and member.discriminator is holder
                for value in self._tags(member, name, by_name=not is_head):
                    chosen.setdefault(value, member)
        ids = ((value, id_of(chosen[value])) for value in sorted(chosen))
        fallback = self._target(holder, "defaultMapping")
        return Discriminator(
            name,
            tuple((value, id_) for value, id_ in ids if id_),
            id_of(fallback) if fallback and fallback in allowed else None,
        )

    def _tags(self, shape: Shape, name: str, *, by_name: bool) -> Iterator[str]:
        for key in "x-ms-discriminator-value", "x-discriminator-value":
            if key in shape.keywords.data:
                yield shape.keywords.text(key)
                return
        if not by_name:
            return
        tag = shape.properties.get(name)
        values = self._shapes.refined(tag.nodes).end.values if tag else ()
        inherited = any(base.properties.get(name) == tag for base in shape.bases)
        if shape.entry and (inherited or not values or shape.entry.name in values):
            yield shape.entry.name
        elif not inherited:
            yield from map(as_text, values)

    def _written(self, holder: Node) -> dict[str, Shape]:
        if isinstance(holder.data["discriminator"], str):
            return {}
        mapping = holder.child("discriminator").child("mapping")
        found = {value: self._resolve(mapping, value) for value in mapping.data}
        return {value: shape for value, shape in found.items() if shape}

    def _target(self, holder: Node, key: str) -> Shape | None:
        written = holder.data["discriminator"]
        if isinstance(written, dict) and key in written:
            return self._resolve(holder.child("discriminator"), key)
        return None

    def _resolve(self, holder: Node, key: str) -> Shape | None:
        """The schema that a name or a reference stands for."""
        text = holder.text(key)
        if entry := self._catalog.by_id.get(text):
            return self._shapes.of(entry.node).end
        try:
            data, origin = holder.spec.documents.resolve(text, holder.origin)
        except InputError:
            # Bundlers move the schemas and leave the mapping as it was.
            stem = text.rpartition("/")[2].removesuffix(".json").partition(".y")[0]
            if entry := self._catalog.by_id.get(stem):
                return self._shapes.of(entry.node).end
        else:
            if text and isinstance(data, dict):
                return self._shapes.of(Node(data, origin, holder.spec)).end
        holder.warn("unknown-mapping", f"the schema {text!r} for {key!r} is not found")
        return None


def _bases(shape: Shape) -> list[Shape]:
    return list(shape.bases)


def _closure(start: Shape, step: Callable[[Shape], list[Shape]]) -> list[Shape]:
    found = [start]
    seen = {start}
    for shape in found:
        for each in step(shape):
            if each not in seen:
                seen.add(each)
                found.append(each)
    return found[1:]


def give_tags(types: dict[str, Definition]) -> None:
    """Make each subtype send its discriminator value, where it has just one."""
    tags: dict[tuple[str, str], set[str]] = defaultdict(set)
    for definition in types.values():
        if isinstance(definition, ObjectType | AliasType) and definition.discriminator:
            for value, id_ in definition.discriminator.mapping:
                tags[id_, definition.discriminator.property].add(value)
    objects = (each for each in types.values() if isinstance(each, ObjectType))
    extended = {base for each in objects for base in each.bases}
    for (id_, name), values in sorted(tags.items()):
        holder = types[id_]
        if not isinstance(holder, ObjectType) or len(values) > 1:
            continue
        field = holder.field(name)
        if field is None and holder.extra is Primitive.ANY and id_ not in extended:
            # The variant should have declared it: the service cannot do without it.
            field = Field(name, Primitive.STRING, holder.origin, id_)
            holder = replace(holder, fields=(*holder.fields, field))
        if field is None or field.client_default is not None:
            continue
        target = types.get(getattr(field.type, "id", ""))
        base = target.base if isinstance(target, EnumType) else field.type
        tag = _as_type(values.pop(), getattr(base, "value", None))
        tagged = replace(field, client_default=tag, declared_by=id_)
        fields = tuple(tagged if each is field else each for each in holder.fields)
        types[id_] = replace(holder, fields=fields)


def _as_type(tag: str, type_name: object) -> str | int:
    """A mapping's keys are always text, even where the property is not."""
    found: str | int = coerced(tag, (str(type_name),))
    return found
