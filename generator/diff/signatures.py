"""Compares fields and methods by the language's own rules, if it has stricter ones.

This comes last, and speaks only of what nothing else has called broken.
"""

from __future__ import annotations

from ..model.operations import Operation
from ..model.types import ObjectType
from ..name.names import BODY, MODELS
from ..targets.compatibility import SignatureRules, TypeChange
from .changes import Slot, listed, quoted
from .rules import Direction
from .schemas import Schemas


def compare_signatures(schemas: Schemas) -> None:
    versions = schemas.versions
    old, new, same = versions.old, versions.new, versions.replaced | versions.types
    renamed = {
        name: new.names.model(same[id_])
        for id_, name in old.table(MODELS).items()
        if id_ in same
    }
    if rules := old.compatibility.signature_rules(new.surface, renamed):
        _fields(schemas, rules)
        for was, now in versions.operations.items():
            _method(schemas, rules, old.api.operations[was], new.api.operations[now])


def _fields(schemas: Schemas, rules: SignatureRules) -> None:
    versions, received = schemas.versions, schemas.met(Direction.RESPONSE)
    sent = schemas.met(Direction.REQUEST)
    for id_, same in versions.types.items():
        old, new = versions.old.api.types[id_], versions.new.api.types[same]
        if not (isinstance(old, ObjectType) and isinstance(new, ObjectType)):
            continue
        for was in old.fields:
            if now := new.field(was.name):
                is_read = id_ in received and was.on_read
                way = Direction.RESPONSE if is_read else Direction.REQUEST
                symbol = versions.old.member(id_, was.name)
                change = rules.field(old, new, was.name, received=is_read)
                _report(schemas, change, Slot(symbol, now.origin, was.origin, way))
        for field in rules.newly_required(old, new) if id_ in sent else ():
            if field.origin not in schemas.found.broken:
                symbol = versions.new.member(same, field.name)
                text = "must now be given where a program writes the object"
                schemas.found.add("sdk-type-changed", symbol, field.origin, text)


def _method(
    schemas: Schemas, rules: SignatureRules, old: Operation, new: Operation
) -> None:
    versions, found = schemas.versions, schemas.found
    symbol = versions.old.method(old.id)
    before = versions.old.surface.requests[old.id]
    after = versions.new.surface.requests[new.id]
    origins = {each.id: each.origin for each in new.parameters}
    if new.body:
        origins[BODY] = new.body.origin
    arguments = {each.name: each for each in after.arguments}
    for was in before.arguments:
        if (now := arguments.get(was.name)) and (origin := origins.get(now.id)):
            slot = Slot(f"{symbol}({was.name})", origin, None, Direction.REQUEST)
            _report(schemas, rules.argument(was, now), slot)
    if found.broken.isdisjoint(each.origin for each in new.successes):
        slot = Slot(symbol, new.origin, None, Direction.RESPONSE, "in its result")
        _report(schemas, rules.result(before.result, after.result), slot)
    if (
        all(each.name in arguments for each in before.arguments)
        and found.broken.isdisjoint(origins.values())
        and (moved := rules.shifted(before.arguments, after.arguments))
    ):
        text = f"takes {listed(map(quoted, moved))} at another position"
        found.add("sdk-arguments-shifted", symbol, new.origin, text)


def _report(schemas: Schemas, change: TypeChange, slot: Slot) -> None:
    if change and schemas.found.broken.isdisjoint((slot.origin, slot.was)):
        was, now = map(quoted, change)
        schemas.report("sdk-type-changed", slot, f"is now {now}, not {was}")
