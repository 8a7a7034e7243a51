"""Decides each operation's route: by configuration, lock, hint or inference, in that order."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from ..core.lock import PATH_VALUES, Lock, Source
from ..core.words import singular, snake
from ..model.api import Api
from ..model.operations import Operation
from .actions import with_actions
from .chains import chained
from .pinning import beside_neighbours, pinned, place_words
from .prefixes import without_prefixes
from .routes import Routes, preview_of
from .rulings import Ruling
from .tree import Call


def final_routes(
    api: Api,
    written: Routes,
    calls: Mapping[str, Call],
    rulings: Mapping[str, Ruling],
    lock: Lock,
) -> Routes:
    """`written` are the routes as the paths are written."""
    operations = api.operations
    places = {
        id_: ruling.place
        for id_, ruling in rulings.items()
        if ruling.place and id_ in operations
        if _has_the_same_values(operations[id_], lock)
    }
    bare = [
        i for i, p in places.items() if place_words(p)[:1] != [*written[i].words[:1]]
    ]
    routes = without_prefixes(written, operations, bare)
    previews = {id_: steps for id_ in routes if (steps := preview_of(operations[id_]))}
    for id_, steps in previews.items():
        routes[id_] = routes[id_]._replace(steps=(*steps, *routes[id_].steps))
    inferred = with_actions(routes, operations, _with_configured_roles(rulings, calls))
    inferred = _below_their_owners(inferred)
    placed = chained(calls, routes, inferred)
    for id_, place in places.items():
        ways = (placed.get(id_, inferred[id_]), routes[id_], written[id_])
        if route := pinned(ways, place, has_role=rulings[id_].has_role):
            placed[id_] = route
    free = {i: r for i, r in inferred.items() if i not in placed and i not in previews}
    if free and placed:
        neighbours = {id_: r for id_, r in placed.items() if id_ not in previews}
        inferred |= beside_neighbours(free, neighbours, written)
    return inferred | placed


def _below_their_owners(routes: Routes) -> Routes:
    """`/order_items` is `orders.items`, in an API that has `/orders/{id}/items`."""
    starts = {route.words[:2] for route in routes.values()}
    nested = {
        snake(f"{singular(owner.word)} {child.word}"): (owner, child.word)
        for route in routes.values()
        if len(route.steps) == 3
        for owner, key, child in [route.steps]
        if owner.word and child.word and not key.word
        if (owner.word, child.word) not in starts
    }
    found = dict(routes)
    for id_, route in routes.items():
        if route.steps and (way := nested.get(snake(route.steps[0].word))):
            owner, word = way
            first, *rest = route.steps
            child = first._replace(word=word)
            found[id_] = route._replace(steps=(owner, child, *rest))
    return found


def _has_the_same_values(operation: Operation, lock: Lock) -> bool:
    """Keys bind by position, so a place is void once a value moves to or from the client."""
    before = lock.sources.get(PATH_VALUES, {}).get(operation.id, "")
    return len(operation.path_parameters) == (before.count("/") + 1 if before else 0)


def _with_configured_roles(
    rulings: Mapping[str, Ruling], calls: Mapping[str, Call]
) -> Collection[str]:
    """`role: list` keeps `/pets/search` a collection."""
    return {
        id_
        for id_, ruling in rulings.items()
        if ruling.source is Source.CONFIGURATION
        and ruling.has_role
        and id_ not in calls
    }
