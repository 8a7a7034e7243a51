"""Finding the values of secret fields, to hide them.

Drifted data is searched too: a plain dict is checked against every model that could
have been in its place, and letter case and punctuation in its keys are ignored.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from .encoding import to_data
from .fields import Layout, Record, contents
from .type_info import ANY, ListOf, MapOf, Object, TypeInfo, named

HIDDEN = "***"


def _normalized(key: object) -> str:
    return "".join(filter(str.isalnum, str(key))).lower()


@cache
def _secret_keys(layout: Layout) -> frozenset[str]:
    return frozenset(
        _normalized(wire) for wire, f in layout.by_wire.items() if f.secret
    )


@cache
def _nested_types(type_: TypeInfo) -> tuple[list[Layout], list[TypeInfo]]:
    """The models that `type_` may be or list, and the values of its maps."""
    found: dict[TypeInfo, None] = {}
    pending = list(type_.options)
    while pending:
        option = pending.pop()
        if option in found:
            continue
        found[option] = None
        if isinstance(option, ListOf):
            pending += option.item.options
        elif isinstance(option, Object) and vars(option.cls).get("__tagged__"):
            for name in option.cls.__tagged__.mapping.values():
                pending += named(name).options
    layouts = [option.cls.__layout__ for option in found if isinstance(option, Object)]
    return layouts, [option.item for option in found if isinstance(option, MapOf)]


def _is_secret(key: str, layouts: list[Layout]) -> bool:
    declared = [layout.by_wire[key] for layout in layouts if key in layout.by_wire]
    if declared:
        return any(field.secret for field in declared)
    keys = [keys for keys in map(_secret_keys, layouts) if keys]
    return any(_normalized(key) in secret for secret in keys)


def masked(
    value: Any, types: Iterable[TypeInfo], found: list[Any] | None = None
) -> Any:
    """`value` with secrets replaced. Given `found`, they are all collected there."""
    if isinstance(value, Record):
        if found is not None:
            masked(contents(value), [value.__layout__.type], found)
        return value
    if isinstance(value, list | tuple):
        items = [masked(item, types, found) for item in value]
        return items if isinstance(value, list) else tuple(items)
    if not isinstance(value, Mapping):
        return value
    if isinstance(value, Unmatched):
        types = [*types, value._type]
    layouts = [layout for type_ in types for layout in _nested_types(type_)[0]]
    entries = [entry for type_ in types for entry in _nested_types(type_)[1]]
    result = {}
    for key, item in value.items():
        if item is not None and _is_secret(key, layouts):
            result[key] = HIDDEN
            if found is not None:
                found.append(item)
        else:
            inner = {*entries, *(layout.type_at(key) for layout in layouts)}
            result[key] = masked(item, inner, found)
    return result


class Unmatched(dict[str, Any]):
    """An object that is none of a union's members, such as a variant added later.

    It is the data as it came. The members' attributes can be read from it too, so
    that code which tests `value.kind` keeps working.
    """

    _type: TypeInfo = ANY

    @classmethod
    def of(cls, type_: TypeInfo, data: dict[str, Any]) -> Unmatched:
        """`data`, as a value of the union `type_`."""
        value = cls(data)
        value._type = type_
        return value

    def to_dict(self) -> dict[str, Any]:
        """A copy, as JSON data."""
        data: dict[str, Any] = to_data(self, self._type)
        return data

    def __getattr__(self, name: str) -> Any:
        for layout in _nested_types(self._type)[0]:
            if name in layout.by_name:
                return self.get(layout.by_name[name].wire)
        raise AttributeError(f"No member of this union has an attribute {name!r}.")

    def __repr__(self) -> str:
        return repr(masked(self, []))

    def __copy__(self) -> Unmatched:
        return self.of(self._type, self)

    def __deepcopy__(self, memo: object) -> Unmatched:
        return self.of(self._type, self.to_dict())

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)
