"""Grows the tree's nodes from the paths, and finds the node each operation reaches."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from ..model.operations import Operation
from .routes import Route
from .tree import Kind, Node


class Arrival(NamedTuple):
    """An operation at the deepest node that its path leads to."""

    operation: Operation
    route: Route
    exact: bool
    """Nothing of the path is left over, except perhaps a `:verb`."""


_Routed = list[tuple[Operation, Route]]


def grow(
    routed: _Routed, locked_keys: Mapping[str, str], locked_places: Mapping[str, str]
) -> tuple[Node, dict[Node, list[Arrival]]]:
    """The root of a tree of groups and items, and the operations at each node."""
    root = Node("/", Kind.ROOT, "")
    arrivals: dict[Node, list[Arrival]] = defaultdict(list)

    def descend(node: Node, here: list[tuple[Operation, Route]], depth: int) -> None:
        by_word: dict[str, list[tuple[Operation, Route]]] = defaultdict(list)
        for operation, route in here:
            if depth == len(route.steps):
                arrivals[node].append(Arrival(operation, route, route.whole))
            else:
                by_word[route.steps[depth].word].append((operation, route))
        valued = by_word.pop("", [])
        here_id = node.id.rstrip("/")
        for word in sorted(by_word):
            kinds = _apart(by_word.pop(word), depth, f"{here_id}/{word}", locked_places)
            for qualifier, below in kinds.items():
                by_word[f"{qualifier}-{word}" if qualifier else word] += below
        for word, below in sorted(by_word.items()):
            path = below[0][1].steps[depth].path
            child = Node(f"{here_id}/{word}", Kind.GROUP, word, node, path=path)
            node.children[word] = child
            descend(child, below, depth + 1)
        runs = [_run(route, depth) for _, route in valued]
        length = min(runs, default=0) if node.kind is Kind.GROUP else 0
        if length and locked_keys.get(node.id, "").isdecimal():
            length = int(locked_keys[node.id])
        inside = []
        for (operation, route), run in zip(valued, runs, strict=True):
            if 0 < length <= run:
                inside.append((operation, route))
            else:
                arrivals[node].append(Arrival(operation, route, False))
        if inside:
            node.item = _item(node, inside, depth, length)
            descend(node.item, inside, depth + length)

    descend(root, routed, 0)
    return root, arrivals


def _apart(
    routed: _Routed, depth: int, id_: str, locked_places: Mapping[str, str]
) -> dict[str, _Routed]:
    """The operations of one literal, by the word that tells their collections apart.

    Two providers may each have `/servers/{name}`, and a reference that read from one
    must not delete from the other.
    """
    by_omitted: dict[tuple[str, ...], _Routed] = defaultdict(list)
    for operation, route in routed:
        by_omitted[route.steps[depth].omitted].append((operation, route))
    rivals = [
        omitted
        for omitted, own in by_omitted.items()
        if any(depth + 1 + _run(r, depth + 1) == len(r.steps) for _, r in own)
    ]
    if len(rivals) < 2:
        return {"": routed}

    def claim(omitted: tuple[str, ...]) -> tuple[bool, int, tuple[str, ...]]:
        own = by_omitted[omitted]
        places = (locked_places.get(op.id, "").partition(" ")[2] for op, _ in own)
        is_locked = any(f"{place}/".startswith(f"{id_}/") for place in places)
        return not is_locked, -len(own), omitted

    first = min(rivals, key=claim)
    found: dict[str, _Routed] = defaultdict(list)
    for omitted, own in by_omitted.items():
        qualifier = "-".join(each for each in omitted if each not in first) or "global"
        found[qualifier if omitted in rivals and omitted != first else ""] += own
    return found


def _run(route: Route, depth: int) -> int:
    """How many path values follow one another from `depth`."""
    rest = route.steps[depth:]
    return next((count for count, step in enumerate(rest) if step.word), len(rest))


def _item(
    collection: Node, inside: list[tuple[Operation, Route]], depth: int, length: int
) -> Node:
    # Names and types of keys vary between operations; the item's own GET knows best.
    operation, route = min(
        inside,
        key=lambda pair: (
            len(pair[1].steps),
            bool(pair[1].verb),
            pair[0].method != "GET",
        ),
    )
    start = collection.key_count
    return Node(
        f"{collection.id}/{{{',' * (length - 1)}}}",
        Kind.ITEM,
        collection.word,
        collection,
        keys=tuple(operation.path_parameters[start : start + length]),
        path=route.steps[depth + length - 1].path,
    )
