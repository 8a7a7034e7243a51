"""Recognises the families of APIs whose habits go beyond what a spec says."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Literal

from .nodes import Node, Spec
from .operations import Server
from .routes import Route
from .servers import host_of

Convention = Literal["", "azure", "azure-management", "google"]

_AZURE_HOST = re.compile(r"(^|\.)(azure\.(com|net|us|cn)|windows\.net|azure\.local)$")
_ARM_PATH = re.compile(r"(?i)/subscriptions/\{[^/]+\}/(.+/)?providers/\w+\.\w")
# Power Platform's connectors use other `x-ms-` names, and are not AutoRest's.
_AUTOREST = {
    f"x-ms-{name}"
    for name in (
        *("paths", "parameterized-host", "code-generation-settings", "examples"),
        *("pageable", "long-running-operation", "odata", "request-id", "enum"),
        *("parameter-location", "parameter-grouping", "skip-url-encoding"),
        *("client-name", "client-flatten", "client-default", "client-request-id"),
        *("azure-resource", "discriminator-value", "mutability", "secret", "external"),
    )
}


def convention_of(spec: Spec, server: Server, routes: list[Route]) -> Convention:
    host = host_of(server)
    if host.endswith(".googleapis.com"):
        return "google"
    if host == "management.azure.com":
        return "azure-management"
    if any(_ARM_PATH.match(route.path) for route in routes):
        return "azure-management"
    if _AZURE_HOST.search(host):
        return "azure"
    # Microsoft Graph borrows `x-ms-pageable`, but its shared `$top` is no setting of
    # the client. Azure's own specs are Swagger 2.0, or have an `api-version`.
    if spec.version(spec.roots[0].origin) != "2.0" and not any(
        each.data.get("name") == "api-version" for each in _parameters(spec, routes)
    ):
        return ""
    extended = any(_AUTOREST & each.data.keys() for each in _holders(spec, routes))
    return "azure" if extended else ""


def _parameters(spec: Spec, routes: list[Route]) -> Iterator[Node]:
    for root in spec.roots:
        yield from root.entries("parameters").values()
        yield from root.map("components").entries("parameters").values()
    for route in routes[:50]:
        yield from (each.follow() for each in route.node.elements("parameters"))


def _holders(spec: Spec, routes: list[Route]) -> Iterator[Node]:
    """The nodes on which extensions are written."""
    yield from (route.node for route in routes)
    yield from _parameters(spec, routes)
    for root in spec.roots:
        yield from (root, root.child("info"))
        for schema in root.entries("definitions").values():
            yield from (schema, *schema.entries("properties").values())
