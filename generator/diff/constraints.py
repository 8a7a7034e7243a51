"""How the limits on a value changed."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from math import inf, isfinite
from typing import Any

from ..model.types import Facets, Primitive
from .changes import quoted, shown

_TIGHTER, _LOOSER, _OTHER = (
    f"constraint-{word}" for word in ("tightened", "loosened", "changed")
)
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
    if "default" in old and "default" in new and old["default"] != new["default"]:
        yield "default-changed", _told(old, new, "default")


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
