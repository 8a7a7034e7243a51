"""The `Builders` namespace: `Impl` classes, their setters and their stages."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from ....name.names import BUILDERS, setters_of
from ....plan.builders import Builder, Does, Mode, Setter
from ..code import Declaration, Member, Source, call, given, list_of, literal, strings
from ..comments import said, summary
from ..dialect import IN_FLUENT_LAYER
from .closing import closing_methods
from .context import DEPRECATED, Context
from .shapes import Shapes

_NOTES = {
    Does.PUT: "Sets one entry.",
    Does.DEFINE: "Starts its definition; `Attach` comes back here.",
    Does.APPEND: "Starts the definition of one more item; `Attach` comes back here.",
}
_ABOUT = {
    Mode.CREATE: "Defines a resource, which `CreateAsync` sends.",
    Mode.PATCH: "Collects changes. `ApplyAsync` sends only what was set.",
    Mode.REWRITE: "Collects changes. `ApplyAsync` reads the resource and writes it back changed.",
    Mode.REPLACE: "Defines the whole resource anew, which `ApplyAsync` sends.",
    Mode.CHILD: "Defines an object, which `Attach` hands to its parent.",
}


def builder_sources(
    context: Context, shapes: Shapes, taken: frozenset[str]
) -> Iterator[Source]:
    """`taken` are the package's own names, which go before a model's short one."""
    taken |= IN_FLUENT_LAYER | set(context.names.tables[BUILDERS].values())
    for builder in context.plan.builders.values():
        emitter = _Emitter(context, shapes, builder)
        model = shapes.model(builder)
        short = model.removeprefix("Models.")
        aliases = [] if short in taken else [short]
        declarations = [*emitter.stages(), emitter.impl(short if aliases else model)]
        yield Source("Builders", shapes.name(builder), declarations, aliases)


class _Emitter:
    def __init__(self, context: Context, shapes: Shapes, builder: Builder) -> None:
        self._context, self._shapes, self._builder = context, shapes, builder
        self._scope, self._own = setters_of(builder.id), shapes.impl(builder)

    def stages(self) -> Iterator[Declaration]:
        for index, stage in enumerate(self._builder.stages):
            following = self._shapes.at(self._builder, index + 1)
            first = self._context.names.of(self._scope, stage.setters[0].id)
            yield Declaration(
                f"public partial interface {self._shapes.stage(self._builder, index)}",
                said(f"`{first}` {'comes' if stage.required else 'may come'} next."),
                [following] * (not stage.required and following != self._own),
                members=[
                    replace(each, head=each.head.removeprefix("public "), body=None)
                    for setter in stage.setters
                    for each in self._setters(setter, following)
                ],
            )

    def impl(self, model: str) -> Declaration:
        context, shapes, builder = self._context, self._shapes, self._builder
        if builder.node:
            node = builder.node.owner if builder.mode is Mode.CREATE else builder.node
            parent = context.class_of(node, "Builders")
            closing = closing_methods(context, builder)
        else:
            parent = shapes.parent(builder)
            doc = said("Adds the definition to its parent, and returns the parent.")
            body = ["_draft.Attach()", "return Parent"]
            closing = [Member(f"public {parent} Attach()", body, doc)]
        stages = [shapes.stage(builder, index) for index in range(len(builder.stages))]
        return Declaration(
            f"public sealed partial class {self._own}",
            said(_ABOUT[builder.mode]),
            [f"Builder<{model}, {parent}>", *stages],
            members=[
                Member(
                    f"public {shapes.name(builder)}({model} inner, {parent} parent)",
                    [],
                    said("Starts from a model, and keeps the parent."),
                    initializer="base(inner, parent)",
                ),
                *self._facts(),
                *(
                    m
                    for each in builder.setters
                    for m in self._setters(each, self._own)
                ),
                *closing,
                *self._implementations(),
            ],
        )

    def _facts(self) -> Iterator[Member]:
        """Apart from the constructor, whose body is then the same in every builder."""
        builder, names = self._builder, self._context.names
        required = [
            f"new({literal(names.of(self._scope, first.id))}, {strings(first.wire_path)})"
            for first in (each.setters[0] for each in builder.stages if each.required)
        ]
        for head, items in (
            ("Requirement[] Required", required),
            ("string[][] Unsent", list(map(strings, builder.unsent))),
        ):
            if items:
                head = f"private protected override {head}"
                yield Member(head, list_of(items), hashed=False)

    def _setters(self, setter: Setter, then: str) -> Iterator[Member]:
        """Its overloads and their obsolete copies, each leading on to `then`."""
        field = setter.path[-1]
        name = self._context.names.of(self._scope, setter.id)
        for returns, parameters, body, note in self._overloads(setter, then):
            member = Member(
                f"public {returns} {name}({parameters})",
                body,
                summary(field.doc, note, otherwise=f"Sets `{field.name}`."),
                [DEPRECATED] * field.deprecated,
            )
            yield from self._context.with_aliases(member, self._scope, setter.id)

    def _overloads(
        self, setter: Setter, then: str
    ) -> Iterator[tuple[str, str, list[str], str]]:
        shapes, note = self._shapes, _NOTES.get(setter.does, "")
        path = strings(setter.wire_path)
        if setter.child:
            child = self._context.plan.builders[setter.child]
            verb = "Append" if setter.does is Does.APPEND else "Define"
            body = [
                f"var child = new {shapes.impl(child, then)}(new(), this)",
                f"_draft.{verb}({path}, child._draft)",
                "return child",
            ]
            yield shapes.at(child, 0, then), "", body, note
            return
        type_, key = self._context.types.of(setter.type), ""
        if setter.does is Does.PUT:
            key, path = "string key, ", f"{path[:-1]}, key]"
        stored = call("_draft.Set", path, "value", given(type_.format))
        yield then, f"{key}{type_.taken} value", [stored, "return this"], note
        if setter.does is Does.SET_ID:
            for parameter, id_, note in (
                ("string id", "id", "Takes the id."),
                ("ReferenceBase resource", "IdOf(resource)", "Takes a resource's id."),
            ):
                yield then, parameter, [f"SetId({path}, {id_})", "return this"], note

    def _implementations(self) -> Iterator[Member]:
        """A stage's setters give the next stage, where the builder's give the builder."""
        builder = self._builder
        for index, stage in enumerate(builder.stages):
            following = self._shapes.at(builder, index + 1)
            interface = self._shapes.stage(builder, index)
            for setter in stage.setters if following != self._own else ():
                for each in self._setters(setter, following):
                    returns, name, parameters = _parts(each.head)
                    values = re.findall(r" (key|value|id|resource)(?=,|$)", parameters)
                    yield Member(
                        f"{returns} {interface}.{name}({parameters})",
                        each.body if setter.child else call(name, *values),
                    )


def _parts(head: str) -> tuple[str, str, str]:
    before, _, parameters = (
        head.removeprefix("public ").removesuffix(")").partition("(")
    )
    returns, _, name = before.rpartition(" ")
    return returns, name, parameters
