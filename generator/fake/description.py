"""The whole description, as JSON with one operation, resource or schema on a line."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping

from ..infer.paging import ANSWER
from ..model.operations import Operation, Server
from ..model.template import VARIABLE
from ..name.names import CLIENT
from ..surface.analysis import Analysis
from .operations import exchange_of, parameter_of
from .paging import paging_of, with_list_declared
from .resources import Resources
from .schemas import Data, SchemaTable

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def describe_service(analysis: Analysis) -> str:
    table = SchemaTable(analysis.api)
    resources = Resources(analysis.api, analysis.tree, table)
    sections = {
        "service": _service(analysis, table),
        "operations": {
            id_: _operation(analysis, operation, resources, table)
            for id_, operation in analysis.api.operations.items()
        },
        "resources": resources.kinds,
        "schemas": table.definitions(),
    }
    texts = (f'"{name}":{_lines(section)}' for name, section in sections.items())
    return "{\n" + ",\n".join(texts) + "\n}\n"


def _lines(section: Mapping[str, object]) -> str:
    """By path, and with room around each entry, so that git can merge two branches."""
    keys = sorted(section, key=lambda key: (key[max(key.find("/"), 0) :], key))
    lines = (f"\n\n{_encode(key)}:{_encode(section[key])}" for key in keys)
    return "{" + "\n\n,".join(lines) + "\n\n}"


def _service(analysis: Analysis, table: SchemaTable) -> Data:
    api = analysis.api
    return {
        "convention": api.convention,
        "basePath": base_path(api.server),
        "pageNames": ANSWER,
        "client": {
            analysis.names.of(CLIENT, each.id): parameter_of(each, table)
            for each in api.client_parameters
            if each.client_default is None and each.required
        },
    }


def base_path(server: Server) -> str:
    defaults = {each.name: each.default for each in server.variables}
    url = VARIABLE.sub(lambda found: defaults.get(found[1]) or found[1], server.url)
    path = re.sub(r"^([^/]*//)?[^/]*", "", url.partition("?")[0])
    return path.rstrip("/")


def _operation(
    analysis: Analysis, operation: Operation, resources: Resources, table: SchemaTable
) -> Data:
    effect = resources.effects.get(operation.id, {})
    kind = resources.kinds.get(effect.get("resource", ""))
    # Examples are most of a spec's bulk, and what a test creates needs none.
    examples = not (kind and "create" in kind and "schema" in kind)
    if paging := analysis.tree.paging.get(operation.id):
        operation = with_list_declared(analysis.api, operation, paging)
    data = {
        "name": operation.label,
        "inner": ".".join(filter(None, analysis.names.inner(operation.id))),
        **exchange_of(operation, table, examples),
        **effect,
    }
    if paging:
        data["paging"] = paging_of(analysis.api, operation, paging)
    elif paging := analysis.tree.delete_paging.get(operation.id):
        data["deletePaging"] = paging_of(analysis.api, operation, paging)
    if operation.id in analysis.tree.long_running:
        via, result = operation.long_running or (None, None)
        data["polling"] = {"via": via, "result": result and table.of(result)}
        if kind and "get" in kind:
            data["readable"] = True
    return data
