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

from .errors import SdkError, UnexpectedResponseError, UsageError
from .records import END, Reader, ServerEvent
from .responses import api_error, connection_error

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

Upload: TypeAlias = bytes | str | os.PathLike[str] | IO[bytes] | Iterable[bytes]
"""A body that is sent as it is. Only bytes, text and seekable files are retried."""
AsyncUpload: TypeAlias = Upload | AsyncIterable[bytes]


class _Open:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._failure: SdkError | None = None
        self._ended = False

    @property
    def response(self) -> httpx2.Response:
        """The response, for its status and headers."""
        return self._reader.response

    def _fail(self, error: SdkError | httpx2.RequestError) -> None:
        """Keep an error, so that reading on raises it again and cannot look complete."""
        if isinstance(error, httpx2.RequestError):
            error = connection_error(
                self._reader.outgoing, self.response.request, error
            )
        self._failure = error

    def _require_unread(self) -> None:
        if self._failure is not None:
            raise self._failure
        if self._ended:
            raise UsageError("This download was read or closed. Make the call again.")

    def _require_body(self) -> None:
        if self.response.status_code in (204, 304):
            outgoing, remark = self._reader.outgoing, "There is no content to save."
            empty = httpx2.Response(
                self.response.status_code, request=self.response.request
            )
            raise api_error(outgoing, empty, UnexpectedResponseError, remark)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {self._reader.outgoing!r}>"


class Stream(_Open, Generic[T_co]):
    """Items as they arrive, to be read once. To stop early, use it in a `with`."""

    def __init__(self, reader: Reader) -> None:
        super().__init__(reader)
        self._items = self._read()

    def _read(self) -> Generator[T_co]:
        try:
            for chunk in self.response.iter_bytes():
                for item in self._reader.feed(chunk):
                    if item is END:
                        return
                    yield item
            yield from (item for item in self._reader.finish() if item is not END)
        except (SdkError, httpx2.RequestError) as error:
            self._fail(error)
        finally:
            self._ended = True
            self.response.close()

    def __iter__(self) -> Iterator[T_co]:
        return self

    def __next__(self) -> T_co:
        for item in self._items:
            return item
        raise self._failure or StopIteration

    def close(self) -> None:
        """Stop reading, and release the connection."""
        self._ended = True
        self._items.close()
        self.response.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


class AsyncStream(_Open, Generic[T_co]):
    """Items as they arrive, to be read once. To stop early, use `async with`."""

    def __init__(self, reader: Reader) -> None:
        super().__init__(reader)
        self._items = self._read()

    async def _read(self) -> AsyncGenerator[T_co]:
        try:
            async for chunk in self.response.aiter_bytes():
                for item in self._reader.feed(chunk):
                    if item is END:
                        return
                    yield item
            for item in self._reader.finish():
                if item is not END:
                    yield item
        except (SdkError, httpx2.RequestError) as error:
            self._fail(error)
        finally:
            self._ended = True
            await self.response.aclose()

    def __aiter__(self) -> AsyncIterator[T_co]:
        return self

    async def __anext__(self) -> T_co:
        async for item in self._items:
            return item
        raise self._failure or StopAsyncIteration

    async def aclose(self) -> None:
        """Stop reading, and release the connection."""
        self._ended = True
        await self._items.aclose()
        await self.response.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.aclose()


class Download(Stream[bytes]):
    """A body in chunks of bytes, to be read once."""

    def __iter__(self) -> Iterator[bytes]:
        self._require_unread()
        return self

    def read(self) -> bytes:
        """All that is left, in memory."""
        return b"".join(self)

    def save(self, path: str | os.PathLike[str]) -> Path:
        """Write all that is left to a file. A failure leaves an old file as it was."""
        with self, _replacing(Path(path)) as file:
            self._require_body()
            file.writelines(self)
        return Path(path)


class AsyncDownload(AsyncStream[bytes]):
    """A body in chunks of bytes, to be read once."""

    def __aiter__(self) -> AsyncIterator[bytes]:
        self._require_unread()
        return self

    async def read(self) -> bytes:
        """All that is left, in memory."""
        return b"".join([chunk async for chunk in self])

    async def save(self, path: str | os.PathLike[str]) -> Path:
        """Write all that is left to a file. A failure leaves an old file as it was."""
        async with self:
            with _replacing(Path(path)) as file:
                self._require_body()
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
