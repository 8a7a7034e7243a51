"""Which of an API's operations and credentials its README shows."""

from __future__ import annotations

from collections.abc import Iterator

from ..infer.tree import Kind, Member, Node, Role
from .build import Surface
from .client import Credential

Place = tuple[Node, Member]


def paged_lists(surface: Surface) -> list[Place]:
    """The list operations, simplest first; those with several pages come before the rest."""
    lists = [
        (node, member)
        for node, member in _plainest(surface, Role.LIST)
        if member.paging
        and surface.calls.methods(node, member)[0].result.kind == "pager"
    ]
    return sorted(lists, key=lambda each: _is_one_page(each[1]))


def reads(surface: Surface) -> list[Place]:
    """The get operations, simplest first; those of an item, which can show a 404, lead."""
    found = _plainest(surface, Role.GET)
    return sorted(found, key=lambda each: each[0].kind is not Kind.ITEM)


def creates(surface: Surface) -> list[Place]:
    """The create operations, simplest first."""
    return _plainest(surface, Role.CREATE)


def other_calls(surface: Surface) -> list[Place]:
    """Plain methods, actions and lists, simplest first, for an API with few resources."""
    return _plainest(surface, Role.METHOD, Role.ACTION, Role.LIST)


def usual_credentials(surface: Surface) -> list[Credential]:
    """The credentials that the first secured operation takes, preferring a bearer token."""
    operations, credentials = surface.analysis.api.operations, surface.credentials
    choices = next((op.security for op in operations.values() if op.security), [()])
    tokens = {each.scheme.name for each in credentials if each.scheme.kind == "bearer"}
    usual = next((each for each in choices if tokens & set(each)), choices[0])
    return [each for each in credentials if each.scheme.name in usual] or credentials[
        :1
    ]


def _is_one_page(member: Member) -> bool:
    return not member.paging or member.paging.style == "single"


def _plainest(surface: Surface, *roles: Role) -> list[Place]:
    return sorted(_places(surface, roles), key=_effort)


def _places(surface: Surface, roles: tuple[Role, ...]) -> Iterator[Place]:
    for node in surface.analysis.tree.root.walk():
        yield from ((node, each) for each in node.members if each.role in roles)


def _effort(place: Place) -> tuple[bool, bool, int, bool, int, str]:
    node, operation = place[0], place[1].operation
    return (
        operation.deprecated,
        operation.method != "GET",
        sum(each.required and not each.on_client for each in operation.parameters),
        # A collection whose items can be created is likelier to be what the API is for.
        not (node.above if node.kind is Kind.ITEM and node.above else node).member(
            Role.CREATE
        ),
        len(operation.path),
        operation.id,
    )
