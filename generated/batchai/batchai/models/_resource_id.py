"""Models of `ResourceId`."""

from __future__ import annotations

from .._runtime.model import ApiModel


class ResourceId(ApiModel):
    """A pointer to another Azure resource."""

    id: str
    """Its full Azure resource id."""
