"""Refuses an update that could erase what the caller did not set."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from .changes import ABSENT, Changes, is_within, member, pointer
from .errors import MissingFieldError, UsageError
from .media import dig, is_object
from .operation import Updating

IF_IT_KEEPS = (
    "If the service keeps what the body leaves out, give the operation `update: patch` "
    "in fluentgen.yaml."
)


def place(updating: Updating, *names: str) -> str:
    """Where a field of the resource is in the body."""
    return pointer(*filter(None, [updating.wrapper]), *names)


def refuse_erasing(
    updating: Updating, changes: Changes, replaced: Sequence[str], resource: Any
) -> None:
    """Raises unless all that is at the `replaced` places is known, or was set."""
    unknown = list(unknown_places(updating, changes, replaced, resource))
    lost = [each for at in unknown for each in _left_out(updating, changes, at)]
    if lost and updating.format in ("put", "body"):
        names = ", ".join(at[1:].replace("/", ".") for at in lost)
        raise MissingFieldError(
            "This update replaces the whole resource, which cannot be read in full, so it "
            f"would erase {names}. Set them too, each list and map as a whole. To erase "
            f"them on purpose, send the body through `client.inner`. {IF_IT_KEEPS}"
        )
    if lost:
        raise UsageError(
            f"This update could erase {', '.join(lost)}, which cannot be read: the service "
            "may replace a list, map or object that it is sent a part of. Give all of it "
            "to its `with_` setter, which sends it as it is. If the service merges objects "
            "and maps, give the operation `update: merge-patch` in fluentgen.yaml."
        )


def unknown_places(
    updating: Updating, changes: Changes, places: Sequence[str], resource: Any
) -> Iterator[str]:
    """The parts of `places` where the service may hold more than `resource` shows."""
    if resource is None:
        yield from places
        return
    hidden = [
        place(updating, *path)
        for path in updating.unreadable
        if changes.touches(place(updating, *path))
        or dig(resource, *path) not in (None, [], {})
    ]
    for *above, name in updating.unshown:
        holder = dig(resource, *above)
        if is_object(holder) and name not in holder:
            hidden.append(place(updating, *above, name))
    for at in places:
        if any(is_within(at, each) for each in hidden):
            yield at
        else:
            yield from (each for each in hidden if is_within(each, at))


def _left_out(updating: Updating, changes: Changes, at: str) -> list[str]:
    """The places at or in `at` that no setter gave in full."""

    def gaps(name: str) -> list[str]:
        # A body such as {"user": {...}} can be given whole, and still lack a field.
        body = dig(changes.data, *filter(None, [updating.wrapper]))
        if is_resource and member(body, name) is ABSENT:
            return [at + pointer(name)]
        return _left_out(updating, changes, at + pointer(name))

    is_resource = at == place(updating)
    if not is_resource and (changes.gives(at) or not changes.touches(at)):
        return [] if changes.gives(at) else [at]
    variants = (
        [each for name in names for each in gaps(name)]
        for path, names in updating.replaced
        if place(updating, *path) == at
    )
    return min(variants, key=len, default=[at])
