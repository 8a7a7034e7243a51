"""Chooses the key of a resource that a caller creates without giving one."""

from __future__ import annotations

import base64
from collections.abc import Sequence
from typing import Any

from .data import as_text, dig, squashed
from .description import Description
from .messages import Call, Refusal, Request
from .samples import Samples
from .store import Place, Store, key_parameters

_NAMES = ("slug", "name", "username", "login", "key")


def is_id(name: str) -> bool:
    return squashed(name).endswith("id")


def key_fields(description: Description, kind: str) -> list[Sequence[str] | None]:
    """The field that holds each key value, from the client down, where one does."""
    about = description.kinds[kind]
    fields: list[Sequence[str] | None] = about.get("fields") or [None] * about["depth"]
    return fields


def key_names(description: Description, kind: str) -> set[str]:
    """What a field that holds a resource's own key may be called, squashed."""
    about = description.kinds[kind]
    if "keys" not in about:
        return set()
    name = squashed(about["keys"][-1]["name"])
    return {name, "id", squashed(about["noun"]) + "id"} if is_id(name) else {name}


def signed_in(request: Request) -> str:
    """The caller's name, which is the owner of what Gitea's `/user/repos` creates."""
    scheme, _, credentials = request.headers.get("authorization", "").partition(" ")
    try:
        pair = base64.b64decode(credentials).decode() if scheme == "Basic" else ""
    except ValueError:
        pair = ""
    return pair.partition(":")[0] or "user"


class KeyMaker:
    def __init__(self, description: Description, store: Store) -> None:
        self._description, self._store = description, store
        self._samples = Samples(description.schemas)

    def choose(self, call: Call, kind: str, data: Any) -> tuple[Place, Sequence[str]]:
        """A new resource's place, and the field that named it, if one did."""
        keys = self._leading(call, kind, data)
        named_by = self._naming_field(kind, data)
        name = as_text(dig(data, named_by)) if named_by else ""
        prefix = ""
        if self._description.convention == "google" and "elsewhere" in call.operation:
            # A name there is the whole path: `projects/p/topics/t`.
            prefix = call.request.path.strip("/").partition("/")[2] + "/"
            asked = (as_text(v) for n, v in call.request.query.items() if is_id(n))
            name, named_by = next(asked, name.rpartition("/")[2]), ()
        if name:
            place = self._store.place(kind, [*keys, prefix + name], call.scope)
            found = self._store.get(place)
            if found and not found.gone and not self._only_adds(call, kind):
                raise Refusal(409, f"{name} already exists.", ".".join(named_by))
            return place, named_by
        return self.fresh(kind, keys, call.scope, prefix), ()

    def _only_adds(self, call: Call, kind: str) -> bool:
        """Whether a call that names what exists puts it in one more collection.

        So Gitea's `POST issues/1/blocks` does, for an issue has its own create.
        """
        home = self._description.operations.get(
            self._description.kinds[kind].get("create", ""), {"elsewhere": True}
        )
        is_visit = "elsewhere" in call.operation and "elsewhere" not in home
        return is_visit and self._description.convention != "google"

    def _leading(self, call: Call, kind: str, data: Any) -> list[str]:
        """Every key value but the last."""
        parameters = key_parameters(self._description, kind)[:-1]
        fields = key_fields(self._description, kind)
        spare, keys = list(call.keys), []
        for parameter, field in zip(parameters, fields, strict=False):
            name = parameter["name"]
            told = call.request.path_values.get(name) or dig(data, field or [name])
            if spare and ("elsewhere" not in call.operation or not _is_key(told)):
                told = spare[0]
            elif not _is_key(told):
                is_text = parameter.get("type") == "string" and not is_id(name)
                told = (
                    signed_in(call.request)
                    if is_text
                    else self._samples.lean(parameter, name)
                )
            keys.append(as_text(told))
            if keys[-1] in spare:
                spare.remove(keys[-1])
        return keys

    def _naming_field(self, kind: str, data: Any) -> Sequence[str]:
        key = self._description.kinds[kind]["keys"][-1]
        field = key_fields(self._description, kind)[-1]
        options = [field] if field else [[key["name"]]]
        is_text = self._description.schemas.resolve(key).get("type") == "string"
        if not field and is_text and not is_id(key["name"]):
            options += [[name] for name in _NAMES]
        return next((path for path in options if _is_key(dig(data, path))), ())

    def fresh(
        self, kind: str, keys: Sequence[str], scope: dict[str, str], prefix: str = ""
    ) -> Place:
        """A place with a last key that has not been used."""
        about = self._description.kinds[kind]
        key, field = about["keys"][-1], key_fields(self._description, kind)[-1]
        schema = about.get("schema", {})
        held = self._description.schemas.at(schema, field) if field else None
        # Ids count through the whole service, and numbers within their parent.
        within = () if is_id(field[-1] if field else key["name"]) else tuple(keys)
        schemas = [held, key] if held else [key]
        tried: set[str] = set()
        while True:
            number = self._store.count("key", kind, within)
            made = self._samples.distinct(schemas, about["noun"], number)
            # A schema may have room for only so many keys.
            text = f"{made}{number}" if as_text(made) in tried else as_text(made)
            place = self._store.place(kind, [*keys, prefix + text], scope)
            if self._store.get(place) is None:
                return place
            tried.add(text)


def _is_key(value: object) -> bool:
    return type(value) in (str, int) and value not in ("", 0)
