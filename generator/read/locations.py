"""Where a document's bytes come from."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol
from urllib.parse import unquote

from ..core.diagnostics import Diagnostic
from .limits import MAX_BYTES

_URL = re.compile(r"https?://", re.IGNORECASE)
_DRIVE = re.compile(r"[A-Za-z]:[\\/]")
# The colons of `main@{12:30}` belong to the revision.
_REVISION = re.compile(r"((?:[^:{]|\{[^}]*\})+):(.+)", re.DOTALL)


class Unreadable(Exception):
    """Why a location gave no bytes."""

    def __init__(self, cause: str, fix: str = "", code: str = "unreadable") -> None:
        super().__init__(cause, fix, code)
        self.cause, self.fix, self.code = cause, fix, code

    def about_file(self, name: str) -> Diagnostic:
        message = f"cannot be read: {self.cause}"
        return Diagnostic(self.code, message, fix=self.fix, file=name)


def too_large() -> Unreadable:
    cause = f"the input is larger than the limit of {MAX_BYTES >> 20} MB"
    return Unreadable(cause, "Split the API into parts.", "too-large")


class Location(Protocol):
    @property
    def name(self) -> str:
        """As the user would write it."""

    @property
    def key(self) -> str:
        """Equal for all the ways to write one location."""

    @property
    def path(self) -> str:
        """An absolute POSIX path, to tell where two files are from each other."""

    def read(self) -> bytes:
        """Raises `Unreadable`."""

    def beside(self, reference: str) -> Location:
        """Where a percent-encoded relative reference in this document leads."""


@dataclass(frozen=True)
class LocalFile:
    name: str
    referred_to: bool = False

    @property
    def key(self) -> str:
        if "\0" in self.name:
            return self.name
        return os.path.normcase(os.path.realpath(self.name))

    @property
    def path(self) -> str:
        return Path(os.path.abspath(self.name)).as_posix()

    def read(self) -> bytes:
        if os.path.isdir(self.name):
            raise Unreadable("it is a folder", "Name the JSON or YAML file in it.")
        if not os.path.exists(self.name):
            raise Unreadable("there is no such file", self._hint(), "missing-file")
        # The user may pipe a spec in, but a $ref must not make us wait on a device.
        if self.referred_to and not os.path.isfile(self.name):
            raise Unreadable("it is not a regular file")
        try:
            with open(self.name, "rb") as file:
                raw = file.read(MAX_BYTES + 1)
        except OSError as error:
            raise Unreadable(error.strerror or str(error)) from None
        if len(raw) > MAX_BYTES:
            raise too_large()
        return raw

    def beside(self, reference: str) -> Location:
        path = os.path.join(os.path.dirname(self.name), file_path(reference))
        return LocalFile(os.path.normpath(path), referred_to=True)

    def _hint(self) -> str:
        folder, name = os.path.split(self.name)
        try:
            others = sorted(os.listdir(folder or "."))
        except (OSError, ValueError):
            others = []
        # Such a reference works on Windows and macOS, where it was written.
        for other in others:
            if other.lower() == name.lower() and other != name:
                return f"The file there is spelt {other!r}."
        return "Check the path."


def file_path(reference: str) -> str:
    path = unquote(reference).replace("\\", "/")
    if path.startswith("//"):
        raise Unreadable("it is on a network share", "Copy the file, or use a URL.")
    return path


def is_url(text: str) -> bool:
    return _URL.match(text) is not None


def split_revision(text: str) -> tuple[str, str] | None:
    """`REV:path` as its two parts; None for a URL, a Windows path or a file."""
    if "://" in text or _DRIVE.match(text) or os.path.splitdrive(text)[0]:
        return None
    parts = _REVISION.fullmatch(text)
    if parts is None or os.path.isabs(text) or os.path.lexists(text):
        return None
    return parts[1], parts[2]
