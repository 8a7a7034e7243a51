"""Writes fixes into spec files, leaving every other byte as it is."""

from __future__ import annotations

import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ..core.diagnostics import Diagnostic, InputError
from ..read.pointers import escaped
from ..read.source import SourceFile
from .fixes import applied
from .review import Rewrite


def write_fixes(rewrites: Mapping[SourceFile, Rewrite]) -> None:
    """Every file is checked and staged before any is replaced. Raises `InputError`."""
    staged: list[tuple[str, Path]] = []
    name = ""
    try:
        for source, rewrite in rewrites.items():
            name, path = source.name, _writable(source)
            content = rewritten(source, rewrite)
            handle, temporary = tempfile.mkstemp(dir=path.parent, prefix=".typos-")
            staged.append((temporary, path))
            with open(handle, "wb") as file:
                file.write(content)
                file.flush()
                os.fsync(handle)
            shutil.copymode(path, temporary)
        for temporary, path in staged:
            name = str(path)
            os.replace(temporary, path)
    except OSError as error:
        raise _refusal(name, error.strerror or str(error)) from None
    finally:
        for temporary, _ in staged:
            Path(temporary).unlink(missing_ok=True)


def rewritten(source: SourceFile, rewrite: Rewrite) -> bytes:
    """The new content of a file, once it is seen to read as intended."""
    content = source.encode(applied(source.text, sorted(rewrite.edits)))
    try:
        result = dict(_leaves(SourceFile(source.name, content).data))
    except InputError:
        result = None
    if result != dict(_leaves(source.data)) | rewrite.values:
        fix = "Put the text in quotes, or keep YAML's punctuation out of corrections."
        raise _refusal(source.name, "a fix would change what the file means", fix)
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
        raise _refusal(source.name, "it is not a local file", fix)
    # A symbolic link stays one.
    path = Path(source.name).resolve()
    if not os.access(path, os.W_OK):
        raise _refusal(source.name, "it is read-only")
    if path.read_bytes() != source.raw:
        raise _refusal(source.name, "it changed while it was read", "Run this again.")
    return path


def _refusal(file: str, cause: str, fix: str = "") -> InputError:
    message = f"cannot be written: {cause}"
    return InputError(Diagnostic("unwritable", message, fix=fix, file=file))
