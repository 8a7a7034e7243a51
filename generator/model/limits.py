"""Refuses schemas whose SDK would be far larger than the spec. docs/specs.md has the figures."""

from __future__ import annotations

from ..core.diagnostics import Diagnostic, InputError
from .api import Api
from .resolved import Shape
from .types import Field, ObjectType

MAX_ALL_OF_LEVELS = 200
"""Each level repeats the fields of those above it."""

MAX_FLATTENED_FIELDS = 2_000
"""Each becomes a property and a setter of the object that it is lifted into."""


def count_all_of_levels(shape: Shape, parts: list[Shape]) -> None:
    """Sets `shape.levels` from the schemas that it extends. Raises `InputError`."""
    shape.levels = 1 + max(part.end.levels for part in parts)
    if shape.levels > MAX_ALL_OF_LEVELS:
        message = f"`allOf` goes deeper than the limit of {MAX_ALL_OF_LEVELS} levels"
        fix = "Merge some of the schemas in this chain."
        raise InputError(Diagnostic("too-deep", message, shape.node.origin, fix))


def check_flattening(api: Api) -> None:
    """Raises `InputError` if `x-ms-client-flatten` gives an object too many fields."""
    for each in api.types.values():
        if isinstance(each, ObjectType) and _flattens_too_many(api, each):
            message = (
                "`x-ms-client-flatten` gives this schema more fields "
                f"than the limit of {MAX_FLATTENED_FIELDS:,}"
            )
            fix = "Take the extension off some properties, with an overlay if need be."
            raise InputError(Diagnostic("too-large", message, each.origin, fix))


def _flattens_too_many(api: Api, holder: ObjectType) -> bool:
    pending: list[tuple[Field, ...]] = [(f,) for f in holder.fields if f.flatten]
    count = 0
    while pending and count <= MAX_FLATTENED_FIELDS:
        *above, last = pending.pop()
        nested = api.object(last.type)
        if nested and not any(last is outer for outer in above):
            count += len(nested.fields)
            pending += [(*above, last, f) for f in nested.fields if f.flatten]
    return count > MAX_FLATTENED_FIELDS
