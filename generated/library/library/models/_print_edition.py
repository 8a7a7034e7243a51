"""Models of `PrintEdition`."""

from __future__ import annotations

from typing import Literal

from .._runtime.model import ApiModel, Wire


class PrintEdition(ApiModel):
    """A book on paper."""

    kind: Literal["print"] = Wire("kind", default="print", always=True)

    pages: int
    """How many pages it has."""

    isbn: str | None = None
    """Its ISBN, if it is new enough to have one."""
