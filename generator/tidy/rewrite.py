"""Writes fixes into spec files, leaving every other byte as it is."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ..core.diagnostics import InputError
from ..core.saving import cannot_write, save_files, writable_path
from ..read.pointers import escaped
from ..read.source import SourceFile
from .fixes import applied
from .review import Rewrite


def write_fixes(rewrites: Mapping[SourceFile, Rewrite]) -> None:
    """Every file is checked and staged before any is replaced. Raises `InputError`."""
    save_files(
        {
            _writable(source): rewritten(source, each)
            for source, each in rewrites.items()
        }
    )


def rewritten(source: SourceFile, rewrite: Rewrite) -> bytes:
    """The new content of a file, once it is seen to read as intended."""
    content = source.encode(applied(source.text, sorted(rewrite.edits)))
    try:
        result = dict(_leaves(SourceFile(source.name, content).data))
    except InputError:
        result = None
    if result != dict(_leaves(source.data)) | rewrite.values:
        fix = "Put the text in quotes, or keep YAML's punctuation out of corrections."
        raise cannot_write(source.name, "a fix would change what the file means", fix)
    return content


def _leaves(data: Any) -> Iterator[tuple[str, str | None]]:
    """Each node's pointer, with its value if that is a string."""
    pending = [("", data)]
    while pending:
        pointer, node = pending.pop()
        yield pointer, node if isinstance(node, str) else None
        if isinstance(node, dict):
            pending += [(f"{pointer}/{escaped(k)}", v) for k, v in node.items()]
        elif isinstance(node, list):
            pending += [(f"{pointer}/{i}", v) for i, v in enumerate(node)]


def _writable(source: SourceFile) -> Path:
    if not os.path.isfile(source.name):
        fix = "Leave out --write: `generate` fixes typos as it reads."
        raise cannot_write(source.name, "it is not a local file", fix)
    return writable_path(source.name, source.raw)
