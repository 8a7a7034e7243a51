"""What the SDK's README says about this one API."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from ...core.words import pascal
from ...fake import ExampleTooLarge, base_path
from ...infer.tree import Kind, Member, Node, Role
from ...model.operations import Operation, Parameter
from ...model.types import Doc, Primitive
from ...name.names import BODY, CLIENT, members_of
from ...plan.builders import Does
from ...surface import highlights
from ...surface.client import credential_variables, environment_choice, variable_name
from ...surface.highlights import Place
from ...surface.markdown import cell, introduction
from ...surface.members import Define
from ...surface.prose import prose
from ...surface.signatures import Arguments, key_arguments
from ...surface.webhooks import webhooks_of
from .code import identifier, literal
from .context import Context
from .sdk import client_class
from .signatures import names
from .values import NoExample, Values

_ORIGIN = "https://api.example.com"


def readme_facts(context: Context, package: str) -> dict[str, object]:
    surface, examples = context.surface, _Examples(context, package)
    reads = highlights.reads(surface)
    return {
        "package": package,
        "distribution": surface.distribution,
        "title": " ".join(prose(Doc("", context.api.title)).split()) or package,
        "about": introduction(context.api.doc),
        "client": client_class(context) or "Client",
        "options": examples.options(),
        "variables": {
            name: " and ".join(map(cell, each))
            for name, each in credential_variables(surface.analysis, package).items()
        },
        "environments": dict(_environments(context)),
        "webhooks": webhooks_of(surface.analysis, package),
        "definition": _first(examples.definition, highlights.creates(surface)),
        "listing": _first(examples.call, highlights.paged_lists(surface)),
        "call": _first(examples.awaited, reads + highlights.other_calls(surface)),
        "polls": bool(context.tree.long_running),
        "places": [
            (_chain(context, node, lambda n: names(key_arguments(context.names, n))), o)
            for node in context.tree.root.walk()
            if (o := _offers(context, node))
        ],
    }


def _environments(context: Context) -> Iterator[tuple[str, str]]:
    """The setting that picks each, and its URL. The first is the default."""
    if choice := environment_choice(context.surface.analysis):
        for name, url in choice.urls.items():
            yield cell(f"{choice.name} = {literal(name)}"), cell(url)


def _first(example: Callable[[Node, Member], str], places: Iterable[Place]) -> str:
    for node, member in places:
        with suppress(NoExample, ExampleTooLarge):
            return example(node, member)
    return ""


def _chain(context: Context, node: Node, keys: Callable[[Node], str]) -> str:
    """The code that reaches a node."""
    if not node.above:
        return "client"
    above = _chain(context, node.above, keys)
    if node.kind is Kind.ITEM:
        return f"{above}({keys(node)})"
    return f"{above}.{context.names.of(members_of(node.above.id), node.id)}"


class _Examples:
    """Code that compiles, with values that fit. Raises `NoExample` where there is none."""

    def __init__(self, context: Context, package: str) -> None:
        self._context, self._package = context, package
        self._surface, self._values = context.surface, Values(context, package)

    def options(self) -> list[str]:
        """The settings that a first call is likely to need."""
        api, option = self._context.api, self._context.names.of
        given = {}
        if "://" not in api.server.url and not api.server.url.startswith("{"):
            given["BaseUrl"] = f"new Uri({literal(_ORIGIN + base_path(api.server))})"
        for variable in api.server.variables:
            if variable.default is None:
                name = option(CLIENT, f"variable {variable.name}")
                given[name] = self._setting(name)
        for each in api.client_parameters:
            if each.required and each.client_default is None:
                name, is_text = option(CLIENT, each.id), each.type is Primitive.STRING
                with suppress(NoExample, ExampleTooLarge):
                    given[name] = self._setting(name) if is_text else self._value(each)
        variables = credential_variables(self._surface.analysis, self._package)
        for name, scheme in highlights.usual_credentials(self._surface):
            read = [_read(each) for each in variables[name]]
            if scheme.kind == "basic" and len(read) == 1:
                read = [self._setting("User"), self._setting("Password")]
            given[name] = read[0] if len(read) == 1 else f"({', '.join(read)})"
        return [f"{name} = {value}" for name, value in given.items()]

    def call(self, node: Node, member: Member) -> str:
        method = self._surface.calls.methods(node, member)[0]
        arguments = self._arguments(member.operation, method.arguments)
        return f"{_chain(self._context, node, self._keys)}.{method.name}({arguments})"

    def awaited(self, node: Node, member: Member) -> str:
        """A statement that makes the call, and shows its result."""
        result = self._surface.calls.methods(node, member)[0].result
        if result.kind != "value":
            raise NoExample
        made = f"await {self.call(node, member)}"
        return f"{made};" if result.is_empty else f"Console.WriteLine({made});"

    def definition(self, node: Node, member: Member) -> str:
        methods = self._surface.nodes[node.id].methods
        define = next((each for each in methods if isinstance(each, Define)), None)
        if not (define and define.builder.required):
            raise NoExample
        keys = self._keys(node.item) if define.keys and node.item else ""
        steps = [f"await {_chain(self._context, node, self._keys)}.Define({keys})"]
        for setter in define.builder.required:
            if setter.kind != "setter" or setter.does not in (Does.SET, Does.SET_ID):
                raise NoExample
            data = self._values.of(setter.field, self._thing(node.item or node))
            steps.append(f".{setter.name}({self._values.code(data, setter.type)})")
        taken = self._surface.calls.methods(node, member)[0].arguments
        others = tuple(each for each in taken if each.location not in ("path", ""))
        steps.append(f".CreateAsync({self._arguments(member.operation, others)});")
        return "\n    ".join(steps)

    def _arguments(self, operation: Operation, arguments: Arguments) -> str:
        parameters = {each.id: each for each in operation.parameters}
        last = max((n for n, each in enumerate(arguments) if each.required), default=-1)
        found = []
        for each in arguments[: last + 1]:
            if not each.required:
                code = "null"
            elif each.id == BODY:
                code = self._values.code(
                    self._values.data(each.type, {}, "body"), each.type
                )
            else:
                code = self._value(parameters[each.id])
            found.append(f"{identifier(each.name)}: {code}")
        return ", ".join(found)

    def _keys(self, item: Node) -> str:
        return ", ".join(self._value(key, self._thing(item)) for key in item.keys)

    def _thing(self, node: Node) -> str:
        return self._surface.nodes[node.id].stem

    def _value(self, parameter: Parameter, thing: str = "Example") -> str:
        return self._values.code(self._values.of(parameter, thing), parameter.type)

    def _setting(self, name: str) -> str:
        return _read(variable_name(self._package, name))


def _read(variable: str) -> str:
    return f"Environment.GetEnvironmentVariable({literal(variable)})!"


def _offers(context: Context, node: Node) -> list[str]:
    found = []
    for member in node.members:
        has_builder = context.plan.of(node, member)
        if member.role in (Role.ACTION, Role.METHOD):
            found.append(context.names.of(members_of(node.id), member.operation.id))
        elif has_builder and member.role is Role.UPDATE:
            found.append("Update")
        else:
            found += ["Define"] * bool(has_builder)
            found.append(f"{pascal(member.role.value)}Async")
    return found
