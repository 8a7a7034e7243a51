"""Puts each operation together from its parts."""

from __future__ import annotations

import re
from dataclasses import replace

from ..core.config import Config
from .bodies import Bodies
from .conventions import Convention
from .environments import Environments, own_environments
from .media import Contents, offers
from .nodes import Node
from .operations import LongRunning, Operation, Pageable, Parameter, Server, Webhook
from .parameters import Declared, Parameters, declared_parameters
from .responses import Responses
from .routes import Route, operations_of, path_items
from .schemas import Schemas
from .security import Alternatives, Security
from .servers import root_server, route_server
from .template import VARIABLE

_EVENT_HEADER = re.compile(r"(event|topic)([-_](type|name|key))?$")


class Assembler:
    def __init__(
        self,
        schemas: Schemas,
        security: Security,
        server: Server,
        environments: Environments,
        config: Config,
        convention: Convention,
    ) -> None:
        self._schemas = schemas
        self._security = security
        self._server = server
        self._environments = environments
        self._contents = Contents(schemas)
        self._parameters = Parameters(schemas, config, convention)
        self._bodies = Bodies(schemas, self._contents)
        self._responses = Responses(self._contents, self._parameters)
        self._root_servers: dict[Node, Server] = {}
        self._by_name: dict[str, Route] = {}

    def operations(self, routes: list[Route]) -> dict[str, Operation]:
        self._by_name = {route.operation_id: route for route in reversed(routes)}
        declared = [declared_parameters(route) for route in routes]
        for route, parameters in zip(routes, declared, strict=True):
            self._bodies.find_uploads(route, parameters)
        return {
            route.id: self._operation(route, parameters)
            for route, parameters in zip(routes, declared, strict=True)
        }

    def webhooks(self, items: list[tuple[str, Node]]) -> tuple[Webhook, ...]:
        """Requests that the service makes, from names and their path items."""
        found = []
        for name, item in sorted(items, key=lambda pair: pair[0]):
            for method, node in sorted(operations_of(path_items(item)).items()):
                words = node.text("operationId") or name
                self._schemas.places.anchor(node.origin, f"{method} {name}", words)
                body = node.child("requestBody").follow()
                payloads = self._contents.of(offers(body), method)
                headers = _fixed_headers(item, node)
                found.append(Webhook(name, payloads, node.text("operationId"), headers))
        return tuple(found)

    def _operation(self, route: Route, declared: list[Declared]) -> Operation:
        node = route.node
        if route.root not in self._root_servers:
            self._root_servers[route.root] = root_server(route.root)
        server = route_server(route) or self._root_servers[route.root]
        security = self._security.required_by(route)
        kept = [each for each in declared if not self._is_implied(each, security)]
        host_variables = {each.name for each in server.variables}
        path, parameters = self._parameters.of(route, kept, host_variables)
        keys = self._security.keys(security)
        if node.spec.version(node.origin) != "2.0":
            # OpenAPI 3 says to ignore it, but it may be all that a spec says of signing in.
            keys.add(("header", "authorization"))
        if keys:
            parameters = [_beside_keys(each, keys) for each in parameters]
        own = None if server.url == self._server.url else server
        environments = own_environments(route, own, self._environments) if own else {}
        return Operation(
            id=route.id,
            method=route.method,
            path=path.removeprefix("/") if _is_link(path, parameters) else path,
            origin=node.origin,
            operation_id=route.operation_id,
            tags=tuple(node.texts("tags")),
            parameters=tuple(parameters),
            body=self._bodies.of(route, declared),
            responses=self._responses.of(route),
            security=security,
            security_is_unstated=self._security.is_unstated(route),
            scopes=self._security.scopes_of(route),
            server=own,
            environments=tuple(environments.items()),
            pageable=self._pageable(node),
            long_running=self._long_running(node),
            deprecated=node.flag("deprecated"),
            doc=node.doc("summary"),
        )

    def _is_implied(self, parameter: Declared, security: Alternatives) -> bool:
        """Whether it is a header that OpenAPI 3 says to ignore."""
        node, name = parameter.node, parameter.name.lower()
        if parameter.location != "header" or node.spec.version(node.origin) == "2.0":
            return False
        if name == "authorization":
            return self._security.sets_authorization(security)
        return name in ("content-type", "accept")

    def _pageable(self, operation: Node) -> Pageable | None:
        if not isinstance(operation.data.get("x-ms-pageable"), dict):
            return None
        node = operation.child("x-ms-pageable")
        name = node.text("operationName")
        following = self._by_name.get(name) if name else None
        # Microsoft Graph names a `listMore` that it never declares, 2,000 times over;
        # a plain GET of the link is what it means, and the default.
        return Pageable(
            node.text("itemName") or "value",
            node.text("nextLinkName") or None,
            following.id if following else None,
        )

    def _long_running(self, operation: Node) -> LongRunning | None:
        if not operation.flag("x-ms-long-running-operation"):
            return None
        options = operation.child("x-ms-long-running-operation-options")
        result = None
        if schema := options.text("final-state-schema"):
            origin = options.origin.child("final-state-schema")
            result = self._schemas.type_of(Node({"$ref": schema}, origin, options.spec))
        return LongRunning(options.text("final-state-via").lower() or None, result)


def callbacks(routes: list[Route]) -> list[tuple[str, Node]]:
    found = []
    for route in routes:
        for name, callback in route.node.entries("callbacks").items():
            callback = callback.follow()
            urls = (url for url in sorted(callback.data) if not url.startswith("x-"))
            found += [(f"{route.name} {name}", callback.child(url)) for url in urls]
    return found


def _fixed_headers(*holders: Node) -> tuple[tuple[str, tuple[str, ...]], ...]:
    """The headers that name a webhook's event, with the values that they can have."""
    found = {}
    for each in (
        p.follow() for holder in holders for p in holder.elements("parameters")
    ):
        name, schema = each.text("name").lower(), each.child("schema").follow()
        values = tuple(filter(None, [*schema.texts("enum"), schema.text("const")]))
        if each.text("in") == "header" and values and _EVENT_HEADER.search(name):
            found[name] = values
    return tuple(sorted(found.items()))


def _beside_keys(parameter: Parameter, keys: set[tuple[str, str]]) -> Parameter:
    """A credential that is also a parameter can come from the client instead."""
    if (parameter.location, parameter.name.lower()) in keys:
        return replace(parameter, required=False, secret=True)
    return parameter


def _is_link(path: str, parameters: list[Parameter]) -> bool:
    """Whether the whole path is a next link, which may be an absolute URL."""
    return bool(
        VARIABLE.fullmatch(path[1:])
        and parameters[0].escape == "none"
        and "link" in parameters[0].name.lower()
    )
