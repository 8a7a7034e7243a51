"""The `Resources` namespace: collections, references and resources."""

from __future__ import annotations

from collections.abc import Iterator

from ....infer import wire
from ....infer.answers import common_fields
from ....infer.tree import Address, Kind, Node, Role
from ....model.types import Doc, Field
from ....name.fluent import property_id
from ....name.names import CLIENT, members_of
from ....plan.setters import path_id
from ..code import (
    Declaration,
    Member,
    Source,
    any_of,
    awaited,
    call,
    given,
    initialized,
    list_of,
    literal,
    strings,
)
from ..comments import said, summary
from ..types import CType
from .calls import Call
from .context import DEPRECATED, Context
from .members import members
from .properties import Properties
from .shapes import Shapes
from .signatures import declared, documented, passed, unused

_FOLDER = "Resources"
_WHAT = {
    Kind.GROUP: "What is under `{}`.",
    Kind.COLLECTION: "The `{}` collection.",
    Kind.SINGLETON: "A reference to `{}`.",
    Kind.ITEM: "A reference to one item of `{}`.",
}


def resource_sources(
    context: Context, shapes: Shapes, properties: Properties
) -> Iterator[Source]:
    for node in list(context.tree.root.walk())[1:]:
        name = context.class_of(node, _FOLDER)
        yield Source(_FOLDER, name, [_navigable(context, shapes, node)])
        if node.schema:
            name = context.class_of(node, _FOLDER, with_data=True)
            yield Source(_FOLDER, name, [_resource(context, properties, node)])


def _constructor(context: Context, node: Node, name: str) -> Member:
    key = ", object?[] key" * node.is_reference
    return Member(
        f"internal {name}({context.class_of(node.owner, _FOLDER)} parent{key})",
        [],
        initializer=call("base", "parent", key and "key"),
    )


def _navigable(context: Context, shapes: Shapes, node: Node) -> Declaration:
    name, parent = (context.class_of(each, _FOLDER) for each in (node, node.owner))
    class_ = Declaration(
        f"public {'sealed ' * (not node.schema)}partial class {name}",
        said(_WHAT[node.kind].format(node.word)),
        ["ReferenceBase" if node.is_reference else "NodeBase"],
    )
    if node.address:
        finder = _key_finder(context, node, node.address)
        head = f"internal static readonly KeyFinder s_keys = {finder}"
        class_.members.append(Member(head))
    doc = said("The reference or resource that it is under, or else the client.")
    class_.members += [
        _constructor(context, node, name),
        Member(f"public {parent} Parent", f"({parent})_parent!", doc, hashed=False),
        *members(context, shapes, node),
    ]
    return class_


def _key_finder(context: Context, node: Node, address: Address) -> str:
    return initialized(
        call("new", literal(address.template)),
        Route=list_of(
            f"(typeof({context.class_of(each, _FOLDER)}), {len(each.keys)})"
            for each in node.lineage
        ),
        Fields=list_of(strings(path) if path else "null" for path in address.fields),
        Links=any_of(map(strings, address.links)),
        Options=any_of(
            f"({literal(each.name)}, {literal(context.names.of(CLIENT, each.id))})"
            for each in wire.client_path_values(context.api, address.template)
        ),
        Slashed=any_of(map(literal, wire.slashed_keys(node))),
        Configured=given(address.configured),
    )


def _resource(context: Context, properties: Properties, node: Node) -> Declaration:
    assert node.schema
    name, scope = context.class_of(node, _FOLDER, with_data=True), members_of(node.id)
    model, inner = context.api.object(node.schema), context.types.of(node.schema).name
    otherwise = f"A resource of `{node.word}`, with its data."
    class_ = Declaration(
        f"public sealed partial class {name}",
        summary(model.doc if model else Doc(), otherwise=otherwise),
        [context.class_of(node, _FOLDER)],
    )
    doc = said("The model, as the service last gave it.")
    class_.members += [
        _constructor(context, node, name),
        Member(f"public {inner} Inner", f"InnerAs<{inner}>()", doc, hashed=False),
    ]
    for way in common_fields(context.api, node.schema):
        id_, field = property_id(path_id(way)), way[-1]
        if attribute := context.names.find(scope, id_):
            type_, value = _field_value(context, properties, node, way)
            member = Member(
                f"public {type_} {attribute}",
                value,
                summary(field.doc, otherwise=f"The `{field.name}` field."),
                [DEPRECATED] * field.deprecated,
            )
            class_.members += context.with_aliases(member, scope, id_)
    getter = node.member(Role.GET)
    if getter and getter.binds is node:
        arguments = Call(context, _FOLDER, node, getter).arguments
        fresh = unused("fresh", arguments)
        class_.members.append(
            Member(
                f"public async Task<{name}> RefreshAsync({declared(arguments)})",
                [
                    f"var {fresh} = {awaited(call('GetAsync', *passed(arguments)))}",
                    f"return ResourceUpdated<{name}>({fresh}.Inner)",
                ],
                documented(
                    said("Reads the resource again, and returns it."), arguments
                ),
            )
        )
    return class_


def _field_value(
    context: Context, properties: Properties, node: Node, way: tuple[Field, ...]
) -> tuple[CType, str]:
    holders = [
        context.api.object(t) for t in (node.schema, *(f.type for f in way[:-1]))
    ]
    if all(holders):
        steps = [
            properties.of(holder)[field.name]
            for holder, field in zip(filter(None, holders), way, strict=True)
        ]
        code = "Inner." + "?.".join(each.name for each in steps)
        return steps[-1].type.optional(len(way) > 1), code
    type_ = context.types.of(way[-1].type).optional()
    names = (literal(each.name) for each in way)
    return type_, call(f"FieldOf<{type_}>", "Inner", *names)
