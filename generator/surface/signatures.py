"""What a method takes and what it returns."""

from __future__ import annotations

from typing import Literal, NamedTuple

from ..infer.answers import result_of
from ..infer.calls import answers_of, chooses_media_type, only_streams, streamed
from ..infer.tree import Kind, Node
from ..model.operations import Body, Format, Operation
from ..model.types import Doc, Primitive, Type
from ..name.names import BODY, CONTENT_TYPE, RESOURCES, Names, keys_of, parameters_of
from .analysis import Analysis


class Argument(NamedTuple):
    """A parameter of a generated method."""

    id: str
    name: str
    type: Type
    required: bool
    doc: Doc = Doc()
    location: str = ""
    """Where it is sent: `path`, `query`, `header` and so on. Empty for the body."""
    wire_name: str = ""
    positional: bool = False
    """Whether it is passed by position, in a language that also has keywords."""
    body: Body | None = None
    """For the request body: the media types that it can be sent as."""


Arguments = tuple[Argument, ...]


class ClassName(NamedTuple):
    """The class of the client, a collection, a reference or a resource."""

    name: str
    home: str
    """The id of the node whose file declares it. Empty for the client."""


class Result(NamedTuple):
    """What a method returns: a value, or a poller, pager or stream of values."""

    kind: Literal["value", "poller", "pager", "download", "events", "lines"]
    types: tuple[Type | None, ...] = ()
    """What the value can be. None stands for an answer with no body."""
    other_types: tuple[Type, ...] = ()
    """What it is instead if the service picks another of the listed media types."""
    resource: ClassName | None = None
    """Set where the value is a resource or a reference, and not a model."""

    @property
    def is_empty(self) -> bool:
        return not (self.resource or any(self.types))


def class_of(names: Names, node: Node, *, with_data: bool = False) -> ClassName:
    """The class that navigation reaches at `node`, or the resource class that extends it."""
    if node.kind is Kind.ROOT:
        return ClassName("Client", "")
    suffix = "Ref" if node.is_reference and not with_data else ""
    home = node.above if node.kind is Kind.ITEM and node.above else node
    return ClassName(names.of(RESOURCES, node.id) + suffix, home.id)


def key_arguments(names: Names, item: Node | None) -> Arguments:
    """The values that pick one item out of its collection."""
    if item is None:
        return ()
    return tuple(
        Argument(
            key.id,
            names.of(keys_of(item.id), str(position)),
            key.type,
            required=True,
            doc=key.doc,
            location="path",
            wire_name=key.name,
            positional=True,
        )
        for position, key in enumerate(item.keys)
    )


def arguments_of(names: Names, operation: Operation) -> Arguments:
    """The path values in the path's order, and then the other arguments."""
    table = names.tables[parameters_of(operation.id)]
    path: list[Argument] = []
    others: list[Argument] = []
    for each in operation.parameters:
        if each.on_client:
            continue
        in_path = each.location == "path"
        argument = Argument(
            each.id,
            table[each.id],
            each.type,
            required=in_path or (each.required and each.client_default is None),
            doc=each.doc,
            location=each.location,
            wire_name=each.name,
            positional=in_path,
        )
        (path if in_path else others).append(argument)
    if body := operation.body:
        type_ = body.contents[0].type
        others.append(
            Argument(BODY, table[BODY], type_, body.required, body.doc, body=body)
        )
        if chooses_media_type(operation):
            listed = ", ".join(f"`{each.media_type}`" for each in body.contents)
            doc = Doc("", f"What the body is, if not the first of {listed}.")
            name = table[CONTENT_TYPE]
            others.append(Argument(CONTENT_TYPE, name, Primitive.STRING, False, doc))
    # Where any argument can be passed by position, the lock holds their order.
    if order := names.argument_order(operation.id):
        others.sort(key=lambda each: order.index(each.name))
    else:
        others.sort(key=lambda each: (not each.required, each.name))
    return (*path, *others)


def result_of_variant(analysis: Analysis, operation: Operation, variant: str) -> Result:
    """What an operation's plain, `begin`, `iter` or `stream` method returns."""
    if variant == "begin":
        return Result("poller", (result_of(operation),))
    if variant == "iter":
        return Result("pager", (analysis.tree.paging[operation.id].item,))
    if content := streamed(operation) if variant else only_streams(operation):
        if content.format is Format.BINARY:
            return Result("download")
        is_events = content.format is Format.EVENTS
        return Result("events" if is_events else "lines", (content.type,))
    other_types = tuple(
        each.type
        for response in operation.successes
        for each in response.contents[1:]
        if each.format not in (Format.EVENTS, Format.LINES)
        and each.type is not Primitive.ANY
    )
    return Result("value", tuple(answers_of(operation)), other_types)


def without(arguments: Arguments, *ids: str) -> Arguments:
    return tuple(each for each in arguments if each.id not in ids)
