"""Calls an SDK's operations with made-up arguments, against a mock transport."""

from __future__ import annotations

import asyncio
import inspect
import json
from collections import defaultdict
from functools import reduce
from importlib import import_module
from typing import Any

import httpx2
from corpus_spec import Declared
from fluentgen.fake.schemas import SchemaTable
from fluentgen.infer.calls import fluent_variants_of
from fluentgen.infer.tree import Kind, Member, Node, Role
from fluentgen.model.operations import Content, Format, Operation
from fluentgen.model.types import Facets, Type
from fluentgen.name.names import (
    BODY,
    CLIENT,
    members_of,
    parameters_of,
    setters_of,
    variant,
)
from fluentgen.plan.builders import Builder, Does
from fluentgen.surface.analysis import Analysis
from fluentgen.targets.python.annotations import Annotations
from fluentgen.templates.python.testing.data import Data
from fluentgen.templates.python.testing.samples import Samples
from fluentgen.templates.python.testing.schemas import Schemas


class WrongCall(Exception):
    """What was sent or returned is not what the spec and the arguments say."""


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise WrongCall(otherwise)


def is_within(part: Any, whole: Any) -> bool:
    """The SDK may add constants and discriminators to what it is given."""
    if isinstance(part, dict) and isinstance(whole, dict):
        return all(k in whole and is_within(v, whole[k]) for k, v in part.items())
    if isinstance(part, list) and isinstance(whole, list):
        return len(part) == len(whole) and all(map(is_within, part, whole))
    return bool(part == whole)


class Arguments(Samples):
    """Makes up what a caller passes, in which a file is bytes."""

    def _value(self, schema: Data, *rest: Any) -> Any:
        value = super()._value(schema, *rest)
        is_file = self._schemas.resolve(schema).get("type") == "binary"
        return str(value).encode() if is_file else value


