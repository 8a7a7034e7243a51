"""Models of `Resource`."""

from __future__ import annotations

from .._runtime.model import ApiModel


class Resource(ApiModel):
    """An Azure resource with a region and tags of its own."""

    id: str | None = None
    """Its full Azure resource id.

    Read-only.
    """

    name: str | None = None
    """Its name.

    Read-only.
    """

    type: str | None = None
    """Its Azure resource type.

    Read-only.
    """

    location: str | None = None
    """The region that hosts it.

    Read-only.
    """

    tags: dict[str, str] | None = None
    """Labels of your own choosing.

    Read-only.
    """
