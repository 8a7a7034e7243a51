"""Models of `CloudErrorBody`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel

if TYPE_CHECKING:
    from .. import models


class CloudErrorBody(ApiModel):
    """Why a request failed."""

    code: str | None = None
    """A stable name for the kind of error.

    Read-only.
    """

    message: str | None = None
    """What went wrong, in words.

    Read-only.
    """

    target: str | None = None
    """The part of the request at fault.

    Read-only.
    """

    details: list[models.CloudErrorBody] | None = None
    """More about the cause.

    Read-only.
    """
