"""An operation's path as the steps that a user takes to reach it."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..core.lock import Source
from ..core.words import is_plural, plural, squashed
from ..model.api import Api
from ..model.operations import Operation
from ..model.template import VARIABLE, Literal, Variable, parse_template

VERSION = re.compile(r"v\d+([._]\d+)*([a-z]+\d*)*|\d+(\.\d+)*|\d{4}-\d\d-\d\d", re.I)
UNSPECIFIC = {"name", "parent", "resource", "resourcename", "id"}
"""Names of path values that do not say what they identify."""
KEY_WORDS = {"id", "uuid", "guid", "sid", "key", "name", "slug", "number"}
"""What the name of a path value may end with, after the thing that it identifies."""
_VERB = re.compile(r":([A-Za-z]\w*)$")
_ODATA = re.compile(r"([\w.]+)\(((?:(?:\w+=)?'?\{[^{}]+\}'?,? ?)*)\)")
_KEY_AND_FORMAT = re.compile(
    r"\{[^{}]+\}\.(\w+|\{[^{}]*(format|ext|type)[^{}]*\})", re.I
)
_PREVIEW = re.compile(r"\?(alpha|beta|preview|experimental)=true$")
_MAX_STEPS = 64


class Step(NamedTuple):
    word: str
    """A literal; empty for a path value."""
    path: str
    """The operation's path up to and including this step."""
    omitted: tuple[str, ...] = ()
    """What that path has, and navigation leaves out: a provider, a tenant, a version."""
    form: str = ""
    """Values of different forms are different keys: `/apps/{id}`, `/apps(name={n})`."""
    literal: str = ""
    """What the path has, where a hint or the configuration chose another word."""
    name: str = ""
    """That word as they spell it."""
    source: Source = Source.INFERENCE


class Route(NamedTuple):
    steps: tuple[Step, ...]
    verb: str = ""
    """The name of the action that the path ends with, which is not among the steps."""
    whole: bool = True
    """False if the path goes on: with a segment that mixes literals and values, or to
    an item whose key the client holds."""
    source: Source = Source.INFERENCE
    """What chose the steps. Only inferred ones may still be changed."""

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(step.word for step in self.steps)


Routes = dict[str, Route]
"""By operation id."""


def route_of(operation: Operation, api: Api) -> Route:
    """One step for each literal and each value of the path."""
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
        before, walked = walked, f"{walked}/{text}"
        # Twilio ends every path with `.json`, which is no part of a name or a key.
        text = text.removesuffix(".json") or text
        names = [part.name for part in segment if isinstance(part, Variable)]
        are_new = len(set(names) - seen - on_client) == len(names)
        if len(steps) >= _MAX_STEPS:
            return Route(tuple(steps), verb, whole=False)
        if (odata := _ODATA.fullmatch(text)) and are_new:
            word, inside = odata.groups()
            if walked == path and not _holds_keys(word, inside):
                return Route(tuple(steps), word.rpartition(".")[2])
            form = f"({','.join(re.findall(r'([^,= ]+)=', inside))})"
            steps.append(Step(word, f"{before}/{word}", omitted))
            steps += [Step("", walked, form=form) for _ in names]
            seen.update(names)
        elif not names:
            if steps and steps[-1].word == "providers" and "." in text:
                steps.pop()
                omitted += (text.lower(),)
            else:
                steps.append(Step(text, walked, omitted))
        elif text != f"{{{names[0]}}}" or names[0] in seen:
            if are_new and walked == path and _KEY_AND_FORMAT.fullmatch(text):
                steps.append(Step("", f"{before}/{{{names[0]}}}"))
                if len(names) == 1 and not verb:
                    steps[-1] = Step("", walked, form=text.rpartition("}")[2])
                    break
            return Route(tuple(steps), verb, whole=False)
        elif names[0] in on_client:
            if steps and steps[-1].word and not VERSION.fullmatch(steps[-1].word):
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


def _holds_keys(word: str, inside: str) -> bool:
    """OData writes keys and a function's arguments alike: `Pets(7)`, `near(lat=1)`."""
    return bool(inside) and ("=" not in inside or (is_plural(word) and "." not in word))


def _after_version(steps: list[Step]) -> bool:
    return bool(steps) and bool(VERSION.fullmatch(steps[-1].word))


def _implied_collection(operation: Operation, variable: str, last: bool) -> str:
    """What Google's `/v1/{name}` is a name of.

    The path does not say, but `pubsub.projects.topics.get` does.
    """
    if squashed(variable) not in UNSPECIFIC:
        return plural(variable)
    groups = operation.operation_id.split(".")[1:-1]
    tail = operation.path.rpartition("}")[2].partition(":")[0].strip("/")
    if not last and groups and squashed(groups[-1]) == squashed(tail):
        groups.pop()
    return (groups[-1] if groups else "") or plural(variable)


def preview_of(operation: Operation) -> tuple[Step, ...]:
    """The step before all others, if any: `/messages?beta=true` is `beta.messages`."""
    found = _PREVIEW.search(operation.path)
    return (Step(found[1], f"/{found[0]}"),) if found else ()


def wire_shape(step: Step) -> str:
    """What the steps of any two operations share if they are the same on the wire."""
    return VARIABLE.sub("{}", step.path).removesuffix(".json")


def run_of_values(route: Route, depth: int) -> int:
    """How many path values follow one another from `depth`."""
    rest = route.steps[depth:]
    return next((count for count, step in enumerate(rest) if step.word), len(rest))
