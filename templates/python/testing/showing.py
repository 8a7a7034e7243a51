"""Puts a resource into an answer, which may wrap it, abridge it or only tell its key."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from .data import Data, squashed
from .keys import key_names
from .messages import Call
from .store import Entry
from .world import World

_DEEPEST = 2
_OWN_ROLES = ("get", "create", "update", "delete")


class Slot(NamedTuple):
    """A part of an answer."""

    path: tuple[str | None, ...]
    """None stands for the one item of a list."""
    schema: Data


class Presenter:
    def __init__(self, world: World) -> None:
        self._world = world
        self._schemas = world.description.schemas

    def body(self, call: Call, entry: Entry | None, content: Data) -> Any:
        """The resource, in the shape of an answer; or else made-up data."""
        world, schema = self._world, content["schema"]
        role = call.operation.get("role")
        if entry is None or "format" in content:
            written = entry.content if entry and role == "get" else None
            return world.answers.body(content) if written is None else written
        if schema and schema == world.schema(entry.place.kind):
            return self.shown(call, entry, schema)
        if role not in _OWN_ROLES:
            return world.answers.body(content)
        slot = self._slot(call, entry, schema)
        if slot.path:
            data = self.shown(call, entry, slot.schema)
            for name in reversed(slot.path):
                data = [data] if name is None else {name: data}
            return world.fitter.fit(data, schema)
        made_up = world.answers.body(content)
        if role == "get" or not isinstance(made_up, dict):
            return self.shown(call, entry, schema)
        return self._receipt(call, entry, schema, made_up)

    def listed(self, call: Call, entry: Entry, schema: Data) -> Any:
        """The resource as an item of a list, which may have an envelope of its own."""
        envelope = call.operation.get("envelope")
        if inner := envelope and self._schemas.at(schema, [envelope]):
            return {envelope: self.shown(call, entry, inner)}
        return self.shown(call, entry, schema)

    def shown(self, call: Call, entry: Entry, schema: Data) -> Any:
        """The resource under a schema that is its own, or a summary or variant of it."""
        world = self._world
        data = world.filler.linked(entry, call.base)
        own = self._schemas.resolve(world.schema(entry.place.kind))
        if own.get("id") != self._schemas.resolve(schema).get("id"):
            data = world.fitter.declared(self._keyed(entry, data, schema), schema)
        return world.fitter.fit(data, schema)

    def _keyed(self, entry: Entry, data: Any, schema: Data) -> Any:
        """The data, with its key under any other name that the schema has for it."""
        if not isinstance(data, dict):
            return data
        names = key_names(self._world.description, entry.place.kind)
        fields = self._schemas.fields(schema, data)
        return {n: entry.place.keys[-1] for n in fields if squashed(n) in names} | data

    def _receipt(self, call: Call, entry: Entry, schema: Data, made_up: Data) -> Any:
        """The answer to a write: made up, as far as it is not about the resource."""
        fitter, fields = self._world.fitter, self._schemas.fields(schema, made_up)
        if not fields and call.operation["role"] == "delete":
            return made_up
        data = self._world.filler.linked(entry, call.base)
        shared = fitter.declared(self._keyed(entry, data, schema), schema)
        if not isinstance(shared, dict) or 2 * len(shared) > len(made_up):
            return self.shown(call, entry, schema)
        return fitter.fit(made_up | shared, schema)

    def _slot(self, call: Call, entry: Entry, schema: Data) -> Slot:
        """The part of an answer that is most like the resource."""
        envelope = call.operation.get("envelope")
        if inner := envelope and self._schemas.at(schema, [envelope]):
            return Slot((envelope,), inner)
        about = self._world.description.kinds[entry.place.kind]
        own = {
            *map(squashed, self._schemas.fields(about.get("schema", {}), entry.data))
        }
        own |= key_names(self._world.description, entry.place.kind)
        usual = ("data", "result", squashed(about["noun"]))

        def likeness(slot: Slot) -> int:
            names = set(map(squashed, slot.schema.get("properties", ())))
            shared = len(names & own)
            if not slot.path or squashed(slot.path[-1] or "") in usual:
                return shared
            # A label and a user may have only `id` and `name`, and are not it.
            return shared if shared > max(0.6 * len(names), 2) else 0

        return max(self._slots(schema, ()), key=likeness)

    def _slots(self, schema: Data, path: tuple[str | None, ...]) -> Iterator[Slot]:
        """Outer ones first, and single ones before lists."""
        options = self._schemas.options(schema)
        yield from (Slot(path, option) for option in options)
        for option in options if len(path) < _DEEPEST else ():
            for name, field in option.get("properties", {}).items():
                yield from self._slots(field, (*path, name))
            if "items" in option:
                yield from self._slots(option["items"], (*path, None))
