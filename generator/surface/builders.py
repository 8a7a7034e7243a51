"""Builders: the `Impl` classes, their stages, and the methods that send them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ..infer import tree
from ..infer.calls import shared_parameters
from ..infer.tree import Node, Role
from ..model.types import Named, Primitive
from ..name.names import BODY, BUILDERS, CONTENT_TYPE, setters_of, stage
from ..plan import builders as plan
from ..plan.builders import Mode
from .analysis import Analysis
from .calls import Calls, fixed_name, with_waiting
from .members import (
    Apply,
    BuilderClass,
    Call,
    ChildSetter,
    Create,
    ReadFirst,
    Setter,
    Stage,
    with_aliases,
)
from .signatures import Arguments, class_of, key_arguments, without


def builder_classes(analysis: Analysis, calls: Calls) -> dict[str, BuilderClass]:
    """By id. All are made before any is filled, since builders can open one another."""
    planned = analysis.plan.builders
    classes = {
        id_: BuilderClass(
            id_, analysis.names.of(BUILDERS, id_), each.mode, each.schema, each.unsent
        )
        for id_, each in planned.items()
    }
    for id_, builder in planned.items():
        class_ = classes[id_]
        class_.setters = list(_setters(analysis, id_, builder.setters, classes))
        for each in reversed(builder.stages):
            name = analysis.names.of(BUILDERS, stage(id_, each.id))
            setters = list(_setters(analysis, id_, each.setters, classes))
            class_.stages.insert(0, Stage(name, each.required, setters, class_.start))
            if each.required or class_.start:
                class_.start = class_.stages[0]
        node, member = builder.node, builder.member
        if node and member and builder.mode is Mode.CREATE:
            class_.parent = class_of(analysis.names, node.owner)
            class_.senders += _creates(analysis, calls, builder, node, member)
        elif node and member:
            class_.parent = class_of(analysis.names, node)
            applies = _applies(analysis, calls, builder, node, member)
            class_.senders += with_waiting(list(applies))
    return classes


def _sends_model(analysis: Analysis, builder: plan.Builder) -> bool:
    body = builder.content and analysis.api.resolve(builder.content.type)
    return bool(builder.schema and body == Named(builder.schema))


def _setters(
    analysis: Analysis,
    builder_id: str,
    setters: Iterable[plan.Setter],
    classes: dict[str, BuilderClass],
) -> Iterator[Setter]:
    names, scope = analysis.names, setters_of(builder_id)
    for each in setters:
        name, last, path = names.of(scope, each.id), each.path[-1], each.wire_path
        setter = (
            ChildSetter(
                id=each.id,
                name=name,
                does=each.does,
                field=last,
                path=path,
                type=each.type,
                child=classes[each.child],
            )
            if each.child
            else Setter(
                id=each.id,
                name=name,
                does=each.does,
                field=last,
                path=path,
                type=each.type,
            )
        )
        yield from with_aliases(setter, names, scope)


def _creates(
    analysis: Analysis,
    calls: Calls,
    builder: plan.Builder,
    collection: Node,
    member: tree.Member,
) -> Iterator[Create]:
    methods = calls.methods(collection, member)
    for method in methods:
        yield Create(
            id=method.id,
            name=method.name,
            variant=method.variant if isinstance(method, Call) else "",
            is_long_running=len(methods) > 1,
            collection=class_of(analysis.names, collection),
            keys=key_arguments(analysis.names, collection.item) if member.keyed else (),
            known=collection.key_count,
            create=method,
            body=next((each for each in method.arguments if each.id == BODY), None),
            sends_model=_sends_model(analysis, builder),
            arguments=tuple(
                each for each in method.arguments if each.location not in ("", "path")
            ),
        )


def _applies(
    analysis: Analysis,
    calls: Calls,
    builder: plan.Builder,
    node: Node,
    member: tree.Member,
) -> Iterator[Apply]:
    for update in calls.variants(node, member):
        arguments = without(update.arguments, BODY, CONTENT_TYPE)
        read = None
        if builder.mode is Mode.REWRITE and (getter := node.member(Role.GET)):
            read = _read_first(analysis, calls.call(node, getter), getter, update)
            arguments = _with_optional(arguments, read)
        yield Apply(
            id=update.id,
            name=fixed_name(analysis, "apply", update.variant),
            role=update.role,
            variant=update.variant,
            request=update.request,
            known=update.known,
            arguments=arguments,
            result=update.result,
            binding=update.binding,
            mode=builder.mode,
            sends_model=_sends_model(analysis, builder),
            body=next(iter(update.request.sent_in(BODY)), None),
            read=read,
        )


def _read_first(
    analysis: Analysis, get: Call, getter: tree.Member, update: Call
) -> ReadFirst:
    shared = shared_parameters(analysis.api, get.operation, update.operation)
    tags = (
        each
        for each in update.request.sent_in("header")
        if each.wire_name.lower() == "if-match"
        and analysis.api.resolve(each.type) is Primitive.STRING
    )
    return ReadFirst(
        get,
        shared=tuple(each for each in update.arguments if each.id in shared),
        envelope=getter.envelope.name if getter.envelope else "",
        if_match=next(tags, None),
    )


def _with_optional(arguments: Arguments, read: ReadFirst) -> Arguments:
    """The caller need not give the entity tag, since the read finds it."""
    return tuple(
        each._replace(required=False) if each == read.if_match else each
        for each in arguments
    )
