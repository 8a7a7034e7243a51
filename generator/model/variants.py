"""What to call each unnamed variant of a union.

A variant is known by what it is, not by its position, so that adding one renames none.
"""

from __future__ import annotations

from collections import Counter
from hashlib import sha256
from typing import Any, NamedTuple

from .nodes import as_text

_SHORT = 40


class Label(NamedTuple):
    key: str
    """For its id."""
    word: str
    """For its name."""
    detail: str = ""
    """More words, for a name that is taken."""


class Labels:
    def __init__(self, variants: list[Any]) -> None:
        self._rivals = [each for each in variants if _needs_name(each)]
        self._words = Counter(word for each in self._rivals for word in _words(each))
        self._names = Counter(n for each in self._rivals for n in _property_names(each))

    def of(self, variant: Any) -> Label | None:
        """None where no other variant needs a name."""
        data = _mapping(variant)
        itself = int(_needs_name(data))
        if len(self._rivals) == itself:
            return None
        for word in _words(data):
            if self._words[word] <= itself:
                return Label(word, word)
        names = sorted(_property_names(data))
        digest = sha256(ascii(names).encode()).hexdigest()[:6]
        # The fields that the fewest variants have say the most about this one.
        telling = [name for name in names if self._names[name] < len(self._rivals)]
        telling.sort(key=lambda name: self._names[name])
        if telling and self._names[telling[0]] <= itself:
            return Label(digest, telling[0], " ".join(telling[1:2]))
        kind = _tag(data) or _title(data) or _parent(data)
        found = [*filter(None, [kind]), *telling] or ["basic"]
        return Label(digest, found[0], " ".join(found[1:3]))


def _words(data: dict[str, Any]) -> list[str]:
    """What might tell it from the others, best first."""
    found = (describe(data) for describe in (_tag, _title, _json_type, _requirement))
    return list(dict.fromkeys(filter(None, found)))


def _needs_name(data: Any) -> bool:
    if not isinstance(data, dict):
        return False
    values = data.get("enum")
    return bool(
        data.keys() & {"properties", "allOf", "oneOf", "anyOf"}
        or (isinstance(values, list) and len(values) > 1)
    )


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _parts(data: dict[str, Any]) -> list[dict[str, Any]]:
    """The `properties` of a schema and of the branches written in its `allOf`."""
    branches = data.get("allOf")
    found = [data, *(branches if isinstance(branches, list) else ())]
    return [_mapping(_mapping(each).get("properties")) for each in found]


def _property_names(data: dict[str, Any]) -> set[str]:
    return {name for part in _parts(data) for name in part}


def _tag(data: dict[str, Any]) -> str:
    for part in _parts(data):
        for _, schema in sorted(part.items()):
            values = _mapping(schema).get("enum", [_mapping(schema).get("const")])
            match values:
                case [str() | int() as value]:
                    return as_text(value)
    return ""


def _title(data: dict[str, Any]) -> str:
    title = data.get("title")
    return title if isinstance(title, str) and len(title) <= _SHORT else ""


def _parent(data: dict[str, Any]) -> str:
    """The name of the first schema that it extends."""
    branches = data.get("allOf")
    for branch in branches if isinstance(branches, list) else ():
        if isinstance(ref := _mapping(branch).get("$ref"), str):
            return ref.rpartition("/")[2]
    return ""


def _json_type(data: dict[str, Any]) -> str:
    return "option" if "enum" in data else "item" if "items" in data else ""


def _requirement(data: dict[str, Any]) -> str:
    required = data.get("required")
    if isinstance(required, list) and len(required) == 1:
        return str(required[0])
    return ""
