"""Puts a test's own resources into the fake."""

from __future__ import annotations

from typing import Any

import httpx2

from .backend import Backend
from .changes import Changes
from .checks import Checker
from .data import as_text
from .messages import Call, Refusal, Request
from .routing import Template, comparable
from .store import Place, spanning_keys


class Seeder:
    def __init__(self, backend: Backend, scope: dict[str, str], base: str) -> None:
        self._world, self._router = backend.world, backend.dispatcher.router
        self._description = self._world.description
        self._scope, self._base = scope, base

    def seed(self, where: object, data: Any) -> Any:
        try:
            place = self._at(where, data) if isinstance(where, str) else self._of(where)
        except Refusal as refusal:
            raise ValueError(refusal.message) from None
        checker = Checker(self._description.schemas, "patch")
        for field, text in checker.problems(data, self._world.schema(place.kind)):
            raise ValueError(f"The seed's {field or 'data'} {text}.")
        entry = Changes(self._world).seed(place, data)
        return self._world.filler.linked(entry, self._base)

    def _of(self, reference: Any) -> Place:
        """The place of one of the SDK's references."""
        finder = getattr(reference, "_keys", None)
        if finder is None:
            raise TypeError("Give a path, or a reference to an item of a collection.")
        value = reference._client._session.value
        scope = {
            name: as_text(value(key)) for name, key in (finder.client or {}).items()
        }
        keys = [as_text(key) for key in reference._path]
        kinds = self._description.kinds
        named = [kind for kind in kinds if kinds[kind]["path"] == finder.template]
        return self._world.store.place(self._likeliest(named, keys[-1]), keys, scope)

    def _likeliest(self, kinds: list[str], path: str) -> str:
        """Google's resources share a template, and differ in their names."""
        words = path.split("/")[-2:]
        return max(kinds, key=lambda k: self._description.kinds[k]["word"] in words)

    def _at(self, path: str, data: Any) -> Place:
        for name, value in self._scope.items():
            path = path.replace(f"{{{name}}}", value)
        path = comparable("/" + path.lstrip("/"))
        items, query = self._items(path), httpx2.QueryParams()
        for method in "GET", "POST":
            for operation, values in self._router.best(method, path, query):
                if "collection" in operation:
                    url = httpx2.URL(self._base)
                    request = Request("", method, url, httpx2.Headers(), path, values)
                    call = Call(request, operation, self._base)
                    return self._world.keys.choose(call, operation["resource"], data)[0]
        if not items:
            raise ValueError(f"{path} is not the path of a resource or a collection.")
        return items[self._likeliest(list(items), path)]

    def _items(self, path: str) -> dict[str, Place]:
        """The places that a path can be, by kind."""
        found = []
        for kind, about in self._description.kinds.items():
            spanning = spanning_keys(self._description, kind)
            template = Template(about["path"], spanning, self._description.is_azure)
            values = template.match(path, httpx2.QueryParams())
            if values is not None and about["path"]:
                keys = [v for n, v in values.items() if n not in about.get("scope", ())]
                found.append(
                    (template.rank, self._world.store.place(kind, keys, values))
                )
        best = max((rank for rank, _ in found), default=None)
        return {place.kind: place for rank, place in found if rank == best}
