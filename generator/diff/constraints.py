"""How the limits on a value changed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import inf, isfinite
from typing import Any

from ..model.types import Facets, Primitive
from .changes import listed, quoted, shown

_TIGHTER, _LOOSER, _OTHER = (
    f"constraint-{word}" for word in ("tightened", "loosened", "changed")
)
# By whether the old values are all still admitted, and the new ones all were.
_VERDICTS = {(True, True): "", (True, False): _LOOSER, (False, True): _TIGHTER}
_Choices = Sequence[Sequence[Sequence[str]]]
# Each bound: its keyword, the exclusive one, 1 if raising it tightens, and no bound.
_BOUNDS = (
    ("minimum", "exclusiveMinimum", 1, -inf),
    ("maximum", "exclusiveMaximum", -1, inf),
    *((f"min{noun}", "", 1, 0) for noun in ("Length", "Items", "Properties")),
    *((f"max{noun}", "", -1, inf) for noun in ("Length", "Items", "Properties")),
)
_WIDER_FORMATS = {("int32", "int64"), ("uint32", "uint64"), ("float", "double")}
# These say which type it is, or how to show it, and are judged as that.
_NO_LIMIT = {"password", *(each.value for each in Primitive)}
_NUMBER_FORMATS = {name for pair in _WIDER_FORMATS for name in pair}


def constraint_changes(old: Facets, new: Facets) -> Iterator[tuple[str, str]]:
    """The name of each directed rule that applies, and its text."""
    for key, exclusive, sign, free in _BOUNDS:
        before, after = (
            _bound(each, key, exclusive, sign, free) for each in (old, new)
        )
        if before != after:
            text = _told(old, new, key, exclusive)
            yield _TIGHTER if after > before else _LOOSER, text
    for key in ("pattern", "format", "multipleOf", "uniqueItems", "contentMediaType"):
        was, now = _limit(old, key), _limit(new, key)
        if was != now:
            yield _verdict(key, was, now), _told(old, new, key)
    # Names that an object requires without describing them.
    was, now = (set(each.get("undeclared", ())) for each in (old, new))
    if now - was:
        yield _TIGHTER, f"now requires {listed(map(quoted, sorted(now - was)))}"
    if was - now:
        yield _LOOSER, f"no longer requires {listed(map(quoted, sorted(was - now)))}"
    if old.get("conditions") != new.get("conditions"):
        yield from _conditions(old.get("conditions", {}), new.get("conditions", {}))
    if "default" in old and "default" in new and old["default"] != new["default"]:
        yield "default-changed", _told(old, new, "default")


def _conditions(old: Facets, new: Facets) -> Iterator[tuple[str, str]]:
    """What a changed `not` or `if` admits is not worked out, so it may be anything."""
    before, after = (set(each.get("all", ())) for each in (old, new))
    gone, added = (
        {key for key, _ in each} for each in (before - after, after - before)
    )
    for key in sorted(gone | added):
        if key not in gone:
            yield _TIGHTER, f"has a new {quoted(key)} condition"
        elif key not in added:
            yield _LOOSER, f"has lost a {quoted(key)} condition"
        else:
            yield _OTHER, f"has another {quoted(key)} condition"
    was, now = old.get("required", ()), new.get("required", ())
    if name := _VERDICTS.get((_implies(was, now), _implies(now, was)), _OTHER):
        ways = (
            " with ".join(map(quoted, way)) for group in now or was for way in group
        )
        yield name, f"{'now' if now else 'no longer'} requires one of {listed(ways)}"
    was, now = old.get("values", ()), new.get("values", ())
    if was and now:
        if lost := [each for each in was if each not in now]:
            yield "enum-value-removed", f"can no longer be {listed(map(shown, lost))}"
        if gained := [each for each in now if each not in was]:
            yield "enum-value-added", f"can now be {listed(map(shown, gained))}"
    elif now:
        yield _TIGHTER, f"is now one of {listed(map(shown, now))}"
    elif was:
        yield _LOOSER, f"is no longer one of {listed(map(shown, was))}"


def _implies(known: _Choices, wanted: _Choices) -> bool:
    """Whether an object with the fields that `known` asks for satisfies `wanted`."""
    return all(
        any(
            all(any(set(way) <= set(given) for way in group) for given in other)
            for other in known
        )
        for group in wanted
    )


def alternatives(
    old: Facets, new: Facets
) -> Iterator[tuple[str, list[Facets], list[Facets]]]:
    """For each JSON type in a union, the sets of limits that a value may meet."""
    olds, news = old.get("anyOf", ()), new.get("anyOf", ())
    for kind in sorted({each["type"] for each in (*olds, *news)}):
        # A side with no list has no limits; one with a list names all its types.
        before, after = (
            [each for each in side if each["type"] == kind] if side else [{}]
            for side in (olds, news)
        )
        if before and after:
            yield kind, before, after


def verdict_on_several(old: list[Facets], new: list[Facets]) -> str:
    def covered(narrow: list[Facets], wide: list[Facets]) -> bool:
        return all(
            any(
                all(name == _LOOSER for name, _ in constraint_changes(one, other))
                for other in wide
            )
            for one in narrow
        )

    return _VERDICTS.get((covered(old, new), covered(new, old)), _OTHER)


def _bound(
    facets: Facets, key: str, exclusive: str, sign: int, free: float
) -> tuple[float, bool]:
    """Greater is tighter."""
    return max(
        (sign * facets.get(key, free), False),
        (sign * facets.get(exclusive, free), exclusive in facets),
    )


def _limit(facets: Facets, key: str) -> Any:
    value = facets.get(key) or None
    return None if key == "format" and value in _NO_LIMIT else value


def _verdict(key: str, old: Any, new: Any) -> str:
    if old is None or new is None:
        return _TIGHTER if old is None else _LOOSER
    if _is_within(key, old, new):
        return _LOOSER
    return _TIGHTER if _is_within(key, new, old) else _OTHER


def _is_within(key: str, narrow: Any, wide: Any) -> bool:
    if key == "multipleOf" and isfinite(narrow) and isfinite(wide):
        return Fraction(str(narrow)) % Fraction(str(wide)) == 0
    return key == "format" and (
        (narrow, wide) in _WIDER_FORMATS
        or (narrow in _NUMBER_FORMATS and wide == "double")
    )


def _told(old: Facets, new: Facets, *keys: str) -> str:
    def said(facets: Facets) -> str:
        found = (f"{quoted(k)} {shown(facets[k])}" for k in keys if k in facets)
        return " and ".join(found)

    if said(old) and said(new):
        return f"now has {said(new)}, not {said(old)}"
    return f"now has {said(new)}" if said(new) else f"no longer has {said(old)}"
