"""Leaves versions and routing prefixes, such as `/api/v1`, out of the routes."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Mapping

from ..core.words import plural, squashed, words
from ..model.operations import Operation
from .routes import KEY_WORDS, UNSPECIFIC, VERSION, Route, Routes, Step, run_of_values

_ROUTING = re.compile(r"_?(rest|web)?-?apis?(-?v\d+)?|rest|odata|rpc|twirp", re.I)
_NO_THINGS = {"version", "path", "url", "link"}
_NEARLY_ALL = 0.9
_MOST = 2 / 3
_MANY_VERSIONS = 4

Prefix = tuple[str, ...]


def without_prefixes(
    routes: Routes, operations: Mapping[str, Operation], locked: Collection[str]
) -> Routes:
    """`locked` are the operations that users already call without their prefix."""
    found = dict(routes)
    shared = _shared_prefix(list(routes.values()))
    by_prefix: dict[Prefix, Routes] = defaultdict(dict)
    for id_, route in routes.items():
        start = len(shared) if route.words[: len(shared)] == shared else 0
        prefix = route.words[: _end_of_routing(route, start)]
        by_prefix[prefix][id_] = route._replace(steps=route.steps[len(prefix) :])
    for own in by_prefix.values():
        own.update(_with_leading_values_named(own, operations))
    if _are_versions_of_operations(by_prefix):
        return found | _newest_without_version(by_prefix, routes)
    kept = _rival_versions(by_prefix, locked)
    for prefix, own in by_prefix.items():
        steps = [routes[next(iter(own))].steps[at] for at in kept.get(prefix, ())]
        omitted = () if steps else prefix
        for id_, route in own.items():
            rest = (s._replace(omitted=(*omitted, *s.omitted)) for s in route.steps)
            found[id_] = route._replace(steps=(*steps, *rest))
    return _without_service_versions(found)


def _is_routing(word: str) -> bool:
    return bool(VERSION.fullmatch(word) or _ROUTING.fullmatch(word))


def _shared_prefix(routes: list[Route]) -> Prefix:
    """The literals that begin nearly every path, up to a version or `api` among them."""
    routed = [each.words for each in routes if any(map(_is_routing, each.words))]
    if len(routed) < _NEARLY_ALL * len(routes):
        return ()
    prefix: Prefix = ()
    for column in zip(*routed, strict=False):
        if not column[0] or len(set(column)) > 1:
            break
        prefix += (column[0],)
    while prefix and not (_is_routing(prefix[-1]) and prefix[-1].lower() != "apis"):
        prefix = prefix[:-1]
    return prefix


def _end_of_routing(route: Route, start: int) -> int:
    said = route.words
    for at in range(start, len(said)):
        # An API gateway's `/apis` and `/apis/{id}` are resources.
        is_resource = said[at].lower().endswith("apis") and not any(
            said[at + 1 : at + 2]
        )
        if is_resource or not _is_routing(said[at]):
            return at
    return len(said)


def _with_leading_values_named(
    routes: Routes, operations: Mapping[str, Operation]
) -> Routes:
    """The routes that begin with a value, as `/{tenant_id}/users` does.

    The value's name gives it a collection. A value that says which kind of parent is
    meant (`/{owner_type}/{owner_id}/notes`) fits no one collection, and stays an argument.
    """
    taken = {squashed(each.words[0]) for each in routes.values() if each.steps}
    found = {}
    for id_, route in routes.items():
        if not (run := run_of_values(route, 0)):
            continue
        said = words(operations[id_].path_parameters[0].name)
        if run > 1 and said[-1] in ("type", "kind"):
            rest = route.steps[run:]
            end = next((at for at, step in enumerate(rest) if not step.word), None)
            found[id_] = route._replace(steps=rest[:end], whole=False)
            continue
        noun = "_".join(said[:-1] if said[-1] in KEY_WORDS else said)
        is_thing = noun and noun not in UNSPECIFIC and _NO_THINGS.isdisjoint(said)
        if is_thing and squashed(plural(noun)) not in taken:
            collection = Step(plural(noun), route.steps[0].path.rpartition("/")[0])
            found[id_] = route._replace(steps=(collection, *route.steps))
    return found


def _are_versions_of_operations(by_prefix: Mapping[Prefix, Routes]) -> bool:
    """Whether each operation has its own version: `GET /v9/teams`, `POST /v2/teams`."""
    versions = [p for p in by_prefix if p and VERSION.fullmatch(p[-1])]
    calls = [_call(id_, route) for p in versions for id_, route in by_prefix[p].items()]
    is_one_api = len({prefix[:-1] for prefix in versions}) == 1
    rarely_repeat = len(set(calls)) >= _NEARLY_ALL * len(calls)
    return is_one_api and len(versions) >= _MANY_VERSIONS and rarely_repeat


def _newest_without_version(
    by_prefix: Mapping[Prefix, Routes], written: Routes
) -> Routes:
    """An operation that a later version repeats keeps its prefix."""
    found, seen = {}, set()
    for prefix in sorted(by_prefix, key=_numbers, reverse=True):
        own = by_prefix[prefix]
        for id_, route in own.items():
            found[id_] = written[id_] if _call(id_, route) in seen else route
        seen |= {_call(id_, route) for id_, route in own.items()}
    return found


def _call(id_: str, route: Route) -> tuple[str, ...]:
    return id_.partition(" ")[0], *route.words, route.verb


def _numbers(prefix: Prefix) -> list[int]:
    return [int(each) for each in re.findall(r"\d{1,9}", "/".join(prefix))]


def _rival_versions(
    by_prefix: Mapping[Prefix, Routes], locked: Collection[str]
) -> dict[Prefix, range]:
    """The prefixes that stay, since another serves the same resource, and which part."""
    resources = {
        prefix: {route.words[0] for route in own.values() if route.steps}
        for prefix, own in by_prefix.items()
    }
    total = sum(map(len, by_prefix.values()))
    bare = [p for p, own in by_prefix.items() if any(id_ in locked for id_ in own)]
    bare = bare or [p for p, own in by_prefix.items() if len(own) >= _MOST * total]
    kept = {}
    for prefix in by_prefix:
        rivals = [
            p for p in by_prefix if p != prefix and resources[p] & resources[prefix]
        ]
        if prefix and rivals and prefix not in bare:
            last_differs = all(p[-1:] != prefix[-1:] for p in by_prefix if p != prefix)
            kept[prefix] = range(len(prefix) - 1 if last_differs else 0, len(prefix))
    return kept


def _without_service_versions(routes: Routes) -> Routes:
    """`/billing/v1/invoices` is `billing.invoices`, if `billing` has one version."""
    following: dict[str, set[str]] = defaultdict(set)
    for route in routes.values():
        if len(route.steps) > 1:
            following[route.words[0]].add(route.words[1])
    found = dict(routes)
    for id_, route in routes.items():
        said = route.words
        has_one = len(said) > 2 and all(said[:3]) and len(following[said[0]]) == 1
        if has_one and _is_routing(said[1]) and not said[1].isdecimal():
            found[id_] = route._replace(steps=(route.steps[0], *route.steps[2:]))
    return routes if found == routes else _without_service_versions(found)
