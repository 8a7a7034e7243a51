"""An operation's path as the steps that a user takes to reach it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..core.words import plural, squashed
from ..model.api import Api
from ..model.operations import Operation
from ..model.template import Literal, Variable, parse_template

_VERSION = re.compile(r"v\d+([._]\d+)*([a-z]+\d*)*|\d+(\.\d+)*|\d{4}-\d\d-\d\d", re.I)
_VERB = re.compile(r":([A-Za-z]\w*)$")
_MAX_STEPS = 64
_UNSPECIFIC = {"name", "parent", "resource", "resourcename", "id"}


class Step(NamedTuple):
    word: str
    """A literal; empty for a path value."""
    path: str
    """The operation's path up to and including this step."""
    omitted: tuple[str, ...] = ()
    """What that path has, and navigation leaves out: a provider, a tenant, a version."""


class Route(NamedTuple):
    steps: tuple[Step, ...]
    verb: str = ""
    """What follows a final colon."""
    whole: bool = True
    """False if the path goes on: with a segment that mixes literals and values, or to
    an item whose key the client holds."""


def route_of(operation: Operation, api: Api) -> Route:
    path = operation.path.partition("?")[0].rstrip("/")
    verb = ""
    if (found := _VERB.search(path)) and not path.endswith("/" + found[0]):
        path, verb = path[: found.start()], found[1]
    on_client = {
        p.name for p in operation.parameters if p.on_client and p.location == "path"
    }
    steps: list[Step] = []
    seen: set[str] = set()
    walked = ""
    omitted: tuple[str, ...] = ()
    for segment in filter(None, parse_template(path)):
        text = "".join(
            p.text if isinstance(p, Literal) else f"{{{p.name}}}" for p in segment
        )
        walked += "/" + text
        # Twilio ends every path with `.json`, which is no part of a name or a key.
        text = text.removesuffix(".json") or text
        names = [part.name for part in segment if isinstance(part, Variable)]
        if len(steps) == _MAX_STEPS:
            return Route(tuple(steps), verb, whole=False)
        if not names:
            if steps and steps[-1].word == "providers" and "." in text:
                steps.pop()
                omitted += (text.lower(),)
            else:
                steps.append(Step(text, walked, omitted))
        elif text != f"{{{names[0]}}}" or names[0] in seen:
            return Route(tuple(steps), verb, whole=False)
        elif names[0] in on_client:
            if steps and steps[-1].word and not _VERSION.fullmatch(steps[-1].word):
                omitted += (steps.pop().word.lower(),)
                if walked == path and steps:
                    # It acts on what the client names, and not on the last step left.
                    return Route(tuple(steps), verb, whole=False)
            else:
                omitted += (names[0].lower(),)
        else:
            if api.convention == "google" and not seen and _after_version(steps):
                last = walked == path
                steps.append(
                    Step(_implied_collection(operation, names[0], last), walked)
                )
            seen.add(names[0])
            steps.append(Step("", walked))
    return Route(tuple(steps), verb)


def _after_version(steps: list[Step]) -> bool:
    return bool(steps) and bool(_VERSION.fullmatch(steps[-1].word))


def _implied_collection(operation: Operation, variable: str, last: bool) -> str:
    """What Google's `/v1/{name}` is a name of.

    The path does not say, but `pubsub.projects.topics.get` does.
    """
    if squashed(variable) not in _UNSPECIFIC:
        return plural(variable)
    groups = operation.operation_id.split(".")[1:-1]
    tail = operation.path.rpartition("}")[2].partition(":")[0].strip("/")
    if not last and groups and squashed(groups[-1]) == squashed(tail):
        groups.pop()
    return (groups[-1] if groups else "") or plural(variable)


def shared_version(routes: Sequence[Route]) -> tuple[str, ...]:
    """The literals that begin every path, up to the last version among them.

    A few paths with no version at all, like Twilio's `/healthcheck`, do not count.
    """
    versioned = [
        r for r in routes if any(_VERSION.fullmatch(step.word) for step in r.steps)
    ]
    if len(versioned) < 0.9 * len(routes):
        return ()
    prefix: tuple[str, ...] = ()
    for column in zip(*(route.steps for route in versioned), strict=False):
        if not column[0].word or any(step.word != column[0].word for step in column):
            break
        prefix += (column[0].word,)
    while prefix and not _VERSION.fullmatch(prefix[-1]):
        prefix = prefix[:-1]
    return prefix


def without_prefix(route: Route, prefix: tuple[str, ...]) -> Route:
    if tuple(step.word for step in route.steps[: len(prefix)]) != prefix:
        return route
    steps = route.steps[len(prefix) :]
    return route._replace(
        steps=tuple(step._replace(omitted=(*prefix, *step.omitted)) for step in steps)
    )
