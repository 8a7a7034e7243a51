"""Chooses the examples of an SDK's README. A target says how its language writes them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from ..fake import base_path
from ..model.operations import Format, Parameter, Server
from ..model.types import Primitive
from ..plan.builders import Does
from ..surface import highlights
from ..surface.build import Surface
from ..surface.client import variable_name
from ..surface.endpoints import Endpoint
from ..surface.members import Create
from ..surface.resources import NodeClass
from ..surface.signatures import Argument, Arguments
from .samples import ExampleTooLarge
from .values import ExampleValues

T = TypeVar("T")


class NoExample(Exception):
    """A value has no short spelling that compiles, so another operation is shown."""


class Shown(NamedTuple):
    """A call, and whether it has a result to print."""

    code: str
    has_result: bool


def example_url(server: Server) -> str:
    """A base URL to show, if the spec names no host."""
    has_host = "://" in server.url or server.url.startswith("{")
    return "" if has_host else "https://api.example.com" + base_path(server)


def way_to(
    surface: Surface, class_: NodeClass, keys: Callable[[NodeClass], str]
) -> str:
    """The code that reaches a class from the client. `keys` writes an item's keys."""
    if not class_.node.above:
        return "client"
    above = way_to(surface, surface.at(class_.node.above), keys)
    return f"{above}({keys(class_)})" if class_.keys else f"{above}.{class_.reached_by}"


class ReadmeExamples(ABC):
    """Code that compiles, with values that fit."""

    def __init__(self, surface: Surface, package: str, values: ExampleValues) -> None:
        self._surface, self._package, self._values = surface, package, values

    @abstractmethod
    def base_url(self, url: str) -> dict[str, str]:
        """The client's option for it, by name."""

    @abstractmethod
    def read(self, *variables: str) -> str:
        """The value of an environment variable, or of a pair."""

    @abstractmethod
    def arguments(self, arguments: Arguments, code: Callable[[Argument], str]) -> str:
        """What a call needs between its brackets. `code` gives a required one's value."""

    def facts(self) -> dict[str, object]:
        """The variables of the README's template."""
        surface = self._surface
        return {
            "options": self._options(),
            "definition": _first(self._definition, highlights.creates(surface)),
            "listing": _first(self._call, highlights.paged_lists(surface)),
            "call": _first(self._call, highlights.plain_calls(surface)),
            "polls": highlights.polls(surface),
        }

    def needed_values(self) -> dict[str, Parameter | None]:
        return highlights.needed_values(self._surface)

    def _options(self) -> dict[str, str]:
        """The settings that a first call is likely to need."""
        url = example_url(self._surface.analysis.api.server)
        given = self.base_url(url) if url else {}
        for name, parameter in self.needed_values().items():
            if parameter and parameter.type is not Primitive.STRING:
                with suppress(NoExample, ExampleTooLarge):
                    given[name] = self._value(parameter)
            else:
                given[name] = self.read(variable_name(self._package, name))
        credentials = highlights.usual_credentials(self._surface, self._package)
        return given | {name: self.read(*each) for name, each in credentials.items()}

    def _call(self, endpoint: Endpoint) -> Shown:
        method = endpoint.method
        given = self._arguments(endpoint, method.arguments)
        code = f"{self._subject(endpoint)}.{method.name}({given})"
        return Shown(code, not method.result.is_empty)

    def _definition(self, endpoint: Endpoint) -> list[str]:
        """The collection, and then each call of a chain that sets what is required."""
        define = endpoint.opener
        if not (define and define.builder.required):
            raise NoExample
        made = self._surface.at(endpoint.node.item or endpoint.node)
        keys = self._keys(made) if endpoint.keyed else ""
        steps = [self._subject(endpoint), f".{define.name}({keys})"]
        for setter in define.builder.required:
            if setter.kind != "setter" or setter.does not in (Does.SET, Does.SET_ID):
                raise NoExample
            data = self._values.of(setter.field, made.stem)
            steps.append(f".{setter.name}({self._values.code(data, setter.type)})")
        create = define.builder.senders[0]
        assert isinstance(create, Create)
        return [
            *steps,
            f".{create.name}({self._arguments(endpoint, create.arguments)})",
        ]

    def _subject(self, endpoint: Endpoint) -> str:
        return way_to(self._surface, self._surface.at(endpoint.node), self._keys)

    def _keys(self, item: NodeClass) -> str:
        return ", ".join(self._value(each, item.stem) for each in item.node.keys)

    def _arguments(self, endpoint: Endpoint, arguments: Arguments) -> str:
        parameters = {each.id: each for each in endpoint.operation.parameters}

        def code(argument: Argument) -> str:
            if not argument.body:
                return self._value(parameters[argument.id])
            if argument.body.contents[0].format in (Format.LINES, Format.EVENTS):
                raise NoExample
            data = self._values.data(argument.type, {}, "body")
            return self._values.code(data, argument.type)

        return self.arguments(arguments, code)

    def _value(self, parameter: Parameter, thing: str = "Example") -> str:
        return self._values.code(self._values.of(parameter, thing), parameter.type)


def _first(example: Callable[[Endpoint], T], endpoints: Iterable[Endpoint]) -> T | None:
    for each in endpoints:
        with suppress(NoExample, ExampleTooLarge):
            return example(each)
    return None
