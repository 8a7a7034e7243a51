"""Carries out a valid call, by the role that its operation has."""

from __future__ import annotations

from typing import Any

from .answers import choose_status, content_for
from .changes import Changes
from .data import Data, as_text, dig, drop, put, spelling
from .messages import Call, Refusal, Reply
from .pages import Pages, Row
from .polling import Tasks
from .showing import Presenter
from .store import Entry
from .world import World

_EVERYTHING = ("all", "any", "*", "")


class Actor:
    def __init__(self, world: World, pages: Pages, tasks: Tasks) -> None:
        self._world, self._pages, self._tasks = world, pages, tasks
        self._changes, self._presenter = Changes(world), Presenter(world)
        self._schemas = world.description.schemas

    def act(self, call: Call, fails: bool) -> Reply:
        """`fails` is for a long-running operation, which is then to end badly."""
        operation, role = call.operation, call.operation.get("role")
        entry = self._holder(call)
        progress = "Updating"
        if role == "create":
            entry, is_new = self._create(call)
            progress = "Creating" if is_new else progress
        elif entry and role in ("update", "delete"):
            self._prepare(call, entry)
            if role == "update":
                self._changes.update(call, entry)
        if "polling" in operation:
            return self._begin(
                call, entry, "Deleting" if role == "delete" else progress, fails
            )
        status = choose_status(operation, *[201] * (progress == "Creating"))
        reply = self._answer(call, entry, status)
        self._delete(call, entry)
        return reply

    def _holder(self, call: Call) -> Entry | None:
        """The resource that a call is on or under, which must exist."""
        world, kind = self._world, call.operation.get("under")
        if field := call.operation.get("keyField"):
            key = dig(call.request.body, field)
            if key is None:
                # The spec does not require it, and so nothing is changed.
                return None
            keys, kind = [*call.keys, as_text(key)], call.operation["resource"]
            return world.find(world.store.place(kind, keys, call.scope))
        if kind is None:
            return None
        place = world.store.place(kind, call.keys, call.scope)
        is_singleton = "keys" not in world.description.kinds[kind]
        reads = call.operation.get("role") in ("get", "delete")
        if is_singleton and not (reads and call.operation["resource"] == kind):
            for parent in world.store.lineage(place)[:-1]:
                if "keys" in world.description.kinds[parent.kind]:
                    world.find(parent)
            # A singleton that was deleted comes back when it is written to.
            writes = call.operation.get("role") == "update"
            return world.find(place, make=True) if writes else None
        return world.find(place)

    def _create(self, call: Call) -> tuple[Entry, bool]:
        store, kind = self._world.store, call.operation["resource"]
        if "keyed" not in call.operation:
            return self._changes.create(call, kind, None), True
        place = store.place(kind, call.keys, call.scope)
        entry = store.get(place)
        if entry:
            self._tasks.hasten(entry)
        if entry is None or entry.gone:
            return self._changes.create(call, kind, place), True
        if call.request.method != "PUT":
            raise Refusal(409, f"{store.path(place, escaped=False)} already exists.")
        self._prepare(call, entry)
        self._changes.update(call, entry)
        return entry, False

    def _prepare(self, call: Call, entry: Entry) -> None:
        """Make sure that a resource may be changed."""
        self._tasks.hasten(entry)
        if entry.gone:
            raise Refusal(404, f"{call.request.path} was not found.")
        tag = call.request.headers.get("if-match", "")
        if tag.startswith('"fake-') and tag != entry.etag:
            raise Refusal(
                412, "The resource has changed since it was read.", "If-Match"
            )

    def _delete(self, call: Call, entry: Entry | None) -> None:
        role = call.operation.get("role")
        if role == "delete" and entry:
            self._world.store.delete(entry)
        elif role == "delete_all":
            for each in self._world.members(call):
                self._world.store.delete(each)

    def _begin(
        self, call: Call, entry: Entry | None, progress: str, fails: bool
    ) -> Reply:
        operation, filler = call.operation, self._world.filler
        changes = operation.get("role") in ("create", "update", "delete")
        subject = entry if changes and entry and isinstance(entry.data, dict) else None

        def finish(succeeded: bool) -> Any:
            if subject:
                filler.set_provisioning(subject, "Succeeded" if succeeded else "Failed")
            if not succeeded:
                return None
            result = self._answer(call, entry, choose_status(operation, 200)).body
            if schema := operation["polling"]["result"]:
                result = self._presenter.body(call, entry, {"schema": schema})
            self._delete(call, entry)
            return result

        if subject:
            filler.set_provisioning(
                subject, progress, "Creating", "Accepted", "Running"
            )
        status = choose_status(operation, 202, *[201] * (progress == "Creating"), 200)
        reply = self._answer(call, entry, status)
        return reply._replace(headers=self._tasks.start(call, fails, finish, subject))

    def _answer(self, call: Call, entry: Entry | None, status: int) -> Reply:
        operation, headers = call.operation, {}
        content = content_for(operation, status, call.request.headers.get("accept", ""))
        role, store = operation.get("role"), self._world.store
        if entry and role in ("get", "create", "update"):
            headers["etag"] = entry.etag
            if role == "create" and (path := store.path(entry.place)):
                headers["location"] = call.base + path
        if status >= 300:
            return Reply(status, content and self._world.answers.body(content))
        if content is None:
            return Reply(status, None, headers)
        if content.get("format") in ("events", "lines"):
            return Reply(status, [self._world.answers.body(content)])
        if "paging" in operation and role in (None, "list") and "format" not in content:
            return self._page(call, entry, content, status)
        body = self._presenter.body(call, entry, content)
        # An answer that is not cut into pages must not claim that more will follow.
        if paging := operation.get("deletePaging") or operation.get("paging"):
            headers |= self._pages.finish_only_page(
                call, paging, body, content["schema"]
            )
        return Reply(status, body, headers)

    def _page(
        self, call: Call, entry: Entry | None, content: Data, status: int
    ) -> Reply:
        world, schema = self._world, content["schema"]
        path = call.operation["paging"].get("items", ())
        rows: list[Row]
        if "role" in call.operation:
            entries = {e.serial: e for e in world.members(call) if _passes(call, e)}
            rows = [(serial, each.data) for serial, each in entries.items()]
            page = self._pages.cut(call, rows, schema)
            item = (self._schemas.at(schema, path) or {}).get("items", {})
            items = [
                self._presenter.listed(call, entries[n], item) for n, _ in page.rows
            ]
            body = world.fitter.fit({}, schema) if path else None
        else:
            rows = list(enumerate(self._plain_items(call, entry), 1))
            page = self._pages.cut(call, rows, schema)
            items = [each for _, each in page.rows]
            body = world.answers.body(content)
        if path and isinstance(body, dict):
            array = self._schemas.at(schema, path) or {}
            if not array:
                # The client takes the only array for the items, so the example's goes.
                body = {n: v for n, v in body.items() if not isinstance(v, list)}
            put(body, path, items)
            if not items and array.get("minItems") and "required" not in array:
                drop(body, path)
        else:
            body = items
        return Reply(status, body, self._pages.finish(call, page, body, schema))

    def _plain_items(self, call: Call, entry: Entry | None) -> list[Any]:
        """The list that was written at a call's path, or else a made-up one."""
        if entry and isinstance(entry.data, list):
            own = self._world.description.kinds[entry.place.kind]["path"]
            if own == call.operation["path"]:
                return entry.data
        return self._world.answers.items(call.operation)


def _passes(call: Call, entry: Entry) -> bool:
    """A query parameter with the name of a field keeps the items that have its value."""
    paging = call.operation["paging"]
    about_pages = {*paging.get("send", ())[1:], *paging.get("size", ())[1:]}
    for name, wanted in (
        call.request.query.items() if isinstance(entry.data, dict) else ()
    ):
        value = entry.data.get(spelling(name, entry.data))
        texts = list(map(as_text, wanted if isinstance(wanted, list) else [wanted]))
        filters = name not in about_pages and isinstance(value, str | int | float)
        if filters and {as_text(value), *_EVERYTHING}.isdisjoint(texts):
            return False
    return True
