"""How the parts of a schema add up to its shape."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from . import scalars
from .nodes import Node
from .resolved import Kind, Property, Shape
from .types import Primitive

_EXTRAS = ("patternProperties", "additionalProperties", "unevaluatedProperties")
# Every part of an `allOf` holds, so the tightest bound does.
_BOUNDS: dict[str, Callable[[float, float], float]] = {
    side + noun: tightest
    for side, tightest in (("min", max), ("max", min))
    for noun in ("imum", "Length", "Items", "Properties")
}
_KINDS = {"array": Kind.ARRAY, "object": Kind.MAP}


def absorb(shape: Shape, parts: list[Shape]) -> list[list[Node]]:
    """Take over what the branches of an `allOf` say; gives back their unions."""
    unions = []
    properties: dict[str, Property] = {}
    inherited: dict[str, Any] = {}
    bounds: dict[str, float] = {}
    for part in sorted(parts, key=lambda each: not each.end.entry):
        end = part.end
        if end.kind is Kind.OBJECT and end.entry:
            shape.bases += (end,)
        else:
            shape.bases += end.bases
            if end.variants_extend_it:
                _add_tag(properties, end)
            else:
                shape.discriminator = end.discriminator or shape.discriminator
                unions += [list(end.variants)] if end.variants else []
        for key in _BOUNDS.keys() & part.keywords.data.keys():
            if isinstance(bound := part.keywords.data[key], int | float):
                bounds[key] = _BOUNDS[key](bound, bounds.get(key, bound))
        if not (end.entry and end.kind in (Kind.OBJECT, Kind.MAP, Kind.UNION)):
            inherited |= part.keywords.data
            shape.nullable |= part.nullable and not part.link and not part.types
        for name, each in end.properties.items():
            properties[name] = _refined(properties.get(name), each)
        shape.required |= end.required
        if part.conditions or end.conditions or end.choices:
            shape.conditions = _distinct(
                shape.conditions + part.conditions + end.conditions
            )
            shape.choices = tuple({*shape.choices, *end.choices})
        shape.types = shape.types or end.types
        shape.extras = end.extras or shape.extras
        shape.items = end.items or shape.items
        if end.values:
            common = tuple(each for each in end.values if each in shape.values)
            shape.values = common or end.values
            shape.described = {**shape.described, **end.described}
    shape.properties = properties
    shape.take_keywords(inherited | bounds)
    return unions


def _refined(earlier: Property | None, later: Property) -> Property:
    if earlier is None or earlier == later:
        return later
    required = earlier.required or later.required
    if earlier.alternatives or later.alternatives:
        nodes, alternatives = later.nodes, later.alternatives
    else:
        nodes, alternatives = _distinct(earlier.nodes + later.nodes), False
    # Through two bases with one ancestor, the more refined declaration stands.
    for each in later, earlier:
        if each.required == required and len(each.nodes) == len(nodes):
            return each
    return Property(nodes, required, "", alternatives)


def _distinct(nodes: Iterable[Node]) -> tuple[Node, ...]:
    return tuple({node.origin: node for node in nodes}.values())


def add_own(shape: Shape) -> None:
    """Add what the schema says beside its `allOf`."""
    keys = shape.node.data.keys()
    if shape.properties or not keys.isdisjoint(("properties", "required")):
        _add_properties(shape)
    if shape.node.data.get("discriminator"):
        shape.discriminator = shape.node
    if not keys.isdisjoint(_EXTRAS):
        _add_extras(shape)
    if "items" in keys or "prefixItems" in keys:
        _add_items(shape)
    if not keys.isdisjoint(("enum", "const", "x-ms-enum")):
        _add_values(shape)


def _add_properties(shape: Shape) -> None:
    node, data = shape.node, shape.node.data
    own = node.entries("properties")
    required = set()
    if not isinstance(data.get("required"), bool):
        required.update(node.texts("required"))
    for name, each in own.items():
        if each.data.get("required") is True:
            fix = "List the property under its object's `required`."
            each.warn("wrong-type", "'required' should be a list", fix)
            required.add(name)
    shape.required |= required
    if own or shape.properties:
        properties = dict(shape.properties)
        for name, each in own.items():
            declared = Property((each,), name in shape.required)
            earlier = properties.get(name)
            properties[name] = _refined(earlier, declared) if earlier else declared
        for name in shape.required & properties.keys():
            if not properties[name].required:
                properties[name] = properties[name]._replace(required=True, holder="")
        shape.properties = properties


def _add_extras(shape: Shape) -> None:
    node = shape.node
    extras = list(node.entries("patternProperties").values())
    for key in _EXTRAS[1:]:
        if node.data.get(key) is False:
            shape.closed = not extras
        elif key in node.data:
            extras.append(node.child(key))
    shape.extras = tuple(extras) or shape.extras


def _add_items(shape: Shape) -> None:
    node, data = shape.node, shape.node.data
    # Before 2020-12, a list under `items` was today's `prefixItems`.
    old = isinstance(data.get("items"), list)
    prefix, rest = ("items", "additionalItems") if old else ("prefixItems", "items")
    items = node.elements(prefix)
    if rest in data and not (items and data[rest] is False):
        items.append(node.child(rest))
    shape.items = tuple(items) or shape.items


def _add_values(shape: Shape) -> None:
    listed = scalars.listed_values(shape.node)
    if listed is None or {"array", "object"}.intersection(shape.types):
        return
    values = [scalars.coerced(each, shape.types) for each in listed if each is not None]
    shape.nullable |= len(values) < len(listed)
    found = scalars.types_of_values(values) if values else shape.types or ("null",)
    if not shape.types or (len(shape.types) > 1 and len(found) == 1):
        shape.types = found
    if values and found:
        shape.values = tuple(dict.fromkeys(values))
        described = scalars.enum_values(shape.node, shape.types)
        shape.described = {**shape.described, **described}


def merge_variants(
    shape: Shape, variants: list[Shape], shape_of: Callable[[Node], Shape]
) -> None:
    """Give an object the properties of all its variants; few of them stay required."""
    leaves = leaves_of(variants, shape_of)
    properties = dict(shape.properties)
    offered: dict[str, list[Node]] = {}
    for leaf in leaves:
        for name, each in leaf.properties.items():
            if name not in properties:
                nodes = each.nodes if each.alternatives else each.nodes[-1:]
                offered.setdefault(name, []).extend(nodes)
    for name, found in offered.items():
        nodes = _distinct(found)
        properties[name] = Property(nodes, alternatives=len(nodes) > 1)
    if leaves:
        shape.required |= frozenset.intersection(*(each.required for each in leaves))
        needs = {tuple(sorted(each.required - shape.required)) for each in leaves}
        shape.choices += (tuple(sorted(needs)),)
    for name in shape.required & properties.keys():
        if not properties[name].required:
            properties[name] = properties[name]._replace(required=True, holder="")
    shape.properties = properties


def leaves_of(variants: list[Shape], shape_of: Callable[[Node], Shape]) -> list[Shape]:
    """The variants, with unions among them opened up."""
    leaves, seen = [], set()
    pending = variants[::-1]
    while pending:
        each = pending.pop().end
        if each in seen:
            continue
        seen.add(each)
        if each.kind is Kind.UNION:
            # With no variants it is a stand-in, for a schema that may be ready by now.
            nodes = each.variants or (each.node,)
            pending += [shape_of(node) for node in reversed(nodes)]
        else:
            leaves.append(each)
    return leaves


def settle_union(shape: Shape, variants: list[Shape]) -> None:
    """Make `shape` a union, unless one plainer type says the same."""
    ends = [each.end for each in variants]
    shape.nullable |= any(each.nullable for each in variants)
    if any(each.kind is Kind.ANY for each in ends):
        return
    types = {each.types for each in ends}
    if len(types) == 1 and all(each.kind in (Kind.SCALAR, Kind.ENUM) for each in ends):
        name = ends[0].types[0] if ends[0].types else ""
        found = {scalars.primitive(name, each.keywords.data) for each in ends}
        if len(found) == 1:
            _settle_scalars(shape, variants, found.pop())
            return
    shape.variants = tuple(each.node for each in variants)
    shape.kind = Kind.UNION


def _settle_scalars(shape: Shape, variants: list[Shape], base: Primitive) -> None:
    ends = [each.end for each in variants]
    shape.types = ends[0].types
    shape.alternatives = tuple(each.node for each in variants)
    enums = [each for each in ends if each.values]
    values = tuple(dict.fromkeys(value for each in enums for value in each.values))
    if base not in (Primitive.STRING, Primitive.INTEGER):
        shape.take_keywords({"format": ends[0].keywords.data.get("format")})
    if all(scalars.says_binary(each.keywords.data) for each in ends):
        shape.take_keywords({"format": "binary"})
    if len(enums) == 1 and enums[0].entry and len(values) > 1:
        # Enums are open already, so "or any other string" adds nothing.
        shape.link = enums[0]
    # Stripe's "a string, or the empty string" is no enum of one value.
    elif len(values) > 1 or len(enums) == len(ends):
        shape.values = shape.values or values
        shape.described = {k: v for each in enums for k, v in each.described.items()}


def settle_kind(shape: Shape) -> None:
    types = shape.types
    if shape.kind is Kind.UNION:
        return
    if shape.properties and (not types or "object" in types or not _is_plain(shape)):
        shape.kind = Kind.OBJECT if types[1:] == () else Kind.MIXED
    elif shape.variants:
        shape.kind = Kind.UNION
    elif shape.bases or (shape.discriminator and types in ((), ("object",))):
        shape.kind = Kind.OBJECT
    elif len(types) > 1:
        shape.kind = Kind.MIXED
    elif shape.values:
        shape.kind = Kind.ENUM
    elif types:
        shape.kind = _KINDS.get(types[0], Kind.SCALAR)
    else:
        _guess_kind(shape)
    if shape.kind is Kind.OBJECT:
        _claim_properties(shape)


def _is_plain(shape: Shape) -> bool:
    """Whether its stated type is borne out, so that `properties` is a stray."""
    return bool(shape.items) or "array" not in shape.types


def _guess_kind(shape: Shape) -> None:
    keywords = shape.keywords.data
    if shape.items:
        shape.kind = Kind.ARRAY
    elif shape.extras or "properties" in keywords:
        shape.kind = Kind.MAP
    elif scalars.says_binary(keywords) or (
        scalars.primitive("string", keywords) is not Primitive.STRING
    ):
        shape.kind, shape.types = Kind.SCALAR, ("string",)


def _claim_properties(shape: Shape) -> None:
    properties = dict(shape.properties)
    _add_tag(properties, shape)
    if shape.entry:
        for name, each in properties.items():
            if not each.holder:
                nodes, required, _, alternatives = each
                properties[name] = Property(
                    nodes, required, shape.entry.id, alternatives
                )
    shape.properties = properties


def _add_tag(properties: dict[str, Property], shape: Shape) -> None:
    """Specs often leave the discriminator's own property undeclared."""
    if (node := shape.discriminator) and (name := tag_property(node)):
        tag = Node({"type": "string"}, node.origin.child("discriminator"), node.spec)
        properties.setdefault(name, Property((tag,), required=True))


def tag_property(holder: Node) -> str:
    """The property that the `discriminator` of `holder` names."""
    if isinstance(holder.data["discriminator"], str):
        return holder.text("discriminator")
    return holder.child("discriminator").text("propertyName")
