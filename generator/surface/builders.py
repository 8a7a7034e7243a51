"""Builders: the `Impl` classes, their stages, and the methods that send them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial

from ..core.diagnostics import Origin
from ..infer import tree
from ..infer.tree import Node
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
    Setter,
    Stage,
    with_aliases,
)
from .signatures import Argument, class_of, key_arguments, without


def builder_classes(analysis: Analysis, calls: Calls) -> dict[str, BuilderClass]:
    """Every builder's class, by id.

    All are made before any is filled in, since builders can open one another.
    """
    planned = analysis.plan.builders
    classes = {
        id_: BuilderClass(
            id_,
            analysis.names.of(BUILDERS, id_),
            each.mode,
            each.schema,
            each.unsent,
            each.partial,
            each.content,
            each.updating,
            _origins(each),
        )
        for id_, each in planned.items()
    }
    for id_, builder in planned.items():
        class_ = classes[id_]
        class_.setters = list(_setters(analysis, id_, builder.setters, classes))
        for each in reversed(builder.stages):
            name = analysis.names.of(BUILDERS, stage(id_, each.id))
            setters = list(_setters(analysis, id_, each.setters, classes))
            made = Stage(each.id, name, each.required, setters, class_.start)
            class_.stages.insert(0, made)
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


def _origins(builder: plan.Builder) -> list[Origin]:
    operation = builder.member and builder.member.operation
    return [each.origin for each in (operation, operation and operation.body) if each]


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
        make = partial(ChildSetter, child=classes[each.child]) if each.child else Setter
        setter = make(
            id=each.id,
            name=names.of(scope, each.id),
            does=each.does,
            field=each.path[-1],
            path=each.wire_path,
            type=each.type,
            way=each.path,
            holder=each.holder,
            is_shortcut=bool(each.shortcut),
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
        if_match = _if_match(analysis, update) if builder.mode is Mode.REWRITE else None
        arguments = tuple(
            each._replace(required=False) if each == if_match else each
            for each in without(update.arguments, BODY, CONTENT_TYPE)
        )
        yield Apply(
            id=update.id,
            name=fixed_name(analysis, "apply", update.variant),
            role=update.role,
            variant=update.variant,
            request=update.request,
            known=update.known,
            other_keys=update.other_keys,
            arguments=arguments,
            result=update.result,
            binding=update.binding,
            body=next(iter(update.request.sent_in(BODY)), None),
            if_match=if_match,
        )


def _if_match(analysis: Analysis, update: Call) -> Argument | None:
    tags = (
        each
        for each in update.request.sent_in("header")
        if each.required
        and each.wire_name.lower() == "if-match"
        and analysis.api.resolve(each.type) is Primitive.STRING
    )
    return next(tags, None)
