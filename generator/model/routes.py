"""Where the operations are, and the identity of each."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass
from typing import Any

from .nodes import Node, Spec
from .operation_ids import clean_id
from .template import VARIABLE, plain_variable, split_outside

_METHODS = (
    "get",
    "put",
    "post",
    "delete",
    "options",
    "head",
    "patch",
    "trace",
    "query",
)
_TOKEN = re.compile(r"[!#$%&'*+.^_`|~0-9A-Za-z-]+")


@dataclass(slots=True)
class Route:
    """An operation, found but not yet read."""

    method: str
    written: str
    """Its path as the spec writes it."""
    path: str
    query: str
    spanning: frozenset[str]
    """The variables whose spelling lets them hold slashes."""
    node: Node
    items: list[Node]
    """Its path item, then any that the item refers to."""
    root: Node
    id: str = ""

    @property
    def operation_id(self) -> str:
        return self.node.text("operationId").strip()

    @property
    def labels(self) -> set[str]:
        """All that the configuration may call it."""
        paths = (f"{self.method} {path}" for path in (self.written, self.path))
        return {self.operation_id, self.id, *paths} - {""}

    @property
    def name(self) -> str:
        """Words to name its unnamed types by."""
        name = clean_id(self.operation_id, self.method, self.path)
        return name or f"{self.method.lower()} {self.path_words}"

    @property
    def path_words(self) -> str:
        literals = [each for each in VARIABLE.sub("", self.written).split("/") if each]
        return " ".join(literals[-3:])


def find_routes(spec: Spec) -> list[Route]:
    """Every operation, by path and then method."""
    routes = []
    for root in spec.roots:
        for key in "paths", "x-ms-paths":
            paths = root.map(key)
            for written in paths.data:
                if not written.startswith("x-"):
                    item = paths.child(written)
                    routes += _routes(written, item, root, key == "x-ms-paths")
    routes.sort(key=lambda each: (each.path, each.query, each.method, each.written))
    routes = _without_repeats(routes)
    _identify(routes)
    _check_operation_ids(routes)
    return routes


def path_items(item: Node) -> list[Node]:
    """A path item and those it refers to: what is written beside its `$ref` counts."""
    return [item, item.follow()] if "$ref" in item.data else [item]


def operations_of(items: list[Node]) -> dict[str, Node]:
    found: dict[str, Node] = {}
    for item in items:
        for key, value in item.data.items():
            if key.lower() in _METHODS and value is not None:
                found.setdefault(key.upper(), item.child(key).follow())
        for method, node in item.entries("additionalOperations").items():
            if _TOKEN.fullmatch(method):
                found.setdefault(method, node.follow())
            else:
                node.warn("unknown-method", f"{method!r} cannot be an HTTP method")
    return found


def _routes(written: str, item: Node, root: Node, extra: bool) -> list[Route]:
    # AWS tells operations apart by a fragment, and x-ms-paths by a query.
    path, query = split_outside(split_outside(written.strip(), "#")[0], "?")
    spanning = set()

    def plain(found: re.Match[str]) -> str:
        if found[1][0] in "?&":  # RFC 6570's list of query parameters.
            return ""
        name, spans = plain_variable(found[1])
        if spans:
            spanning.add(name)
        return f"{{{name}}}"

    path = "/" + VARIABLE.sub(plain, path).removeprefix("/")
    query = "" if extra else query
    items = path_items(item)
    return [
        Route(method, written, path, query, frozenset(spanning), node, items, root)
        for method, node in operations_of(items).items()
    ]


def _without_repeats(routes: list[Route]) -> list[Route]:
    """Azure's files of one API each repeat the same `Operations_List`."""
    kept: dict[Any, Route] = {}
    for route in routes:
        key = route.method, route.written, route.operation_id
        if kept.setdefault(key, route).node.data != route.node.data:
            message = f"{route.method} {route.written} is declared again, differently"
            route.node.warn("duplicate-operation", message, "The first one is used.")
    return list(kept.values())


def _identify(routes: list[Route]) -> None:
    for route in routes:
        query = route.query and f"?{route.query}"
        route.id = f"{route.method} {VARIABLE.sub('{}', route.path + query)}"
    for last_resort in False, True:
        counts = Counter(route.id for route in routes)
        for route in routes:
            if counts[route.id] > 1:
                route.id = f"{route.method} {route.written}"
                route.id += f" {route.operation_id}" if last_resort else ""


def _check_operation_ids(routes: list[Route]) -> None:
    first: dict[str, Route] = {}
    for route in routes:
        if not (name := route.operation_id):
            message = f"{route.method} {route.written} has no operationId"
            fix = "Its name comes from its method and path."
            route.node.warn("missing-operation-id", message, fix)
        elif (other := first.setdefault(name, route)) is not route:
            message = f"{name!r} is also the id of {other.method} {other.written}"
            route.node.warn("duplicate-operation-id", message, "Give each its own.")
