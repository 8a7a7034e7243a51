"""The members that a collection, a reference or the client offers."""

from __future__ import annotations

from collections.abc import Iterator

from ....core.words import pascal
from ....infer import tree
from ....infer.tree import Kind, Node, Role
from ....name.names import keys_of, members_of, variant
from ..code import Member, call, initialized, list_of
from ..comments import said
from .calls import Call
from .context import DEPRECATED, Context
from .shapes import Shapes
from .signatures import Argument, declared, documented, passed, summary, unused


def keys(context: Context, item: Node) -> list[Argument]:
    return [
        Argument(
            key.id,
            context.names.of(keys_of(item.id), str(position)),
            context.types.of(key.type),
            True,
            key.doc,
            "path",
            key.name,
        )
        for position, key in enumerate(item.keys)
    ]


def members(context: Context, shapes: Shapes, node: Node) -> Iterator[Member]:
    scope, names = members_of(node.id), context.names
    folder = "" if node.kind is Kind.ROOT else "Resources"
    for child in sorted(node.children.values(), key=lambda child: child.id):
        owner = "this" if node.is_reference or node.kind is Kind.ROOT else "Parent"
        accessor = Member(
            f"public {context.class_of(child, folder)} {names.of(scope, child.id)}",
            call("new", owner, "[]" * child.is_reference),
            said(f"The `{child.word}` {child.kind}. Costs no request."),
        )
        yield from context.with_aliases(accessor, scope, child.id)
    if node.item:
        yield from _item_access(context, node, node.item)
    for member in node.members:
        made, id_ = Call(context, folder, node, member), member.operation.id
        if member.role not in (Role.ACTION, Role.METHOD):
            yield from _role(made, shapes, member)
            continue
        begin = names.find(scope, variant(id_, "begin")) or ""
        for kind in ("", *made.variants):
            method = made.method(names.of(scope, variant(id_, kind)), kind, begin)
            yield from context.with_aliases(method, scope, variant(id_, kind))


def openers(context: Context, node: Node) -> Iterator[Member]:
    """`parent.Jobs(key)`. A class cannot have that beside its property `Jobs`."""
    scope = members_of(node.id)
    for child in sorted(node.children.values(), key=lambda child: child.id):
        if child.item:
            own, name = keys(context, child.item), context.names.of(scope, child.id)
            parent = unused("parent", own)
            opener = Member(
                f"public static {context.class_of(child.item, '')} {name}"
                f"(this {context.class_of(node, '')} {parent}, "
                f"{declared(own, sends=False)})",
                f"{parent}.{name}{list_of(each.code for each in own)}",
                said(f"A reference to one item of `{child.word}`. Costs no request."),
            )
            yield from context.with_aliases(opener, scope, child.id)


def _new_reference(context: Context, item: Node, own: list[Argument]) -> str:
    class_ = context.class_of(item, "Resources")
    return call(f"new {class_}", "Parent", list_of(each.code for each in own))


def _item_access(context: Context, node: Node, item: Node) -> Iterator[Member]:
    own = keys(context, item)
    doc = said("A reference to one item. Costs no request.")
    yield Member(
        f"public {context.class_of(item, 'Resources')} this[{declared(own, sends=False)}]",
        _new_reference(context, item, own),
        documented(doc, own, sends=False),
    )
    if getter := item.member(Role.GET):
        made = Call(context, "Resources", item, getter)
        arguments = made.all[node.key_count :]
        reference = _new_reference(context, item, arguments[: len(own)])
        yield Member(
            f"public {made.result()} GetAsync({declared(arguments)})",
            call(f"{reference}.GetAsync", *passed(made.arguments)),
            documented(summary(getter.operation), arguments),
            [DEPRECATED] * getter.operation.deprecated,
        )


def _role(made: Call, shapes: Shapes, member: tree.Member) -> Iterator[Member]:
    context, node = made.context, made.node
    if builder := context.plan.of(node, member):
        returns = f"Builders.{shapes.at(builder, 0)}"
        new = f"new Builders.{shapes.impl(builder)}"
        if member.role is Role.UPDATE:
            doc = said("Starts an update. Nothing is sent until `ApplyAsync`.")
            yield Member(f"public {returns} Update()", f"{new}(new(), this)", doc)
            return
        own = keys(context, node.item) if member.keyed and node.item else []
        target = f"this{list_of(each.code for each in own)}" if own else None
        doc = said("Starts a definition. Nothing is sent until `CreateAsync`.")
        yield Member(
            f"public {returns} Define({declared(own, sends=False)})",
            initialized(f"{new}(new(), Parent)", _target=target),
            documented(doc, own, sends=False),
        )
    yield from made.methods(f"{pascal(member.role.value)}Async")
