"""Small tools for JSON data."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from typing import Any, TypeAlias

Data: TypeAlias = dict[str, Any]

MISSING: Any = object()


def dig(data: Any, path: Sequence[str]) -> Any:
    """The member that some names lead to, or None."""
    for name in path:
        data = data.get(name) if isinstance(data, dict) else None
    return data


def put(data: Data, path: Sequence[str], value: object) -> None:
    """Set a member, making the objects on the way to it."""
    for name in path[:-1]:
        if not isinstance(data.get(name), dict):
            data[name] = {}
        data = data[name]
    data[path[-1]] = value


def drop(data: Data, path: Sequence[str]) -> None:
    holder = dig(data, path[:-1])
    if isinstance(holder, dict):
        holder.pop(path[-1], None)


def merged(data: Any, patch: Any, keep_nulls: bool = False) -> Any:
    """`data` after a JSON merge patch (RFC 7396), where null removes unless it is kept."""
    if not isinstance(patch, dict):
        return patch
    result = dict(data) if isinstance(data, dict) else {}
    for name, value in patch.items():
        if value is None and not keep_nulls:
            result.pop(name, None)
        else:
            result[name] = merged(result.get(name), value, keep_nulls)
    return result


def plain(value: Any) -> Any:
    """A copy of data in which each of the SDK's models is a dict."""
    if hasattr(value, "to_dict"):
        return value.to_dict()
    if isinstance(value, dict):
        return {name: plain(item) for name, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value


def squashed(name: str) -> str:
    """A name without letter case and punctuation."""
    return re.sub(r"[\W_]", "", name).lower()


def spelling(name: str, names: Collection[str]) -> str:
    """The one of `names` that differs from `name` in case and punctuation, or `name`."""
    if name in names:
        return name
    word = squashed(name)
    return next((each for each in names if word and squashed(each) == word), name)


def as_text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
