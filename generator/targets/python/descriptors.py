"""The `Operation(...)` and `Service(...)` values that tell the runtime about the wire."""

from __future__ import annotations

from collections.abc import Iterable

from ...infer import bodies, wire
from ...infer.answers import result_of
from ...infer.tree import Node, Paging
from ...infer.updates import Updating
from ...model.operations import (
    Body,
    Content,
    Format,
    Job,
    Operation,
    Parameter,
    Response,
    Server,
)
from ...model.types import Primitive
from ...name.names import CLIENT, RESOURCES
from ...surface.client import credential_variables
from ...surface.security import requirements
from .code import call, dict_of, list_of, literal, strings
from .context import Context


def _given(value: object) -> str | None:
    """`value` as an argument, unless it is the empty default."""
    return literal(value) if value else None


def _path(names: Iterable[str]) -> str | None:
    return strings(names) if names else None


def operation_value(
    context: Context, operation: Operation, *, nested: bool = False
) -> str:
    params = [code for each in operation.parameters if (code := _param(context, each))]
    updating = context.plan.updating.get(operation.id)
    paging = None if nested else context.tree.paging_of(operation.id)
    return call(
        "Operation",
        literal(operation.method),
        literal(operation.path),
        params=list_of(params) if params else None,
        body=_body(context, operation.body) if operation.body else None,
        responses=_responses(context, operation.successes),
        errors=_responses(
            context, [r for r in operation.responses if r.is_error and r.contents]
        ),
        security=_security(context, operation),
        server=operation.server
        and _server(context, operation.server, operation.environments),
        paging=_paging(context, operation, paging) if paging else None,
        updating=_updating(context, updating) if updating else None,
        polling=(
            _polling(context, operation)
            if operation.id in context.tree.long_running and not nested
            else None
        ),
        waits="False" if operation.waits is False else None,
    )


def _security(context: Context, operation: Operation) -> str | None:
    ways = requirements(context.api, context.names, operation)
    if ways is None:
        return "None"
    code = [
        (
            strings(way)
            if all(scopes is None for scopes in way.values())
            else dict_of((name, strings(scopes or ())) for name, scopes in way.items())
        )
        for way in ways
    ]
    return list_of(code) if code else None


def _param(context: Context, parameter: Parameter) -> str | None:
    styled = wire.is_styled(context.api, parameter)
    on_client = parameter.on_client
    keywords = {
        "style": literal(parameter.style) if styled else None,
        "explode": literal(parameter.explode) if styled else None,
        "escape": literal(parameter.escape) if parameter.escape != "all" else None,
        "format": _given(wire.format_of(context.api, parameter)),
        "media_type": _given(parameter.media_type),
        "client": (
            literal(context.names.of(CLIENT, parameter.id)) if on_client else None
        ),
        "default": (
            None
            if parameter.client_default is None
            else literal(parameter.client_default)
        ),
        "required": _given(wire.is_required(context.api, parameter)),
        "secret": _given(parameter.secret),
        "item_style": _given(parameter.item_style),
    }
    if not any(keywords.values()) and parameter.location != "querystring":
        return None
    return call(
        "Param", literal(parameter.location), literal(parameter.name), **keywords
    )


def _body(context: Context, body: Body) -> str:
    first, form = body.contents[0], bodies.form_of(body)
    parts = _parts(context, form) if form else []
    others = bodies.other_media_types(context.api, body)
    is_raw = first.format in (Format.BINARY, Format.TEXT)
    return call(
        "Body",
        literal(first.media_type),
        parts=dict_of(parts) if parts else None,
        type=None if is_raw else literal(context.types.held(first.type)),
        raw=_given(wire.is_raw_json(body)),
        sends_null=_given(wire.sends_null(body)),
        others=dict_of((k, literal(v)) for k, v in others.items()) if others else None,
    )


def _parts(context: Context, content: Content) -> list[tuple[str, str]]:
    files = bodies.file_fields(context.api, content)
    return [
        (
            part.name,
            call(
                "Part",
                content_type=_given(part.content_type),
                style=_given(part.style),
                explode=None if part.explode is None else literal(part.explode),
                file=_given(part.name in files),
                text=_given(part.text),
                clears=_given(part.clears),
            ),
        )
        for part in bodies.parts_of(context.api, content)
    ]


def content_annotation(context: Context, content: Content) -> str:
    return (
        "bytes"
        if content.type is Primitive.BINARY
        else context.types.held(content.type)
    )


def _responses(context: Context, responses: list[Response]) -> str | None:
    def contents(response: Response) -> str:
        types = {
            c.media_type: literal(content_annotation(context, c))
            for c in response.contents
        }
        if (
            list(types) == ["application/json"]
            and response.contents[0].format is Format.JSON
        ):
            return types["application/json"]
        return dict_of(types.items()) if types else "None"

    pairs = [
        (int(r.status) if r.status.isdecimal() else r.status, contents(r))
        for r in responses
    ]
    return dict_of(pairs) if pairs else None


