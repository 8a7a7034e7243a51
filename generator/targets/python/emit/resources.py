"""The `resources` package: collections, references and resources."""

from __future__ import annotations

from ....infer import answers, wire
from ....infer.tree import Address, Kind, Node, Role
from ....model.types import Doc, Field, Named
from ....name.fluent import property_id
from ....name.names import CLIENT, RESOURCES, fields_of, members_of
from ....plan.setters import path_id
from ..code import (
    Assignment,
    Class,
    Method,
    Module,
    call,
    dict_of,
    list_of,
    literal,
    strings,
)
from ..docstrings import describe
from .calls import Call, Scope
from .context import FLAVOURS, Context, module_names
from .members import members
from .signatures import Signatures

_WHAT = {
    Kind.GROUP: "What is under `{}`.",
    Kind.COLLECTION: "The `{}` collection.",
    Kind.SINGLETON: "A reference to `{}`.",
    Kind.ITEM: "A reference to one item of `{}`.",
}


def resource_modules(context: Context, signatures: Signatures) -> list[Module]:
    """One module for each collection with its item, each singleton and each group."""
    heads = [
        node
        for node in context.tree.root.walk()
        if node.kind not in (Kind.ROOT, Kind.ITEM)
    ]
    stems = {node: context.names.of(RESOURCES, node.id) for node in heads}
    files = module_names(stems.values())
    modules = []
    for head in heads:
        nodes = [head, head.item] if head.item else [head]
        module = Module(
            f"resources/{files[stems[head]]}.py",
            describe(Doc(), 0, _WHAT[head.kind].format(head.word)),
        )
        last = nodes[-1]
        if last.address:
            module.items.append(
                Assignment("_KEYS", "", _key_finder(context, last, last.address))
            )
        if last.schema:
            module.items.append(_fields(context, last))
        for flavour in FLAVOURS:
            scope = Scope(
                context, signatures, flavour, frozenset(node.id for node in nodes)
            )
            module.items += [_navigable(scope, node) for node in nodes]
            if last.schema:
                module.items.append(_resource(scope, last))
        modules.append(module)
    return modules


def _navigable(scope: Scope, node: Node) -> Class:
    base = "ReferenceBase" if node.is_reference else "NodeBase"
    class_ = Class(
        scope.entry(node),
        [base],
        describe(Doc(), 4, _WHAT[node.kind].format(node.word)),
    )
    class_.attributes += [
        Assignment("parent", scope.entry(node.owner)),
        Assignment("_api", f"{scope.flavour.prefix}Inner"),
    ]
    if node.address:
        class_.attributes.append(Assignment("_keys", "", "_KEYS"))
    class_.methods.extend(members(scope, node))
    return class_


def _key_finder(context: Context, node: Node, address: Address) -> str:
    names = context.names
    on_client = [
        (each.name, literal(names.of(CLIENT, each.id)))
        for each in wire.client_path_values(context.api, address.template)
    ]
    slashed = wire.slashed_keys(node)
    return call(
        "KeyFinder",
        literal(address.template),
        route=dict_of(
            (names.of(RESOURCES, each.id) + "Ref", str(len(each.keys)))
            for each in node.lineage
        ),
        fields=list_of(strings(path) if path else "None" for path in address.fields),
        links=list_of(map(strings, address.links)) if address.links else None,
        client=dict_of(on_client) if on_client else None,
        slashed=strings(slashed) if slashed else None,
        configured="True" if address.configured else None,
    )


def _fields(context: Context, node: Node) -> Class:
    assert node.schema
    name, schema = context.names.of(RESOURCES, node.id), context.types.held(node.schema)
    class_ = Class(
        f"_{name}Fields",
        ["ResourceBase"],
        "The fields of the resource.",
    )
    class_.attributes += [
        Assignment("inner", schema),
        Assignment("_schema", "", literal(schema)),
    ]
    for way in answers.common_fields(context.api, node.schema):
        id_ = property_id(path_id(way))
        if attribute := context.names.find(members_of(node.id), id_):
            method = _property(context, node, attribute, way)
            class_.methods += context.with_aliases(method, members_of(node.id), id_)
    return class_


def _property(
    context: Context, node: Node, name: str, way: tuple[Field, ...]
) -> Method:
    field, model = way[-1], context.api.object(node.schema)
    returns = context.types.held(
        field.type, optional=not all(each.required for each in way)
    )
    narrowed = _narrows_its_base(context, field) or field.client_default is not None
    if model and len(way) == 1 and not narrowed:
        value = f"self.inner.{context.names.of(fields_of(model.id), field.name)}"
    else:
        value = call("field_of", "self.inner", *(literal(each.name) for each in way))
    return Method(
        name, [], returns, [f"return {value}"], describe(field.doc, 8), ["property"]
    )


def _narrows_its_base(context: Context, field: Field) -> bool:
    """If so, the model's attribute may have the base class's wider type."""
    holder = context.api.object(Named(field.declared_by))
    bases = (
        context.api.object(Named(base)) for base in (holder.bases if holder else ())
    )
    return any(base and base.field(field.name) for base in bases)


def _resource(scope: Scope, node: Node) -> Class:
    context = scope.context
    name = context.names.of(RESOURCES, node.id)
    model = context.api.object(node.schema)
    doc = describe(
        model.doc if model else Doc(),
        4,
        otherwise=f"A resource of `{node.word}`, with its data.",
    )
    class_ = Class(scope.class_of(node), [f"_{name}Fields", scope.entry(node)], doc)
    getter = node.member(Role.GET)
    if getter and getter.binds is node:
        arguments = Call(scope, node, getter).arguments
        fresh = arguments.unused("fresh")
        fetched = scope.flavour.wait + call("self.get", *arguments.passed)
        class_.methods.append(
            Method(
                "refresh",
                arguments.declarations,
                "Self",
                [f"{fresh} = {fetched}", f"self.inner = {fresh}.inner", "return self"],
                "Reads the resource again, and returns it.",
                is_async=scope.flavour.is_async,
            )
        )
    return class_
