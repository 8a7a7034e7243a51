"""Fills in what a service adds to a resource: keys, ids, times, states and links."""

from __future__ import annotations

import copy
import re
from typing import Any

from . import scalars
from .checks import Checker
from .data import MISSING, Data, put, spelling, squashed
from .description import Description
from .fitting import Fitter
from .keys import is_id, key_fields, key_names
from .samples import Samples
from .store import Entry, Store, key_parameters

_CREATED = re.compile(
    r"(date|time)?creat(ed|ion|e)(at|on|date|time|datetime|timestamp)?"
)
_CHANGED = re.compile(r"(date|time|last)?(updated?|modified|changed)(at|on|date|time)*")
_LATER = re.compile(r"clos|delet|end|finish|complet|cancel|expir|merg|error|return")
_FRESH = ("open", "active", "available", "ready", "succeeded", "steady", "queued")
_WRAPPERS = ("properties", "metadata", "attributes")
_DEEPEST = 3


class Filler:
    def __init__(self, description: Description, store: Store) -> None:
        self._description, self._store = description, store
        self._schemas = description.schemas
        self._samples, self._fitter = Samples(self._schemas), Fitter(self._schemas)
        self._checker = Checker(self._schemas, "example")

    def _schema(self, entry: Entry) -> Data:
        schema: Data = self._description.kinds[entry.place.kind].get("schema", {})
        return schema

    def fill(self, entry: Entry, sent: Data) -> None:
        """Add what is missing. `sent` is the schema of what a caller may set."""
        self.stamp_keys(entry)
        self._fill(entry, entry.data, self._schema(entry), sent, 1)

    def stamp_keys(self, entry: Entry, made_up: bool = False) -> None:
        """Make the data agree with the path that leads to it."""
        (kind, keys, _), data = entry.place, entry.data
        fields = self._schemas.fields(self._schema(entry), data)
        about = self._description.kinds[kind]
        parameters = key_parameters(self._description, kind)
        paths = key_fields(self._description, kind)
        own = len(about.get("keys", ()))
        told: Data = {}
        for index, (key, parameter) in enumerate(zip(keys, parameters, strict=True)):
            if path := paths[index]:
                put(data, path, key)
            elif index >= len(keys) - own:
                told[spelling(parameter["name"], fields)] = key
        if own and not paths[-1] and about["path"]:
            numeric = parameters[-1].get("type") == "integer"
            names = ["number", "index"] if numeric else ["name", "login", "username"]
            if is_id(parameters[-1]["name"]):
                usual = key_names(self._description, kind)
                names = ["id", *(name for name in fields if squashed(name) in usual)]
            told |= dict.fromkeys(names, keys[-1])
            if names[0] == "id" and not fields:
                # The spec does not say what it has, and a caller needs its key.
                fields = {"id": {}}
                told["id"] = (
                    self._fitter.fit(keys[-1], parameters[-1]) if numeric else keys[-1]
                )
        if own > 1 and "full_name" in fields:
            data["full_name"] = "/".join(keys[-own:])
        for name, key in told.items():
            if name in fields and (made_up or name not in data):
                data[name] = key
        if self._description.convention == "azure-management":
            self._stamp_azure(entry, fields)

    def _stamp_azure(self, entry: Entry, fields: Data) -> None:
        path = self._store.path(entry.place, escaped=False)
        provider, *steps = path.rpartition("/providers/")[2].strip("/").split("/")
        told = {
            "id": path,
            "name": path.rpartition("/")[2],
            "type": "/".join([provider, *steps[::2]]),
        }
        for name, value in told.items():
            if name in fields and (
                "readOnly" in fields[name] or name not in entry.data
            ):
                entry.data[name] = value

    def _fill(
        self, entry: Entry, data: Data, schema: Data, sent: Data, depth: int
    ) -> None:
        writable = self._schemas.fields(sent, data)
        for name, declared in self._schemas.fields(schema, data).items():
            field = self._schemas.resolve(declared)
            owned = "readOnly" in writable.get(name, {"readOnly": True})
            wraps = "flatten" in field or (name in _WRAPPERS and depth == 1)
            if "properties" in field and depth < _DEEPEST:
                reported = owned and "readOnly" in field and "nullable" not in field
                if wraps or (reported and not _LATER.search(name.lower())):
                    data.setdefault(name, {})
                if isinstance(data.get(name), dict):
                    inner = {} if owned else writable[name]
                    self._fill(entry, data[name], field, inner, depth + 1)
            elif name not in data:
                value = self._value(entry, name, field, owned, depth)
                if value is not MISSING and self._checker.fits(value, field):
                    data[name] = copy.deepcopy(value)

    def _value(
        self, entry: Entry, name: str, field: Data, owned: bool, depth: int
    ) -> Any:
        word = squashed(name)
        if field.get("default") is not None:
            return field["default"]
        if (
            word in ("id", "uid", "uuid", "guid")
            and depth < 3
            and (owned or depth == 1 or word == "uid")
        ):
            within = entry.place.kind if word == "id" else ""
            number = self._store.count("id", within, name)
            return self._samples.distinct([field], name, number)
        if depth < 3 and _CREATED.fullmatch(word) and scalars.is_time(field):
            return scalars.moment(field, self._store.seconds)
        if not (owned or "required" in field or word in ("state", "status")):
            return MISSING
        if word == "etag":
            return entry.etag
        if _CREATED.fullmatch(word) or _CHANGED.fullmatch(word):
            return scalars.moment(field, self._store.seconds)
        if word.endswith(("state", "status")) and (
            state := self._state(entry, name, field)
        ):
            return state
        if "nullable" in field or (_LATER.search(word) and "required" not in field):
            return MISSING
        empty = {"boolean": False, "integer": 0, "number": 0, "array": []}
        if field.get("type") in empty and not scalars.is_time(field):
            return empty[field["type"]]
        if "readOnly" not in field or name in self._link_names(entry):
            return MISSING
        if scalars.is_time(field):
            return scalars.moment(field, self._store.seconds)
        return self._samples.lean(field, name)

    def _state(self, entry: Entry, name: str, field: Data) -> Any:
        """The state of something new, if the spec hints at one."""
        if name == "provisioningState":
            return self._spelt(field, "Succeeded")
        listing = self._description.kinds[entry.place.kind].get("list", "")
        filters = self._description.operations.get(listing, {}).get("parameters", ())
        # Gitea lists an issue's states only as the values of a filter.
        for schema in field, *(each for each in filters if each["name"] == name):
            known = {
                str(v).lower(): v for v in self._schemas.resolve(schema).get("enum", ())
            }
            if fresh := next((known[word] for word in _FRESH if word in known), None):
                return fresh
        return None

    def _spelt(self, field: Data, state: str) -> Any:
        known = (
            v for v in field.get("enum", [state]) if str(v).lower() == state.lower()
        )
        return next(known, None)

    def set_provisioning(self, entry: Entry, *states: str) -> None:
        """Set `provisioningState` to the first of some words that its schema has."""
        for path in ["properties", "provisioningState"], ["provisioningState"]:
            if field := self._schemas.at(self._schema(entry), path):
                spelt = (self._spelt(field, state) for state in states)
                if state := next(filter(None, spelt), None):
                    put(entry.data, path, state)

    def touch(self, entry: Entry) -> None:
        """Record that a resource has changed."""
        entry.version += 1
        for name, field in self._schemas.fields(
            self._schema(entry), entry.data
        ).items():
            field, word = self._schemas.resolve(field), squashed(name)
            now = scalars.moment(field, self._store.seconds)
            if word == "etag":
                entry.data[name] = entry.etag
            elif _CHANGED.fullmatch(word) and self._checker.fits(now, field):
                entry.data[name] = now

    def _links(self, entry: Entry) -> list[list[str]]:
        """The fields that hold a resource's own URL: not a webhook's `url`."""
        about = self._description.kinds[entry.place.kind]
        creating = self._description.operations.get(about.get("create", ""), {})
        sent = creating["body"][0]["schema"] if "body" in creating else {}
        return [
            path
            for path in about.get("links", ())
            if path != ["id"]
            and "readOnly" in (self._schemas.at(sent, path) or {"readOnly": True})
        ]

    def _link_names(self, entry: Entry) -> set[str]:
        return {path[-1] for path in self._links(entry)}

    def linked(self, entry: Entry, base: str) -> Any:
        """A copy of a resource's data, with links that start where the caller did."""
        data = copy.deepcopy(entry.data)
        for path in self._links(entry) if isinstance(data, dict) else ():
            if path[0] not in entry.seeded:
                put(data, path, base + self._store.path(entry.place))
        return data
