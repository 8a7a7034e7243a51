"""Decides which resources exist, and makes up those that no call can create."""

from __future__ import annotations

from typing import Any

from .answers import Answers
from .data import Data, as_text, dig
from .description import Description
from .filling import Filler
from .fitting import Fitter
from .keys import KeyMaker, is_id, key_fields
from .messages import Call, Refusal
from .samples import Samples
from .store import Entry, Place, Store


class World:
    def __init__(self, description: Description, assume_exists: bool) -> None:
        self.description = description
        self.store = Store(description)
        self.filler = Filler(description, self.store)
        self.fitter = Fitter(description.schemas)
        self.keys = KeyMaker(description, self.store)
        self.answers = Answers(description)
        self._samples = Samples(description.schemas)
        self._assume_exists = assume_exists

    def schema(self, kind: str) -> Data:
        schema: Data = self.description.kinds[kind].get("schema", {})
        return schema

    def find(self, place: Place, make: bool = False) -> Entry:
        """The resource at a place, once it and its parents are known to exist."""
        *parents, _ = self.store.lineage(place)
        for parent in parents:
            if "keys" in self.description.kinds[parent.kind]:
                self._one(parent, make)
        return self._one(place, make)

    def _one(self, place: Place, make: bool) -> Entry:
        entry = self.store.get(place) or self._shown_at(place)
        if entry and not entry.gone:
            return entry
        if make or (not entry and (self._assume_exists or self._is_given(place.kind))):
            return self._made_up(place)
        raise Refusal(404, f"{self.store.path(place, escaped=False)} was not found.")

    def _is_given(self, kind: str) -> bool:
        """Whether resources come from outside the API, as Azure's resource groups do."""
        about = self.description.kinds[kind]
        by_id = "shows" in about and is_id(about["fields"][-1][-1])
        return "create" not in about and not by_id

    def _shown_at(self, place: Place) -> Entry | None:
        """The resource of another path that this one shows."""
        about = self.description.kinds[place.kind]
        own = len(about.get("keys", ()))
        for entry in reversed(
            self.store.of_kinds(about.get("shows", ()), dict(place.scope))
        ):
            told = [as_text(dig(entry.data, path)) for path in about["fields"][-own:]]
            if tuple(told) == place.keys[-own:] and self._is_under(
                entry, place.keys[:-own]
            ):
                return entry
        return None

    def _is_under(self, entry: Entry, keys: tuple[str, ...]) -> bool:
        """Whether some path values all have to do with a resource."""
        fields = entry.data.values() if isinstance(entry.data, dict) else ()
        fold, (*above, own) = self.store.fold, entry.place.keys or ("",)
        # A repository is not one of its own forks, nor comment 1 on issue 1.
        known = [*above, *(v for v in fields if isinstance(v, str) and v != own)]
        return all(
            key in map(fold, known)
            or any(fold(each).startswith(f"{key}/") for each in (*known, own))
            for key in map(fold, keys)
        )

    def _as_read(self, kind: str) -> Any:
        """The example of a kind's GET, or made-up data; None if it has no GET."""
        name = self.description.kinds[kind].get("get")
        if name is None:
            return None
        getter = self.description.operations[name]
        data = self.answers.made_up(getter)
        return dig(data, [getter["envelope"]]) if "envelope" in getter else data

    def _made_up(self, place: Place, data: Any = None) -> Entry:
        about = self.description.kinds[place.kind]
        data = self._as_read(place.kind) if data is None else data
        entry = self.store.new(place)
        entry.data = (
            self._samples.full(self.schema(place.kind)) if data is None else data
        )
        if "schema" not in about and data is None:
            entry.data = {}
        if isinstance(entry.data, dict):
            self.filler.stamp_keys(entry, made_up=True)
            self.filler.set_provisioning(entry, "Succeeded")
        self.settle(entry)
        return entry

    def settle(self, entry: Entry) -> None:
        entry.data = self.fitter.fit(entry.data, self.schema(entry.place.kind))

    def members(self, call: Call) -> list[Entry]:
        """What is in the collection that a call names."""
        kind = call.operation["resource"]
        kinds = [kind, *self.description.kinds[kind].get("shows", ())]
        here = Place(call.operation["collection"], call.keys)
        found = [
            entry
            for entry in self.store.of_kinds(kinds, call.scope)
            if self._belongs(entry, call, here)
        ]
        if kinds == [kind] and self._needs_stock(call, found):
            found += self._stock(call, kind, found)
        return [entry for entry in found if not entry.gone]

    def _belongs(self, entry: Entry, call: Call, here: Place) -> bool:
        keys, fold = entry.place.keys, self.store.fold
        if any(self.store.same(each, here) for each in entry.joined):
            return True
        is_own = entry.place.kind == call.operation["resource"]
        if is_own and "elsewhere" not in call.operation:
            return all(
                fold(a) == fold(b) for a, b in zip(keys, here.keys, strict=False)
            )
        if entry.origin and entry.origin.kind == here.kind:
            return self.store.same(entry.origin, here)
        return self._is_under(entry, here.keys)

    def _needs_stock(self, call: Call, found: list[Entry]) -> bool:
        """Whether a list is to get made-up items, since nothing could add any."""
        about = self.description.kinds[call.operation["resource"]]
        if call.operation["role"] != "list" or "create" in about:
            return False
        if any(entry.origin or entry.seeded for entry in found):
            return False
        # Having read one item is no reason to lose the spec's example of the list.
        return not found or bool(self.answers.example_items(call.operation))

    def _stock(self, call: Call, kind: str, found: list[Entry]) -> list[Entry]:
        """The items that are new. One that has been read already stays as it is."""
        depth = self.description.kinds[kind]["depth"]
        field = key_fields(self.description, kind)[-1]
        leading = [*call.keys, *["default"] * depth][: depth - 1]
        entries = []
        for item in self.answers.items(call.operation):
            key = dig(item, field) if field else None
            place = self.store.place(kind, [*leading, as_text(key)], call.scope)
            entry = self.store.get(place)
            if entry not in found or entry is None:
                if key in (None, "") or entry:
                    place = self.keys.fresh(kind, leading, call.scope)
                entry = self._made_up(place, self._in_full(call, kind, item))
                entries.append(entry)
            entry.origin = Place(call.operation["collection"], call.keys)
        return entries

    def _in_full(self, call: Call, kind: str, item: Any) -> Any:
        """A list's item, and the fields that only reading it alone gives."""
        whole, summary = self._as_read(kind), self.answers.array(call.operation)
        if not (isinstance(whole, dict) and isinstance(item, dict)):
            return item
        listed = self.description.schemas.fields(summary.get("items", {}), item)
        own = self.description.schemas.fields(self.schema(kind), item)
        return {n: v for n, v in whole.items() if n in own and n not in listed} | item
