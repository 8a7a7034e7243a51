"""Spells the parameters, arguments and results of methods."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from ...model.operations import Body, Content, Format
from ...model.types import ListOf, Primitive, Type
from ...name.names import BODY, CONTENT_TYPE
from ...surface.members import Call, Create, Request
from ...surface.signatures import Argument, Arguments, ClassName, Result
from .code import any_of, identifier, initialized, literal, strings
from .types import BYTES, JSON, CType, Types, list_type

CANCELLATION = "cancellationToken"
_WRAPPERS = {
    "value": "Task{}",
    "poller": "Task<Poller{}>",
    "pager": "Pager{}",
    "download": "Task<Download>",
    "events": "IAsyncEnumerable<ServerEvent{}>",
    "lines": "IAsyncEnumerable{}",
}

_ANY_PARTS = ListOf(Primitive.ANY)
_DATA_OR_FILE = CType("OneOf<JsonNode, FileContent>")


class Signatures:
    def __init__(self, types: Types) -> None:
        self._types = types

    def argument_type(self, argument: Argument) -> CType:
        body = argument.body
        return self.body_type(body) if body else self._types.of(argument.type)

    def body_type(self, body: Body) -> CType:
        def of(content: Content) -> CType:
            if content.format is Format.MULTIPART and content.type == _ANY_PARTS:
                return list_type(_DATA_OR_FILE)
            type_ = self._types.of(content.type)
            is_sequence = content.format in (Format.LINES, Format.EVENTS)
            return list_type(type_) if is_sequence else type_

        type_ = self._types.either(map(of, body.contents))
        if type_ == JSON and any(
            each.format is Format.BINARY for each in body.contents
        ):
            return _DATA_OR_FILE
        return type_

    def answer_type(self, type_: Type) -> CType:
        return BYTES if type_ is Primitive.BINARY else self._types.of(type_)

    def value_type(self, result: Result, folder: str = "") -> CType | None:
        """The type of a result's value, or of each of its items. None if it has none."""
        if result.resource:
            return CType(class_name(result.resource, folder))
        # A method cannot return what its type leaves out, so each media type's counts.
        types = [self.answer_type(t) for t in result.types + result.other_types if t]
        return (
            self._types.either(types).optional(None in result.types) if types else None
        )

    def returns(self, result: Result, folder: str) -> str:
        value = self.value_type(result, folder)
        return _WRAPPERS[result.kind].format(f"<{value}>" if value else "")

    def parameters(self, arguments: Arguments, *, cancellable: bool = True) -> str:
        """All that stands between a method's parentheses."""
        first_default = len(arguments) - len(_omissible(arguments))
        declared = [
            f"{self.argument_type(each).optional(not each.required).taken} "
            + identifier(each.name)
            + " = null" * (position >= first_default)
            for position, each in enumerate(arguments)
        ]
        last = [f"CancellationToken {CANCELLATION} = default"] * cancellable
        return ", ".join([*declared, *last])

    def forwarded(
        self, call: Call, subject: str, arguments: Arguments, given: Mapping[str, str]
    ) -> str:
        """The arguments of a call's request, from `arguments` and from code `given` by id."""
        values = {each.id: identifier(each.name) for each in arguments} | dict(given)
        wanted, found, skipped = call.request.arguments, [], False
        for position, each in enumerate(wanted):
            if position < call.known:
                type_ = self.argument_type(each).taken
                field = call.other_keys.get(position)
                other = "" if field is None else f", {strings(field)}"
                found.append(f"{subject}PathKey<{type_}>({position}{other})")
            elif each.id in values:
                found.append(f"{identifier(each.name)}: " * skipped + values[each.id])
            else:
                skipped = each in _omissible(wanted)
                found += ["null"] * (not skipped)
        return ", ".join([*found, f"{CANCELLATION}: " * skipped + CANCELLATION])

    def create_arguments(self, member: Create, body: str) -> str:
        """What a builder passes to its collection's `CreateAsync`."""
        arguments, found, last = member.create.arguments, [], []
        for position, each in enumerate(arguments, member.known):
            name = identifier(each.name)
            if each.location == "path":
                found.append(f"TargetKey<{self.argument_type(each).taken}>({position})")
            elif each.id != CONTENT_TYPE:
                found.append(f"{name}: {body if each.id == BODY else name}")
            elif each not in _omissible(arguments):
                last.append(f"{name}: null")
        return ", ".join([*found, *last, f"{CANCELLATION}: {CANCELLATION}"])


def class_name(class_: ClassName, folder: str) -> str:
    """As code in the namespace `folder` names it."""
    is_near = folder == "Resources" or not class_.home
    return class_.name if is_near else f"Resources.{class_.name}"


def names(arguments: Iterable[Argument]) -> str:
    return ", ".join([identifier(each.name) for each in arguments])


def passed(arguments: Arguments) -> str:
    """The arguments for a method that has the same parameters."""
    return ", ".join([*(identifier(each.name) for each in arguments), CANCELLATION])


def request_values(request: Request) -> str:
    """The value that hands a request's arguments to the session."""

    def by_wire_name(location: str) -> str | None:
        sent = request.sent_in(location)
        return any_of(f"({literal(a.wire_name)}, {identifier(a.name)})" for a in sent)

    return initialized(
        "new()",
        Path=any_of(identifier(each.name) for each in request.sent_in("path")),
        Query=by_wire_name("query"),
        QueryString=names(request.sent_in("querystring")),
        Headers=by_wire_name("header"),
        Cookies=by_wire_name("cookie"),
        Body=names(request.sent_in(BODY)),
        ContentType=names(request.sent_in(CONTENT_TYPE)),
    )


def _omissible(arguments: Arguments) -> Arguments:
    """C# gives a default only to the arguments that no required one follows."""
    last = max((n for n, each in enumerate(arguments) if each.required), default=-1)
    return arguments[last + 1 :]
