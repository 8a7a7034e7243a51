"""A fake of the service, for tests and for programs that must run without it.

from batchai.testing import FakeService

client = FakeService().client()
"""

from __future__ import annotations

from typing import Any

from .._client import AsyncClient, Client
from .messages import Reply, Request, Upload
from .service import BaseFakeService

__all__ = ["FakeService", "Reply", "Request", "Upload"]


class FakeService(BaseFakeService):
    """A stand-in for the service, which keeps what is created in memory.

    Args:
        page_size: Items on a page, unless a request asks for another number.
        polls: How many requests a long-running operation lasts.
        assume_exists: Whether a resource that was never created is made up when a
            request names it, in place of a 404.
    """

    def client(self, **keywords: Any) -> Client:
        """A real client whose requests come here. Takes the keywords of `Client`."""
        client = Client(**self._keywords(keywords, asynchronous=False))
        return client._with_options(sleeps=False)

    def async_client(self, **keywords: Any) -> AsyncClient:
        """The same as `client()`, for async code."""
        client = AsyncClient(**self._keywords(keywords, asynchronous=True))
        return client._with_options(sleeps=False)
