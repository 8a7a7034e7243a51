"""Cuts a streamed body into its items."""

from __future__ import annotations

import json
from collections.abc import AsyncIterable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import httpx2

from . import exact_json, media
from .responses import typed

T_co = TypeVar("T_co", covariant=True)

END = object()
"""Stands for an item where the service says that no more will come."""


@dataclass(frozen=True)
class ServerEvent(Generic[T_co]):
    """One server-sent event."""

    event: str
    """Its name; `message` if it has none."""
    data: T_co
    id: str | None = None
    """The last id that the stream gave."""
    retry: int | None = None
    """The milliseconds that the service wants a client to wait before reconnecting."""


class Reader:
    """Reads a body as chunks of bytes."""

    def __init__(self, response: httpx2.Response, annotation: str | None) -> None:
        self.response = response
        self._annotation = annotation

    def pieces(self) -> Iterable[Any]:
        return self.response.iter_bytes()

    def async_pieces(self) -> AsyncIterable[Any]:
        return self.response.aiter_bytes()

    def feed(self, piece: Any) -> Iterator[Any]:
        """The items that one more piece completes."""
        yield piece

    def finish(self) -> Iterator[Any]:
        """The items that the end of the body completes."""
        yield from ()

    def _value(self, text: str) -> Any:
        try:
            data = exact_json.loads(text)
        except (ValueError, RecursionError):
            return text
        return typed(self._annotation, data)


class LineReader(Reader):
    """Reads JSON Lines and JSON text sequences.

    httpx2's `iter_lines` would also cut at U+2028, which JSON strings may hold.
    """

    def __init__(self, response: httpx2.Response, annotation: str | None) -> None:
        super().__init__(response, annotation)
        self._line = bytearray()
        self._record: list[str] = []

    def feed(self, piece: Any) -> Iterator[Any]:
        *ends, rest = piece.split(b"\n")
        for end in ends:
            line, self._line = self._line + end, bytearray()
            yield from self._take(line)
        self._line += rest

    def finish(self) -> Iterator[Any]:
        yield from self._take(self._line)
        yield from self._flush()

    def _take(self, line: bytearray) -> Iterator[Any]:
        text = line.decode("utf-8-sig", errors="replace")
        first, *records = text.split("\x1e")
        alone = not self._record and not records
        self._record.append(first)
        for record in records:
            yield from self._flush()
            self._record.append(record)
        # A record of a sequence may span lines, and must not wait for the next one.
        if alone or (text[:1] not in " \t" and self._is_complete()):
            yield from self._flush()

    def _is_complete(self) -> bool:
        try:
            json.loads("\n".join(self._record))
        except (ValueError, RecursionError):
            return False
        return True

    def _flush(self) -> Iterator[Any]:
        text = "\n".join(self._record).strip()
        self._record.clear()
        if text:
            yield self._value(text)


class EventReader(Reader):
    """Reads server-sent events."""

    def __init__(self, response: httpx2.Response, annotation: str | None) -> None:
        super().__init__(response, annotation)
        self._source = httpx2.EventSource(response, max_event_size=None)
        # Events are UTF-8 whatever their label says, and may start with a byte-order
        # mark. The encoding is fixed already if a user's hook has read the text.
        with suppress(ValueError):
            response.encoding = "utf-8-sig"

    @staticmethod
    def can_read(response: httpx2.Response) -> bool:
        return media.essence(response.headers.get("content-type", "")) == media.EVENTS

    def pieces(self) -> Iterable[Any]:
        return self._source

    def async_pieces(self) -> AsyncIterable[Any]:
        return self._source

    def feed(self, piece: Any) -> Iterator[Any]:
        is_text = self._annotation in (None, "str")
        if not is_text and piece.data.strip() == "[DONE]":
            # OpenAI's end mark, which many services have copied.
            yield END
        elif piece.data or (is_text and piece.event != "message"):
            data = piece.data if is_text else self._value(piece.data)
            yield ServerEvent(piece.event, data, piece.id or None, piece.retry)
