"""Bodies that are read as they arrive: downloads, JSON Lines and server-sent events."""

from __future__ import annotations

import os
from collections.abc import (
    AsyncGenerator,
    AsyncIterable,
    AsyncIterator,
    Generator,
    Iterable,
    Iterator,
)
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Generic, Self, TypeAlias, TypeVar

import httpx2

from .records import END, Reader, ServerEvent
from .request import Outgoing
from .responses import connection_error

__all__ = [
    "AsyncDownload",
    "AsyncStream",
    "AsyncUpload",
    "Download",
    "ServerEvent",
    "Stream",
    "Upload",
]

T_co = TypeVar("T_co", covariant=True)

Upload: TypeAlias = bytes | str | IO[bytes] | Iterable[bytes]
"""A body that is sent as it is. Only bytes, text and seekable files are retried."""
AsyncUpload: TypeAlias = Upload | AsyncIterable[bytes]


class _Open:
    def __init__(self, outgoing: Outgoing, reader: Reader) -> None:
        self._outgoing = outgoing
        self._reader = reader

    @property
    def response(self) -> httpx2.Response:
        """The response, for its status and headers."""
        return self._reader.response

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {self._outgoing!r}>"


class Stream(_Open, Generic[T_co]):
    """Items as they arrive, to be read once. To stop early, use it in a `with`."""

    def __init__(self, outgoing: Outgoing, reader: Reader) -> None:
        super().__init__(outgoing, reader)
        self._items = self._read()

    def _read(self) -> Generator[T_co]:
        try:
            for piece in self._reader.pieces():
                for item in self._reader.feed(piece):
                    if item is END:
                        return
                    yield item
            yield from self._reader.finish()
            return
        except httpx2.RequestError as error:
            failure = connection_error(self._outgoing, self.response.request, error)
        finally:
            self.response.close()
        raise failure

    def __iter__(self) -> Iterator[T_co]:
        return self

    def __next__(self) -> T_co:
        return next(self._items)

    def close(self) -> None:
        """Stop reading, and release the connection."""
        self._items.close()
        self.response.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


class AsyncStream(_Open, Generic[T_co]):
    """Items as they arrive, to be read once. To stop early, use `async with`."""

    def __init__(self, outgoing: Outgoing, reader: Reader) -> None:
        super().__init__(outgoing, reader)
        self._items = self._read()

    async def _read(self) -> AsyncGenerator[T_co]:
        try:
            async for piece in self._reader.async_pieces():
                for item in self._reader.feed(piece):
                    if item is END:
                        return
                    yield item
            for item in self._reader.finish():
                yield item
            return
        except httpx2.RequestError as error:
            failure = connection_error(self._outgoing, self.response.request, error)
        finally:
            await self.response.aclose()
        raise failure

    def __aiter__(self) -> AsyncIterator[T_co]:
        return self

    async def __anext__(self) -> T_co:
        return await anext(self._items)

    async def aclose(self) -> None:
        """Stop reading, and release the connection."""
        await self._items.aclose()
        await self.response.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.aclose()


class Download(Stream[bytes]):
    """A body in chunks of bytes, to be read once."""

    def read(self) -> bytes:
        """All that is left, in memory."""
        return b"".join(self)

    def save(self, path: str | os.PathLike[str]) -> Path:
        """Write all that is left to a file. A failure leaves an old file as it was."""
        with self, _replacing(Path(path)) as file:
            file.writelines(self)
        return Path(path)


class AsyncDownload(AsyncStream[bytes]):
    """A body in chunks of bytes, to be read once."""

    async def read(self) -> bytes:
        """All that is left, in memory."""
        return b"".join([chunk async for chunk in self])

    async def save(self, path: str | os.PathLike[str]) -> Path:
        """Write all that is left to a file. A failure leaves an old file as it was."""
        async with self:
            with _replacing(Path(path)) as file:
                async for chunk in self:
                    file.write(chunk)
        return Path(path)


@contextmanager
def _replacing(path: Path) -> Generator[IO[bytes]]:
    path = path.resolve()
    if path.exists() and not path.is_file():
        # A device or a pipe is written to, never replaced.
        with path.open("wb") as file:
            yield file
        return
    partial = path.with_name(f".{os.urandom(8).hex()}.part")
    try:
        with partial.open("xb") as file:
            if path.exists():
                partial.chmod(path.stat().st_mode)
            yield file
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
