"""Models of `FileProperties`."""

from __future__ import annotations

import datetime

from .._runtime.model import ApiModel, Wire


class FileProperties(ApiModel):
    """A file's age and size."""

    last_modified: datetime.datetime | None = Wire("lastModified", default=None)
    """When it was last written.

    Read-only.
    """

    content_length: int | None = Wire("contentLength", default=None)
    """Its size in bytes.

    Read-only.
    """
