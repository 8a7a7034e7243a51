"""The small part of YAML that the lock is written in: sorted, one entry a line.

PyYAML takes seconds over the 60,000 lines of a large lock, in either direction.
"""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from functools import cache
from typing import Any

# No YAML version takes these for a number, a boolean or null.
_PLAIN = r"[A-Za-z_/$][!$-9;-~]*(?:[ :#][!$-9;-~]+)*"
_QUOTED = r'"[^"\\\n]*(?:\\.[^"\\\n]*)*"'
_WORDS = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}
_is_plain = re.compile(_PLAIN).fullmatch
_ENTRY = re.compile(
    rf"^( *)({_PLAIN}|{_QUOTED}):(?: ({_PLAIN}|{_QUOTED}|\{{\}}|\[.*\]))?\n",
    re.MULTILINE,
)
_INVISIBLE = re.compile(
    "[\x7f-\xa0\u200b-\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
_LONGEST_KEY = 250
"""YAML allows 1,024 on the value's line, which libyaml counts in bytes."""


def dump(data: Mapping[str, Any], pad: str = "") -> str:
    lines = []
    for key in sorted(data):
        value, head = data[key], _scalar(key)
        if len(head) > _LONGEST_KEY and len(head.encode()) > 4 * _LONGEST_KEY:
            head = f"? {head}\n{pad}"
        if isinstance(value, str):
            lines.append(f"{pad}{head}: {_scalar(value)}\n")
        elif isinstance(value, list):
            lines.append(f"{pad}{head}: [{', '.join(map(_quoted, value))}]\n")
        elif value:
            lines.append(f"{pad}{head}:\n{dump(value, pad + '  ')}")
        else:
            lines.append(f"{pad}{head}: {{}}\n")
    return "".join(lines)


@cache
def _scalar(text: str) -> str:
    if _is_plain(text) and (len(text) > 5 or text.lower() not in _WORDS):
        return text
    return _quoted(text)


def _quoted(text: str) -> str:
    quoted = json.encoder.encode_basestring(text)
    return _INVISIBLE.sub(lambda found: f"\\u{ord(found[0]):04x}", quoted)


def load(text: str) -> dict[str, Any] | None:
    """The data that `dump` wrote, or None for text in any other form."""
    entries = _ENTRY.findall(text)
    if len(entries) != text.count("\n") or not text.endswith("\n"):
        return None
    root: dict[str, Any] = {}
    open_maps = {"": root}
    try:
        for pad, key, value in entries:
            parent = open_maps[pad]
            if key[0] == '"':
                key = json.loads(key)
            if not value:
                open_maps.pop(pad + "    ", None)
                value = open_maps[pad + "  "] = {}
            elif value[0] in '"[{':
                value = json.loads(value)
            parent[key] = value
    except (KeyError, ValueError, RecursionError):
        return None
    return root
