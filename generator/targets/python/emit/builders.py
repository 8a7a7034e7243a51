"""The `builders` package: `Impl` classes, their setters and their stages."""

from __future__ import annotations

from collections.abc import Iterator

from ....infer.calls import shared_parameters
from ....infer.tree import Role
from ....model.types import Doc, Named
from ....name.names import BODY, BUILDERS, CONTENT_TYPE, setters_of, stage
from ....plan.builders import Builder, Does, Mode, Setter
from ..annotations import joined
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
from .signatures import Signatures

_RUNTIME = {
    Does.SET: "_set",
    Does.SET_ID: "_set_id",
    Does.PUT: "_put",
    Does.DEFINE: "_define",
    Does.APPEND: "_append",
}
_NOTES = {
    Does.SET_ID: "Takes an id, or a resource that has one.",
    Does.PUT: "Sets one entry.",
    Does.DEFINE: "Starts its definition; `attach()` comes back here.",
    Does.APPEND: "Starts the definition of one more item; `attach()` comes back here.",
}


def builder_modules(context: Context, signatures: Signatures) -> list[Module]:
    names = {id_: context.names.of(BUILDERS, id_) for id_ in context.plan.builders}
    files = module_names(names.values())
    modules = []
    for builder in context.plan.builders.values():
        name = names[builder.id]
        module = Module(f"builders/{files[name]}.py", f"`{name}` and its stages.")
        module.items += reversed(list(_stages(context, builder)))
        if builder.mode is Mode.CHILD:
            module.items.append(_child(context, builder, name))
        else:
            setters = _with_setters(context, builder, f"_{name}Setters", "Builder")
            module.items.append(setters)
            module.items += [
                _top(Scope(context, signatures, each), builder, name)
                for each in FLAVOURS
            ]
        modules.append(module)
    return modules


def opening(
    context: Context, builder: Builder, parent: str, prefix: str = "", then: str = ""
) -> tuple[str, str]:
    """The type of a new builder, which leads back to `then`, and the code that makes it."""
    impl = f"builders.{prefix}{context.names.of(BUILDERS, builder.id)}"
    staged = _stage_type(
        context, builder, 0, f"{impl}[{then}]" if then else impl, "builders."
    )
    return staged, f"{impl}({_model(context, builder)}.blank(), {parent})"


def _model(context: Context, builder: Builder) -> str:
    return context.types.model(builder.schema) if builder.schema else "ApiModel"


def _stage_type(
    context: Context, builder: Builder, index: int, then: str, package: str = ""
) -> str:
    """What a chain is on reaching stage `index`: `then`, if nothing more is required."""
    if not any(each.required for each in builder.stages[index:]):
        return then
    name = context.names.of(BUILDERS, stage(builder.id, builder.stages[index].id))
    return f"{package}{name}[{then}]"


def _stages(context: Context, builder: Builder) -> Iterator[Class]:
    for index, each in enumerate(builder.stages):
        following = _stage_type(context, builder, index + 1, "NextT")
        skips = [following] if not each.required and following != "NextT" else []
        first = context.names.of(setters_of(builder.id), each.setters[0].id)
        doc = f"`{first}` {'comes' if each.required else 'may come'} next."
        name = context.names.of(BUILDERS, stage(builder.id, each.id))
        class_ = Class(name, [*skips, "Protocol[NextT]"], doc)
        for setter in each.setters:
            class_.methods += _setter(
                context, builder, setter, following, declared_only=True
            )
        yield class_


def _setter(
    context: Context,
    builder: Builder,
    setter: Setter,
    then: str,
    *,
    declared_only: bool = False,
) -> list[Method]:
    scope, field = setters_of(builder.id), setter.path[-1]
    function, path = f"self.{_RUNTIME[setter.does]}", strings(setter.wire_path)
    if setter.child:
        returns, made = opening(
            context, context.plan.builders[setter.child], "self", then=then
        )
        parameters, body = [], [f"child = {made}", f"return {function}({path}, child)"]
    else:
        options = context.types.taken_options(setter.type)
        if setter.does is Does.SET_ID:
            options = (*context.types.held_options(setter.type), "Identified", "str")
        keys = ["key"] if setter.does is Does.PUT else []
        parameters = [*(f"{key}: str" for key in keys), f"value: {joined(options)}"]
        returns, body = then, [f"return {call(function, path, *keys, 'value')}"]
    notes = ("Deprecated." * field.deprecated, _NOTES.get(setter.does, ""))
    doc = describe(field.doc, 8, *notes, otherwise=f"Sets `{field.name}`.")
    method = Method(
        context.names.of(scope, setter.id),
        parameters,
        returns,
        [] if declared_only else body,
        doc,
    )
    return context.with_aliases(method, scope, setter.id)


