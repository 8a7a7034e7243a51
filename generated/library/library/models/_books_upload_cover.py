"""Models of `books.upload_cover`."""

from __future__ import annotations

from .._runtime.model import ApiModel
from .._runtime.scalars import FileContent


class UploadCoverRequest(ApiModel):
    """The `UploadCoverRequest` schema."""

    picture: FileContent
    """The cover, as a PNG file."""

    caption: str | None = None
    """What the picture shows, for those who cannot see it."""
