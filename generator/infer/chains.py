"""Routes for the calls that a hint or the configuration spells out: `pets.toys.buy`."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from ..core.config import Config
from ..core.diagnostics import Report
from ..core.lock import Source
from ..core.words import singular, snake, squashed
from ..model.api import Api
from .pinning import redirected
from .routes import Route, Routes, run_of_values, wire_shape
from .settings import by_operation
from .tree import Call, Role
from .verbs import role_named


def given_calls(api: Api, config: Config, report: Report) -> dict[str, Call]:
    """By operation id: what `names.calls`, or else a hint, calls each operation."""
    calls = {
        id_: Call(*hint, Source.HINT)
        for id_, hint in api.hints.calls.items()
        if id_ in api.operations
    }
    configured = by_operation(api, config.names.calls, config, report, "names", "calls")
    for id_, (key, text) in configured.items():
        *chain, method = text.split(".")
        at = config.at("names", "calls", key)
        calls[id_] = Call(tuple(chain), method, Source.CONFIGURATION, at)
    return calls


def chained(calls: Mapping[str, Call], routes: Routes, inferred: Routes) -> Routes:
    """A route for each call with a chain, which takes the path's keys where it can.

    `routes` still end with their verbs, and `inferred` are the same without them.
    """
    found: Routes = {}

    def descend(ids: list[str], wanted: list[str], depth: int) -> None:
        """All of `ids` begin with the `wanted` words, which cover `depth` accessors."""
        by_word: dict[str, list[str]] = defaultdict(list)
        here = [id_ for id_ in ids if len(calls[id_].chain or ()) == depth]
        read = {
            routes[i].words for i in here if role_named(calls[i].method) is Role.GET
        }
        for id_ in ids:
            if rest := (calls[id_].chain or ())[depth:]:
                by_word[squashed(rest[0])].append(id_)
            else:
                found[id_] = _route(
                    calls[id_], routes[id_], inferred[id_], wanted, read
                )
        for letters, below in by_word.items():
            # A step keeps the paths' spelling, by which the lock and other paths know it.
            spellings = (word for id_ in below for word in routes[id_].words if word)
            word = min(
                (each for each in spellings if squashed(each) == letters),
                default=snake((calls[below[0]].chain or ())[depth]),
            )
            items = {id_: _next_item(routes[id_], wanted.count("")) for id_ in below}
            votes = Counter(
                item.shape
                for id_, item in items.items()
                if item and _holds(word, item, calls[id_], depth)
            )
            shape = min(votes, key=lambda each: (-votes[each], each), default=None)
            keyed = {
                i: item for i, item in items.items() if item and item.shape == shape
            }
            if keyed:
                length = min(item.length for item in keyed.values())
                descend(list(keyed), [*wanted, word, *[""] * length], depth + 1)
            descend([i for i in below if i not in keyed], [*wanted, word], depth + 1)

    descend([id_ for id_, call in calls.items() if call.chain is not None], [], 0)
    return found


class _Item(NamedTuple):
    word: str
    shape: str
    length: int
    """Of its key."""
    is_last: bool


def _next_item(route: Route, known: int) -> _Item | None:
    """The first item in `route` after `known` values."""
    values = [at for at, step in enumerate(route.steps) if not step.word][known:]
    if not values or values[0] == 0 or not route.steps[values[0] - 1].word:
        return None
    at, length = values[0], run_of_values(route, values[0])
    is_last = at + length == len(route.steps) and route.whole
    return _Item(route.steps[at - 1].word, wire_shape(route.steps[at]), length, is_last)


def _holds(word: str, item: _Item, call: Call, depth: int) -> bool:
    """Whether the accessor `word` stands for the item's collection."""
    is_owner = depth + 1 == len(call.chain or ()) and item.is_last
    has_role = not call.method or role_named(call.method) is not None
    return _is_same(word, item.word) or (is_owner and has_role)


def _is_same(word: str, literal: str) -> bool:
    return squashed(singular(word)) == squashed(singular(literal))


def _route(
    call: Call,
    route: Route,
    inferred: Route,
    wanted: list[str],
    read: set[tuple[str, ...]],
) -> Route:
    """It arrives whole, and so may get a role, if nothing of its path is left over.

    `read` has the paths of the calls beside it that are named `get`.
    """
    last, role = route.words[-1] if route.steps else "", role_named(call.method)
    if not wanted or wanted.count("") < route.words.count(""):
        whole = False
    elif role in (Role.UPDATE, Role.DELETE) and wanted[-1]:
        # A reference must not change another thing than the one that it reads.
        whole = read == {route.words}
    elif role:
        whole = bool(wanted[-1]) or not last
    elif wanted[-1] and last:
        whole = _is_same(wanted[-1], last)
    else:
        whole = wanted[-1] == last
    whole = whole and route.whole and not route.verb
    names = iter(call.chain or ())
    steps = tuple(
        step._replace(word=word, name=next(names)) if word else step
        for step, word in zip(
            redirected(route, wanted, call.source, whole=whole), wanted, strict=True
        )
    )
    return Route(steps, "" if whole else inferred.verb, whole, call.source)
