"""Compares builders: whether each old chain can still be written, and does the same."""

from __future__ import annotations

from collections.abc import Iterator

from ..plan.builders import Does, Mode, partial_id
from ..surface.members import BuilderClass, Stage
from .changes import Findings, Slot, listed, quoted
from .rules import Direction
from .schemas import Schemas
from .scopes import compare_names, scope_of
from .versions import Versions

_MODES = {
    Mode.CREATE: "sends a new resource",
    Mode.PATCH: "sends only what was set",
    Mode.REWRITE: "reads the resource and writes it back",
    Mode.REPLACE: "sends a whole new body",
    Mode.CHILD: "fills a part of its parent",
}


def _same_builders(versions: Versions) -> Iterator[tuple[BuilderClass, BuilderClass]]:
    """One that is gone is told with the operation or the setter that opened it."""
    for id_, old in versions.old.surface.builders.items():
        if old.mode is Mode.CHILD and old.schema:
            schema = versions.types.get(old.schema, old.schema)
            id_ = partial_id(schema) if old.partial else schema
        if new := versions.new.surface.builders.get(id_):
            yield old, new


def compare_borrowed(schemas: Schemas) -> None:
    """A shapeless PATCH borrows the resource's schema, which is then also sent."""
    for old, new in _same_builders(schemas.versions):
        if not (old.schema and new.schema and old.content):
            continue
        is_borrowed = schemas.versions.old.api.object(old.content.type) is None
        if is_borrowed and old.mode is Mode.PATCH:
            setters = {each.id: each for each in new.setters if each.does is Does.SET}
            for was in old.current_setters:
                if now := setters.get(was.id):
                    symbol = schemas.versions.old.member(was.holder, was.field.name)
                    origins = now.field.origin, was.field.origin
                    slot = Slot(symbol, *origins, Direction.REQUEST)
                    schemas.compare(was.type, now.type, slot)


def compare_builders(versions: Versions, found: Findings) -> None:
    for old, new in _same_builders(versions):
        origin = next(iter(new.origins), None)
        if old.name != new.name:
            found.add(
                "sdk-name-changed", old.name, origin, f"is now {quoted(new.name)}"
            )
        if text := _behaviour(old, new):
            found.add("sdk-builder-changed", old.name, origin, text)
        before, after = (scope_of(f"{each.name}.", each.members) for each in (old, new))
        compare_names(found, before, after, versions.same_member)
        _setters(found, old, new)
        _stages(found, old, new)
        if chain := _other_order(old, new):
            text = f"now needs, in this order, {listed(map(quoted, chain), 8)}"
            found.add("sdk-stages-changed", old.name, origin, text)


def _behaviour(old: BuilderClass, new: BuilderClass) -> str:
    can_now_read = (old.mode, new.mode) == (Mode.REPLACE, Mode.REWRITE)
    if old.mode is not new.mode and not can_now_read:
        return f"now {_MODES[new.mode]}; before, it {_MODES[old.mode]}"
    if new.content and not old.content:
        return "now sends a body"
    return ""


def _setters(found: Findings, old: BuilderClass, new: BuilderClass) -> None:
    setters = {each.id: each for each in new.setters}
    for was in old.current_setters:
        now = setters.get(was.id)
        if now is None:
            continue
        if was.does is Does.SET_ID and now.does is not Does.SET_ID:
            text = "no longer takes an id or a resource"
        elif was.is_shortcut and was.path != now.path:
            text = f"now sets {quoted('.'.join(now.path))}"
        else:
            continue
        found.add(
            "sdk-setter-changed", f"{old.name}.{was.name}", now.field.origin, text
        )


def _stages(found: Findings, old: BuilderClass, new: BuilderClass) -> None:
    before = {each.id: each for each in old.stages}
    for now in new.stages:
        was, first = before.get(now.id), now.setters[0]
        if now.required and not (was and was.required):
            if found.broken.isdisjoint(first.origins):
                symbol, text = f"{new.name}.{first.name}", "must now be called"
                found.add("sdk-stage-added", symbol, first.field.origin, text)
        elif was:
            _stage(found, old, new, was, now)


def _stage(
    found: Findings, old: BuilderClass, new: BuilderClass, was: Stage, now: Stage
) -> None:
    origin = now.setters[0].field.origin
    if was.name != now.name:
        found.add("sdk-name-changed", was.name, origin, f"is now {quoted(now.name)}")
    others = {each.id for each in new.setters} - {each.id for each in now.setters}
    for setter in was.setters:
        if setter.id in others and not setter.successor:
            text = f"no longer passes the stage {quoted(now.name)}"
            found.add("sdk-stages-changed", f"{old.name}.{setter.name}", origin, text)


def _other_order(old: BuilderClass, new: BuilderClass) -> list[str]:
    """The setters that a chain needs, if an old chain has them in another order."""
    # Any setter may follow the last required stage, so only those up to it have an order.
    order = list(new.stages)
    while order and not order[-1].required:
        order.pop()
    setters = {each.id for each in new.setters}
    called = [each.id for each in old.stages if each.setters[0].id in setters]
    shared = [each.id for each in order if each.id in called]
    is_kept = shared == called[: len(shared)]
    return [] if is_kept else [each.setters[0].name for each in order]
