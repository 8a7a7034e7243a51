"""What an update builder hands to the session: the values set, and how they were set."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from .errors import SdkError
from .media import is_array, is_object

Action = Literal["set", "define", "put", "append"]
"""What a setter did at a place: gave its value, opened its object, or added one entry
to its map or one item to its list."""
ABSENT: Any = object()


def pointer(*names: object) -> str:
    """The JSON Pointer that names and indexes make."""
    return "".join(f"/{str(n).replace('~', '~0').replace('/', '~1')}" for n in names)


def member(data: Any, name: str) -> Any:
    """A member of a JSON object, or `ABSENT`."""
    return data.get(name, ABSENT) if is_object(data) else ABSENT


def removed(data: Any, path: Sequence[str]) -> tuple[Any, Any]:
    """JSON data without the member at a path, and that member or None."""
    if not is_object(data) or path[0] not in data:
        return data, None
    rest = dict(data)
    if len(path) == 1:
        return rest, rest.pop(path[0])
    rest[path[0]], value = removed(data[path[0]], path[1:])
    return rest, value


def is_within(at: str, outer: str) -> bool:
    return f"{at}/".startswith(f"{outer}/")


@dataclass(frozen=True, repr=False)
class Changes:
    """The changes of one update. Places are JSON Pointers into `data`."""

    data: dict[str, Any]
    """The builder's model as JSON: what was set, with any constants and defaults."""
    actions: Collection[tuple[str, Action]]
    defaults: Collection[str] = ()
    """Where `data` has a default, which must not take the place of a real value."""
    held: Any = None
    """The JSON of the resource that the update started from; None for a reference."""
    show: Callable[[Any], None] | None = None
    """Gives that resource its new JSON."""

    def did(self, action: Action, at: str) -> bool:
        return (at, action) in self.actions

    def gives(self, at: str) -> bool:
        """Whether a setter gave all of a place, or of something that holds it."""
        return any(did == "set" and is_within(at, place) for place, did in self.actions)

    def touches(self, at: str, *actions: Action) -> bool:
        """Whether anything, or one of `actions`, was done at a place or inside it."""
        return any(
            is_within(place, at) and (not actions or action in actions)
            for place, action in self.actions
        )

    def applied(self, old: Any, new: Any, at: str = "") -> Any:
        """`old` after the changes at a place, where `data` holds `new`."""
        if self.did("set", at):
            return new
        if self.did("append", at):
            if not (old is None or old is ABSENT or is_array(old)):
                raise SdkError(
                    f"The service gave no list at {at}, so there is none to add to. "
                    "Nothing was changed."
                )
            return [*old, *new] if is_array(old) else new
        if is_object(new) and is_object(old):
            changed = {
                name: self.applied(member(old, name), value, at + pointer(name))
                for name, value in new.items()
            }
            return {**old, **changed}
        return new if old is ABSENT or self.touches(at) else old
