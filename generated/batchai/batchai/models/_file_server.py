"""Models of `FileServer`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ._proxy_resource import ProxyResource

if TYPE_CHECKING:
    from .. import models


class FileServer(ProxyResource):
    """An NFS server that clusters and jobs can mount."""

    properties: models.FileServerProperties | None = None
    """A file server's settings and state."""
