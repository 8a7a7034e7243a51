"""Models of `Problem`."""

from __future__ import annotations

from .._runtime.model import ApiModel


class Problem(ApiModel):
    """Why a request failed, in the form of RFC 9457."""

    type: str | None = None
    """A URI that names the kind of problem."""

    title: str | None = None
    """The kind of problem, in words."""

    status: int | None = None
    """The HTTP status."""

    detail: str | None = None
    """What went wrong this time."""
