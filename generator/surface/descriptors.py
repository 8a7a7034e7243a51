"""What a runtime is told about each operation, as data that a target spells.

The runtimes document the fields: see `templates/python/runtime/operation.py`.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import fields
from typing import NamedTuple

from ..infer import bodies, wire
from ..infer.answers import result_of
from ..infer.tree import Node, Paging
from ..infer.updates import Updating
from ..model.operations import (
    Body,
    Content,
    Format,
    Job,
    Operation,
    Parameter,
    PartEncoding,
    Response,
    Server,
)
from ..model.types import Scalar
from ..name.names import CLIENT
from .analysis import Analysis
from .client import base_url_variable, credential_variables
from .security import requirements


class Record(NamedTuple):
    """An instance of one of the runtime's classes.

    A value is JSON data, `Given`, a `Type` or a record. None is a field left at its default.
    """

    name: str
    leading: dict[str, object]
    """The fields that a language may give by position."""
    others: dict[str, object]

    @property
    def fields(self) -> dict[str, object]:
        both = {**self.leading, **self.others}
        return {name: value for name, value in both.items() if value is not None}


class Code(str):
    """A value that is spelt already."""


class Given(NamedTuple):
    """A value that is written although it looks like a default."""

    value: Scalar | None


NULL = Given(None)


def _record(name: str, leading: dict[str, object], /, **others: object) -> Record:
    """Leaves out the `others` that are false or empty."""
    return Record(name, leading, {k: v for k, v in others.items() if v})


def _unless_none(value: Scalar | None) -> object:
    """A value that is written even if it is false, zero or empty."""
    return None if value is None else Given(value)


class Descriptors:
    """A target overrides a method where its runtime wants a part in another shape."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._api, self._tree, self._names = analysis.api, analysis.tree, analysis.names
        self._plan = analysis.plan

    def operation(self, operation: Operation, *, nested: bool = False) -> Record:
        """A `nested` one is a step of another, and is itself neither paged nor polled."""
        paging = None if nested else self._tree.paging_of(operation.id)
        polls = operation.id in self._tree.long_running and not nested
        updating = None if nested else self._plan.updating.get(operation.id)
        errors = [r for r in operation.responses if r.is_error and r.contents]
        return _record(
            "Operation",
            {"method": operation.method, "path": operation.path},
            params=list(filter(None, map(self._param, operation.parameters))),
            body=operation.body and self.body(operation.body),
            responses=self.responses(operation.successes),
            errors=self.responses(errors),
            security=self.security(operation),
            server=operation.server
            and self.server(operation.server, dict(operation.environments)),
            paging=paging and self._paging(operation, paging),
            updating=updating and self._updating(updating),
            polling=polls and self.polling(operation),
            waits=operation.waits is False and Given(False),
        )

    def _step(self, id_: str | None) -> dict[str, object]:
        """The fields that name another operation, which continues a call."""
        operation = self._api.operations.get(id_ or "")
        if operation is None:
            return {}
        described = self.operation(operation, nested=True)
        return {"operation": described, "keeps": wire.query_names(operation)}

    def security(self, operation: Operation) -> object:
        ways = requirements(self._api, self._names, operation)
        if ways is None:
            return NULL
        return [
            (
                list(way)
                if all(scopes is None for scopes in way.values())
                else {name: scopes or () for name, scopes in way.items()}
            )
            for way in ways
        ]

    def responses(self, responses: list[Response]) -> object:
        """By status: the type of JSON, the type for each media type, or null for no body."""

        def contents(response: Response) -> object:
            types = {each.media_type: each.type for each in response.contents}
            is_plain = list(types) == ["application/json"]
            if is_plain and response.contents[0].format is Format.JSON:
                return response.contents[0].type
            return types or NULL

        return {
            int(each.status) if each.status.isdecimal() else each.status: contents(each)
            for each in responses
        }

    def _param(self, parameter: Parameter) -> Record | None:
        """None if it is written the default way, and comes from the call."""
        styled = wire.is_styled(self._api, parameter)
        record = _record(
            "Param",
            {"location": parameter.location, "name": parameter.name},
            style=styled and parameter.style,
            explode=styled and _unless_none(parameter.explode),
            escape=parameter.escape != "all" and parameter.escape,
            format=wire.format_of(self._api, parameter),
            media_type=parameter.media_type,
            client=parameter.on_client and self._names.of(CLIENT, parameter.id),
            default=_unless_none(parameter.client_default),
            required=wire.is_required(self._api, parameter),
            secret=parameter.secret,
            item_style=parameter.item_style,
        )
        return record if record.others or parameter.location == "querystring" else None

    def body(self, body: Body) -> Record:
        first, form = body.contents[0], bodies.form_of(body)
        return _record(
            "Body",
            {"media_type": first.media_type},
            parts=form and self.parts(form),
            type=first.format not in (Format.BINARY, Format.TEXT) and first.type,
            raw=wire.is_raw_json(body),
            sends_null=wire.sends_null(body),
            others=bodies.other_media_types(self._api, body),
        )

    def parts(self, content: Content) -> object:
        files = bodies.file_fields(self._api, content)
        parts = bodies.parts_of(self._api, content)
        return {each.name: self.part(each, each.name in files) for each in parts}

    def part(self, part: PartEncoding, is_file: bool = False) -> Record:
        return _record(
            "Part",
            {},
            content_type=part.content_type,
            style=part.style,
            explode=_unless_none(part.explode),
            file=is_file,
            text=part.text,
            clears=part.clears,
        )

    def _paging(self, operation: Operation, paging: Paging) -> Record:
        sized = operation.method == "DELETE" or paging.style in ("offset", "page")
        return _record(
            "Paging",
            {"style": paging.style},
            items=paging.items,
            next=paging.next,
            send=paging.send,
            parts=paging.parts,
            more=paging.more,
            first=paging.first,
            header=paging.header,
            total=paging.total,
            pages=paging.pages,
            size=sized and paging.size,
            stream=paging.stream,
            resend=paging.resend,
            beside=paging.beside,
            **self._step(paging.operation),
        )

    def _updating(self, updating: Updating) -> Record:
        values = {each.name: getattr(updating, each.name) for each in fields(updating)}
        values["read"] = updating.read and self.operation(updating.read, nested=True)
        return _record("Updating", {"format": values.pop("format")}, **values)

    def polling(self, operation: Operation) -> Record:
        declared = operation.long_running
        return _record(
            "Polling",
            {},
            result=result_of(operation),
            final_state_via=declared and declared.final_state_via,
            configured=operation.waits,
            job=operation.job and self.job(operation.job),
        )

    def job(self, job: Job) -> Record:
        return _record(
            "PolledJob",
            {"field": job.field, "done": job.done},
            failed=job.failed,
            key=job.key,
            **self._step(job.operation),
        )

    def server(self, server: Server, environments: Mapping[str, Server] = {}) -> Record:
        variables = {
            name: Record(
                "Variable",
                {"client": self._names.of(CLIENT, f"variable {name}")},
                {"default": default},
            )
            for name, default, _ in server.variables
        }
        leading: dict[str, object] = {"url": server.url, "variables": variables or None}
        others = {name: self.server(each) for name, each in environments.items()}
        return _record("Server", leading, insecure=server.insecure, environments=others)

    def service(self, user_agent: str, package: str) -> Record:
        variables = credential_variables(self._analysis, package)
        schemes = {
            keyword: _record(
                "Scheme",
                {"kind": scheme.kind},
                location=scheme.kind == "api_key" and scheme.location,
                name=scheme.parameter,
                token_url=scheme.token_url,
                scopes=scheme.scopes,
                variables=variables[keyword],
            )
            for scheme in self._api.schemes
            if (keyword := self._names.find(CLIENT, f"scheme {scheme.name}"))
        }
        return _record(
            "Service",
            {},
            user_agent=user_agent,
            server=self.server(self._api.server, self._api.environments),
            schemes=schemes,
            convention=self._api.convention,
            base_url_variable=base_url_variable(self._analysis, package),
        )

    def key_finder(self, node: Node, route: object) -> Record:
        """How a resource's keys are found in its data. `route` names classes."""
        address = node.address
        assert address
        on_client = wire.client_path_values(self._api, address.template)
        return _record(
            "KeyFinder",
            {"template": address.template},
            route=route,
            fields=[path or NULL for path in address.fields],
            links=address.links,
            client={each.name: self._names.of(CLIENT, each.id) for each in on_client},
            slashed=wire.slashed_keys(node),
            configured=address.configured,
        )
