"""Semantic versions, in any spelling that `package_version` allows."""

from __future__ import annotations

import re

from ..diff.changes import Bump

_PLACES = {"major": 0, "minor": 1, "patch": 2}


def numbers(version: str) -> tuple[int, ...]:
    """Major, minor and patch."""
    parts = _split(version)[0].split(".")
    return (*map(int, parts), 0, 0)[:3]


def raised(version: str, bump: Bump) -> str:
    """A pre-release, such as `2.0.0rc1`, becomes its final version if that is enough."""
    if bump == "none":
        return version
    place, parts, suffix = _PLACES[bump], numbers(version), _split(version)[1]
    is_early = bool(suffix) and "post" not in suffix.lower()
    if not is_early or any(parts[place + 1 :]):
        parts = (*parts[:place], parts[place] + 1, 0, 0)[:3]
    return ".".join(map(str, parts))


def _split(version: str) -> tuple[str, str]:
    found = re.match(r"[0-9]+(\.[0-9]+)*", version)
    assert found, version
    return found[0], version[found.end() :]
