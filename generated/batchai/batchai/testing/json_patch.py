"""Applies a JSON Patch (RFC 6902)."""

from __future__ import annotations

import copy
from typing import Any

from .messages import Refusal


def patched(data: Any, steps: list[Any]) -> Any:
    """A changed copy. A list that is no JSON Patch changes nothing."""
    root = {"": copy.deepcopy(data)}
    for step in steps:
        if isinstance(step, dict) and "op" in step:
            try:
                _apply(root, step)
            except (LookupError, TypeError, ValueError, AttributeError):
                path = str(step.get("path"))
                message = f"The patch cannot {step['op']} {path}."
                raise Refusal(400, message, path) from None
    return root.get("", {})


def _apply(root: Any, step: dict[str, Any]) -> None:
    action, value = step["op"], step.get("value")
    if action in ("move", "copy"):
        holder, key = _locate(root, step["from"])
        value = holder.pop(key) if action == "move" else copy.deepcopy(holder[key])
    holder, key = _locate(root, step["path"])
    if action == "remove":
        del holder[key]
    elif action == "test":
        if holder[key] != value:
            raise ValueError(key)
    elif isinstance(holder, list) and action != "replace":
        holder.insert(key, value)
    else:
        holder[key] = value


def _locate(root: Any, pointer: str) -> tuple[Any, Any]:
    """The object or list that holds what a pointer names, and its key there."""
    holder = root
    step: Any = ""
    for key in pointer.removeprefix("/").split("/") if pointer else ():
        holder = holder[step]
        step = key.replace("~1", "/").replace("~0", "~")
        if isinstance(holder, list):
            step = len(holder) if step == "-" else int(step)
    return holder, step
