"""Which of an API's operations and settings its README shows."""

from __future__ import annotations

from ..infer.tree import Kind, Role
from ..model.operations import Parameter
from ..name.names import CLIENT
from .build import Surface
from .client import credential_variables, variable_name
from .endpoints import Endpoint


def paged_lists(surface: Surface) -> list[Endpoint]:
    """The list operations, simplest first; those with several pages come before the rest."""
    lists = [
        each
        for each in _plainest(surface, Role.LIST)
        if each.paging and each.method.result.kind == "pager"
    ]
    return sorted(lists, key=_is_one_page)


def plain_calls(surface: Surface) -> list[Endpoint]:
    """The calls that give one value, simplest first. An item's `get` can show a 404."""
    reads = _plainest(surface, Role.GET)
    reads.sort(key=lambda each: each.node.kind is not Kind.ITEM)
    others = _plainest(surface, Role.METHOD, Role.ACTION, Role.LIST)
    return [each for each in reads + others if each.method.result.kind == "value"]


def creates(surface: Surface) -> list[Endpoint]:
    """The create operations, simplest first."""
    return _plainest(surface, Role.CREATE)


def polls(surface: Surface) -> bool:
    """Whether any operation is long-running."""
    return any(each.variant == "begin" for each in surface.requests.values())


def needed_values(surface: Surface) -> dict[str, Parameter | None]:
    """The client's values that have no default, by name. None for a part of the URL."""
    api, names = surface.analysis.api, surface.analysis.names
    found: dict[str, Parameter | None] = {
        names.of(CLIENT, f"variable {each.name}"): None
        for each in api.server.variables
        if each.default is None
    }
    for each in api.client_parameters:
        if each.required and each.client_default is None:
            found[names.of(CLIENT, each.id)] = each
    return found


def usual_credentials(surface: Surface, package: str) -> dict[str, tuple[str, ...]]:
    """The credentials that the first secured operation takes, preferring a bearer token.

    By name, the environment variable that an example reads, or those of a pair.
    """
    operations, credentials = surface.analysis.api.operations, surface.credentials
    choices = next((op.security for op in operations.values() if op.security), [()])
    tokens = {each.scheme.name for each in credentials if each.scheme.kind == "bearer"}
    usual = next((each for each in choices if tokens & set(each)), choices[0])
    chosen = [each for each in credentials if each.scheme.name in usual]
    variables, found = credential_variables(surface.analysis, package), {}
    for name, scheme in chosen or credentials[:1]:
        found[name] = variables[name]
        if scheme.kind == "basic" and len(variables[name]) == 1:
            found[name] = tuple(variable_name(package, n) for n in ("user", "password"))
    return found


def _is_one_page(endpoint: Endpoint) -> bool:
    return not endpoint.paging or endpoint.paging.style == "single"


def _plainest(surface: Surface, *roles: Role) -> list[Endpoint]:
    def effort(endpoint: Endpoint) -> tuple[bool, bool, int, bool, int, str]:
        node, operation = endpoint.node, endpoint.operation
        holder = node.above if node.kind is Kind.ITEM and node.above else node
        return (
            operation.deprecated,
            operation.method != "GET",
            sum(each.required and not each.on_client for each in operation.parameters),
            # A collection whose items can be created is likelier to be what the API is for.
            not surface.at(holder).endpoint(Role.CREATE),
            len(operation.path),
            operation.id,
        )

    return sorted((e for e in surface.endpoints if e.role in roles), key=effort)
