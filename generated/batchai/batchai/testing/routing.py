"""Finds the operations that a method and URL can be for."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from functools import cached_property
from urllib.parse import parse_qsl, unquote

import httpx2

from .data import Data
from .description import Description

VARIABLE = re.compile(r"\{([^{}]+)\}")


def comparable(raw_path: str) -> str:
    """A path with its escapes undone, except those that would change its segments."""
    pieces = re.split("(%2[Ff5])", raw_path)
    pieces[::2] = map(unquote, pieces[::2])
    return "".join(pieces).rstrip("/")


class Template:
    """A path with `{values}`, and perhaps a fixed query."""

    def __init__(self, text: str, spanning: Collection[str], any_case: bool) -> None:
        path, _, query = text.partition("?")
        self._path = comparable(path)
        self._query = parse_qsl(query, keep_blank_values=True)
        self._spanning = spanning
        self._flags = re.DOTALL | (re.IGNORECASE if any_case else 0)
        self._literals = VARIABLE.split(self._path.lower())[::2]

    @cached_property
    def rank(self) -> tuple[list[int], int, int]:
        """Higher for the more particular of two that match: literals beat values."""
        ranks = []
        for segment in self._path.split("/"):
            names = VARIABLE.findall(segment)
            spans = any(name in self._spanning for name in names)
            mixed = bool(VARIABLE.sub("", segment))
            ranks.append(2 * mixed + (not spans) if names else 4)
        return ranks, len(self._query), sum(map(len, self._literals))

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        pieces = VARIABLE.split(self._path)
        pieces[::2] = map(re.escape, pieces[::2])
        pieces[1::2] = (
            "(.+)" if name in self._spanning else "([^/]+)" for name in pieces[1::2]
        )
        return re.compile("".join(pieces), self._flags)

    def match(self, path: str, query: httpx2.QueryParams) -> dict[str, str] | None:
        lowered = path.lower()
        # Most templates fail this, and so are never compiled.
        if not all(literal in lowered for literal in self._literals):
            return None
        found = self._pattern.fullmatch(path)
        if found is None:
            return None
        names = VARIABLE.findall(self._path)
        values = dict(zip(names, map(unquote, found.groups()), strict=True))
        for name, wanted in self._query:
            if name not in query:
                return None
            if variables := VARIABLE.findall(wanted):
                values |= dict.fromkeys(variables, query[name])
            elif wanted and wanted not in query.get_list(name):
                return None
        return values


class Router:
    def __init__(self, description: Description) -> None:
        self._routes = [
            (Template(each["path"], _spanning(each), description.is_azure), each)
            for each in description.operations.values()
        ]

    def matches(
        self, path: str, query: httpx2.QueryParams
    ) -> Iterator[tuple[Template, Data, dict[str, str]]]:
        """Each operation at a path, whatever its method, with the path's values."""
        for template, operation in self._routes:
            if (values := template.match(path, query)) is not None:
                yield template, operation, values

    def best(
        self, method: str, path: str, query: httpx2.QueryParams
    ) -> list[tuple[Data, dict[str, str]]]:
        """More than one where only their parameters tell operations apart."""
        found = [
            each for each in self.matches(path, query) if each[1]["method"] == method
        ]
        rank = max((template.rank for template, _, _ in found), default=None)
        return [(op, values) for template, op, values in found if template.rank == rank]


def _spanning(operation: Data) -> set[str]:
    return {each["name"] for each in operation.get("parameters", ()) if "spans" in each}