class Caller:
    """Our model of the spec says what to call; the spec itself, what must be sent."""

    def __init__(self, sdk: Any, analysis: Analysis) -> None:
        self._analysis, self._names = analysis, analysis.names
        self._encode = import_module(f"{sdk.__name__}._runtime.codec").encode
        self._types = Annotations(analysis.api, analysis.names)
        self._table = SchemaTable(analysis.api)
        self._schemas = Schemas(self._table.definitions())
        self._places = defaultdict(list)
        for node in analysis.tree.root.walk():
            for member in node.members:
                self._places[member.operation.id].append((node, member))
        self._filled: set[str] = set()
        self._requests: list[httpx2.Request] = []
        self._answers: dict[str, httpx2.Response] = {}
        settings = {
            self._names.of(CLIENT, each.id): self._value(each.type, each.facets)
            for each in analysis.api.client_parameters
        } | {"base_url": "http://api.example.test", "max_retries": 0}
        mock = httpx2.MockTransport(self._answer)
        self._client = sdk.Client(http_client=httpx2.Client(transport=mock), **settings)
        http = httpx2.AsyncClient(transport=mock)
        self._async_client = sdk.AsyncClient(http_client=http, **settings)

    def call_inner(self, operation: Operation, declared: Declared) -> None:
        """Once with only what is required, and once, async, with everything."""
        name = list(filter(None, self._names.inner(operation.id)))
        for client, full in (self._client, False), (self._async_client, True):
            path, keywords, body = self._arguments(operation, full)
            answer = self._expect_calls(operation)
            method = reduce(getattr, name, client.inner)
            result = method(*path, **keywords, **body)
            result = asyncio.run(result) if inspect.iscoroutine(result) else result
            expect(len(self._requests) == 1, f"{len(self._requests)} requests")
            self._check_request(declared)
            if body and operation.body and is_json(operation.body.contents[0]):
                sent, (given,) = self._requests[0].content, body.values()
                fits = given is None or is_within(given, json.loads(sent))
                expect(fits, f"sent {sent[:200]!r} for {str(given)[:200]}")
            if answer is not None:
                annotation = self._types.held(operation.successes[0].contents[0].type)
                same = self._encode(result, annotation) == answer
                expect(same, "the answer was changed")

    def call_fluent(self, operation: Operation, declared: Declared) -> None:
        """In each of its roles. The URL must be the one that the inner layer asks for."""
        expect(self._places[operation.id], "it has no place in the fluent layer")
        path, keywords, body = self._arguments(operation, full=False)
        body = self._arguments(operation, full=True)[2]
        self._expect_calls(operation)
        name = filter(None, self._names.inner(operation.id))
        reduce(getattr, name, self._client.inner)(*path, **keywords, **body)
        url = self._requests[0].url
        for node, member in self._places[operation.id]:
            getter = node.member(Role.GET) if member.role is Role.UPDATE else None
            self._expect_calls(operation, *[getter.operation] if getter else [])
            result = self._send(node, member, path, keywords, body)
            if member.paging and "begin" not in self._variants(member):
                list(next(result.pages()))
            self._check_request(declared)
            sent = self._requests[-1].url
            # A builder lists the fields that were set, where the service asks for that.
            updating = self._analysis.plan.updating.get(operation.id)
            if updating and updating.mask and updating.mask not in url.params:
                sent = sent.copy_remove_param(updating.mask)
            expect(sent == url, f"sent to {sent}")

    def _send(
        self,
        node: Node,
        member: Member,
        path: list[Any],
        keywords: dict[str, Any],
        body: dict[str, Any],
    ) -> Any:
        holder, rest = self._reach(node, path), path[node.key_count :]
        begin = "begin" if "begin" in self._variants(member) else ""
        name = f"{begin}_{member.role}".lstrip("_")
        if member.role in (Role.ACTION, Role.METHOD):
            name = self._names.of(
                members_of(node.id), variant(member.operation.id, begin)
            )
        elif builder := self._analysis.plan.of(node, member):
            creates = member.role is Role.CREATE
            made = holder.define(*rest) if creates else holder.update()
            self._fill(made, builder)
            return getattr(made, name.replace("update", "apply"))(**keywords)
        return getattr(holder, name)(*rest, **keywords, **body)

    def _variants(self, member: Member) -> list[str]:
        return list(fluent_variants_of(member, self._analysis.tree))

    def _reach(self, node: Node, path: list[Any]) -> Any:
        if node.above is None:
            return self._client
        above = self._reach(node.above, path)
        if node.kind is Kind.ITEM:
            return above(*path[node.above.key_count : node.key_count])
        return getattr(above, self._names.of(members_of(node.above.id), node.id))

    def _fill(self, made: Any, builder: Builder) -> Any:
        """Calls every setter the first time that a builder is met; later, those required."""
        required = [stage.setters[0] for stage in builder.stages]
        setters = required if builder.id in self._filled else builder.setters
        self._filled.add(builder.id)
        for setter in setters:
            method = getattr(made, self._names.of(setters_of(builder.id), setter.id))
            if setter.child:
                self._fill(
                    method(), self._analysis.plan.builders[setter.child]
                ).attach()
            else:
                key = ["key"] if setter.does is Does.PUT else []
                method(*key, self._value(setter.type, name=setter.path[-1].name))
        return made

    def _check_request(self, declared: Declared) -> None:
        expect(self._requests, "nothing was sent")
        request = self._requests[-1]
        expect(declared.is_target_of(request), f"sent {request.method} {request.url}")
        missing = list(declared.missing_from(request))
        expect(not missing, f"sent without {missing}")

    def _arguments(
        self, operation: Operation, full: bool
    ) -> tuple[list[Any], dict[str, Any], dict[str, Any]]:
        """The path values, the other parameters, and the body."""
        names = self._names.tables.get(parameters_of(operation.id), {})
        # Numbered, so that two cannot change places unseen; and never empty.
        path = [
            self._value(each.type, each.facets, number=number) or "1"
            for number, each in enumerate(operation.path_parameters, 2)
        ]
        keywords = {
            names[each.id]: self._value(each.type, each.facets, each.name, full)
            for each in operation.parameters
            if (full or each.required or each.secret) and each.location != "path"
            if not each.on_client
        }
        # Some examples of headers run over several lines.
        keywords = {
            name: value.replace("\n", " ") if isinstance(value, str) else value
            for name, value in keywords.items()
        }
        if not operation.body or not (full or operation.body.required):
            return path, keywords, {}
        content = operation.body.contents[0]
        value = self._value(content.type, full=full)
        given = {Format.BINARY: b"\x00\xff", Format.LINES: [value]}
        return path, keywords, {names[BODY]: given.get(content.format, value)}

    def _value(
        self,
        type_: Type,
        facets: Facets | None = None,
        name: str = "value",
        full: bool = False,
        number: int = 1,
        sending: bool = True,
    ) -> Any:
        schema = self._table.of(type_, facets)
        self._table.definitions()
        samples = (Arguments if sending else Samples)(self._schemas, sending)
        return (samples.full if full else samples.lean)(schema, name, number)

    def _expect_calls(self, *operations: Operation) -> Any:
        """Prepares each one's first success. Gives the first one's data, if it is JSON."""
        self._requests.clear()
        self._answers.clear()
        for operation in reversed(operations):
            success = next(iter(operation.successes), None)
            status = success.status.replace("XX", "00") if success else "200"
            content = next(iter(success.contents), None) if success else None
            data, text = None, ""
            if content and is_json(content):
                data = self._value(content.type, full=True, sending=False)
                text = json.dumps(data)
            elif content:
                text = "data: {}\n\n" if content.format is Format.EVENTS else "{}"
            label = content.media_type if content else ""
            label = "application/json" if "*" in label and data is not None else label
            self._answers[operation.method] = httpx2.Response(
                int(status.replace("default", "200")),
                headers={"content-type": label} if label else {},
                content=text,
            )
        return data

    def _answer(self, request: httpx2.Request) -> httpx2.Response:
        self._requests.append(request)
        answer = self._answers[request.method]
        return httpx2.Response(
            answer.status_code, headers=answer.headers, content=answer.content
        )


def is_json(content: Content) -> bool:
    return content.format is Format.JSON
