"""A request's content, which is streamed and, where possible, can be sent again."""

from __future__ import annotations

import io
import os
from collections.abc import AsyncIterable, AsyncIterator, Iterable, Iterator, Mapping
from typing import IO, Any

from .errors import UsageError
from .media import is_array, is_object

_CHUNK = 64 * 1024


class _File:
    """The rest of a seekable file, from where it stood when the call was made."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._start = file.tell()
        file.seek(0, io.SEEK_END)
        self.size = file.tell() - self._start
        file.seek(self._start)

    def __iter__(self) -> Iterator[bytes]:
        self._file.seek(self._start)
        left = self.size
        # A file that grows meanwhile must not overrun the length that was announced.
        while left > 0 and (chunk := self._file.read(min(left, _CHUNK))):
            left -= len(chunk)
            yield chunk


class _Path:
    """A file that is opened each time that it is sent."""

    def __init__(self, path: os.PathLike[str]) -> None:
        self._path = path
        with open(path, "rb") as file:
            self.size = _File(file).size

    def __iter__(self) -> Iterator[bytes]:
        with open(self._path, "rb") as file:
            content = _File(file)
            content.size = self.size
            yield from content


def _path_piece(path: os.PathLike[str]) -> bytes | _Path:
    try:
        if os.path.isfile(path) and os.path.getsize(path):
            return _Path(path)
        # A pipe, or a file of the kernel's, does not know its size.
        with open(path, "rb") as file:
            return file.read()
    except OSError as error:
        raise UsageError(f"The file to upload cannot be read: {error}") from error


_Piece = bytes | _File | _Path | Iterable[bytes] | AsyncIterable[bytes]


def is_content(value: object) -> bool:
    """Whether a value is bytes, a file or a stream, as opposed to data to encode."""
    kinds = (bytes, bytearray, memoryview, os.PathLike, Iterator, AsyncIterable)
    return isinstance(value, kinds) or callable(getattr(value, "read", None))


def without_files(fields: Mapping[str, Any]) -> dict[str, Any]:
    """The fields of a form that are JSON data. A named file is a tuple."""

    def is_file(value: Any) -> bool:
        if isinstance(value, list):
            return any(map(is_file, value))
        return is_content(value) or isinstance(value, tuple)

    return {name: value for name, value in fields.items() if not is_file(value)}


def _piece(value: Any) -> _Piece:
    source: Any = value
    if isinstance(value, str):
        return value.encode()
    if isinstance(value, bytes | bytearray | memoryview):
        return bytes(source)
    if isinstance(value, os.PathLike):
        return _path_piece(source)
    if isinstance(value, io.TextIOBase):
        raise UsageError("Open the file to upload in binary mode: open(path, 'rb').")
    if is_array(value) and all(isinstance(item, bytes) for item in value):
        return b"".join(value)
    # A download has a `read` too, but that gives all of it at once.
    is_download = isinstance(value, Iterator) and hasattr(source, "save")
    if hasattr(source, "read") and not (is_download or hasattr(source, "__aiter__")):
        seekable = hasattr(source, "seekable") and source.seekable()
        return _File(source) if seekable else iter(lambda: source.read(_CHUNK), b"")
    if is_object(value) or not isinstance(value, Iterable | AsyncIterable):
        kind = source.__class__.__name__
        raise UsageError(f"Expected bytes, text or an open file to send, not {kind}.")
    piece: _Piece = source
    return piece


class Payload:
    """Bytes, files and streams that are sent one after another."""

    def __init__(self, media_type: str, *pieces: object) -> None:
        self.media_type = media_type
        self._pieces = [_piece(piece) for piece in pieces]
        sizes = [
            len(piece) if isinstance(piece, bytes) else piece.size
            for piece in self._pieces
            if isinstance(piece, bytes | _File | _Path)
        ]
        self.rewindable = len(sizes) == len(self._pieces)
        self.size = sum(sizes) if self.rewindable else None

    def content(
        self, asynchronous: bool
    ) -> bytes | Iterator[bytes] | AsyncIterator[bytes]:
        """The content from its start, in the form that the HTTP client takes."""
        in_memory = [piece for piece in self._pieces if isinstance(piece, bytes)]
        if len(in_memory) == len(self._pieces):
            return b"".join(in_memory)
        if asynchronous:
            return self._async_chunks()
        pieces = [piece for piece in self._pieces if isinstance(piece, Iterable)]
        if len(pieces) < len(self._pieces):
            raise UsageError("An async stream can only be sent by the AsyncClient.")
        return (chunk for piece in pieces for chunk in _chunks(piece))

    async def _async_chunks(self) -> AsyncIterator[bytes]:
        for piece in self._pieces:
            if isinstance(piece, AsyncIterable):
                async for chunk in piece:
                    yield chunk
            else:
                for chunk in _chunks(piece):
                    yield chunk


def _chunks(piece: bytes | Iterable[bytes]) -> Iterable[bytes]:
    return [piece] if isinstance(piece, bytes) else piece
