"""The `Operation` and `Service` values that tell the runtime about the wire."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ...infer import bodies, wire
from ...infer.tree import Node, Paging
from ...infer.updates import Updating
from ...model.operations import (
    Body,
    Job,
    Operation,
    Parameter,
    PartEncoding,
    Response,
    Server,
)
from ...name.names import CLIENT
from ...surface.client import (
    base_url_variable,
    credential_variables,
    environment_choice,
)
from ...surface.security import requirements
from ...surface.signatures import class_of
from .code import any_of, call, given, initialized, list_of, literal, strings
from .context import Context


def _path(names: Iterable[str]) -> str | None:
    return any_of(map(literal, names))


def _named(name: str, code: str | None) -> str | None:
    return code and f"{name}: {code}"


def operation_value(
    context: Context, operation: Operation, *, nested: bool = False
) -> str:
    errors = [each for each in operation.responses if each.is_error and each.contents]
    updating = context.plan.updating.get(operation.id)
    paging = None if nested else context.tree.paging_of(operation.id)
    polls = operation.id in context.tree.long_running and not nested
    return initialized(
        call("new", literal(operation.method), literal(operation.path)),
        Params=any_of(filter(None, (_param(context, p) for p in operation.parameters))),
        Body=_body(context, operation.body) if operation.body else None,
        Responses=any_of(_answers(context, operation.successes)),
        Errors=any_of(_answers(context, errors)),
        Security=_security(context, operation),
        Server=operation.server
        and _server(context, operation.server, operation.environments),
        Paging=_paging(context, operation, paging) if paging else None,
        Updating=_updating(context, updating) if updating else None,
        Polling=_polling(context, operation) if polls else None,
        Waits="false" if operation.waits is False else None,
    )


def _security(context: Context, operation: Operation) -> str | None:
    def credential(option: str, scopes: tuple[str, ...] | None) -> str:
        name = literal(option)
        return name if scopes is None else call("new", name, strings(scopes))

    ways = requirements(context.api, context.names, operation)
    if ways is None:
        return "null"
    return any_of(list_of(credential(*each) for each in way.items()) for way in ways)


def _param(context: Context, parameter: Parameter) -> str | None:
    styled, on_client = wire.is_styled(context.api, parameter), parameter.on_client
    default = parameter.client_default
    plain = call("new", literal(parameter.location), literal(parameter.name))
    code = initialized(
        plain,
        Style=literal(parameter.style) if styled else None,
        Explode=literal(parameter.explode) if styled else None,
        Escape=literal(parameter.escape) if parameter.escape != "all" else None,
        Format=given(wire.format_of(context.api, parameter)),
        MediaType=given(parameter.media_type),
        Option=given(on_client and context.names.of(CLIENT, parameter.id)),
        Default=None if default is None else literal(default),
        Required=given(wire.is_required(context.api, parameter)),
        Secret=given(parameter.secret),
        ItemStyle=given(parameter.item_style),
    )
    return code if code != plain or parameter.location == "querystring" else None


def _body(context: Context, body: Body) -> str:
    form, others = bodies.form_of(body), bodies.other_media_types(context.api, body)
    return initialized(
        call("new", literal(body.contents[0].media_type)),
        Parts=any_of(map(_part, bodies.parts_of(context.api, form))) if form else None,
        Format=given(context.signatures.body_type(body).format),
        Raw=given(wire.is_raw_json(body)),
        SendsNull=given(wire.sends_null(body)),
        Others=any_of(f"({literal(k)}, {literal(v)})" for k, v in others.items()),
    )


def _part(part: PartEncoding) -> str:
    made = call(
        "new",
        literal(part.name),
        _named("ContentType", given(part.content_type)),
        _named("Style", given(part.style)),
        _named("Explode", None if part.explode is None else literal(part.explode)),
    )
    return initialized(made, Text=given(part.text), Clears=given(part.clears))


def _polling(context: Context, operation: Operation) -> str:
    via = operation.long_running and operation.long_running.final_state_via
    return initialized(
        call("new", given(via)),
        Configured=given(operation.waits),
        Job=_job(context, operation.job) if operation.job else None,
    )


def _job(context: Context, job: Job) -> str:
    reader = context.api.operations.get(job.operation or "")
    return initialized(
        call("new", strings(job.field), strings(job.done)),
        Failed=_path(job.failed),
        Operation=operation_value(context, reader, nested=True) if reader else None,
        Key=_path(job.key),
        Keeps=_path(wire.query_names(reader)) if reader else None,
    )


def _answers(context: Context, responses: list[Response]) -> Iterator[str]:
    for response in responses:
        status = literal(response.status)
        if not response.contents:
            yield call("new", status)
        for content in response.contents:
            type_, media = (
                context.signatures.answer_type(content.type),
                content.media_type,
            )
            yield call(
                "new",
                status,
                type_.typeof,
                given(media != "application/json" and media),
                _named("Format", given(type_.format)),
            )


def _paging(context: Context, operation: Operation, paging: Paging) -> str:
    sized = operation.method == "DELETE" or paging.style in ("offset", "page")
    following = context.api.operations.get(paging.operation or "")
    return initialized(
        call("new", literal(paging.style)),
        Items=_path(paging.items),
        Next=_path(paging.next),
        Send=_path(paging.send),
        Parts=any_of(f"({strings(a)}, {strings(b)})" for a, b in paging.parts),
        More=_path(paging.more),
        First=given(paging.first),
        Header=given(paging.header),
        Total=_path(paging.total),
        Pages=_path(paging.pages),
        Size=_path(paging.size) if sized else None,
        Stream=_path(paging.stream),
        Resend=given(paging.resend),
        Beside=_path(paging.beside),
        Operation=(
            operation_value(context, following, nested=True) if following else None
        ),
        Keeps=_path(wire.query_names(following)) if following else None,
    )


def _updating(context: Context, updating: Updating) -> str:
    read, merge_keys, sources = updating.read, updating.merge_keys, updating.sources
    return initialized(
        call("new", literal(updating.format)),
        MediaType=given(updating.media_type),
        JsonPatch=given(updating.json_patch),
        Read=operation_value(context, read, nested=True) if read else None,
        ReadEnvelope=given(updating.read_envelope),
        Shared=_path(updating.shared),
        GivesResource=given(updating.gives_resource),
        AnswerEnvelope=given(updating.answer_envelope),
        Wrapper=given(updating.wrapper),
        Merged=_path(updating.merged),
        MergeKeys=any_of(
            f"({literal(at)}, {literal(k)})" for at, k in merge_keys.items()
        ),
        Sources=any_of(
            f"({literal(n)}, {strings(path)})" for n, path in sources.items()
        ),
        Unreadable=any_of(map(strings, updating.unreadable)),
        Unshown=any_of(map(strings, updating.unshown)),
        Replaced=any_of(
            f"({strings(path)}, {strings(names)})" for path, names in updating.replaced
        ),
        Accepted=_path(updating.accepted),
        Mask=given(updating.mask),
        NeedsETag=given(updating.needs_etag),
    )


def _server(
    context: Context, server: Server, environments: Iterable[tuple[str, Server]] = ()
) -> str:
    variables = (
        call(
            "new Variable",
            literal(name),
            literal(context.names.of(CLIENT, f"variable {name}")),
            None if default is None else literal(default),
        )
        for name, default, _ in server.variables
    )
    made = call("new", literal(server.url), *variables)
    by_name = (
        call("new", literal(n), _server(context, each)) for n, each in environments
    )
    return initialized(
        made, IsInsecure=given(server.insecure), Environments=any_of(by_name)
    )


def service_value(context: Context, package: str) -> str:
    variables = credential_variables(context.surface.analysis, package)
    choice = environment_choice(context.surface.analysis)
    schemes = (
        initialized(
            call("new", literal(option), literal(scheme.kind)),
            In=given(scheme.kind == "api_key" and scheme.location),
            Name=given(scheme.parameter),
            TokenUrl=given(scheme.token_url),
            Scopes=_path(scheme.scopes),
            Variables=_path(variables[option]),
        )
        for scheme in context.api.schemes
        if (option := context.names.find(CLIENT, f"scheme {scheme.name}"))
    )
    user_agent = f"{package}-dotnet/{context.surface.distribution.version}"
    return initialized(
        call(
            "new",
            literal(user_agent),
            _server(context, context.api.server, context.api.environments.items()),
        ),
        Schemes=any_of(schemes),
        IsAzure=given(context.api.convention.startswith("azure")),
        BaseUrlVariable=given(base_url_variable(context.surface.analysis, package)),
        EnvironmentOption=given(choice and choice.name),
        IsAzureManagement=given(context.api.convention == "azure-management"),
    )


def key_finder(context: Context, node: Node) -> str:
    """How a resource's keys are found in its own data."""
    address = node.address
    assert address
    return initialized(
        call("new", literal(address.template)),
        Route=list_of(
            f"(typeof({class_of(context.names, each).name}), {len(each.keys)})"
            for each in node.lineage
        ),
        Fields=list_of(strings(path) if path else "null" for path in address.fields),
        Links=any_of(map(strings, address.links)),
        Options=any_of(
            f"({literal(each.name)}, {literal(context.names.of(CLIENT, each.id))})"
            for each in wire.client_path_values(context.api, address.template)
        ),
        Slashed=any_of(map(literal, wire.slashed_keys(node))),
        Configured=given(address.configured),
    )
