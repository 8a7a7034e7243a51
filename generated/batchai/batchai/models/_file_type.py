"""Models of `FileType`."""

from __future__ import annotations

from .._runtime.enums import OpenStrEnum


class FileType(OpenStrEnum):
    """Whether it is a file or a directory."""

    FILE = "file"
    DIRECTORY = "directory"
