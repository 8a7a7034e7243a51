"""Applies OpenAPI Overlay 1.0 and 1.1 files to the specs."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any
from urllib.parse import unquote

from jsonpath import JSONPathEnvironment, JSONPathError

from ..core.diagnostics import Diagnostic, InputError, Origin, Report
from .editing import Editor, Keys, overlay_error
from .limits import MAX_DEPTH
from .schema_errors import schema_problems
from .source import SourceFile

_VERSION = re.compile(r"1\.([01])(\.[0-9]+)?")
_NEWER = "Set `overlay: 1.1.0`, which allows it."


class _Paths(JSONPathEnvironment):
    max_recursion_depth = MAX_DEPTH + 1


def apply_overlay(overlay: SourceFile, specs: list[SourceFile], report: Report) -> None:
    """Change the data of `specs` in place. Raises `InputError`."""
    at = Origin(overlay)
    is_1_0 = _minor_version(overlay) == 0
    problems = schema_problems(
        "overlay.schema.json", overlay.data, at, "invalid-overlay"
    )
    if problems:
        raise InputError(*problems)
    editors = [Editor(spec, is_1_0) for spec in _extended(overlay, specs)]
    for index, action in enumerate(overlay.data["actions"]):
        try:
            _Action(action, at.child("actions", index), is_1_0, report).run(editors)
        except InputError as error:
            problems += error.diagnostics
            if problems[-1].code == "too-large":
                break
    if problems:
        raise InputError(*problems)


def _minor_version(overlay: SourceFile) -> int:
    at = Origin(overlay)
    if not isinstance(overlay.data, dict) or "overlay" not in overlay.data:
        fix = "An overlay starts with `overlay: 1.1.0`."
        raise overlay_error("this is not an overlay", at, fix)
    version = _VERSION.fullmatch(str(overlay.data["overlay"]))
    if version is None:
        message = f"unknown overlay version {overlay.data['overlay']!r:.40}"
        found = Diagnostic("unknown-version", message, at.child("overlay"))
        raise InputError(replace(found, fix="fluentgen reads Overlay 1.0 and 1.1."))
    return int(version[1])


def _extended(overlay: SourceFile, specs: list[SourceFile]) -> list[SourceFile]:
    """`extends` only chooses among the specs, so an overlay also fits their copies."""
    wanted = _segments(unquote(overlay.data.get("extends", "")))
    for length in range(len(wanted), 0, -1):
        ending = wanted[-length:]
        if named := [s for s in specs if _segments(s.name)[-length:] == ending]:
            return named
    return specs


def _segments(path: str) -> list[str]:
    return re.split(r"[/\\:]", path)


class _Action:
    def __init__(
        self, action: dict[str, Any], at: Origin, is_1_0: bool, report: Report
    ) -> None:
        self._action, self._at = action, at
        self._is_1_0 = is_1_0
        self._report = report

    def run(self, editors: list[Editor]) -> None:
        matched = False
        for editor in editors:
            if targets := self._select("target", editor.source):
                matched = True
                self._change(editor, targets)
        if not matched:
            self._report.warn(
                "overlay-no-match",
                f"the target {self._action['target']} matches nothing",
                self._at.child("target"),
                "Fix the target, or drop the action if the spec no longer needs it.",
            )

    def _select(self, field: str, spec: SourceFile) -> dict[Keys, Any]:
        try:
            path = _Paths(strict=True).compile(self._action[field])
            return {match.parts: match.obj for match in path.finditer(spec.data)}
        except (JSONPathError, RecursionError, ValueError, OverflowError) as error:
            cause = str(error).strip().split("\n")[0]
            fix = "Write RFC 9535 JSONPath: ['x-name'] for a name with - / or $ in it."
            where = self._at.child(field)
            raise overlay_error(f"not valid JSONPath: {cause}", where, fix) from None

    def _change(self, editor: Editor, targets: dict[Keys, Any]) -> None:
        action, at = self._action, self._at
        if self._is_1_0 and not all(
            isinstance(n, dict | list) for n in targets.values()
        ):
            message = "in Overlay 1.0, a target must be an object or a list"
            raise overlay_error(message, at.child("target"), _NEWER)
        if action.get("remove"):
            editor.remove(list(targets), at.child("target"))
        elif "copy" in action:
            editor.update(list(targets), self._copied(editor), at.child("copy"))
        elif "update" in action:
            self._warn_of_nested_list(targets)
            editor.update(list(targets), action["update"], at.child("update"))
        else:
            fix = "Give it `update`, `copy` or `remove: true`."
            self._report.warn("overlay-no-effect", "the action does nothing", at, fix)

    def _copied(self, editor: Editor) -> Any:
        at = self._at.child("copy")
        if self._is_1_0:
            raise overlay_error("Overlay 1.0 has no `copy`", at, _NEWER)
        if "update" in self._action:
            message = "an action cannot have both `copy` and `update`"
            raise overlay_error(message, at, "Make two actions of it.")
        nodes = list(self._select("copy", editor.source).values())
        if len(nodes) != 1:
            raise overlay_error(f"`copy` must select one node, not {len(nodes)}", at)
        # A snapshot, since the node may be a target too.
        return editor.copy(nodes[0], 0, at)

    def _warn_of_nested_list(self, targets: dict[Keys, Any]) -> None:
        lists = any(isinstance(node, list) for node in targets.values())
        if self._is_1_0 and lists and isinstance(self._action["update"], list):
            self._report.warn(
                "overlay-nested-list",
                "Overlay 1.0 appends this whole list as one entry",
                self._at.child("update"),
                "Set `overlay: 1.1.0` to append its items.",
            )
