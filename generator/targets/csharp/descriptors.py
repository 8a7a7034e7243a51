"""Spells what the runtime is told about the wire, as `new(...) { ... }`.

The C# runtime has lists of records where the others have maps, and takes real types.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ...core.words import pascal
from ...infer import bodies
from ...infer.tree import Node
from ...model.operations import Body, Content, Job, Operation, Response, Server
from ...surface import descriptors
from ...surface.client import environment_choice
from ...surface.descriptors import NULL, Code, Given, Record
from ...surface.security import requirements
from .code import call, initialized, list_of, literal, strings
from .context import Context

_PROPERTIES = {
    ("KeyFinder", "client"): "Options",
    ("Param", "client"): "Option",
    ("Scheme", "location"): "In",
    ("Server", "insecure"): "IsInsecure",
    ("Updating", "needs_etag"): "NeedsETag",
}
"""Those whose name is not the field's own."""
_PAIRS = {("Paging", "parts"), ("Updating", "replaced")}
"""Those that are lists of C# tuples."""


class Descriptors(descriptors.Descriptors):
    def __init__(self, context: Context) -> None:
        super().__init__(context.surface.analysis)
        self._surface, self._signatures = context.surface, context.signatures

    def operation_value(self, operation: Operation) -> str:
        return _spelt(self.operation(operation))

    def service_value(self, package: str) -> str:
        analysis, convention = self._surface.analysis, self._api.convention
        user_agent = f"{package}-dotnet/{self._surface.distribution.version}"
        given = self.service(user_agent, package).others
        choice = environment_choice(analysis)
        schemes = [
            each._replace(leading={"option": name, **each.leading})
            for name, each in _records(given.get("schemes"))
        ]
        others: dict[str, object] = {
            "schemes": schemes or None,
            "is_azure": convention.startswith("azure") or None,
            "base_url_variable": given.get("base_url_variable"),
            "environment_option": choice and choice.name,
            "is_azure_management": convention == "azure-management" or None,
        }
        leading = {"user_agent": user_agent, "server": given["server"]}
        return _spelt(Record("Service", leading, others))

    def key_finder_value(self, node: Node) -> str:
        route = [
            Code(f"(typeof({self._surface.at(each).name}), {len(each.keys)})")
            for each in node.lineage
        ]
        record = self.key_finder(node, route)
        others = {"route": route, "fields": [], **record.others}
        return _spelt(record._replace(others=others))

    def security(self, operation: Operation) -> object:
        def credential(name: str, scopes: tuple[str, ...] | None) -> str:
            return name if scopes is None else _new(literal(name), strings(scopes))

        ways = requirements(self._api, self._names, operation)
        if ways is None:
            return NULL
        return [[credential(*each) for each in way.items()] for way in ways]

    def responses(self, responses: list[Response]) -> object:
        def answer(status: str, content: Content | None) -> Code:
            if not content:
                return _new(literal(status))
            type_, media = (
                self._signatures.answer_type(content.type),
                content.media_type,
            )
            other = literal(media) if media != "application/json" else None
            format_ = type_.format and f"Format: {literal(type_.format)}"
            return _new(literal(status), type_.typeof, other, format_)

        return [
            answer(r.status, each) for r in responses for each in r.contents or [None]
        ]

    def body(self, body: Body) -> Record:
        record = super().body(body)
        record.others["format"] = self._signatures.body_type(body).format or None
        return _with_only(record, "parts", "format", "raw", "sends_null", "others")

    def parts(self, content: Content) -> object:
        found = []
        for each in bodies.parts_of(self._api, content):
            record = self.part(each)
            named = _with_only(record, "content_type", "style", "explode").fields
            record.leading["name"] = each.name
            for field, value in named.items():
                record.leading[field] = Code(f"{pascal(field)}: {_spelt(value)}")
            found.append(_with_only(record, "text", "clears"))
        return found

    def polling(self, operation: Operation) -> Record:
        record = super().polling(operation)
        record.leading["final_state_via"] = record.others.get("final_state_via")
        return _with_only(record, "configured", "job")

    def job(self, job: Job) -> Record:
        return _with_only(super().job(job), "failed", "operation", "key", "keeps")

    def server(self, server: Server, environments: Mapping[str, Server] = {}) -> Record:
        record = super().server(server, environments)
        for name, each in _records(record.leading.pop("variables")):
            codes = map(_spelt, (name, *each.fields.values()))
            record.leading[f"variable {name}"] = Code(call("new Variable", *codes))
        if named := _records(record.others.get("environments")):
            record.others["environments"] = [
                _new(literal(n), _spelt(s)) for n, s in named
            ]
        return record


def _records(by_name: object) -> list[tuple[str, Record]]:
    return list(by_name.items()) if isinstance(by_name, dict) else []


def _with_only(record: Record, *names: str) -> Record:
    return record._replace(others={name: record.others.get(name) for name in names})


def _new(*arguments: str | None) -> Code:
    return Code(call("new", *arguments))


def _pairs(pairs: Any) -> str:
    return list_of(f"({_spelt(first)}, {_spelt(second)})" for first, second in pairs)


def _property(record: str, field: str, value: object) -> tuple[str, str]:
    """Its name and its value in an object initializer."""
    name = _PROPERTIES.get((record, field)) or pascal(field)
    return name, _pairs(value) if (record, field) in _PAIRS else _spelt(value)


def _spelt(value: object) -> str:
    match value:
        case Code():
            return value
        case Given(given):
            return literal(given)
        case Record(name, leading, others):
            made = _new(
                *(_spelt(each) for each in leading.values() if each is not None)
            )
            properties = dict(
                _property(name, field, each)
                for field, each in others.items()
                if each is not None
            )
            return initialized(made, **properties)
        case Mapping():
            return _pairs(value.items())
        case list() | tuple():
            return list_of(map(_spelt, value))
    return literal(value)
