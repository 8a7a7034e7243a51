"""Models of `File`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel, Wire

if TYPE_CHECKING:
    from .. import models


class File(ApiModel):
    """A file or directory that a job wrote."""

    name: str | None = None
    """Its name.

    Read-only.
    """

    file_type: models.FileType | str | None = Wire("fileType", default=None)
    """Whether it is a file or a directory.

    Read-only.
    """

    download_url: str | None = Wire("downloadUrl", default=None)
    """A short-lived link to a file's content.

    Read-only.
    """

    properties: models.FileProperties | None = None
    """A file's age and size."""
