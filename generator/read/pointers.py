"""JSON pointers (RFC 6901)."""

from __future__ import annotations

import re
from typing import Any

_INDEX = re.compile(r"0|[1-9][0-9]{0,9}")


def keys_of(pointer: str) -> list[str]:
    keys = pointer.split("/")[1:]
    if "~" in pointer:
        return [key.replace("~1", "/").replace("~0", "~") for key in keys]
    return keys


def escaped(key: str) -> str:
    return key.replace("~", "~0").replace("/", "~1")


def member(node: Any, key: str) -> Any:
    """One step of a pointer. Raises `LookupError` if it leads nowhere."""
    if isinstance(node, dict):
        return node[key]
    if isinstance(node, list) and _INDEX.fullmatch(key):
        return node[int(key)]
    raise KeyError(key)
