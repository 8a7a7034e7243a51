"""The user's cache folder. A run gives the same result without it, only more slowly."""

from __future__ import annotations

import os
import sys
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

_SHAPE_THE_OUTPUT = ("fluentgen", "fluentgen.templates", "black", "symspellpy")


def cache_folder() -> Path:
    """It may not exist yet, and may not be writable."""
    return user_cache_path("fluentgen")


@cache
def installation_id() -> str:
    """Changes whenever the installed program does, down to its files' times."""
    facts = [sys.version]
    for package in _SHAPE_THE_OUTPUT:
        spec = find_spec(package)
        root = os.path.dirname(spec.origin or "") if spec else ""
        for parent, folders, names in os.walk(root):
            folders[:] = sorted(set(folders) - {"__pycache__"})
            stats = (os.stat(f"{parent}/{name}") for name in sorted(names))
            facts += [f"{stat.st_size} {stat.st_mtime_ns}" for stat in stats]
    return sha256(ascii(facts).encode()).hexdigest()
