"""Grows the tree's nodes from the paths, and finds the node each operation reaches."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from ..core.lock import Source
from ..core.words import singular, words
from ..model.operations import Operation
from .routes import KEY_WORDS, Route, Step, run_of_values
from .tree import Kind, Node


class Arrival(NamedTuple):
    """An operation at the deepest node that its path leads to."""

    operation: Operation
    route: Route
    exact: bool
    """Nothing of the path is left over, except perhaps a `:verb`."""


_Routed = list[tuple[Operation, Route]]


def grow(
    routed: _Routed, locked_keys: Mapping[str, str]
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
        for word in sorted(by_word):
            for qualifier, below in _apart(by_word.pop(word), depth).items():
                by_word[f"{qualifier}-{word}" if qualifier else word] += below
        for word, below in sorted(by_word.items()):
            child = _child(node, word, [route.steps[depth] for _, route in below])
            node.children[word] = child
            descend(child, below, depth + 1)
        form = _key_form(valued, depth) if node.kind is Kind.GROUP else None
        runs = [
            run_of_values(route, depth) if _has_form(route, depth, form) else 0
            for _, route in valued
        ]
        length = _key_length(node, valued, runs, depth)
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


def _key_length(collection: Node, valued: _Routed, runs: list[int], depth: int) -> int:
    """How many values make an item's key: the fewest that lead to a thing.

    `/flags/{project}` leads to no thing, if it can only be read or posted to, has nothing
    below it, and is not named after the collection. `/flags/{project}/{flag}` does.
    """
    start, things = collection.key_count, []
    for (operation, route), run in zip(valued, runs, strict=True):
        values = operation.path_parameters[start : start + run]
        if values and (
            route.source is not Source.INFERENCE
            or operation.method not in ("GET", "POST")
            or depth + run < len(route.steps)
            or _is_named_after(values[-1].name, collection.word)
        ):
            things.append(run)
    return min(things or filter(None, runs), default=0)


def _is_named_after(value: str, collection: str) -> bool:
    """`repo_slug` is named after `repositories`, and so is a bare `id` or `name`."""
    noun = singular(words(collection)[-1])
    said = [word for word in words(value) if word not in KEY_WORDS]
    return not said or (len(said[-1]) > 2 and noun.startswith(singular(said[-1])))


def _child(node: Node, word: str, steps: list[Step]) -> Node:
    # A step that only a hint or the configuration has made has the path before it.
    real = next((step for step in steps if step.path != node.path), steps[0])
    named = next((step for step in steps if step.name), real)
    return Node(
        f"{node.id.rstrip('/')}/{word}",
        Kind.GROUP,
        real.literal or word,
        node,
        path=real.path or "/",
        name=named.name,
        source=named.source,
    )


def _form(route: Route, depth: int) -> tuple[str, str]:
    return route.steps[depth - 1].literal, route.steps[depth].form


def _key_form(valued: _Routed, depth: int) -> tuple[str, str] | None:
    """Which kind of key leads to the item. Operations that take another are methods."""
    placed = [route for _, route in valued if route.source is not Source.INFERENCE]
    routes = placed or [route for _, route in valued]
    return min((_form(route, depth) for route in routes), default=None)


def _has_form(route: Route, depth: int, form: tuple[str, str] | None) -> bool:
    is_locked = route.source is Source.LOCK
    return form is not None and (is_locked or _form(route, depth) == form)


def _apart(routed: _Routed, depth: int) -> dict[str, _Routed]:
    """The operations of one literal, by the word that tells their collections apart.

    Two providers may each have `/servers/{name}`, and a reference that read from one
    must not delete from the other.
    """
    placed = [pair for pair in routed if pair[1].source is not Source.INFERENCE]
    by_omitted: dict[tuple[str, ...], _Routed] = defaultdict(list)
    for operation, route in routed:
        if route.source is Source.INFERENCE:
            by_omitted[route.steps[depth].omitted].append((operation, route))
    held = {route.steps[depth].omitted for _, route in placed}
    rivals = held | {
        omitted
        for omitted, own in by_omitted.items()
        if any(depth + 1 + run_of_values(r, depth + 1) == len(r.steps) for _, r in own)
    }
    if len(rivals) < 2:
        return {"": routed}
    first = min(held or rivals, key=lambda each: (-len(by_omitted.get(each, ())), each))
    found: dict[str, _Routed] = defaultdict(list, {"": placed})
    for omitted, own in by_omitted.items():
        qualifier = "-".join(each for each in omitted if each not in first) or "global"
        found[qualifier if omitted in rivals - held - {first} else ""] += own
    return found


def _item(
    collection: Node, inside: list[tuple[Operation, Route]], depth: int, length: int
) -> Node:
    # Names and types of keys vary between operations; the item's own GET knows best.
    operation, route = min(
        inside,
        key=lambda pair: (
            len(pair[0].path.rstrip("/").split("/")),
            ":" in pair[0].path,
            pair[0].method != "GET",
            pair[0].id,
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
