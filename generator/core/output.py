"""What a target language hands to the writer."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from .lock import Lock

GIT_ATTRIBUTES = ".gitattributes"
GIT_IGNORE = ".gitignore"
GIT_FILES = (GIT_ATTRIBUTES, GIT_IGNORE)
"""The files of an SDK that give way to the user's own."""


@dataclass(frozen=True, slots=True)
class File:
    text: str


@dataclass(frozen=True, slots=True)
class Output:
    files: Mapping[str, File]
    """By POSIX path inside the output folder."""
    lock: Lock
    """The new lock; the writer fills in its `files`."""
