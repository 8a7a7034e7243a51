"""The ways in which an operation can be called."""

from __future__ import annotations

import re

from ..model.api import Api
from ..model.operations import Content, Format, Operation
from ..model.types import Primitive, Type
from .answers import plain
from .tree import Member, Role, Tree

_STREAMS = (Format.EVENTS, Format.LINES)
# Google's `fields` would give part of a resource, to be written back as the whole.
_ABOUT_THE_EXCHANGE = re.compile(
    r"^(if-|content-|accept|prefer$|range$|\$?alt$)|request.?id|idempoten|callback"
    r"|fields|select|expand|embed|include|exclude|mask|view|projection|format",
    re.IGNORECASE,
)


def only_streams(operation: Operation) -> Content | None:
    """The events or lines that are all that `operation` answers with."""
    contents = [each for response in operation.successes for each in response.contents]
    return (
        contents[0]
        if contents and all(c.format in _STREAMS for c in contents)
        else None
    )


def streamed(operation: Operation) -> Content | None:
    """What its `stream` variant gives: events or lines beside a whole body, or a download."""
    if only_streams(operation):
        return None
    contents = [each for response in operation.successes for each in response.contents]
    downloads = (r.contents[0] for r in operation.successes if r.contents)
    return next((each for each in contents if each.format in _STREAMS), None) or next(
        (each for each in downloads if each.format is Format.BINARY), None
    )


def answers_of(operation: Operation) -> list[Type | None]:
    """The type of each success; None where it has no body."""

    def undescribed(status: str) -> Type | None:
        # A GET that succeeds has something to say, described or not.
        says_more = operation.method == "GET" and status in ("200", "2XX", "default")
        return Primitive.ANY if says_more else None

    return [
        each.contents[0].type if each.contents else undescribed(each.status)
        for each in operation.successes
    ] or [Primitive.ANY]


def chooses_media_type(operation: Operation) -> bool:
    """Whether the caller may say what the body is."""
    contents = operation.body.contents if operation.body else ()
    return len(contents) > 1 or any(
        each.format is Format.BINARY and "*" in each.media_type for each in contents
    )


def shared_parameters(api: Api, read: Operation, write: Operation) -> list[str]:
    """Ids of the parameters that may say which resource both mean, such as `?env=`."""
    given = {each.id: each for each in write.parameters}
    return [
        each.id
        for each in read.parameters
        if (variant := given.get(each.id))
        and not (each.location == "path" or each.on_client or variant.on_client)
        and not _ABOUT_THE_EXCHANGE.search(each.name)
        and (variant.required or not each.required)
        and plain(api, api.resolve(each.type)) == plain(api, api.resolve(variant.type))
    ]


def variants_of(operation: Operation, tree: Tree) -> list[str]:
    """Which of `begin`, `iter` and `stream` it has in the inner layer."""
    has = {
        "begin": operation.id in tree.long_running,
        "iter": operation.id in tree.paging,
        "stream": streamed(operation) is not None,
    }
    return [kind for kind, present in has.items() if present]


def fluent_variants_of(member: Member, tree: Tree) -> list[str]:
    """The same in the fluent layer, where the method itself waits and iterates."""
    if member.role is Role.LIST:
        return []
    # A method that the lock holds to one answer gets its iterator beside it.
    own = "iter" if member.paging else ""
    variants = [kind for kind in variants_of(member.operation, tree) if kind != own]
    if member.role in (Role.ACTION, Role.METHOD):
        return variants
    wanted = ("iter", "stream") if member.role is Role.GET else ("begin",)
    return [kind for kind in variants if kind in wanted]