def _with_setters(context: Context, builder: Builder, name: str, base: str) -> Class:
    bases = [f"{base}[{literal(_model(context, builder))}, ParentT]"]
    class_ = Class(name, bases, "The setters, shared by the sync and async builders.")
    required = [
        (
            context.names.of(setters_of(builder.id), each.setters[0].id),
            strings(each.setters[0].wire_path),
        )
        for each in builder.stages
        if each.required
    ]
    if required:
        class_.attributes.append(Assignment("_required", "ClassVar", dict_of(required)))
    if builder.unsent:
        unsent = list_of(map(strings, builder.unsent))
        class_.attributes.append(Assignment("_unsent", "ClassVar", unsent))
    for setter in builder.setters:
        class_.methods += _setter(context, builder, setter, "Self")
    return class_


def _constructor(model: str, parent: str) -> Method:
    parameters = [f"inner: {model}", f"parent: {parent}"]
    return Method("__init__", parameters, "None", ["super().__init__(inner, parent)"])


def _child(context: Context, builder: Builder, name: str) -> Class:
    class_ = _with_setters(context, builder, name, "ChildBuilder")
    model = _model(context, builder)
    class_.doc = describe(
        Doc(), 4, f"Defines a `{model}`, which `attach()` hands to its parent."
    )
    doc = "Adds the definition to its parent, and returns the parent."
    attach = Method("attach", [], "ParentT", ["return self._attach()"], doc)
    class_.methods = [_constructor(model, "ParentT"), *class_.methods, attach]
    return class_


def _top(scope: Scope, builder: Builder, name: str) -> Class:
    assert builder.node and builder.member
    creates = builder.mode is Mode.CREATE
    parent = scope.entry(builder.node.owner if creates else builder.node)
    doc = {
        Mode.CREATE: "Defines a resource, which `create()` sends.",
        Mode.PATCH: "Collects changes. `apply()` sends only what was set.",
        Mode.REWRITE: "Collects changes. `apply()` reads the resource and writes it back changed.",
        Mode.REPLACE: "Defines the whole resource anew, which `apply()` sends.",
    }[builder.mode]
    class_ = Class(
        scope.flavour.prefix + name, [f"_{name}Setters[{literal(parent)}]"], doc
    )
    class_.methods.append(_constructor(_model(scope.context, builder), parent))
    class_.methods += _create(scope, builder) if creates else _apply(scope, builder)
    return class_


def _sent(scope: Scope, builder: Builder, model: str) -> str:
    """`model` as the operation takes it: as plain data, if that is not its type."""
    own = builder.content and scope.context.api.resolve(builder.content.type)
    return (
        model
        if builder.schema and own == Named(builder.schema)
        else f"as_data({model})"
    )


def _create(scope: Scope, builder: Builder) -> Iterator[Method]:
    assert builder.node and builder.member
    made = Call(scope, builder.node, builder.member)
    body = made.arguments.find(BODY)
    arguments = made.arguments._replace(path=()).without(CONTENT_TYPE)
    keys = builder.node.item.keys if builder.member.keyed and builder.node.item else ()
    passed = [
        *(f"self._key[{position}]" for position in range(len(keys))),
        f"{body.name}={_sent(scope, builder, 'self._body()')}" if body else "",
        *arguments.passed,
    ]
    collection = arguments.unused("collection")
    for kind in ("", *made.variants):
        name = f"{kind}_create".lstrip("_")
        yield Method(
            name,
            arguments.declarations,
            made.returns(kind),
            [
                f"{collection} = {scope.entry(builder.node)}(self.parent)",
                f"return {scope.flavour.wait}{call(f'{collection}.{name}', *passed)}",
            ],
            arguments.documented(_CLOSING[kind, bool(made.variants)]),
            is_async=scope.flavour.is_async,
        )


_CLOSING = {
    ("", False): "Sends the definition.",
    ("", True): "Sends the definition, and waits for the operation to end.",
    ("begin", True): "Sends the definition, and gives a poller.",
}


def _apply(scope: Scope, builder: Builder) -> list[Method]:
    assert builder.node and builder.member
    made = Call(
        scope, builder.node, builder.member, "self.parent", hidden=(BODY, CONTENT_TYPE)
    )
    body = "self._changes()" if builder.mode is Mode.PATCH else "self._body()"
    fixed = {}
    getter = builder.node.member(Role.GET)
    if builder.mode is Mode.REWRITE and getter:
        current = made.arguments.unused("current")
        optional = [
            each.id for each in Call(scope, builder.node, getter).arguments.keywords
        ]
        shared = shared_parameters(
            scope.context.api, getter.operation, builder.member.operation
        )
        passed = {a.id: a.name for a in made.arguments.keywords if a.id in shared}
        read = Call(
            scope, builder.node, getter, "self.parent", fixed=passed, hidden=optional
        ).inner_call()
        made.before = [f"{current} = {read}"]
        inside = (
            call("field_of", current, literal(getter.envelope.name))
            if getter.envelope
            else current
        )
        body = f"self._applied_to({inside})"
        for each in made.arguments.keywords:
            if (
                each.location == "header"
                and each.wire_name.lower() == "if-match"
                and each.annotation.startswith("str")
            ):
                etag = "needed_etag" if each.required else "last_etag"
                fixed[each.id] = f"{each.name} or {etag}({inside})"
                made.supplied = [each.id] if each.required else []
    made.fixed = {**fixed, BODY: _sent(scope, builder, body)}
    return made.methods("apply")
