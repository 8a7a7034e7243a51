"""An operation's parameters, squared with its path."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any, NamedTuple
from urllib.parse import unquote

from ..core.config import Config
from ..core.diagnostics import Origin
from . import scalars
from .conventions import Convention
from .facets import facets_of
from .fields import client_default, is_secret
from .nodes import Node
from .operations import Location, Parameter
from .routes import Route
from .schemas import Schemas
from .secrecy import is_secret_name
from .styles import item_style_of, style_of
from .template import plain_variable, variables, without_constraints
from .types import Primitive

_LOCATIONS: dict[str, Location] = {
    "path": "path",
    "query": "query",
    "querystring": "querystring",
    "header": "header",
    "cookie": "cookie",
}
_AFTER_VERSION = re.compile(r"/v\d\w*/\{([^{}]+)\}")
# As grpc-gateway writes one. Other patterns with a slash, such as an ARN's, are encoded.
_SEGMENT = r"(?:[\w-]+|\[\^\\?/\][+*]|\.[+*])"
_RESOURCE_NAME = re.compile(rf"\^?{_SEGMENT}(?:\\?/{_SEGMENT})+\$?")
_SHARED = re.compile(r"(/components)?/parameters/[^/]+")
_AZURE_SETTINGS = {("path", "subscriptionid"), ("query", "api-version")}


class Declared(NamedTuple):
    """A parameter as the spec has it, which may be a body or a form's field."""

    location: str
    name: str
    node: Node


def declared_parameters(route: Route) -> list[Declared]:
    """Those of the path item, overridden by the operation's own."""
    found: dict[tuple[str, str], Declared] = {}
    for holder in *reversed(route.items), route.node:
        own = set()
        for written in holder.elements("parameters"):
            node = written.follow()
            location, name = node.text("in").lower(), node.text("name")
            if location not in (*_LOCATIONS, "body", "formdata") or not (
                name or location in ("body", "querystring")
            ):
                message = "this parameter needs a name and a known location"
                written.warn("unusable-parameter", message, "It is left out.")
                continue
            name = plain_variable(name)[0] if location == "path" else name
            key = location, {"header": name.lower(), "body": ""}.get(location, name)
            if key in own:
                message = f"the {location} parameter {name!r} is declared twice"
                written.warn("duplicate-parameter", message, "The last one is used.")
            own.add(key)
            found[key] = Declared(location, name, node)
    return list(found.values())


