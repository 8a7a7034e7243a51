"""What the SDK's README says about this one API."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress

from ...fake import ExampleTooLarge, base_path
from ...infer.tree import Member, Node
from ...model.operations import Format, Operation, Parameter
from ...model.types import Primitive
from ...plan.builders import Does
from ...surface import highlights
from ...surface.build import Surface
from ...surface.client import client_name, credential_variables, variable_name
from ...surface.markdown import introduction
from ...surface.members import Create, Define
from ...surface.signatures import Argument, Arguments
from .code import key, literal, object_of
from .reference import chain
from .values import NoExample, Values

_ORIGIN = "https://api.example.com"


def readme_facts(surface: Surface, package: str) -> dict[str, object]:
    examples = _Examples(surface, package)
    plain_calls = highlights.reads(surface) + highlights.other_calls(surface)
    return {
        "client": client_name(surface.analysis) or "Client",
        "has_credentials": bool(surface.credentials),
        "about": introduction(surface.analysis.api.doc),
        "options": examples.options(),
        "definition": _first(examples.definition, highlights.creates(surface)),
        "listing": _first(examples.call, highlights.paged_lists(surface)),
        "call": _first(examples.statement, plain_calls),
        "polls": bool(surface.analysis.tree.long_running),
    }


def _first(
    example: Callable[[Node, Member], str], places: Iterable[highlights.Place]
) -> str:
    for place in places:
        with suppress(NoExample, ExampleTooLarge):
            return example(*place)
    return ""


class _Examples:
    """Code that compiles, with values that fit. Raises `NoExample` where there is none."""

    def __init__(self, surface: Surface, package: str) -> None:
        self._surface, self._package = surface, package
        self._api = surface.analysis.api
        self._values = Values(self._api)

    def options(self) -> list[str]:
        """The settings that a first call is likely to need."""
        server, given = self._api.server, {}
        if "://" not in server.url and not server.url.startswith("{"):
            given["baseUrl"] = literal(_ORIGIN + base_path(server))
        open_variables = {v.name for v in server.variables if v.default is None}
        required = {
            each.name: each
            for each in self._api.client_parameters
            if each.required and each.client_default is None
        }
        for name, type_, _, wire_name, in_url in self._surface.client_values:
            if wire_name not in (open_variables if in_url else required):
                continue
            with suppress(NoExample, ExampleTooLarge):
                is_text = type_ is Primitive.STRING
                given[name] = (
                    self._setting(name) if is_text else self._value(required[wire_name])
                )
        variables = credential_variables(self._surface.analysis, self._package)
        for name, scheme in highlights.usual_credentials(self._surface):
            codes = list(map(_variable, variables[name]))
            if scheme.kind == "basic" and len(codes) == 1:
                codes = [self._setting("user"), self._setting("password")]
            given[name] = f"[{codes[0]}!, {codes[1]}!]" if codes[1:] else codes[0]
        return [f"{name}: {code}" for name, code in given.items()]

    def call(self, node: Node, member: Member) -> str:
        method = self._surface.calls.methods(node, member)[0]
        arguments = self._arguments(member.operation, method.arguments)
        return f"{chain(self._surface, node, self._keys)}.{method.name}({arguments})"

    def statement(self, node: Node, member: Member) -> str:
        """One that makes the call, and shows its result."""
        result = self._surface.calls.methods(node, member)[0].result
        if result.kind != "value":
            raise NoExample
        code = f"await {self.call(node, member)}"
        return f"{code};" if result.is_empty else f"console.log({code});"

    def definition(self, node: Node, member: Member) -> str:
        methods = self._surface.nodes[node.id].methods
        define = next((each for each in methods if isinstance(each, Define)), None)
        if not (define and define.builder.required):
            raise NoExample
        keys = self._keys(node.item) if define.keys and node.item else ""
        steps = [f"await {chain(self._surface, node, self._keys)}", f".define({keys})"]
        thing = self._surface.nodes[(node.item or node).id].stem
        for setter in define.builder.required:
            if setter.kind != "setter" or setter.does not in (Does.SET, Does.SET_ID):
                raise NoExample
            data = self._values.of(setter.field, thing)
            steps.append(f".{setter.name}({self._values.code(data, setter.type)})")
        create = next(each for each in define.builder.senders if each.name == "create")
        assert isinstance(create, Create)
        steps.append(f".create({self._arguments(member.operation, create.arguments)});")
        return "\n  ".join(steps)

    def _arguments(self, operation: Operation, arguments: Arguments) -> str:
        positional = [each for each in arguments if each.positional]
        options = [each for each in arguments if each.required and not each.positional]
        while positional and not (options or positional[-1].required):
            positional.pop()
        codes = [self._argument(operation, each) for each in positional]
        if options:
            codes.append(
                object_of((a.name, self._argument(operation, a)) for a in options)
            )
        return ", ".join(codes)

    def _argument(self, operation: Operation, argument: Argument) -> str:
        if not argument.required:
            return "undefined"
        if argument.location:
            return self._value(
                next(each for each in operation.parameters if each.id == argument.id)
            )
        body, type_ = argument.body, argument.type
        if not body or body.contents[0].format in (Format.LINES, Format.EVENTS):
            raise NoExample
        return self._values.code(self._values.data(type_, {}, "body"), type_)

    def _keys(self, item: Node) -> str:
        thing = self._surface.nodes[item.id].stem
        return ", ".join(self._value(each, thing) for each in item.keys)

    def _value(self, parameter: Parameter, thing: str = "Example") -> str:
        return self._values.code(self._values.of(parameter, thing), parameter.type)

    def _setting(self, name: str) -> str:
        return _variable(variable_name(self._package, name))


def _variable(name: str) -> str:
    """The code that reads an environment variable."""
    return f"process.env.{name}" if key(name) == name else f"process.env[{key(name)}]"
