"""Cuts a streamed body into its items."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import httpx2

from . import exact_json
from .errors import UnexpectedResponseError
from .media import dig
from .request import Outgoing
from .responses import api_error, typed

T_co = TypeVar("T_co", covariant=True)

_NOT_JSON = object()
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

    def __init__(
        self, outgoing: Outgoing, response: httpx2.Response, annotation: str | None
    ) -> None:
        self.outgoing = outgoing
        self.response = response
        self._annotation = annotation

    def feed(self, chunk: bytes) -> Iterator[Any]:
        """The items that one more chunk completes."""
        yield chunk

    def finish(self) -> Iterator[Any]:
        """The items that the end of the body completes."""
        yield from ()

    def _value(self, text: str) -> Any:
        """One item as its declared type. Raises if it is not JSON, or is an error."""
        data = _parsed(text)
        if data is _NOT_JSON:
            remark = (
                "An item of the stream is not valid JSON. It may have been cut off."
            )
            raise self._error(text, remark)
        value = typed(self._annotation, data)
        if _is_error(data, value):
            raise self._error(text, "The service sent an error in place of an item.")
        return value

    def _error(self, text: str, remark: str) -> Exception:
        """The body cannot be read again, so the error holds only the broken part."""
        part = httpx2.Response(
            self.response.status_code, text=text, request=self.response.request
        )
        return api_error(self.outgoing, part, UnexpectedResponseError, remark)


def _is_error(data: Any, value: object) -> bool:
    """Whether an item is only an `error`, which its declared type does not have."""
    if not (dig(data, "error") and data.keys() <= {"error", "type"}):
        return False
    from .masking import Unmatched

    unknown = getattr(value, "additional_properties", ())
    return isinstance(value, Unmatched) or "error" in unknown


def _parsed(text: str) -> Any:
    try:
        return exact_json.loads(text)
    except (ValueError, RecursionError):
        return _NOT_JSON


class _Lines(Reader):
    """Cuts a body into lines of UTF-8.

    httpx2's `iter_lines` would also cut at U+2028, which JSON strings may hold.
    """

    def __init__(
        self, outgoing: Outgoing, response: httpx2.Response, annotation: str | None
    ) -> None:
        super().__init__(outgoing, response, annotation)
        self._line = bytearray()
        self._after_cr = False
        self._record: list[str] = []

    def feed(self, chunk: bytes) -> Iterator[Any]:
        new = chunk.removeprefix(b"\n") if self._after_cr else chunk
        self._after_cr = chunk.endswith(b"\r")
        *ends, rest = re.split(rb"\r\n?|\n", new)
        for end in ends:
            self._line += end
            yield from self._take(self._next_line())
        self._line += rest

    def _next_line(self) -> str:
        line, self._line = self._line, bytearray()
        return line.decode("utf-8-sig", errors="replace")

    def _take(self, line: str) -> Iterator[Any]:
        """The items that one more line completes."""
        raise NotImplementedError


class LineReader(_Lines):
    """Reads JSON Lines, JSON text sequences, and indented values one after another."""

    def finish(self) -> Iterator[Any]:
        yield from self._take(self._next_line())
        yield from self._flush()

    def _take(self, line: str) -> Iterator[Any]:
        first, *records = line.split("\x1e")
        alone = not self._record and not records
        self._record.append(first)
        for record in records:
            yield from self._flush()
            self._record.append(record)
        if (alone and not first.rstrip().endswith(("{", "["))) or (
            line[:1] not in " \t" and _parsed("\n".join(self._record)) is not _NOT_JSON
        ):
            yield from self._flush()

    def _flush(self) -> Iterator[Any]:
        text = "\n".join(self._record).strip()
        self._record.clear()
        if text:
            yield self._value(text)


class EventReader(_Lines):
    """Reads server-sent events, as the HTML standard defines them.

    httpx2's `EventSource` cannot tell an event with empty data from one with none.
    """

    _name = ""
    _id: str | None = None
    _retry: int | None = None

    @property
    def _is_text(self) -> bool:
        return self._annotation in (None, "str")

    def finish(self) -> Iterator[Any]:
        # The standard drops an unfinished event. With JSON, a cut can be noticed.
        if not self._is_text:
            yield from self._take(self._next_line())
            yield from self._take("")

    def _take(self, line: str) -> Iterator[Any]:
        field, _, value = line.partition(":")
        value = value.removeprefix(" ")
        if field == "data":
            self._record.append(value)
        elif field == "event":
            self._name = value
        elif field == "id" and "\0" not in value:
            self._id = value or None
        elif field == "retry" and re.fullmatch("[0-9]{1,18}", value):
            self._retry = int(value)
        elif line.startswith(("<", "{")):
            raise self._error(line, "The response is not a stream of events.")
        elif not line:
            name, lines = self._name or "message", self._record
            self._name, self._record = "", []
            if lines:
                yield from self._event(name, "\n".join(lines))

    def _event(self, name: str, text: str) -> Iterator[Any]:
        # Beside their JSON, services send events such as `ping` with a word or nothing.
        takes_text = {"Any", "str"} & set(str(self._annotation).split(" | "))
        is_word = (name != "message" or takes_text) and text[:1] not in '{["<'
        if self._is_text or (is_word and _parsed(text) is _NOT_JSON):
            yield ServerEvent(name, text, self._id, self._retry)
        elif text.strip() == "[DONE]":
            # OpenAI's end mark, which many services have copied.
            yield END
        elif text.strip():
            yield ServerEvent(name, self._value(text), self._id, self._retry)
