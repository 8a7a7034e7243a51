"""What breaks only in C#, which passes by position and has stricter types.

Signatures come last, and speak only of what nothing else has called broken.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..model.operations import Operation
from ..model.types import EnumType, ObjectType
from ..name.names import BODY, MODELS
from ..targets.csharp.context import Context
from ..targets.csharp.properties import Properties
from ..targets.csharp.signatures import CANCELLATION
from ..targets.csharp.types import JSON, CType
from .changes import Slot, listed, quoted
from .rules import Direction
from .schemas import Schemas

_MODEL = re.compile(r"\bModels\.(\w+)")
_INVARIANT = re.compile(r"(?<!IEnumerable)<")
_STRUCTS = {"long", "double", "bool", "DateOnly", "DateTimeOffset", "TimeSpan"}
_AS_JSON = {"string", "long", "double", "bool"}


def compare_signatures(schemas: Schemas) -> None:
    versions = schemas.versions
    if versions.old.csharp and versions.new.csharp:
        signatures = _Signatures(schemas, versions.old.csharp, versions.new.csharp)
        signatures.properties()
        for was, now in versions.operations.items():
            signatures.method(
                versions.old.api.operations[was], versions.new.api.operations[now]
            )


def without_second_names(schemas: Schemas) -> set[str]:
    """The old models that a former name cannot stand in for.

    A former name is a subclass, so it serves only where a program hands one over by itself.
    """
    version = schemas.versions.old
    context = version.csharp
    if not context:
        return set()
    types = version.api.types
    objects = {id_ for id_, each in types.items() if isinstance(each, ObjectType)}
    read = {id_ for id_, _, way in schemas.seen if way is Direction.RESPONSE}
    bases = {base for id_ in objects for base in version.ancestors(id_)}
    held = {name for each in _invariant(context) for name in _MODEL.findall(each)}
    sent = {id_ for id_ in objects if version.names.model(id_) not in held}
    return types.keys() - (sent - read - bases)


def _invariant(context: Context) -> Iterator[str]:
    """The types, such as `IList<T>`, that take no subclass for an argument of theirs."""
    properties = Properties(context)
    for model in context.api.types.values():
        if isinstance(model, ObjectType):
            names = (each.type.name for each in properties.of(model).values())
            yield from (name for name in names if "<" in name)
    for operation in context.api.operations.values():
        arguments = context.surface.requests[operation.id].arguments
        names = (context.signatures.argument_type(each).taken for each in arguments)
        yield from (name for name in names if _INVARIANT.search(name))


class _Signatures:
    def __init__(self, schemas: Schemas, old: Context, new: Context) -> None:
        self._schemas, self._old, self._new = schemas, old, new
        self._versions, self._found = schemas.versions, schemas.found
        same = self._versions.replaced | self._versions.types
        self._renamed = {
            name: new.names.model(same[id_])
            for id_, name in self._versions.old.table(MODELS).items()
            if id_ in same
        }
        self._enums = {
            old.types.model(id_)
            for id_, each in old.api.types.items()
            if isinstance(each, EnumType)
        }

    def properties(self) -> None:
        read = {id_ for id_, _, way in self._schemas.seen if way is Direction.RESPONSE}
        before, after = Properties(self._old), Properties(self._new)
        for id_, same in self._versions.types.items():
            old, new = self._old.api.types[id_], self._new.api.types[same]
            if not (isinstance(old, ObjectType) and isinstance(new, ObjectType)):
                continue
            for was in old.fields:
                if now := new.field(was.name):
                    way = Direction.REQUEST
                    if id_ in read and was.on_read:
                        way = Direction.RESPONSE
                    symbol = self._versions.old.member(id_, was.name)
                    self._type(
                        before.of(old)[was.name].type,
                        after.of(new)[now.name].type,
                        Slot(symbol, now.origin, was.origin, way),
                    )

    def method(self, old: Operation, new: Operation) -> None:
        symbol = self._versions.old.method(old.id)
        was_sent = self._old.surface.requests[old.id]
        is_sent = self._new.surface.requests[new.id]
        before, after = was_sent.arguments, is_sent.arguments
        origins = {each.id: each.origin for each in new.parameters}
        if new.body:
            origins[BODY] = new.body.origin
        types = {each.name: each for each in after}
        for was in before:
            if (now := types.get(was.name)) and (origin := origins.get(now.id)):
                slot = Slot(f"{symbol}({was.name})", origin, None, Direction.REQUEST)
                self._type(
                    self._old.signatures.argument_type(was),
                    self._new.signatures.argument_type(now),
                    slot,
                )
        gave = self._old.signatures.value_type(was_sent.result)
        gives = self._new.signatures.value_type(is_sent.result)
        answers = (each.origin for each in new.successes)
        if gave and gives and self._found.broken.isdisjoint(answers):
            slot = Slot(symbol, new.origin, None, Direction.RESPONSE, "in its result")
            self._type(gave, gives, slot)
        # The lock keeps the order, so only a newcomer moves anything: the token.
        names = [each.name for each in before]
        moved = [n for n, now in zip(names, after, strict=False) if n != now.name]
        moved += [CANCELLATION] * (len(after) > len(before))
        if (
            moved
            and types.keys() >= set(names)
            and self._found.broken.isdisjoint(origins.values())
        ):
            text = f"takes {listed(map(quoted, moved))} at another position"
            self._found.add("sdk-arguments-shifted", symbol, new.origin, text)

    def _type(self, old: CType, new: CType, slot: Slot) -> None:
        name = _MODEL.sub(lambda m: f"Models.{self._renamed.get(m[1], m[1])}", old.name)
        if slot.direction is Direction.REQUEST:
            # Most wider types convert from the narrower one by themselves.
            breaks = name != new.name and (
                name not in _AS_JSON
                if new.name == JSON.name
                else old.name in self._enums and new.name in _AS_JSON
            )
        elif name == new.name:
            is_struct = name in _STRUCTS or old.name in self._enums
            breaks = is_struct and old.nullable and not new.nullable
        else:
            breaks = not self._extends(new.name, name)
        if breaks and self._found.broken.isdisjoint((slot.origin, slot.was)):
            was, now = (quoted(_MODEL.sub(r"\1", str(each))) for each in (old, new))
            self._schemas.report("sdk-type-changed", slot, f"is now {now}, not {was}")

    def _extends(self, narrow: str, wide: str) -> bool:
        version = self._versions.new
        id_ = version.meanings(MODELS).get(narrow.removeprefix("Models."))
        bases = version.ancestors(id_) if id_ else ()
        return wide in map(self._new.types.model, bases)
