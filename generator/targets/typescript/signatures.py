"""Spells the parameters, arguments and results of methods.

Path values are passed by position, and all else in one object of options.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from ...model.operations import Content, Format
from ...model.types import Primitive, Type
from ...name.names import BODY
from ...surface.build import Surface
from ...surface.members import Call, Request
from ...surface.signatures import Argument, Arguments, ClassName, Result
from .code import literal, variable
from .types import Types, array_of, joined

_WRAPPERS = {
    "value": "Promise<{}>",
    "poller": "Promise<Poller<{}>>",
    "pager": "Pager<{}>",
    "download": "Promise<Download>",
    "events": "Promise<Stream<ServerEvent<{}>>>",
    "lines": "Promise<Stream<{}>>",
}


class Signatures:
    def __init__(self, surface: Surface, types: Types) -> None:
        self._surface, self._types = surface, types
        self._classes = {g.name: g.class_name or "Inner" for g in surface.groups}

    def parameters(self, arguments: Arguments, request: Request | None = None) -> str:
        """All that stands between a method's parentheses. It calls `request`, if any."""
        parts = [self._parameter(each) for each in arguments if each.positional]
        if request:
            options = [each for each in arguments if not each.positional]
            default = "" if any(each.required for each in options) else " = {}"
            parts.append(f"options: {self._options_type(options, request)}{default}")
        return ", ".join(parts)

    def _parameter(self, argument: Argument) -> str:
        type_ = self.argument_type(argument)
        if not argument.required:
            type_ = f"{type_} | undefined = undefined"
        return f"{variable(argument.name)}: {type_}"

    def _options_type(self, options: list[Argument], request: Request) -> str:
        if not options:
            return "CallOptions"
        own = self._surface.requests[request.operation.id]
        name = f"inner.{self._classes[own.group]}.{options_name(own)}"
        relaxed = [each for each in options if each not in request.arguments]
        left_out = [
            literal(each.name) for each in options_of(request) if each not in options
        ]
        type_ = f"Omit<{name}, {' | '.join(left_out)}>" if left_out else name
        for each in relaxed:
            type_ += f" & {{ {each.name}?: {self.argument_type(each)} }}"
        return type_

    def argument_type(self, argument: Argument) -> str:
        if not argument.body:
            return self._types.taken(argument.type)
        return joined(o for each in argument.body.contents for o in self._body(each))

    def _body(self, content: Content) -> Iterable[str]:
        options = self._types.options(content.type, big=True)
        is_sequence = content.format in (Format.LINES, Format.EVENTS)
        return [array_of(options)] if is_sequence else options

    def returns(self, result: Result) -> str:
        if result.resource:
            value = class_name(result.resource)
        elif result.is_empty:
            value = "void"
        else:
            value = joined(o for each in result.types for o in self._answer(each))
        return _WRAPPERS[result.kind].format(value)

    def _answer(self, type_: Type | None) -> Iterable[str]:
        if type_ is None or type_ is Primitive.BINARY:
            return ["Uint8Array" if type_ else "undefined"]
        return self._types.options(type_)


def class_name(class_: ClassName) -> str:
    return f"resources.{class_.name}" if class_.home else class_.name


def options_of(request: Request) -> list[Argument]:
    return [each for each in request.arguments if not each.positional]


def options_name(request: Request) -> str:
    """The interface of a request's options, in the namespace of its group."""
    name = f"{request.name[0].upper()}{request.name[1:]}Options"
    # It would hide the interface that it and its neighbours extend.
    return f"{name}_" if name == "CallOptions" else name


def names(arguments: Iterable[Argument]) -> str:
    """The variables of those that are passed by position."""
    return ", ".join([variable(each.name) for each in arguments if each.positional])


def path_values(call: Call, subject: str) -> str:
    """The path values of a call's request: those that `subject` holds, then its own."""
    own = names(each for each in call.arguments if each.location == "path")
    others = f", {literal(call.other_keys)}" if call.other_keys else ""
    held = f"...{subject}._path({call.known}{others})" if call.known else ""
    return ", ".join(filter(None, (held, own)))


def body_of(call: Call) -> str:
    """The body that a call's caller gave, if it takes one."""
    for each in call.arguments:
        if each.id == BODY:
            return variable(each.name) if each.positional else f"options.{each.name}"
    return ""


def passed_options(call: Call, options: str, given: Mapping[str, str]) -> str:
    """The options of a call's request, with a body that came by position and code `given`."""
    bodies = [each for each in call.arguments if each.id == BODY and each.positional]
    added = {each.name: variable(each.name) for each in bodies} | dict(given)
    members = [k if k == code else f"{k}: {code}" for k, code in added.items()]
    return f"{{ ...{options}, {', '.join(members)} }}" if members else options
