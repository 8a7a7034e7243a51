"""The plain modules that every SDK gets a copy of: the runtime and the fake.

Parsing them for their outlines would be a quarter of a small run, so the outlines are
recorded in `templates/python/outlines.json`, by the digest of each text. Running this
module prints that file; a text that it does not list is simply parsed.
"""

from __future__ import annotations

import json
from importlib.resources import files

from ...core.output import File
from ...write.outline import outline_of
from ...write.record import digest
from ..templating import Templates
from .editor import PythonEditor

_FOLDERS = {"runtime": "_runtime", "testing": "testing"}


def copies(templates: Templates) -> dict[str, File]:
    """By path inside the package."""
    recorded = json.loads(
        files("fluentgen.templates").joinpath("python/outlines.json").read_bytes()
    )
    return {
        path: File(text, recorded.get(digest(text)) or _outline(path, text))
        for path, text in _texts(templates).items()
    }


def outlines() -> dict[str, str]:
    """What `outlines.json` should hold."""
    return {
        digest(text): _outline(path, text)
        for path, text in _texts(Templates("python", {}, {})).items()
    }


def _texts(templates: Templates) -> dict[str, str]:
    return {
        f"{folder}/{name}": text
        for source, folder in _FOLDERS.items()
        for name, text in templates.plain_files(source, ".py")
        # The fake's own names the package, and comes from a template.
        if f"{folder}/{name}" != "testing/__init__.py"
    }


def _outline(path: str, text: str) -> str:
    document = PythonEditor().read(f"package/{path}", text)
    return str(outline_of(document)) if document else ""


if __name__ == "__main__":
    print(json.dumps(outlines(), indent=1))
