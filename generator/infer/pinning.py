"""Keeps operations at the places that the lock records, and puts new ones beside them."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from ..core.lock import Source
from ..core.words import squashed
from .routes import Route, Routes, Step, wire_shape

_KEY = re.compile(r"\{,*\}")


def place_words(place: str) -> list[str]:
    """A node's id as words, with an empty one for each value: `/repos/{,}/issues`."""
    found: list[str] = []
    for part in filter(None, place.split("/")):
        found += [""] * (len(part) - 1) if _KEY.fullmatch(part) else [part]
    return found


def pinned(routes: Sequence[Route], place: str, *, has_role: bool) -> Route | None:
    """The route to `place`: the first of `routes` that leads there, or the last, redirected.

    An operation with a role arrives there whole; any other is a method of that place.
    """
    wanted = place_words(place)
    if has_role:
        # A create that is given its key is recorded at the collection.
        wanted += [""] * (routes[-1].words.count("") - wanted.count(""))
    for route in routes:
        pairs = list(zip(route.steps, wanted, strict=False))
        # A word may have what tells it from a namesake before it: `acme.sql-servers`.
        if len(pairs) == len(wanted) and all(
            word == step.word or (step.word and word.endswith(f"-{step.word}"))
            for step, word in pairs
        ):
            steps = tuple(step._replace(word=word) for step, word in pairs)
            break
    else:
        if wanted.count("") > routes[-1].words.count(""):
            return None
        steps = redirected(routes[-1], wanted, Source.LOCK, whole=has_role)
    verb = "" if has_role else routes[0].verb
    return Route(steps, verb, has_role, Source.LOCK)


def redirected(
    route: Route, wanted: Sequence[str], source: Source, *, whole: bool
) -> tuple[Step, ...]:
    """The `wanted` words as steps, each with the step of `route` that it stands for."""
    steps: list[Step] = []
    start = 0
    for at, word in enumerate(wanted):
        later = range(start, len(route.steps))
        end = next((i for i in later if not route.steps[i].word), len(route.steps))
        if not word:
            steps.append(route.steps[end])
            start = end + 1
            continue
        # The word before a key, or the last of a whole route, is the path's word there.
        is_aligned = not wanted[at + 1] if at + 1 < len(wanted) else whole
        choices = range(start, end)[-1:] if is_aligned else range(start, end)
        same = [i for i in choices if squashed(route.steps[i].word) == squashed(word)]
        if same:
            step, start = route.steps[same[0]], same[0] + 1
            step = step._replace(word=word) if source is Source.LOCK else step
        elif is_aligned and choices:
            step, start = route.steps[end - 1], end
            step = step._replace(word=word, literal=step.word)
        else:
            step = Step(word, steps[-1].path if steps else "")
        steps.append(step._replace(name=word, source=source))
    return tuple(steps)


def beside_neighbours(routes: Routes, placed: Routes, written: Routes) -> Routes:
    """Gives each of `routes` the first steps of the placed routes whose paths begin alike.

    `written` has every operation's route as its path is written.
    """
    ways: dict[object, Counter[tuple[Step, ...]]] = defaultdict(Counter)
    for id_, route in placed.items():
        for at, literal in _literals(route, written[id_]):
            ways[literal][route.steps[: at + 1]] += 1
    found = dict(routes)
    for id_, route in routes.items():
        own = written[id_]
        # A prefix that the route leaves out may be a step for its neighbours.
        left_out = [(-1, each) for _, each in _literals(own, own)]
        for at, literal in reversed([*left_out, *_literals(route, own)]):
            if literal in ways:
                head = ways[literal].most_common(1)[0][0]
                moved = route._replace(steps=(*head, *route.steps[at + 1 :]))
                if moved.words.count("") == route.words.count(""):
                    found[id_] = moved
                    break
    return found


def _literals(route: Route, written: Route) -> list[tuple[int, object]]:
    """The steps of `route` that are literals of its path, and what each is on the wire."""
    on_the_wire = {
        step.path: (wire_shape(step), written.words[: at + 1])
        for at, step in enumerate(written.steps)
        if step.word
    }
    return [
        (at, on_the_wire.pop(step.path))
        for at, step in enumerate(route.steps)
        if step.word and step.path in on_the_wire
    ]
