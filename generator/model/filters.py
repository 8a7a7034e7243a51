"""The configuration's `include` and `exclude`."""

from __future__ import annotations

from collections.abc import Iterable
from fnmatch import fnmatchcase

from ..core.config import Config, Filter
from ..core.diagnostics import Report
from .routes import Route


def is_filtered(config: Config) -> bool:
    return config.include != Filter() or config.exclude != Filter()


def selected(routes: list[Route], config: Config, report: Report) -> list[Route]:
    included = _matches(routes, "include", config, report)
    excluded = _matches(routes, "exclude", config, report)
    everything = config.include == Filter()
    if everything and not excluded:
        return routes
    kept = ({route.id for route in routes} if everything else included) - excluded
    # A paged operation cannot do without the one that fetches its later pages.
    needed = {_next_operation(route) for route in routes if route.id in kept} - {""}
    return [each for each in routes if each.id in kept or each.operation_id in needed]


def _next_operation(route: Route) -> str:
    return route.node.child("x-ms-pageable").text("operationName")


def _matches(routes: list[Route], key: str, config: Config, report: Report) -> set[str]:
    found: set[str] = set()
    for kind in "paths", "tags", "operations":
        for index, pattern in enumerate(getattr(getattr(config, key), kind)):
            matched = {
                route.id
                for route in routes
                for text in _texts(route, kind)
                # A tag such as `[Beta] Orders` is no pattern for itself.
                if text == pattern or fnmatchcase(text, pattern)
            }
            if not matched:
                message = f"{pattern!r} matches none of the spec's {kind}"
                report.warn("unused-filter", message, config.at(key, kind, index))
            found |= matched
    return found


def _texts(route: Route, kind: str) -> Iterable[str]:
    if kind == "paths":
        return route.written, route.path
    return route.node.texts("tags") if kind == "tags" else route.labels
