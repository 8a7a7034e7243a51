"""Writes an update's changes in the format that its operation takes."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from .changes import ABSENT, Changes, member, pointer, removed
from .erasing import IF_IT_KEEPS, place, refuse_erasing, unknown_places
from .errors import MissingFieldError
from .media import dig, essence, is_array, is_object
from .operation import Updating


class Patch(NamedTuple):
    """The body of an update."""

    body: Any
    media_type: str | None
    needs: Sequence[str]
    """The places where the body depends on what the resource holds now."""


def in_media_type(updating: Updating, media_type: str | None) -> Updating:
    """How to update when the caller names a media type, which may be another format's."""
    if not media_type:
        return updating
    updating = updating._replace(media_type=media_type, json_patch=None)
    name = essence(media_type)
    if updating.format in ("put", "body") or "strategic" in name:
        return updating
    if "json-patch" in name:
        return updating._replace(format="json-patch")
    if "merge-patch" in name:
        return updating._replace(format="merge-patch", merge_keys=None)
    return updating


def patch_for(updating: Updating, changes: Changes, resource: Any = None) -> Patch:
    """`resource` is its JSON, or None if it has not been read."""
    if updating.format == "body":
        if any(not path for path, _ in updating.replaced):
            refuse_erasing(updating, changes, [place(updating)], None)
        return Patch(changes.data, updating.media_type, [])
    current = None if resource is None else _as_body(updating, changes, resource)
    is_final = resource is not None or updating.read is None
    if updating.format == "put":
        if is_final:
            refuse_erasing(updating, changes, [place(updating)], resource)
        return Patch(changes.applied(current or {}, changes.data), None, [""])
    if updating.format == "json-patch" or _is_better_as_steps(updating, changes):
        nested = [at for at, did in changes.actions if did != "set" or "/" in at[1:]]
        # What is not shown may be there, and must not be added anew.
        unknown = unknown_places(updating, changes, nested, resource)
        old = None if any(at in nested for at in unknown) else current
        steps = list(_steps(changes, changes.data, old, ""))
        return Patch(steps, updating.json_patch or updating.media_type, nested)
    merge = _Merge(updating, changes)
    body = merge.object(changes.data, current, "", "", whole=False)
    version = dig(current, "metadata", "resourceVersion")
    if (
        updating.format in ("strategic-merge", "merge-patch")
        and merge.needs
        and version
    ):
        # Kubernetes has this in place of an ETag.
        body["metadata"] = {"resourceVersion": version, **(body.get("metadata") or {})}
    if is_final:
        refuse_erasing(updating, changes, merge.needs, resource)
    return Patch(body, updating.media_type, merge.needs)


def _as_body(updating: Updating, changes: Changes, current: Mapping[str, Any]) -> Any:
    """What was read, in the shape in which it is written."""
    body = dict(current)
    for name, path in (updating.sources or {}).items():
        if name not in body and (value := _gathered(current, path)) is not None:
            body[name] = value
    for path in updating.unreadable:
        body, value = removed(body, path)
        is_lost = not (value in (None, [], {}) or changes.gives(place(updating, *path)))
        if updating.format == "put" and is_lost:
            raise MissingFieldError(
                "This update replaces the whole resource, and the service shows "
                f"{'.'.join(path)} in another form than it takes. Set all of it in the "
                f"update. {IF_IT_KEEPS}"
            )
    if updating.accepted:
        body = {name: body[name] for name in body if name in updating.accepted}
    return {updating.wrapper: body} if updating.wrapper else body


def _gathered(data: Any, path: Sequence[str]) -> Any:
    """What a path leads to; through a list, what it leads to in each item."""
    if path and is_array(data):
        return [_gathered(item, path) for item in data]
    return _gathered(dig(data, path[0]), path[1:]) if path else data


class _Merge:
    """Writes the formats in which a patch is a part of the resource."""

    def __init__(self, updating: Updating, changes: Changes) -> None:
        self._updating, self._changes = updating, changes
        self._keys = updating.merge_keys or {}
        self.needs: list[str] = []

    def object(
        self, data: Mapping[str, Any], old: Any, at: str, field: str, *, whole: bool
    ) -> dict[str, Any]:
        """`field` is `at` without list indexes; `whole` says that a setter gave it all."""
        patch: dict[str, Any] = {}
        for name, value in data.items():
            here, below = at + pointer(name), field + pointer(name)
            is_set = whole or self._changes.did("set", here)
            if here in self._changes.defaults and not is_set:
                continue
            before = member(old, name)
            patch[name] = self._value(value, before, here, below, whole=is_set)
            if self._keys.get(below) == "" and is_array(value) and value:
                # These merge as sets, so what the new list leaves out must be named.
                self.needs.append(here)
                items = before if is_array(before) else []
                if gone := [item for item in items if item not in value]:
                    patch[f"$deleteFromPrimitiveList/{name}"] = gone
        return patch

    def _value(self, value: Any, old: Any, at: str, field: str, *, whole: bool) -> Any:
        key = self._keys.get(field)
        if is_array(value) and key is not None:
            items = [
                self._value(
                    item, _item(old, key, item), f"{at}/{index}", field, whole=whole
                )
                for index, item in enumerate(value)
            ]
            # Merging an empty list would change nothing.
            return items or None
        if is_object(value) and (whole or self._merges(at)):
            return self.object(value, old, at, field, whole=whole)
        if whole or not self._changes.touches(at):
            return value
        self.needs.append(at)
        return self._changes.applied(old, value, at)

    def _merges(self, at: str) -> bool:
        """Whether the service keeps the members of an object that a patch leaves out."""
        if self._updating.format == "fields":
            return at in self._updating.merged
        return self._updating.format != "objects" or not self._changes.did("put", at)


def _item(items: Any, key: str, wanted: Any) -> Any:
    """The item that has the same merge key as `wanted`."""
    same = (
        (i for i in items if dig(i, key) == dig(wanted, key)) if is_array(items) else ()
    )
    return next(iter(same), ABSENT)


def _is_better_as_steps(updating: Updating, changes: Changes) -> bool:
    """Only JSON Patch can append, but it would replace an object that was to be merged."""

    def merges(value: Any, at: str) -> bool:
        if changes.did("set", at):
            return value is None or is_object(value)
        return is_object(value) and any(
            merges(item, at + pointer(name)) for name, item in value.items()
        )

    appends = bool(updating.json_patch) and changes.touches("", "append")
    return appends and not merges(changes.data, "")


def _steps(
    changes: Changes, data: Mapping[str, Any], old: Any, at: str
) -> Iterator[dict[str, Any]]:
    """A JSON Patch. If `old` is None, lists and objects are taken to be there."""
    for name, value in data.items():
        here, before = at + pointer(name), member(old, name)
        if not changes.touches(here):
            continue
        is_part = not changes.did("set", here)
        if is_part and is_array(value) and (old is None or is_array(before)):
            for item in value:
                yield {"op": "add", "path": f"{here}/-", "value": item}
        elif is_part and is_object(value) and (old is None or is_object(before)):
            yield from _steps(changes, value, None if old is None else before, here)
        else:
            action = "add" if before is ABSENT else "replace"
            value = changes.applied(before, value, here)
            yield {"op": action, "path": here, "value": value}
