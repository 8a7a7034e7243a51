"""Spells the parameters, arguments and results of methods."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from ...model.operations import Content, Format
from ...model.types import Primitive, Type
from ...name.names import BODY, CONTENT_TYPE
from ...surface.members import Call, Request
from ...surface.signatures import Argument, Arguments, ClassName, Result
from .annotations import Annotations, joined
from .code import dict_of, list_of, strings

_WRAPPERS = {
    "poller": "Poller[{}]",
    "pager": "Pager[{}]",
    "download": "Download",
    "events": "Stream[ServerEvent[{}]]",
    "lines": "Stream[{}]",
}


class Flavor:
    """Spells what differs between a module's sync classes and its async ones."""

    def __init__(
        self, types: Annotations, *, is_async: bool = False, home: str | None = None
    ) -> None:
        """`home` is the `ClassName.home` of the classes in the module being written."""
        self._types, self._home = types, home
        self.prefix = "Async" if is_async else ""
        self.async_ = "async " if is_async else ""
        self.await_ = "await " if is_async else ""

    def class_name(self, class_: ClassName) -> str:
        is_imported = class_.home in ("", self._home)
        return f"{'' if is_imported else 'resources.'}{self.prefix}{class_.name}"

    def parameters(self, arguments: Arguments) -> str:
        """All that stands between a method's parentheses."""
        positional = [self.parameter(a) for a in arguments if a.positional]
        keywords = [self.parameter(a) for a in arguments if not a.positional]
        return ", ".join(["self", *positional, *["*"] * bool(keywords), *keywords])

    def parameter(self, argument: Argument) -> str:
        default = "" if argument.required else " = None"
        return f"{argument.name}: {self.annotation(argument)}{default}"

    def annotation(self, argument: Argument) -> str:
        if not argument.body:
            return self._types.taken(argument.type, optional=not argument.required)
        options = [o for each in argument.body.contents for o in self._body(each)]
        return joined([*options, *["None"] * (not argument.required)])

    def returns(self, result: Result) -> str:
        if result.resource:
            value = self.class_name(result.resource)
        else:
            value = joined(o for each in result.types for o in self._answer(each))
        if result.kind == "value":
            return value
        return self.prefix + _WRAPPERS[result.kind].format(value)

    def _body(self, content: Content) -> Iterable[str]:
        if content.format is Format.BINARY:
            return [f"{self.prefix}Upload"]
        options = self._types.taken_options(content.type)
        if content.format in (Format.LINES, Format.EVENTS):
            return [f"Sequence[{joined(options)}]"]
        return options

    def _answer(self, type_: Type | None) -> Iterable[str]:
        if type_ is None or type_ is Primitive.BINARY:
            return ["bytes" if type_ else "None"]
        return self._types.held_options(type_)


def flavors(types: Annotations, home: str | None = None) -> list[Flavor]:
    return [Flavor(types, is_async=each, home=home) for each in (False, True)]


def in_order(arguments: Arguments) -> list[Argument]:
    """As a signature has them: the positional ones first."""
    return sorted(arguments, key=lambda each: not each.positional)


def names(arguments: Iterable[Argument]) -> str:
    return ", ".join([each.name for each in arguments])


def keywords(arguments: Arguments, *, paths: bool = True) -> str:
    """Passes each argument on by its name."""
    passed = (a for a in in_order(arguments) if paths or a.location != "path")
    return ", ".join([f"{each.name}={each.name}" for each in passed])


def forwarded(call: Call, arguments: Arguments, given: Mapping[str, str] = {}) -> str:
    """The keywords of a call's request, from `arguments` and from code `given` by id."""
    values = {each.id: each.name for each in arguments} | dict(given)
    return ", ".join(
        f"{each.name}={values[each.id]}"
        for each in call.request.arguments
        if each.location != "path" and each.id in values
    )


def path_values(call: Call, subject: str) -> str:
    """The path values of a call's request: those that `subject` holds, then its own."""
    own = names(each for each in call.arguments if each.location == "path")
    if not call.known:
        return own
    if call.other_keys:
        fields = dict_of((at, strings(path)) for at, path in call.other_keys.items())
        return f"*{subject}._path_by({', '.join(filter(None, [fields, own]))})"
    return f"*{subject}._path_with({own})" if own else f"*{subject}._path"


def request_values(request: Request) -> str:
    """The keywords that hand a request's arguments to the session."""

    def by_wire_name(location: str) -> str:
        pairs = [(each.wire_name, each.name) for each in request.sent_in(location)]
        return dict_of(pairs) if pairs else ""

    path = request.sent_in("path")
    values = {
        "path": list_of(each.name for each in path) if path else "",
        "query": by_wire_name("query"),
        "querystring": names(request.sent_in("querystring")),
        "headers": by_wire_name("header"),
        "cookies": by_wire_name("cookie"),
        "body": names(request.sent_in(BODY)),
        "content_type": names(request.sent_in(CONTENT_TYPE)),
    }
    return ", ".join(f"{name}={code}" for name, code in values.items() if code)
