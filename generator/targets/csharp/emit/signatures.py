"""The parameters and results of an operation's methods, in either layer."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ....infer.answers import result_of
from ....infer.calls import answers_of, chooses_media_type, only_streams, streamed
from ....model.operations import Body, Content, Format, Operation
from ....model.types import Doc, Primitive, Type
from ....name.names import BODY, CONTENT_TYPE, parameters_of
from .. import comments
from ..code import identifier
from ..types import BYTES, JSON, STRING, CType, list_type
from .context import Context

CANCELLATION = "cancellationToken"
_VARIANT_NOTES = {
    "begin": "Starts the operation and gives a poller, whose `ResultAsync` waits for it.",
    "iter": "Gives the items of every page, fetching pages as they are needed.",
    "stream": "Gives the answer as it arrives.",
}


class Argument(NamedTuple):
    id: str
    name: str
    type: CType
    required: bool
    doc: Doc = Doc()
    location: str = ""
    wire_name: str = ""

    @property
    def code(self) -> str:
        return identifier(self.name)

    @property
    def declaration(self) -> str:
        return f"{self.type.optional(not self.required).taken} {self.code}"

    @property
    def about(self) -> tuple[str, Doc, str]:
        what = f"`{self.wire_name}` {self.location} parameter" if self.location else ""
        return self.name, self.doc, f"The {what or 'request body'}."


class Result(NamedTuple):
    """What a method gives."""

    value: CType | None
    wrapper: str = ""
    """`Poller`, `Pager`, `Download`, `Events` or `Lines`."""

    @property
    def is_task(self) -> bool:
        return self.wrapper in ("", "Poller", "Download")

    def __str__(self) -> str:
        inside = f"<{self.value}>" if self.value else ""
        return {
            "": f"Task{inside}",
            "Poller": f"Task<Poller{inside}>",
            "Pager": f"Pager{inside}",
            "Download": "Task<Download>",
            "Events": f"IAsyncEnumerable<ServerEvent{inside}>",
            "Lines": f"IAsyncEnumerable{inside}",
        }[self.wrapper]


def omissible(arguments: Sequence[Argument]) -> Sequence[Argument]:
    """C# gives a default only to those that no required one follows."""
    last = max((n for n, each in enumerate(arguments) if each.required), default=-1)
    return arguments[last + 1 :]


def declared(arguments: Sequence[Argument], *, sends: bool = True) -> str:
    defaulted = omissible(arguments)
    own = (each.declaration + " = null" * (each in defaulted) for each in arguments)
    return ", ".join([*own, *[f"CancellationToken {CANCELLATION} = default"] * sends])


def passed(arguments: Iterable[Argument]) -> list[str]:
    """For a method that has the same parameters."""
    return [*(each.code for each in arguments), CANCELLATION]


def unused(name: str, arguments: Iterable[Argument]) -> str:
    """A name for a local variable."""
    return f"_{name}" if any(each.name == name for each in arguments) else name


def documented(
    summary: Iterable[str], arguments: Iterable[Argument], *, sends: bool = True
) -> list[str]:
    last = [(CANCELLATION, Doc(), "Cancels the call.")] * sends
    return [*summary, *comments.parameters([*(a.about for a in arguments), *last])]


def summary(operation: Operation, kind: str = "") -> tuple[str, ...]:
    otherwise = f"Sends `{operation.method} {operation.path}`."
    doc = (
        Doc(operation.doc.summary) if kind and operation.doc.summary else operation.doc
    )
    return comments.summary(doc, _VARIANT_NOTES.get(kind, ""), otherwise=otherwise)


def arguments_of(context: Context, operation: Operation) -> list[Argument]:
    names = context.names.tables[parameters_of(operation.id)]
    found = [
        Argument(
            each.id,
            names[each.id],
            context.types.of(each.type),
            each.location == "path" or (each.required and each.client_default is None),
            each.doc,
            each.location,
            each.name,
        )
        for each in operation.parameters
        if not each.on_client
    ]
    if body := operation.body:
        type_ = body_type(context, body)
        found.append(Argument(BODY, names[BODY], type_, body.required, body.doc))
        if chooses_media_type(operation):
            listed = ", ".join(f"`{each.media_type}`" for each in body.contents)
            doc = Doc("", f"What the body is, if not the first of {listed}.")
            name = names[CONTENT_TYPE]
            found.append(Argument(CONTENT_TYPE, name, STRING, False, doc))
    order = context.names.argument_order(operation.id)
    return sorted(found, key=lambda a: order.index(a.name) if a.name in order else -1)


def body_type(context: Context, body: Body) -> CType:
    def of(content: Content) -> CType:
        type_ = context.types.of(content.type)
        is_sequence = content.format in (Format.LINES, Format.EVENTS)
        return list_type(type_) if is_sequence else type_

    type_ = context.types.either(map(of, body.contents))
    if type_ == JSON and any(each.format is Format.BINARY for each in body.contents):
        return CType("OneOf<JsonNode, FileContent>")
    return type_


def answer_type(context: Context, type_: Type) -> CType:
    return BYTES if type_ is Primitive.BINARY else context.types.of(type_)


def inner_result(context: Context, operation: Operation, kind: str) -> Result:
    """What the inner method of this kind gives: `begin`, `iter`, `stream` or plain."""
    if kind == "begin":
        result = result_of(operation)
        value = None if result is None else answer_type(context, result)
        return Result(value, "Poller")
    if kind == "iter":
        return Result(context.types.of(context.tree.paging[operation.id].item), "Pager")
    if content := streamed(operation) if kind else only_streams(operation):
        if content.format is Format.BINARY:
            return Result(None, "Download")
        wrapper = "Events" if content.format is Format.EVENTS else "Lines"
        return Result(answer_type(context, content.type), wrapper)
    answers = answers_of(operation)
    # A method cannot return what its type leaves out, so each media type's counts.
    others = [
        each.type
        for response in operation.successes
        for each in response.contents[1:]
        if each.format not in (Format.EVENTS, Format.LINES)
        and each.type is not Primitive.ANY
    ]
    types = [answer_type(context, each) for each in answers + others if each]
    if not types:
        return Result(None)
    return Result(context.types.either(types).optional(None in answers))
