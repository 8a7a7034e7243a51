"""The plain modules that every SDK gets a copy of: the runtime and the fake.

Parsing them for their outlines would be a quarter of a small run, so the outlines are
recorded in `templates/python/outlines.json`, by the digest of each text. Running this
module prints that file; a text that it does not list is simply parsed.
"""

from __future__ import annotations

import json
from functools import cache

from ...core.output import File
from ...write.outline import outline_of
from ...write.record import digest
from ..templating import plain_files
from .editor import PythonEditor

_FOLDERS = {"python/runtime": "_runtime", "python/testing": "testing"}


@cache
def copies() -> dict[str, File]:
    """By path inside the package."""
    recorded = json.loads(dict(plain_files("python", ".json"))["outlines.json"])
    return {
        path: File(text, recorded.get(digest(text)) or _outline(path, text))
        for path, text in _texts().items()
    }


def outlines() -> dict[str, str]:
    """What `outlines.json` should hold."""
    return {digest(text): _outline(path, text) for path, text in _texts().items()}


def _texts() -> dict[str, str]:
    return {
        f"{folder}/{name}": text
        for source, folder in _FOLDERS.items()
        for name, text in plain_files(source, ".py")
        # The fake's own names the package, and comes from a template.
        if f"{folder}/{name}" != "testing/__init__.py"
    }


def _outline(path: str, text: str) -> str:
    document = PythonEditor().read(f"package/{path}", text)
    return str(outline_of(document)) if document else ""


if __name__ == "__main__":
    print(json.dumps(outlines(), indent=1))
