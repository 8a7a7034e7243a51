"""Reads the `x-speakeasy-` and `x-fern-` extensions, which other generators follow."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from typing import Any

from ..core.diagnostics import Origin
from ..read.structure import objects, origin_of
from .hints import CallHint, Hints
from .nodes import Spec, as_text
from .paging_hints import fern_paging, speakeasy_paging
from .routes import Route

_PREFIXES = ("x-speakeasy-", "x-fern-")
_NAME = "x-speakeasy-name-override"
_SLOW_PATTERN = re.compile(r"\)[*+{]|([*+?{|][^*+?{|]*){9}|([*+{][^*+{]*){4}")
"""A repeated group, or many repeats or choices."""
_NO_SCHEMAS = re.compile(r"/(tags|servers)/\d+$|/securitySchemes/[^/]*$|^$")


def read_hints(spec: Spec, routes: list[Route], ignored: Sequence[str]) -> Hints:
    """A hint that is malformed or not followed is a warning, unless it is `ignored`."""
    if not any(map(spec.documents.mentions, _PREFIXES)):
        return Hints()
    return _Reader(spec, ignored).read(routes)


class _Reader:
    def __init__(self, spec: Spec, ignored: Sequence[str]) -> None:
        self._spec, self._hints = spec, Hints()
        self._holders: dict[Origin, dict[str, Any]] = {}
        self._unread: dict[Origin, str] = {}
        seen: set[int] = set()
        for root, start in spec.documents.files():
            for data, trail, name_map in objects(root, start, seen):
                for key in () if name_map else data:
                    if key.startswith(_PREFIXES) and not any(
                        fnmatchcase(key, pattern) for pattern in ignored
                    ):
                        origin = origin_of(trail)
                        self._holders[origin] = data
                        self._unread[origin.child(key)] = key
        self._present = set(self._unread)

    def read(self, routes: list[Route]) -> Hints:
        if not self._holders:
            return self._hints
        rules = {
            root.origin: self._name_rules(root.origin) for root in self._spec.roots
        }
        for route in routes:
            self._call(route, rules[route.root.origin])
            self._paging(route)
            for node in (route.node, *route.items):
                for key in ("x-speakeasy-ignore", "x-fern-ignore"):
                    if self._take(node.origin, key, "flag"):
                        self._hints.left_out[route.id] = node.origin.child(key)
        operations = {route.node.origin for route in routes}
        for origin in self._holders:
            if origin not in operations and not _NO_SCHEMAS.search(origin.pointer):
                self._names(origin)
        self._report_unread()
        return self._hints

    def _take(self, holder: Origin, key: str, form: str) -> Any:
        """The hint's value, if it is there and has that form of `hints.schema.json`."""
        at = holder.child(key)
        if at not in self._present:
            return None
        from ..read.schema_errors import schema_problems

        self._unread.pop(at, None)
        value = self._holders[holder][key]
        problems = schema_problems(f"hints.schema.json#{form}", value, at, "bad-hint")
        self._spec.report.extend(
            replace(each, message=f"`{key}`: {each.message}", severity="warning")
            for each in problems
        )
        return None if problems else value

    def _malformed(self, at: Origin, message: str) -> None:
        self._spec.report.warn("bad-hint", message, at, "The hint is not followed.")

    def _name_rules(self, root: Origin) -> list[tuple[re.Pattern[str], str]]:
        """At the top of a spec, Speakeasy names methods by patterns of operationIds."""
        rules = []
        for index, rule in enumerate(self._take(root, _NAME, "name-rules") or ()):
            at = root.child(_NAME, index, "operationId")
            try:
                pattern = re.compile(rule["operationId"])
            except (re.error, OverflowError) as error:
                self._malformed(at, f"`{_NAME}`: no regular expression: {error}")
                continue
            if _SLOW_PATTERN.search(pattern.pattern):
                self._malformed(
                    at, f"`{_NAME}`: this pattern may take too long to match"
                )
            else:
                rules.append((pattern, rule["methodNameOverride"]))
        return rules

    def _call(self, route: Route, rules: list[tuple[re.Pattern[str], str]]) -> None:
        at = route.node.origin
        ruled = (name for each, name in rules if each.search(route.operation_id))
        method = self._take(at, _NAME, "name") or next(ruled, "")
        group = self._take(at, "x-speakeasy-group", "group")
        if group is None and method:
            # Where it has no group, Speakeasy takes the operation's tag.
            group = route.node.texts("tags")[:1] or None
        method = self._take(at, "x-fern-sdk-method-name", "name") or method
        if (fern := self._take(at, "x-fern-sdk-group-name", "group")) is not None:
            group = fern
        if isinstance(group, str):
            group = group.split(".")
        if method or group is not None:
            chain = None if group is None else tuple(filter(None, group))
            self._hints.calls[route.id] = CallHint(chain, method)

    def _paging(self, route: Route) -> None:
        for key, convert in (
            ("x-speakeasy-pagination", speakeasy_paging),
            ("x-fern-pagination", fern_paging),
        ):
            holder, form = route.node.origin, key.removeprefix("x-")
            value = self._take(holder, key, form)
            if value is True:
                # Fern's shorthand for what the top of the spec says.
                value = self._take(route.root.origin, key, form) or {}
            try:
                if isinstance(value, dict):
                    self._hints.paging[route.id] = convert(value), holder.child(key)
            except ValueError as error:
                self._malformed(holder.child(key), f"`{key}`: {error}")

    def _names(self, at: Origin) -> None:
        hints, name = self._hints, self._take(at, _NAME, "name")
        is_property = at.pointer.rpartition("/")[0].endswith("/properties")
        own = self._take(at, "x-fern-type-name", "name")
        if own or (name and not is_property):
            hints.types[at] = own or name
        for key in ("x-fern-property-name", "x-fern-parameter-name"):
            name = self._take(at, key, "name") or name
        if name:
            hints.members[at] = name
        described = self._take(at, "x-fern-enum", "fern-enum") or {}
        values = {k: each["name"] for k, each in described.items() if "name" in each}
        named = self._take(at, "x-speakeasy-enums", "speakeasy-enums") or {}
        if isinstance(named, list):
            listed = self._holders[at].get("enum")
            listed = listed if isinstance(listed, list) else []
            if len(named) not in (len(listed), len(listed) - listed.count(None)):
                message = "`x-speakeasy-enums` needs one name for each value of `enum`"
                return self._malformed(at.child("x-speakeasy-enums"), message)
            kept = (v for v in listed if v is not None or len(named) == len(listed))
            named = dict(zip(map(as_text, kept), named, strict=True))
        if values or named:
            hints.values[at] = named | values

    def _report_unread(self) -> None:
        by_kind = defaultdict(list)
        for at, key in self._unread.items():
            by_kind[key].append(at)
        for key, (first, *others) in by_kind.items():
            more = f" or in {len(others)} more" if others else ""
            self._spec.report.warn(
                "unfollowed-hint",
                f"`{key}` is not followed in this place{more}",
                first,
                "To silence this, list it under `ignore_hints` in the configuration.",
            )