class Parameters:
    def __init__(
        self, schemas: Schemas, config: Config, convention: Convention
    ) -> None:
        self._schemas = schemas
        self._config = config
        self._convention = convention
        self._known: dict[tuple[Origin, str, str], Parameter] = {}
        self._of_methods: set[Origin] = set()

    def of(
        self, route: Route, declared: list[Declared], host_variables: set[str]
    ) -> tuple[str, list[Parameter]]:
        """The template that is sent, and the parameters in their final order."""
        in_path = {each.name: each.node for each in declared if each.location == "path"}
        path, spanning = without_constraints(route.path, in_path)
        route = replace(route, spanning=route.spanning | spanning)
        for name in in_path:
            # Express's spelling.
            if f"/:{name}" in path:
                path = re.sub(
                    rf"/:{re.escape(name)}\b", lambda m: f"/{{{m[0][2:]}}}", path
                )
        found = [self._in_path(route, name, in_path) for name in variables(path)]
        others = {
            (each.location, each.name): self.one(each.node, each.name, location)
            for each in declared
            if each.location != "path" and (location := _LOCATIONS.get(each.location))
        }
        query = self._fixed_query(route, in_path, others)
        for name in sorted(in_path.keys() - host_variables):
            message = f"{route.written} has no {{{name}}}"
            in_path[name].warn("unused-path-parameter", message, "It is left out.")
        found += sorted(others.values(), key=lambda each: each.id)
        return path + query, [self._placed(route, each) for each in found]

    def one(self, node: Node, name: str, location: Location) -> Parameter:
        key = node.origin, name, location
        if key not in self._known:
            self._known[key] = self._read(node, name, location)
            if node.text("x-ms-parameter-location") == "method":
                self._of_methods.add(node.origin)
        return self._known[key]

    def _read(self, node: Node, name: str, location: Location) -> Parameter:
        schema, media_type = node, ""
        if "schema" in node.data:
            schema = node.child("schema")
        elif contents := node.entries("content"):
            media_type, content = next(iter(contents.items()))
            schema = content.follow().child("schema")
        shape = self._schemas.shapes.of(schema)
        type_ = self._schemas.type_of(schema)
        if type_ is Primitive.ANY and location in ("path", "header") and not media_type:
            type_ = Primitive.STRING
        required = location == "path" or node.flag("required")
        default = node.scalar("x-ms-client-default")
        facets: dict[str, Any] = {**facets_of(shape, self._schemas.shapes.of)}
        if "example" in node.data:
            facets.setdefault("examples", [node.data["example"]])
        style, explode = style_of(node, location)
        parameter = Parameter(
            name,
            location,
            type_,
            node.origin,
            required,
            style,
            explode,
            media_type=media_type,
            client_name=node.text("x-ms-client-name"),
            client_default=(
                client_default(shape, required)
                if default is None
                else scalars.coerced(default, shape.end.types)
            ),
            secret=node.flag("x-ms-secret") or is_secret(name, shape, type_),
            deprecated=node.flag("deprecated"),
            doc=node.doc() if "description" in node.data else shape.keywords.doc(),
            facets=facets,
            item_style=item_style_of(node, location),
        )
        if location != "header" and node.flag("x-ms-skip-url-encoding"):
            return replace(parameter, escape="none")
        if location == "path" and node.flag("x-multi-segment"):
            return replace(parameter, escape="slashes")
        if location != "header" and node.flag("allowReserved"):
            return replace(parameter, escape="reserved")
        return parameter

    def _in_path(self, route: Route, name: str, unused: dict[str, Node]) -> Parameter:
        alike = (each for each in unused if each.lower() == name.lower())
        key = name if name in unused else next(alike, None)
        if key is None:
            message = f"{{{name}}} in {route.written} is not declared"
            route.node.warn("undeclared-path-parameter", message, "It is a string.")
            parameter = _plain(name, "path", route.node.origin)
        else:
            parameter = self.one(unused.pop(key), name, "path")
        if parameter.escape == "all" and self._spans(route, parameter):
            return replace(parameter, escape="slashes")
        return parameter

    def _spans(self, route: Route, parameter: Parameter) -> bool:
        if parameter.name in route.spanning:
            return True
        if self._config.operations:
            settings = filter(None, map(self._config.operations.get, route.labels))
            if any(parameter.name in each.multi_segment for each in settings):
                return True
        if _RESOURCE_NAME.fullmatch(parameter.facets.get("pattern", "")):
            return True
        if self._convention != "google":
            return False
        pattern = re.sub(r"\[[^\]]*\]", "", parameter.facets.get("pattern", ""))
        return "/" in pattern or parameter.name in _AFTER_VERSION.findall(route.path)

    def _fixed_query(
        self,
        route: Route,
        unused: dict[str, Node],
        others: dict[tuple[str, str], Parameter],
    ) -> str:
        """What stays of the path's `?query`; the rest becomes parameters."""
        kept = []
        for pair in filter(None, route.query.split("&")):
            name, _, value = map(unquote, pair.partition("="))
            known = others.get(("query", name))
            if names := variables(pair):
                name = names[0] if "{" in name else name
                if ("query", name) not in others:
                    node = unused.pop(names[0], None)
                    found = self.one(node, name, "query") if node else None
                    found = found or _plain(name, "query", route.node.origin)
                    others["query", name] = replace(found, required=True)
            elif known and value:
                others["query", name] = replace(known, client_default=value)
            elif not known:
                kept.append(pair)
        return "?" + "&".join(kept) if kept else ""

    def _placed(self, route: Route, parameter: Parameter) -> Parameter:
        """`parameter`, moved to the client if it belongs there."""
        on_client = parameter.name in self._config.client.parameters
        default = parameter.client_default
        if self._convention.startswith("azure"):
            key = parameter.location, parameter.name.lower()
            if _SHARED.fullmatch(parameter.origin.pointer):
                on_client |= parameter.origin not in self._of_methods
            else:
                on_client |= key in _AZURE_SETTINGS
            if key == ("query", "api-version") and default is None:
                default = route.root.child("info").text("version") or None
        if not on_client and default is parameter.client_default:
            return parameter
        return replace(parameter, on_client=on_client, client_default=default)


def _plain(name: str, location: Location, origin: Origin) -> Parameter:
    """A required string that the spec uses and does not declare."""
    in_query = location == "query"
    return Parameter(
        name,
        location,
        Primitive.STRING,
        origin,
        required=True,
        style="form" if in_query else "simple",
        explode=in_query,
        secret=is_secret_name(name),
    )
