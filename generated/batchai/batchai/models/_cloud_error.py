"""Models of `CloudError`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel

if TYPE_CHECKING:
    from .. import models


class CloudError(ApiModel):
    """The body of a failed response."""

    error: models.CloudErrorBody | None = None
    """Why a request failed.

    Read-only.
    """
