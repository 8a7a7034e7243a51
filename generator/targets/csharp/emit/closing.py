"""The methods that send what a builder holds: `CreateAsync` and `ApplyAsync`."""

from __future__ import annotations

from collections.abc import Iterator

from ....infer.calls import shared_parameters
from ....infer.tree import Role
from ....name.names import BODY, CONTENT_TYPE
from ....plan.builders import Builder, Mode
from ..code import Member, awaited, call, literal
from ..comments import said
from ..types import STRING
from .calls import CAPTURE, Call
from .context import DEPRECATED, Context
from .signatures import CANCELLATION, declared, documented, omissible, unused

_CREATES = {
    ("", False): "Sends the definition.",
    ("", True): "Sends the definition, and waits for the operation to end.",
    ("begin", True): "Sends the definition, and gives a poller.",
}


def closing_methods(context: Context, builder: Builder) -> list[Member]:
    assert builder.node and builder.member
    made = Call(context, "Builders", builder.node, builder.member)
    if builder.mode is Mode.CREATE:
        return list(_create(made))
    return _apply(made, builder.mode)


def _create(made: Call) -> Iterator[Member]:
    """By way of the collection's own method, so that a hand edit there counts."""
    own = [a for a in made.arguments if a.location not in ("", "path")]
    values = [
        (
            f"TargetKey<{each.type.taken}>({made.node.key_count + position})"
            if each.location == "path"
            else f"{each.code}: "
            + (f"_draft.Whole<{each.type.name}>()" if each.id == BODY else each.code)
        )
        for position, each in enumerate(made.arguments)
        if each.id != CONTENT_TYPE
    ]
    values += [
        f"{each.code}: null"
        for each in made.arguments
        if each.id == CONTENT_TYPE and each not in omissible(made.arguments)
    ]
    collection = f"new {made.context.class_of(made.node, made.folder)}(Parent)"
    for kind in ("", *made.variants):
        name = f"{kind.title()}CreateAsync"
        yield Member(
            f"public {made.result(kind)} {name}({declared(own)})",
            call(f"{collection}.{name}", *values, f"{CANCELLATION}: {CANCELLATION}"),
            documented(said(_CREATES[kind, bool(made.variants)]), own),
            [DEPRECATED] * made.member.operation.deprecated,
        )


def _apply(made: Call, mode: Mode) -> list[Member]:
    made.subject, made.hidden = "Parent.", (BODY, CONTENT_TYPE)
    type_ = next((each.type.name for each in made.all if each.id == BODY), "")
    body = f"_draft.{'Changes' if mode is Mode.PATCH else 'Whole'}<{type_}>()"
    if mode is Mode.REWRITE and (current := _read_first(made)):
        body = f"_draft.AppliedTo<{type_}>({current})"
    made.fixed = {**made.fixed, BODY: body}
    return made.methods("ApplyAsync")


def _read_first(made: Call) -> str:
    """Has `made` fetch the resource before it writes, and gives the code for its data."""
    getter = made.node.member(Role.GET)
    if not getter:
        return ""
    context, arguments = made.context, made.arguments
    read = Call(context, made.folder, made.node, getter, made.subject)
    shared = shared_parameters(context.api, getter.operation, made.member.operation)
    theirs = {each.id: each.type for each in read.arguments}
    read.hidden = list(theirs)
    read.fixed = {
        each.id: (
            each.code
            if each.type == theirs[each.id]
            else f"Codec.As<{theirs[each.id].optional(not each.required)}>({each.code})"
        )
        for each in arguments
        if each.id in shared
    }
    current, responses = unused("current", arguments), unused("responses", arguments)
    made.before = [f"var {current} = {awaited(read.inner_call())}"]
    if getter.envelope:
        name = literal(getter.envelope.name)
        current = call("NodeBase.FieldOf<JsonNode>", current, name)
    for each in arguments:
        is_if_match = (each.location, each.wire_name.lower()) == ("header", "if-match")
        if is_if_match and each.type.name == STRING.name:
            tag = "NeededEntityTag" if each.required else "EntityTag"
            made.before = [CAPTURE.format(responses), made.before[-1]]
            made.fixed = {each.id: f"{each.code} ?? {tag}({responses}.Last, {current})"}
            made.supplied = [each.id]
    return current
