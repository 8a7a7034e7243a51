"""Creates and changes resources as requests ask."""

from __future__ import annotations

import copy
from typing import Any

from .data import Data, as_text, dig, merged, spelling, squashed
from .json_patch import patched
from .keys import is_id, key_names
from .messages import Call, Refusal, Upload
from .store import Entry, Place
from .strategic_merge import strategically_merged
from .world import World

_HIDDEN = {"writeOnly", "secret"}


class Changes:
    def __init__(self, world: World) -> None:
        self._world = world
        self._schemas = world.description.schemas

    def create(self, call: Call, kind: str, place: Place | None) -> Entry:
        """A new resource. Without a place, the service chooses its key."""
        world = self._world
        data, sent = self._sent(call, kind)
        if isinstance(data, dict):
            data = {**self._implied(call, kind, data), **data}
        named_by: Any = ()
        if place is None:
            place, named_by = world.keys.choose(call, kind, data)
            for parent in world.store.lineage(place)[-2:-1]:
                world.find(parent, make=True)
            if (known := world.store.get(place)) and not known.gone:
                known.joined.append(Place(call.operation["collection"], call.keys))
                return known
        entry = world.store.new(place)
        entry.named_by = named_by
        if "elsewhere" in call.operation:
            entry.origin = Place(call.operation["collection"], call.keys)
            if under := call.operation.get("under"):
                entry.sponsor = world.store.place(under, call.keys, call.scope)
        self._keep(call, entry, data, sent)
        return entry

    def seed(self, place: Place, data: Any) -> Entry:
        """Put a test's own data at a place."""
        world = self._world
        for parent in world.store.lineage(place)[-2:-1]:
            world.find(parent, make=True)
        entry = world.store.new(place)
        entry.data = copy.deepcopy(data)
        creating = world.description.kinds[place.kind].get("create", "")
        bodies = world.description.operations.get(creating, {}).get("body")
        if isinstance(data, dict):
            entry.seeded = list(data)
            world.filler.fill(entry, bodies[0]["schema"] if bodies else {})
        world.settle(entry)
        return entry

    def update(self, call: Call, entry: Entry) -> None:
        """A PUT replaces all that a caller can set; other methods change what is sent."""
        data, sent = self._sent(call, entry.place.kind)
        media_type = call.request.headers.get("content-type", "")
        if call.request.method == "PUT":
            data = merged(self._owned(entry.data, sent, data), data, keep_nulls=True)
        elif isinstance(data, list) and isinstance(entry.data, dict):
            data = patched(entry.data, call.request.body)
        elif "strategic-merge" in media_type:
            schema = self._world.schema(entry.place.kind)
            data = strategically_merged(self._schemas, schema, entry.data, data)
        else:
            data = merged(entry.data, data, keep_nulls="merge-patch" not in media_type)
        self._follow_name(entry, data)
        self._keep(call, entry, data, sent)
        if isinstance(entry.data, dict):
            self._world.filler.touch(entry)

    def _follow_name(self, entry: Entry, data: Any) -> None:
        """A resource that its caller named moves when it is given another name."""
        name = dig(data, entry.named_by) if entry.named_by else None
        if (
            not name
            or entry.named_by[-1] == "id"
            or as_text(name) == entry.place.keys[-1]
        ):
            return
        keys = (*entry.place.keys[:-1], as_text(name))
        other = self._world.store.get(entry.place._replace(keys=keys))
        if other and other is not entry and not other.gone:
            raise Refusal(409, f"{name} already exists.", ".".join(entry.named_by))
        self._world.store.rename(entry, as_text(name))

    def _keep(self, call: Call, entry: Entry, data: Any, sent: Data) -> None:
        entry.data = data
        if isinstance(call.request.body, bytes):
            entry.content = call.request.body
        if isinstance(data, dict):
            known = self._schemas.fields(self._world.schema(entry.place.kind), data)
            for name in self._schemas.fields(sent, data) if known else ():
                if name not in known:
                    # An instruction, such as "initialise it", and no part of the thing.
                    data.pop(name, None)
            self._world.filler.fill(entry, sent)
        self._world.settle(entry)

    def _sent(self, call: Call, kind: str) -> tuple[Any, Data]:
        """What a request says of a resource, and the schema that it is said in."""
        body, schema = call.request.body, call.body_schema
        own = self._world.schema(kind)
        if body is None or isinstance(body, bytes):
            return {}, {}
        known, fields = self._schemas.fields(own), self._schemas.fields(schema, body)
        names = set(map(squashed, known))
        if isinstance(body, dict) and known and names.isdisjoint(map(squashed, body)):
            for name, inner in body.items():
                if isinstance(inner, dict) and not names.isdisjoint(
                    map(squashed, inner)
                ):
                    # The resource came in an envelope, such as `{"user": {...}}`.
                    body, schema = inner, fields.get(name, {})
                    break
        if isinstance(body, dict) and not self._schemas.fields(schema, body):
            schema = own
        data = self._world.fitter.accepted(body, schema)
        if isinstance(data, dict):
            for name, field in self._schemas.fields(schema, body).items():
                # A schema that is only ever sent may call all its fields write-only.
                is_shown = name in known and _HIDDEN.isdisjoint(known[name])
                if name in body and "writeOnly" in field and is_shown:
                    data[name] = body[name]
            # A form's `FriendlyName` is the resource's `friendly_name`.
            data = {spelling(name, known): value for name, value in data.items()}
        return data, schema

    def _implied(self, call: Call, kind: str, data: Data) -> Data:
        """What a request says of a new resource in its URL, or by uploading a file."""
        implied: Data = {}
        for file in call.request.body, *data.values():
            if isinstance(file, Upload):
                implied |= dict.fromkeys(("name", "filename"), file.filename)
                implied["content_type"] = file.content_type
            if isinstance(file, bytes):
                implied["size"] = len(file)
        known = self._schemas.fields(self._world.schema(kind), data)
        implied |= {spelling(n, known): v for n, v in call.request.query.items()}
        implied |= self._parents(call, kind, known)
        return {
            n: v for n, v in implied.items() if n in known and "secret" not in known[n]
        }

    def _parents(self, call: Call, kind: str, fields: Data) -> Data:
        """A gear that is created under widget 7 has 7 as its `widget_id`."""
        description, keys = self._world.description, {}
        own = {*key_names(description, kind), "id"}
        for parent in description.lineage(call.operation.get("under")):
            for name in filter(is_id, key_names(description, parent) - own):
                keys[name] = call.keys[description.kinds[parent]["depth"] - 1]
        return {name: keys[squashed(name)] for name in fields if squashed(name) in keys}

    def _owned(self, old: Any, sent: Data, new: Any) -> Data:
        """The part of a resource that a PUT cannot set, and so does not remove."""
        writable = self._schemas.fields(sent, new)
        if not (isinstance(old, dict) and writable):
            return {}
        kept: Data = {}
        for name, value in old.items():
            field = writable.get(name, {"readOnly": True})
            if "readOnly" in field or field.get("only") == "create" or name == "id":
                kept[name] = value
            elif "flatten" in field or isinstance(dig(new, [name]), dict):
                kept[name] = self._owned(value, field, dig(new, [name]))
        return kept
