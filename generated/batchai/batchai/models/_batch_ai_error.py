"""Models of `BatchAIError`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel

if TYPE_CHECKING:
    from .. import models


class BatchAIError(ApiModel):
    """A fault in a cluster or a job."""

    code: str | None = None
    """A stable name for the kind of error.

    Read-only.
    """

    message: str | None = None
    """What went wrong, in words.

    Read-only.
    """

    details: list[models.NameValuePair] | None = None
    """More about the cause.

    Read-only.
    """