def _paging(context: Context, operation: Operation, paging: Paging) -> str:
    sized = operation.method == "DELETE" or paging.style in ("offset", "page")
    following = context.api.operations.get(paging.operation or "")
    return call(
        "Paging",
        literal(paging.style),
        items=_path(paging.items),
        next=_path(paging.next),
        send=_path(paging.send),
        more=_path(paging.more),
        first=_given(paging.first),
        header=_given(paging.header),
        total=_path(paging.total),
        pages=_path(paging.pages),
        size=_path(paging.size) if sized else None,
        stream=_path(paging.stream),
        resend=_given(paging.resend),
        beside=_path(paging.beside),
        operation=(
            operation_value(context, following, nested=True) if following else None
        ),
        keeps=_path(wire.query_names(following)) if following else None,
    )


def _updating(context: Context, updating: Updating) -> str:
    read = updating.read
    merge_keys = [(at, literal(key)) for at, key in updating.merge_keys.items()]
    sources = [(name, strings(path)) for name, path in updating.sources.items()]
    unreadable = [strings(path) for path in updating.unreadable]
    return call(
        "Updating",
        literal(updating.format),
        media_type=_given(updating.media_type),
        json_patch=_given(updating.json_patch),
        read=operation_value(context, read, nested=True) if read else None,
        read_envelope=_given(updating.read_envelope),
        shared=_path(updating.shared),
        gives_resource=_given(updating.gives_resource),
        answer_envelope=_given(updating.answer_envelope),
        wrapper=_given(updating.wrapper),
        merged=_path(updating.merged),
        merge_keys=dict_of(merge_keys) if merge_keys else None,
        sources=dict_of(sources) if sources else None,
        unreadable=list_of(unreadable) if unreadable else None,
        replaced=_path(updating.replaced),
        accepted=_path(updating.accepted),
        mask=_given(updating.mask),
        needs_etag=_given(updating.needs_etag),
    )


def _polling(context: Context, operation: Operation) -> str:
    result = result_of(operation)
    return call(
        "Polling",
        result=(
            literal(polled_annotation(context, operation))
            if result is not None
            else None
        ),
        final_state_via=_given(
            operation.long_running and operation.long_running.final_state_via
        ),
        configured=_given(operation.waits),
        job=_job(context, operation.job) if operation.job else None,
    )


def _job(context: Context, job: Job) -> str:
    reader = context.api.operations.get(job.operation or "")
    return call(
        "PolledJob",
        strings(job.field),
        strings(job.done),
        failed=_path(job.failed),
        operation=operation_value(context, reader, nested=True) if reader else None,
        key=_path(job.key),
        keeps=_path(wire.query_names(reader)) if reader else None,
    )


def polled_annotation(context: Context, operation: Operation) -> str:
    result = result_of(operation)
    if result is None or result is Primitive.BINARY:
        return "None" if result is None else "bytes"
    return context.types.held(result)


def _server(
    context: Context, server: Server, environments: Iterable[tuple[str, Server]] = ()
) -> str:
    by_name = [(name, _server(context, each)) for name, each in environments]
    variables = [
        (
            name,
            call(
                "Variable",
                literal(context.names.of(CLIENT, f"variable {name}")),
                default=None if default is None else literal(default),
            ),
        )
        for name, default, _ in server.variables
    ]
    return call(
        "Server",
        literal(server.url),
        dict_of(variables) if variables else "",
        insecure=_given(server.insecure),
        environments=dict_of(by_name) if by_name else None,
    )


def service_value(context: Context, package: str) -> str:
    variables = credential_variables(context.surface.analysis, package)
    schemes = [
        (
            keyword,
            call(
                "Scheme",
                literal(scheme.kind),
                location=literal(scheme.location) if scheme.kind == "api_key" else None,
                name=_given(scheme.parameter),
                token_url=_given(scheme.token_url),
                scopes=_path(scheme.scopes),
                variables=_path(variables[keyword]),
            ),
        )
        for scheme in context.api.schemes
        if (keyword := context.names.find(CLIENT, f"scheme {scheme.name}"))
    ]
    return call(
        "Service",
        user_agent=f'f"{package}-python/{{__version__}}"',
        server=_server(context, context.api.server, context.api.environments.items()),
        schemes=dict_of(schemes) if schemes else None,
        convention=_given(context.api.convention),
    )


def key_finder(context: Context, node: Node) -> str:
    """How a resource's keys are found in its own data."""
    address = node.address
    assert address
    names = context.names
    on_client = [
        (each.name, literal(names.of(CLIENT, each.id)))
        for each in wire.client_path_values(context.api, address.template)
    ]
    slashed = wire.slashed_keys(node)
    return call(
        "KeyFinder",
        literal(address.template),
        route=dict_of(
            (names.of(RESOURCES, each.id) + "Ref", str(len(each.keys)))
            for each in node.lineage
        ),
        fields=list_of(strings(path) if path else "None" for path in address.fields),
        links=list_of(map(strings, address.links)) if address.links else None,
        client=dict_of(on_client) if on_client else None,
        slashed=strings(slashed) if slashed else None,
        configured="True" if address.configured else None,
    )
