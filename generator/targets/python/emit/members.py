"""The members that a collection, a reference or the client offers."""

from __future__ import annotations

from collections.abc import Iterator

from ....infer.tree import Kind, Member, Node, Role
from ....model.types import Doc
from ....name.names import keys_of, members_of, variant
from ..code import Method, call
from ..docstrings import describe
from .builders import opening
from .calls import Call, Scope
from .signatures import Argument, Arguments, summary


def members(scope: Scope, node: Node) -> Iterator[Method]:
    context, names = scope.context, members_of(node.id)
    if node.item:
        yield from _item_access(scope, node, node.item)
    for member in node.members:
        if member.role not in (Role.ACTION, Role.METHOD):
            yield from _role(scope, node, member)
            continue
        made, id_ = Call(scope, node, member), member.operation.id
        begin = context.names.find(names, variant(id_, "begin")) or ""
        for kind in ("", *made.variants):
            method = made.method(
                context.names.of(names, variant(id_, kind)), kind, begin
            )
            yield from context.with_aliases(method, names, variant(id_, kind))
    for child in sorted(node.children.values(), key=lambda child: child.id):
        owner = "self" if node.is_reference or node.kind is Kind.ROOT else "self.parent"
        target = scope.entry(child)
        doc = describe(Doc(), 8, f"The `{child.word}` {child.kind}. Costs no request.")
        body = [f"return {target}({owner})"]
        method = Method(
            context.names.of(names, child.id), [], target, body, doc, ["property"]
        )
        yield from context.with_aliases(method, names, child.id)


def _keys(scope: Scope, item: Node) -> list[Argument]:
    names, types = scope.context.names, scope.context.types
    return [
        Argument(
            key.id,
            names.of(keys_of(item.id), str(position)),
            types.taken(key.type),
            True,
            key.doc,
        )
        for position, key in enumerate(item.keys)
    ]


def _item_access(scope: Scope, node: Node, item: Node) -> Iterator[Method]:
    keys = Arguments(_keys(scope, item), ())
    reference = scope.entry(item)
    yield Method(
        "__call__",
        keys.declarations,
        reference,
        [f"return {call(reference, 'self.parent', *(key.name for key in keys.path))}"],
        keys.documented("A reference to one item. Costs no request."),
    )
    if getter := item.member(Role.GET):
        made = Call(scope, item, getter)
        all_ = scope.signatures.arguments(
            getter.operation, scope.flavour, node.key_count
        )
        opened = call("self", *(key.name for key in all_.path))
        yield Method(
            "get",
            all_.declarations,
            made.returns(),
            [
                f"return {scope.flavour.wait}{call(f'{opened}.get', *made.arguments.passed)}"
            ],
            all_.documented(summary(getter.operation, brief=True)),
            is_async=scope.flavour.is_async,
        )


def _role(scope: Scope, node: Node, member: Member) -> Iterator[Method]:
    builder = scope.context.plan.of(node, member)
    if builder and member.role is Role.UPDATE:
        returns, made = opening(scope.context, builder, "self", scope.flavour.prefix)
        doc = describe(Doc(), 8, "Starts an update. Nothing is sent until `apply()`.")
        yield Method("update", [], returns, [f"return {made}"], doc)
        return
    if builder:
        keys = Arguments(
            _keys(scope, node.item) if member.keyed and node.item else (), ()
        )
        returns, made = opening(
            scope.context, builder, "self.parent", scope.flavour.prefix
        )
        body = [f"return {made}"]
        if keys.path:
            local = keys.unused("builder")
            body = [
                f"{local} = {made}",
                f"return {call(f'{local}._named', *(k.name for k in keys.path))}",
            ]
        doc = keys.documented("Starts a definition. Nothing is sent until `create()`.")
        yield Method("define", keys.declarations, returns, body, doc)
    yield from Call(scope, node, member).methods(member.role.value)
