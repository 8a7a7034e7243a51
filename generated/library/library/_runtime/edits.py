"""Changes to a model, recorded so that they can be made again on another one."""

from __future__ import annotations

from collections.abc import Iterator, MutableMapping, Sequence
from typing import Any, Literal, NamedTuple

from .codec import blank, convert
from .decoding import decoder
from .encoding import detached
from .fields import Record, contents
from .reading import read_field
from .type_info import ANY, Object, TypeInfo, child_types

Path = tuple[str, ...]
"""Wire names that lead into a model."""
MISSING: Any = object()


class Edit(NamedTuple):
    """One change."""

    action: Literal["set", "unset", "append", "define"]
    path: Path
    value: Any = None
    """For `define`, the model that a child builder started from."""
    edits: Sequence[Edit] = ()
    """For `define`, what that builder did."""


def _entries(value: Any) -> dict[str, Any] | None:
    if isinstance(value, Record):
        return contents(value)
    return value if isinstance(value, dict) else None


def _storage(holder: Any) -> MutableMapping[str, Any]:
    """The entries of a model or map, by wire name, to change."""
    return holder.__wire__ if isinstance(holder, Record) else holder


def value_at(value: Any, path: Sequence[str]) -> Any:
    """What is at `path`, or `MISSING`."""
    for key in path:
        value = (_entries(value) or {}).get(key, MISSING)
    return value


def shape_at(model: Record, path: Sequence[str]) -> TypeInfo:
    """The declared type at `path`, going by the classes of the values on the way."""
    value: Any = model
    types: list[TypeInfo] = []
    for key in path:
        if isinstance(value, Record):
            types = [value.__layout__.type]
        types, value = child_types(types, key), value_at(value, [key])
    return next((type_ for type_ in types if type_ is not ANY), ANY)


def _intermediate(type_: TypeInfo, key: str) -> Any:
    """A new object of the declared class; of a union's, the one that has `key`."""
    classes = [option.cls for option in type_.options if isinstance(option, Object)]
    fitting = [cls for cls in classes if key in cls.__layout__.by_wire]
    if len(classes) == 1 or len(fitting) == 1:
        return blank((fitting or classes)[0])
    return {}


def continued(existing: Any, start: Record) -> Any:
    """What a child builder works on: a copy of what is there, under `start`'s fields.

    Another variant of a union is not continued, since its fields would not belong.
    """
    cls = type(start)
    related = isinstance(existing, cls) or issubclass(cls, type(existing))
    if not (isinstance(existing, dict) or (isinstance(existing, Record) and related)):
        return detached(start, ANY)
    model = convert(detached(existing, ANY), cls)
    given = detached(contents(start), cls.__layout__.type)
    if type(existing) is cls:
        # Its defaults are for new objects, and must not replace what is there.
        model.__wire__.update({**given, **model.__wire__})
    elif not isinstance(existing, cls):
        model.__wire__.update(given)
    return model


def apply(model: Record, edit: Edit) -> list[Path]:
    """Makes one change, and returns the paths of the objects made on the way."""
    path, made = edit.path, []
    holder: Any = model
    for depth, key in enumerate(path[:-1], 1):
        if _entries(value_at(holder, [key])) is None:
            type_ = shape_at(model, path[:depth])
            _storage(holder)[key] = _intermediate(type_, path[depth])
            made.append(path[:depth])
        holder = value_at(holder, [key])
    key = path[-1]
    storage = _storage(holder)
    if edit.action == "unset":
        storage.pop(key, None)
    elif edit.action == "set":
        type_ = shape_at(model, path)
        value = detached(edit.value, type_)
        if isinstance(holder, Record) and key in holder.__layout__.by_wire:
            storage[key] = read_field(type(holder), key, value)
        else:
            storage[key] = decoder(type_)(value)
    elif edit.action == "append":
        items = storage.get(key)
        items = list(items) if isinstance(items, list | tuple) else []
        storage[key] = [*items, detached(edit.value, ANY)]
    else:
        storage[key] = continued(storage.get(key), edit.value)
        for inner in edit.edits:
            apply(storage[key], inner)
    return made


def differences(before: Any, after: Any, path: Path = ()) -> Iterator[Edit]:
    """The edits that turn `before` into `after`."""
    old, new = _entries(before), _entries(after)
    if old is None or new is None or (path and type(before) is not type(after)):
        if type(before) is not type(after) or before != after:
            yield Edit("set", path, detached(after, ANY))
        return
    for key in old:
        if key not in new:
            yield Edit("unset", (*path, key))
    for key, value in new.items():
        yield from differences(old.get(key, MISSING), value, (*path, key))
