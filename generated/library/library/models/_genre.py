"""Models of `Genre`."""

from __future__ import annotations

from .._runtime.enums import OpenStrEnum


class Genre(OpenStrEnum):
    """A section of the library."""

    FICTION = "fiction"
    HISTORY = "history"
    POETRY = "poetry"
    SCIENCE = "science"
