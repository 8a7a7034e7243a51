"""Finds the key of a resource that came from a list or a POST, in its own data."""

from __future__ import annotations

import datetime
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple
from urllib.parse import unquote

_VALUE = re.compile(r"\{([^{}]*)\}")


class KeyFinder(NamedTuple):
    """Where an item's key is, and its parents' keys. Paths are wire names."""

    template: str
    route: Mapping[str, int]
    """The references from the client down to the item, and the length of each key."""
    fields: Sequence[Sequence[str] | None]
    """The field that holds each key value, where one is known."""
    links: Sequence[Sequence[str]] = ()
    """Fields that may hold a link which ends with the template."""
    client: Mapping[str, str] | None = None
    """The client keyword of each path value that is no key."""
    slashed: Sequence[str] = ()
    """Path values that may have several segments."""
    configured: bool = False
    """The fields of the item's own key go before any link."""

    @property
    def own(self) -> int:
        return list(self.route.values())[-1]

    def values(
        self,
        read: Callable[[Sequence[str]], Any],
        setting: Callable[[str], Any],
        location: str | None,
    ) -> list[Any]:
        """Every key value from the client down; None where it is not known."""
        values = [_key_value(read(path)) if path else None for path in self.fields]
        keys = self.linked(read, setting, location)
        if keys is None:
            return values
        if not keys:
            # The same names in another subscription are another resource.
            return [None] * len(values)
        if self.configured:
            return [*keys[: -self.own], *values[-self.own :]]
        # A field that agrees with the link has the key's proper type.
        return [v if str(v) == k else k for v, k in zip(values, keys, strict=True)]

    def linked(
        self,
        read: Callable[[Sequence[str]], Any],
        setting: Callable[[str], Any],
        location: str | None = None,
    ) -> list[str] | None:
        """The key values in its link, if it has one; empty if it is another client's."""
        for link in [*map(read, self.links), location]:
            if isinstance(link, str) and (found := self._match(link)):
                keys = [v for n, v in found.items() if n not in (self.client or {})]
                return keys if self._is_for(found, setting) else []
        return None

    def path(self, keys: Iterable[Any], setting: Callable[[str], Any]) -> str:
        """The template, filled in."""
        remaining, client = iter(keys), self.client or {}
        return _VALUE.sub(
            lambda m: str(setting(client[m[1]]) if m[1] in client else next(remaining)),
            self.template,
        )

    def _match(self, link: str) -> dict[str, str] | None:
        pieces = _VALUE.split(self.template)
        names = pieces[1::2]
        pieces[::2] = map(re.escape, pieces[::2])
        pieces[1::2] = ("(.+)" if n in self.slashed else "([^/]+)" for n in names)
        path = re.split("[?#]", link, maxsplit=1)[0].rstrip("/")
        found = re.search("".join(pieces) + r"(?:\.json)?\Z", path, re.IGNORECASE)
        return found and dict(zip(names, map(unquote, found.groups()), strict=True))

    def _is_for(self, linked: Mapping[str, str], setting: Callable[[str], Any]) -> bool:
        return all(
            (value := setting(keyword)) is None or same_key(linked[name], value)
            for name, keyword in (self.client or {}).items()
        )


def same_key(one: object, other: object) -> bool:
    """Services change the letter case of names in the links that they give."""
    return str(one).casefold() == str(other).casefold()


def _key_value(value: Any) -> Any:
    fits = isinstance(value, str | int | float | datetime.date)
    return value if fits and value != "" and not isinstance(value, bool) else None
