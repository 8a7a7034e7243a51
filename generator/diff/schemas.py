"""Compares types, in the direction in which they travel."""

from __future__ import annotations

from ..model.api import Api
from ..model.types import (
    AliasType,
    Constant,
    Facets,
    ListOf,
    MapOf,
    Named,
    Primitive,
    Type,
    UnionOf,
    without_null,
)
from .changes import Change, Findings, Slot, quoted
from .constraints import alternatives, constraint_changes, verdict_on_several
from .definitions import Definitions
from .rules import Direction, Level
from .variants import admits, is_converted, pair_up, variants_of
from .versions import Versions

_NONE: Facets = {}


class Schemas:
    """Two versions of a definition are compared once in each direction, from a queue,
    which is why recursion ends. What is found is reported under the definition's name.
    """

    def __init__(
        self, versions: Versions, found: Findings, main: Schemas | None = None
    ) -> None:
        self.versions, self.found, self._main = versions, found, main
        self.seen: set[tuple[str, str, Direction]] = set()
        self._queue: list[tuple[str, str, Direction]] = []
        self._open: set[tuple[Type, Type]] = set()
        self._trials: dict[tuple[str, str, Direction], list[Change]] = {}

    def finish(self) -> None:
        while self._queue:
            old, new, direction = self._queue.pop()
            Definitions(self, direction).compare(old, new)

    def enqueue(self, old: str, new: str, direction: Direction) -> None:
        if self._main and self.versions.types.get(old) == new:
            self._main.enqueue(old, new, direction)
        elif (old, new, direction) not in self.seen:
            self.seen.add((old, new, direction))
            self._queue.append((old, new, direction))

    def met(self, direction: Direction) -> set[str]:
        """The ids of the old definitions that were met in a request, or in a response."""
        return {id_ for id_, _, way in self.seen if way is direction}

    def report(self, name: str, slot: Slot, text: str) -> None:
        code = name if name.startswith("sdk-") else f"{slot.direction}-{name}"
        text = f"{text}, {slot.part}" if slot.part else text
        self.found.add(code, slot.symbol, slot.origin, text, also=slot.was)

    def is_same(self, old: Type, new: Type, direction: Direction) -> bool:
        """The quick way for most types; what they name is queued."""
        if old is new and isinstance(old, Primitive):
            return True
        match old, new:
            case Named(before), Named(after) if self._continues(before, after):
                self.enqueue(before, after, direction)
                return True
            case (ListOf(a), ListOf(b)) | (MapOf(a), MapOf(b)):
                return self.is_same(a, b, direction)
            case UnionOf(olds), UnionOf(news) if len(olds) == len(news):
                pairs = zip(olds, news, strict=True)
                return all(self.is_same(a, b, direction) for a, b in pairs)
        return isinstance(old, Constant) and self.versions.alike(old, new)

    def _continues(self, old: str, new: str) -> bool:
        versions = self.versions
        before, after = versions.old.api.types[old], versions.new.api.types[new]
        return (
            versions.types.get(old) == new
            and type(before) is type(after)
            and getattr(before, "base", None) is getattr(after, "base", None)
        )

    def compare(
        self,
        old: Type,
        new: Type,
        slot: Slot,
        before: Facets = _NONE,
        after: Facets = _NONE,
    ) -> None:
        if not self.is_same(old, new, slot.direction):
            self._types(old, new, slot)
            before = {**_own_facets(self.versions.old.api, old), **before}
            after = {**_own_facets(self.versions.new.api, new), **after}
        self.facets(before, after, slot)

    def facets(self, old: Facets, new: Facets, slot: Slot) -> None:
        if old == new:
            return
        for name, text in constraint_changes(old, new):
            self.report(name, slot, text)
        inside = slot._replace(part="in its items")
        self.facets(old.get("items", {}), new.get("items", {}), inside)
        for kind, before, after in alternatives(old, new):
            one = slot._replace(part=f"as {quoted(kind)}")
            if len(before) == len(after) == 1:
                self.facets(before[0], after[0], one)
            elif name := verdict_on_several(before, after):
                self.report(name, one, "has other limits")

    def _types(self, old: Type, new: Type, slot: Slot) -> None:
        if (old, new) in self._open:
            return
        self._open.add((old, new))
        before = variants_of(self.versions.old.api, old)
        after = variants_of(self.versions.new.api, new)
        was, now = Primitive.NULL in before, Primitive.NULL in after
        if was != now and Primitive.ANY not in (*before, *after):
            if now:
                self.report("null-allowed", slot, "may now be null")
            else:
                self.report("null-forbidden", slot, "may no longer be null")
        if not self.is_same(without_null(old), without_null(new), slot.direction):
            before = [each for each in before if each is not Primitive.NULL]
            after = [each for each in after if each is not Primitive.NULL]
            pairs, lost, gained = pair_up(self.versions, before, after)
            for one, other in pairs:
                self._variant(one, other, slot)
            if lost or gained:
                self._leftovers(before, after, lost, gained, slot, self._now(old, new))
        self._open.remove((old, new))

    def _now(self, old: Type, new: Type) -> str:
        before = quoted(self.versions.old.type_name(old))
        after = quoted(self.versions.new.type_name(new))
        if before == after:
            return f"is still {after}, but that is another kind of type"
        return f"is now {after}, not {before}"

    def _variant(self, old: Type, new: Type, slot: Slot) -> None:
        match old, new:
            case (ListOf(a), ListOf(b)) | (MapOf(a), MapOf(b)):
                self.compare(a, b, slot._replace(part="in its items"))
                # A list of one type is no list of a wider or a narrower one.
                if slot.is_held and not self._written_alike(a, b):
                    self._sdk_type(slot, self._now(old, new))
            case Named(before), Named(after):
                if self._main or self.versions.alike(old, new):
                    self.enqueue(before, after, slot.direction)
                else:
                    self._other_model(before, after, slot)

    def _written_alike(self, old: Type, new: Type) -> bool:
        before = variants_of(self.versions.old.api, old)
        after = variants_of(self.versions.new.api, new)
        pairs, lost, gained = pair_up(self.versions, before, after)
        return not (lost or gained) and not any(
            isinstance(a, Named)
            and a.id in self.versions.types
            and not self.versions.alike(a, b)
            for a, b in pairs
        )

    def _sdk_type(self, slot: Slot, text: str) -> None:
        if not self._main and slot.origin not in self.found.broken:
            self.report("sdk-type-changed", slot, text)

    def _leftovers(
        self,
        before: list[Type],
        after: list[Type],
        lost: list[Type],
        gained: list[Type],
        slot: Slot,
        text: str,
    ) -> None:
        old, new = self.versions.old, self.versions.new

        def dropped(*, in_sdk: bool) -> list[Type]:
            return _outside(new.api, after, old.api, lost, in_sdk=in_sdk)

        def novel(*, in_sdk: bool) -> list[Type]:
            return _outside(old.api, before, new.api, gained, in_sdk=in_sdk)

        narrower, wider = dropped(in_sdk=False), novel(in_sdk=False)
        if narrower and wider:
            self.report("type-changed", slot, text)
        elif wider and not lost:
            names = quoted(" or ".join(map(new.type_name, wider)))
            self.report("variant-added", slot, f"may now also be {names}")
        elif narrower and not gained:
            names = quoted(" or ".join(map(old.type_name, narrower)))
            self.report("variant-removed", slot, f"may no longer be {names}")
        elif narrower or wider:
            self.report("type-widened" if wider else "type-narrowed", slot, text)
        if slot.direction is Direction.REQUEST:
            breaks = bool(dropped(in_sdk=True))
        else:
            breaks = bool(novel(in_sdk=True)) or (
                Primitive.ANY in lost and any(is_converted(new.api, v) for v in gained)
            )
        if breaks:
            self._sdk_type(slot, text)

    def _other_model(self, old: str, new: str, slot: Slot) -> None:
        """Another model took the place. Neither model changed, so the place did."""
        versions, text = self.versions, self._now(Named(old), Named(new))
        differences = self._trial(old, new, slot.direction)
        if differences:
            first = differences[0]
            wider = slot.direction is Direction.REQUEST
            safe = "type-widened" if wider else "type-narrowed"
            name = "type-changed" if first.level is Level.BREAKING else safe
            cause = first.message.partition(". To keep")[0].rstrip(".")
            self.report(name, slot, f"{text} (compared with it, {cause})")
        if old not in versions.types:
            versions.replaced.setdefault(old, new)
            return
        same = versions.types[old]
        narrow, wide = (
            (same, new) if slot.direction is Direction.REQUEST else (new, same)
        )
        if wide not in versions.new.ancestors(narrow):
            self._sdk_type(slot, text)

    def _trial(self, old: str, new: str, direction: Direction) -> list[Change]:
        """What differs on the wire between two unrelated definitions."""
        if (key := (old, new, direction)) not in self._trials:
            trial = Schemas(self.versions, Findings(), self)
            trial.enqueue(*key)
            while trial._queue and not trial.found.broken:
                before, after, _ = trial._queue.pop()
                Definitions(trial, direction).compare(before, after)
            changes = trial.found.changes
            self._trials[key] = [c for c in changes if c.level is not Level.DOCS]
        return self._trials[key]


def _outside(
    wide_api: Api, wide: list[Type], api: Api, variants: list[Type], *, in_sdk: bool
) -> list[Type]:
    return [
        each
        for each in variants
        if not any(admits(wide_api, other, api, each, in_sdk=in_sdk) for other in wide)
    ]


def _own_facets(api: Api, type_: Type) -> Facets:
    type_ = without_null(type_)
    if not isinstance(type_, Named):
        return {}
    definition = api.types[type_.id]
    if isinstance(definition, AliasType):
        return {**_own_facets(api, definition.target), **definition.facets}
    return definition.facets
