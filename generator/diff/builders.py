"""Compares builders: whether each old chain can still be written, and does the same."""

from __future__ import annotations

from ..core.diagnostics import Origin
from ..name.names import BUILDERS, setters_of, stage
from ..plan.builders import Builder, Does, Mode, Setter, Stage, partial_id
from .changes import Findings, Slot, listed, quoted
from .rules import Direction
from .schemas import Schemas
from .scopes import Scope, compare_names
from .versions import Version, Versions

_MODES = {
    Mode.CREATE: "sends a new resource",
    Mode.PATCH: "sends only what was set",
    Mode.REWRITE: "reads the resource and writes it back",
    Mode.REPLACE: "sends a whole new body",
    Mode.CHILD: "fills a part of its parent",
}


def same_builders(versions: Versions) -> list[tuple[Builder, Builder | None]]:
    new = versions.new.plan.builders

    def id_now(old: Builder) -> str:
        if old.node or not old.schema:
            return old.id
        schema = versions.types.get(old.schema, old.schema)
        return partial_id(schema) if old.partial else schema

    old = versions.old.plan.builders
    return [(each, new.get(id_now(each))) for each in old.values()]


def compare_borrowed(schemas: Schemas) -> None:
    """A shapeless PATCH borrows the resource's schema, which is then also sent."""
    for old, new in same_builders(schemas.versions):
        if not (new and old.schema and new.schema and old.content):
            continue
        is_borrowed = schemas.versions.old.api.object(old.content.type) is None
        if is_borrowed and old.mode is Mode.PATCH:
            setters = {each.id: each for each in new.setters if each.does is Does.SET}
            for was in old.setters:
                if now := setters.get(was.id):
                    symbol = schemas.versions.old.member(was.holder, was.path[-1].name)
                    origins = now.path[-1].origin, was.path[-1].origin
                    slot = Slot(symbol, *origins, Direction.REQUEST)
                    schemas.compare(was.type, now.type, slot)


def compare_builders(versions: Versions, found: Findings) -> None:
    for old, new in same_builders(versions):
        name = versions.old.names.of(BUILDERS, old.id)
        causes = _causes(old)
        if new is None:
            # A child builder is reached only by a setter, whose loss is reported.
            if old.member and found.broken.isdisjoint(causes):
                found.add("sdk-removed", name, causes[0], "was removed")
            continue
        origin = next(iter(_causes(new)), None)
        if (now := versions.new.names.of(BUILDERS, new.id)) != name:
            found.add("sdk-name-changed", name, origin, f"is now {quoted(now)}")
        if text := _behaviour(old, new):
            found.add("sdk-builder-changed", name, origin, text)
        compare_names(
            versions, found, _scope(versions.old, old), _scope(versions.new, new)
        )
        _setters(versions, found, old, new)
        _stages(versions, found, old, new, origin)


def _causes(builder: Builder) -> list[Origin]:
    if builder.member is None:
        return []
    operation = builder.member.operation
    return [operation.origin, *([operation.body.origin] if operation.body else [])]


def _behaviour(old: Builder, new: Builder) -> str:
    can_now_read = (old.mode, new.mode) == (Mode.REPLACE, Mode.REWRITE)
    if old.mode is not new.mode and not can_now_read:
        return f"now {_MODES[new.mode]}; before, it {_MODES[old.mode]}"
    if new.content and not old.content:
        return "now sends a body"
    return ""


def _scope(version: Version, builder: Builder) -> Scope:
    def origins(id_: str) -> list[Origin]:
        setter = next(each for each in builder.setters if each.id == id_)
        return [each.origin for each in reversed(setter.path)]

    name = version.names.of(BUILDERS, builder.id)
    return Scope(setters_of(builder.id), f"{name}.", origins)


def _symbol(version: Version, builder: Builder, setter: Setter) -> str:
    name = version.names.of(setters_of(builder.id), setter.id)
    return f"{version.names.of(BUILDERS, builder.id)}.{name}"


def _setters(versions: Versions, found: Findings, old: Builder, new: Builder) -> None:
    setters = {each.id: each for each in new.setters}
    for was in old.setters:
        now = setters.get(was.id)
        if now is None:
            continue
        if was.does is Does.SET_ID and now.does is not Does.SET_ID:
            text = "no longer takes an id or a resource"
        elif was.shortcut and was.wire_path != now.wire_path:
            text = f"now sets {quoted('.'.join(now.wire_path))}"
        else:
            continue
        symbol = _symbol(versions.old, old, was)
        found.add("sdk-setter-changed", symbol, now.path[-1].origin, text)


def _stages(
    versions: Versions,
    found: Findings,
    old: Builder,
    new: Builder,
    origin: Origin | None,
) -> None:
    before, after = ({each.id: each for each in b.stages} for b in (old, new))
    name = versions.old.names.of(BUILDERS, old.id)
    for id_, now in after.items():
        was, first = before.get(id_), now.setters[0]
        if now.required and not (was and was.required):
            if not any(each.origin in found.broken for each in first.path):
                symbol = _symbol(versions.new, new, first)
                found.add(
                    "sdk-stage-added",
                    symbol,
                    first.path[-1].origin,
                    "must now be called",
                )
        elif was:
            _stage(versions, found, old, new, was, now)
    # Any setter may follow the last required stage, so only those up to it have an order.
    order = [each.id for each in new.stages]
    while order and not after[order[-1]].required:
        order.pop()
    setters = {each.id for each in new.setters}
    called = [each.id for each in old.stages if each.setters[0].id in setters]
    shared = [id_ for id_ in order if id_ in called]
    if shared != called[: len(shared)]:
        names = versions.new.table(setters_of(new.id))
        chain = listed((quoted(names[after[id_].setters[0].id]) for id_ in order), 8)
        found.add(
            "sdk-stages-changed", name, origin, f"now needs, in this order, {chain}"
        )


def _stage(
    versions: Versions,
    found: Findings,
    old: Builder,
    new: Builder,
    was: Stage,
    now: Stage,
) -> None:
    name = versions.old.names.of(BUILDERS, stage(old.id, was.id))
    renamed = versions.new.names.of(BUILDERS, stage(new.id, now.id))
    origin = now.setters[0].path[-1].origin
    if name != renamed:
        found.add("sdk-name-changed", name, origin, f"is now {quoted(renamed)}")
    others = {each.id for each in new.setters} - {each.id for each in now.setters}
    for setter in was.setters:
        if setter.id in others:
            text = f"no longer passes the stage {quoted(renamed)}"
            found.add(
                "sdk-stages-changed", _symbol(versions.old, old, setter), origin, text
            )
