"""Replaces files of the user's own, such as a spec, so that none is left half written."""

from __future__ import annotations

import os
import shutil
from collections.abc import Mapping
from pathlib import Path
from uuid import uuid4

from .diagnostics import Diagnostic, InputError


def save_files(contents: Mapping[Path, bytes]) -> None:
    """All are staged before any is replaced, in their order. Raises `InputError`."""
    staged: dict[Path, Path] = {}
    try:
        for path, content in contents.items():
            staged[path] = path.with_name(f".fluentgen-{uuid4().hex}")
            with open(staged[path], "xb") as file:
                if path.exists():
                    shutil.copymode(path, staged[path])
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
        for path, temporary in staged.items():
            os.replace(temporary, path)
    except OSError as error:
        raise cannot_write(str(path), error.strerror or str(error)) from None
    finally:
        for temporary in staged.values():
            temporary.unlink(missing_ok=True)


def writable_path(name: str, content: bytes) -> Path:
    """Where to save a file that was read as `content`. A symbolic link stays one."""
    path = Path(name).resolve()
    if not os.access(path, os.W_OK):
        raise cannot_write(name, "it is read-only")
    if path.read_bytes() != content:
        raise cannot_write(name, "it changed while it was read", "Run this again.")
    return path


def cannot_write(file: str, cause: str, fix: str = "") -> InputError:
    message = f"cannot be written: {cause}"
    return InputError(Diagnostic("unwritable", message, fix=fix, file=file))
