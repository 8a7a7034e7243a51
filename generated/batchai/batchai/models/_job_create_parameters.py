"""Models of `JobCreateParameters`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel

if TYPE_CHECKING:
    from .. import models


class JobCreateParameters(ApiModel):
    """A request for a new job."""

    properties: models.JobBaseProperties | None = None
    """The settings of a new job."""
