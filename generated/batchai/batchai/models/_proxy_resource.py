"""Models of `ProxyResource`."""

from __future__ import annotations

from .._runtime.model import ApiModel


class ProxyResource(ApiModel):
    """An Azure resource that lives inside another."""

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
