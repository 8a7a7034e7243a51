"""Changes a file's data for an overlay, and records where each part was written."""

from __future__ import annotations

from collections import defaultdict
from typing import Any

from ..core.diagnostics import Diagnostic, InputError, Origin
from .limits import MAX_BYTES, MAX_COPIED_VALUES, MAX_DEPTH
from .schema_errors import shown
from .source import SourceFile

Keys = tuple[str | int, ...]


def overlay_error(message: str, at: Origin, fix: str = "") -> InputError:
    return InputError(Diagnostic("invalid-overlay", message, at, fix))


class Editor:
    def __init__(self, source: SourceFile, is_1_0: bool) -> None:
        self.source = source
        self._is_1_0 = is_1_0
        self._values = self._characters = 0

    def remove(self, targets: list[Keys], at: Origin) -> None:
        if () in targets:
            raise overlay_error("the whole document cannot be removed", at)
        # All are looked up first, since a removal shifts the items after it.
        doomed: dict[Keys, set[Any]] = defaultdict(set)
        for keys in targets:
            doomed[keys[:-1]].add(keys[-1])
        for parent, members in [(self._node(k), gone) for k, gone in doomed.items()]:
            if isinstance(parent, list):
                self._remove_items(parent, members)
            else:
                for key in members:
                    del parent[key]

    def update(self, targets: list[Keys], value: Any, at: Origin) -> None:
        # Innermost first, so that no change replaces what a later one is to reach.
        for keys in sorted(targets, key=len, reverse=True):
            node = self._node(keys)
            if isinstance(node, list):
                if isinstance(value, list) and not self._is_1_0:
                    self._extend(node, value, keys, at)
                else:
                    self._append(node, value, keys, at)
            elif isinstance(node, dict) and isinstance(value, dict):
                self._merge(node, value, keys, at)
            elif isinstance(node, dict) or isinstance(value, dict | list):
                raise self._mismatch(node, value, keys, at)
            else:
                self._set(self._node(keys[:-1]), keys, value, at)

    def copy(self, value: Any, depth: int, at: Origin) -> Any:
        """Every target gets its own copy, since later steps edit nodes in place."""
        self._values += 1
        self._characters += len(value) if isinstance(value, str) else 0
        if self._values > MAX_COPIED_VALUES or self._characters > MAX_BYTES:
            message = (
                f"the overlay adds more than the limit of {MAX_COPIED_VALUES:,} values"
                f" or {MAX_BYTES >> 20} MB"
            )
            raise InputError(Diagnostic("too-large", message, at, "Use $ref instead."))
        if not isinstance(value, dict | list):
            return value
        if depth >= MAX_DEPTH:
            message = f"the result nests deeper than the limit of {MAX_DEPTH} levels"
            raise InputError(Diagnostic("too-deep", message, at))
        if isinstance(value, list):
            return [self.copy(item, depth + 1, at) for item in value]
        return {key: self.copy(item, depth + 1, at) for key, item in value.items()}

    def _node(self, keys: Keys) -> Any:
        node = self.source.data
        for key in keys:
            node = node[key]
        return node

    def _merge(
        self, node: dict[str, Any], update: dict[str, Any], keys: Keys, at: Origin
    ) -> None:
        for key, new in update.items():
            old, inner, new_at = node.get(key), (*keys, key), at.child(key)
            clash = isinstance(old, dict | list) or isinstance(new, dict | list)
            if isinstance(old, dict) and isinstance(new, dict):
                self._merge(old, new, inner, new_at)
            elif isinstance(old, list) and isinstance(new, list):
                self._extend(old, new, inner, new_at)
            elif clash and key in node and not self._is_1_0:
                raise self._mismatch(old, new, inner, new_at)
            else:
                self._set(node, inner, new, new_at)

    def _set(self, parent: Any, keys: Keys, value: Any, at: Origin) -> None:
        parent[keys[-1]] = self.copy(value, len(keys), at)
        self.source.moved(parent)[str(keys[-1])] = at

    def _extend(
        self, node: list[Any], items: list[Any], keys: Keys, at: Origin
    ) -> None:
        for index, item in enumerate(items):
            self._append(node, item, keys, at.child(index))

    def _append(self, node: list[Any], item: Any, keys: Keys, at: Origin) -> None:
        node.append(None)
        self._set(node, (*keys, len(node) - 1), item, at)

    def _remove_items(self, items: list[Any], doomed: set[int]) -> None:
        kept = [index for index in range(len(items)) if index not in doomed]
        moved = self.source.moved(items)
        places = [moved.get(str(index), str(index)) for index in kept]
        moved.clear()
        moved.update((str(index), place) for index, place in enumerate(places))
        items[:] = [items[index] for index in kept]

    def _mismatch(self, old: Any, new: Any, keys: Keys, at: Origin) -> InputError:
        place = f"{self.source.name}#{Origin(self.source).child(*keys).pointer}"
        message = f"{shown(new)} cannot be merged into {shown(old)}, at {place}"
        return overlay_error(message, at, "Remove the old value in an action before.")
