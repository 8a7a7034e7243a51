"""Which removed thing was probably renamed to which added one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from ..core.words import squashed
from ..model.types import Doc

_ALIKE = 0.6
_MOST_PAIRS = 10_000


class Candidate(NamedTuple):
    id: str
    name: str
    doc: Doc = Doc()
    position: int = 0


def probable_renames(
    gone: Sequence[Candidate],
    added: Sequence[Candidate],
    fits: Callable[[str, str], bool] = lambda old, new: True,
    *,
    alone_is_enough: bool = True,
) -> dict[str, str]:
    """Old id -> new id, where each is the other's one best match.

    The evidence is a similar name, the same description, or being the only two and
    in the same position.
    """
    if len(gone) * len(added) > _MOST_PAIRS:
        return {}
    alone = alone_is_enough and len(gone) == len(added) == 1
    alone = alone and gone[0].position == added[0].position
    scores = {
        (old.id, new.id): score
        for old in gone
        for new in added
        if fits(old.id, new.id) and (score := _likeness(old, new) or float(alone))
    }
    return {
        old: new
        for (old, new), score in scores.items()
        if _is_highest(
            score, (s for (o, n), s in scores.items() if o == old or n == new)
        )
    }


def _is_highest(score: float, rivals: Iterable[float]) -> bool:
    return sum(rival >= score for rival in rivals) == 1


def _likeness(old: Candidate, new: Candidate) -> float:
    before, after = squashed(old.name), squashed(new.name)
    score = SequenceMatcher(None, before, after).ratio()
    if min(len(before), len(after)) > 2 and (before in after or after in before):
        score = max(score, _ALIKE)
    described = any(old.doc) and old.doc == new.doc
    return score + described if described or score >= _ALIKE else 0
