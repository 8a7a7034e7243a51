"""Documents to an `Api`."""

from __future__ import annotations

from ..core.config import Config
from ..core.diagnostics import Diagnostic, InputError, Report
from ..read import Documents
from .api import Api
from .assembly import Assembler, callbacks
from .conventions import convention_of
from .environments import configured_environments, listed_environments
from .filters import is_filtered, selected
from .hint_reader import read_hints
from .info import info_of
from .nodes import Node, Spec
from .overrides import client_parameters, configured_webhooks, mark_secrets
from .routes import Route, find_routes
from .schemas import Schemas
from .security import Security
from .servers import root_server


def build_api(documents: Documents, config: Config, report: Report) -> Api:
    """Flaws go to `report`; if any is an error, `InputError` is raised for them all."""
    try:
        api = _build(Spec(documents, report), config)
    except RecursionError:
        message = "schemas are nested in, or extend, each other too deeply"
        fix = "About a hundred levels can be read. Give the inner schemas names."
        origin = documents.roots[0][1]
        raise InputError(Diagnostic("too-deep", message, origin, fix)) from None
    report.stop_on_errors()
    return api


def _build(spec: Spec, config: Config) -> Api:
    root = spec.roots[0]
    server = root_server(root)
    routes = find_routes(spec)
    _report_unknown_methods(spec, routes)
    # Ids, conventions and security come from the whole spec: a filter changes none.
    convention = convention_of(spec, server, routes)
    security = Security(spec, routes, config, convention)
    schemas = Schemas(spec)
    for route in routes:
        schemas.places.anchor(route.node.origin, route.id, route.name)
        for item in route.items:
            schemas.places.anchor(item.origin, route.written, route.path_words)
    hints = read_hints(spec, routes, config.ignore_hints)
    routes = selected(routes, config, spec.report)
    configured = configured_environments(config.client.environments, server)
    environments = configured or listed_environments(root, root)
    assembler = Assembler(schemas, security, server, environments, config, convention)
    operations = assembler.operations(routes)
    hooks = callbacks(routes)
    if config.webhooks or not is_filtered(config):
        hooks += _webhooks(spec)
    if not is_filtered(config):
        schemas.include_declared()
    webhooks = (
        *assembler.webhooks(hooks),
        *configured_webhooks(schemas, config, spec.report),
    )
    types = schemas.finish()
    mark_secrets(types, config, spec.report)
    info = root.child("info")
    return Api(
        title=info.text("title"),
        version=info.text("version"),
        doc=info.doc("summary"),
        info=info_of(root),
        server=next(iter(configured.values()), server),
        environments=environments,
        operations=operations,
        types=types,
        schemes=security.schemes,
        client_parameters=client_parameters(operations.values(), config, spec.report),
        webhooks=webhooks,
        convention=convention,
        hints=hints,
    )


def _report_unknown_methods(spec: Spec, routes: list[Route]) -> None:
    """Warn of an operation under a key such as `x-amazon-apigateway-any-method`."""
    found = {(route.written, route.method) for route in routes}
    for root in spec.roots:
        for path, item in root.entries("paths").items():
            for key, value in item.data.items():
                is_operation = key.endswith("any-method") or (
                    not key.startswith("x-")
                    and isinstance(value, dict)
                    and "responses" in value
                )
                if is_operation and (path, key.upper()) not in found:
                    message = f"`{key}` of {path} is no HTTP method, so it is left out"
                    fix = "Declare it under each method that you need, in an overlay."
                    item.child(key).warn("unknown-method", message, fix)


def _webhooks(spec: Spec) -> list[tuple[str, Node]]:
    # GitHub's OpenAPI 3.0 spec has 3.1's webhooks under an extension.
    return [
        pair
        for root in spec.roots
        for key in ("webhooks", "x-webhooks")
        for pair in root.entries(key).items()
    ]
