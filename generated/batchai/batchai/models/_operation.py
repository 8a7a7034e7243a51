"""Models of `Operation`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .._runtime.model import ApiModel

if TYPE_CHECKING:
    from .. import models


class Operation(ApiModel):
    """Something that the service can do."""

    name: str | None = None
    """Its name in access rules.

    Read-only.
    """

    display: models.OperationDisplay | None = None
    """How a portal shows it."""

    origin: str | None = None
    """Who is meant to call it.

    Read-only.
    """

    properties: dict[str, Any] | None = None
    """Anything else known about it."""


class OperationDisplay(ApiModel):
    """How a portal shows it."""

    provider: str | None = None
    """Whose operation it is.

    Read-only.
    """

    operation: str | None = None
    """What it does.

    Read-only.
    """

    resource: str | None = None
    """What it acts on.

    Read-only.
    """

    description: str | None = None
    """A sentence about it.

    Read-only.
    """
