"""Carries out the operations that generated code describes."""

from __future__ import annotations

from collections.abc import Mapping
from contextvars import ContextVar
from typing import Any, Self, Unpack, cast

import httpx2
from typing_extensions import TypeVar

from . import lists, updates
from .exchange import capture_responses, fetch
from .flow import Flow, arun, run
from .operation import Operation
from .options import Options
from .page_requests import PageRequests
from .paging import AsyncPager, Pager
from .pending import settle
from .polling import AsyncPoller, Outcome, Poller
from .records import EventReader, LineReader, Reader, ServerEvent
from .request import Arguments, Reading, prepare
from .responses import choose, success_contents
from .results import check_stream, checked_body
from .streaming import AsyncDownload, AsyncStream, Download, Stream
from .tracking import Tracker

__all__ = [
    "AsyncSession",
    "Session",
    "capture_responses",
    "last_headers",
    "last_unanswered_body",
    "last_undeclared_body",
]

T = TypeVar("T", default=Any)
# mypy would settle on the default for a bare result, and not on the caller's type.
R = TypeVar("R")

_READERS = {"download": Reader, "events": EventReader, "lines": LineReader}
_last_headers: ContextVar[Mapping[str, str] | None] = ContextVar(
    "headers", default=None
)
_last_body: ContextVar[Any] = ContextVar("body", default=None)
_last_unanswered: ContextVar[Any] = ContextVar("unanswered", default=None)


def last_headers() -> Mapping[str, str]:
    """The response headers of the latest `call` in this thread or task."""
    return _last_headers.get() or {}


def last_undeclared_body() -> Any:
    """The body of the latest `call`, if the spec does not describe it."""
    return _last_body.get()


def last_unanswered_body() -> Any:
    """The body that the latest `call` sent, if the answer was empty."""
    return _last_unanswered.get()


class _Session:
    def __init__(self, options: Options) -> None:
        self.options = options
        self._fluent = False

    def value(self, keyword: str) -> Any:
        """What the client was given for a client-level parameter, or None."""
        return self.options.values.get(keyword)

    def for_fluent_layer(self) -> Self:
        """A session whose calls also wait for a 202 that the spec lists."""
        session = type(self)(self.options)
        session._fluent = True
        return session

    def _call(self, operation: Operation, arguments: Arguments) -> Flow[Any]:
        sent = yield from updates.resolved(self.options, operation, arguments)
        outgoing = prepare(self.options, operation, sent)
        response = yield from fetch(outgoing)
        response = yield from settle(outgoing, response, sent, self._fluent)
        if operation.method == "DELETE" and operation.paging:
            call = PageRequests(outgoing, arguments)
            response = yield from lists.finish_delete(call, response)
        contents = success_contents(operation, response.status_code)
        result = checked_body(outgoing, contents, response)
        _last_headers.set(response.headers)
        _last_body.set(None if contents else result)
        _last_unanswered.set(sent.get("body") if result is None else None)
        return (yield from updates.settled(self.options, operation, arguments, result))

    def _begin(
        self, operation: Operation, arguments: Arguments
    ) -> Flow[tuple[Tracker, Outcome]]:
        def result(response: httpx2.Response) -> object:
            annotation = operation.polling and operation.polling.result
            if not annotation or response.status_code == 404:
                return None
            return checked_body(outgoing, annotation, response)

        def shown(response: httpx2.Response) -> object:
            _last_unanswered.set(None)
            return updates.shown(operation, arguments, result(response))

        sent = yield from updates.resolved(self.options, operation, arguments)
        outgoing = prepare(self.options, operation, sent)
        first = yield from fetch(outgoing)
        return Tracker(outgoing, first, sent), Outcome(shown)

    def _list(self, operation: Operation, arguments: Arguments) -> PageRequests:
        # Prepared now, so that a wrong argument fails where it was written.
        return PageRequests(prepare(self.options, operation, arguments), arguments)

    def _open(
        self, operation: Operation, arguments: Arguments, reading: Reading
    ) -> Flow[Reader]:
        outgoing = prepare(self.options, operation, arguments, reading)
        response = yield from fetch(outgoing)
        yield from check_stream(outgoing, response, reading)
        contents = success_contents(operation, response.status_code)
        _, annotation = choose(contents, outgoing.accept.partition(",")[0])
        return _READERS[reading](outgoing, response, annotation)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {self.options.service.user_agent}>"


class Session(_Session):
    """Makes calls. The type of a result is the one that its caller declares."""

    def call(
        self,
        operation: Operation,
        _: R | None = None,
        /,
        **arguments: Unpack[Arguments],
    ) -> R:
        """Make one call, and give its decoded body.

        The second parameter is never passed; it lets type checkers solve the result.
        """
        result: R = run(self._call(operation, arguments))
        return result

    def send(self, operation: Operation, **arguments: Unpack[Arguments]) -> None:
        """Make one call that should give no body. One that comes is still returned."""
        return cast(None, run(self._call(operation, arguments)))

    def begin(self, operation: Operation, **arguments: Unpack[Arguments]) -> Poller[T]:
        """Start a long-running operation."""
        return Poller(*run(self._begin(operation, arguments)))

    def pages(self, operation: Operation, **arguments: Unpack[Arguments]) -> Pager[T]:
        """A list, of which nothing is fetched yet."""
        call = self._list(operation, arguments)
        return Pager(lambda: lists.pages(call))

    def download(
        self, operation: Operation, **arguments: Unpack[Arguments]
    ) -> Download:
        """Make a call, and leave its body to be read in chunks."""
        return Download(run(self._open(operation, arguments, "download")))

    def events(
        self, operation: Operation, **arguments: Unpack[Arguments]
    ) -> Stream[ServerEvent[T]]:
        """Make a call that answers with server-sent events."""
        return Stream(run(self._open(operation, arguments, "events")))

    def lines(self, operation: Operation, **arguments: Unpack[Arguments]) -> Stream[T]:
        """Make a call that answers with a sequence of JSON values."""
        return Stream(run(self._open(operation, arguments, "lines")))


class AsyncSession(_Session):
    """Makes calls. The type of a result is the one that its caller declares."""

    async def call(
        self,
        operation: Operation,
        _: T | None = None,
        /,
        **arguments: Unpack[Arguments],
    ) -> T:
        """Make one call, and give its decoded body.

        The second parameter is never passed; it lets type checkers solve the result.
        """
        result: T = await arun(self._call(operation, arguments))
        return result

    async def send(self, operation: Operation, **arguments: Unpack[Arguments]) -> None:
        """Make one call that should give no body. One that comes is still returned."""
        return cast(None, await arun(self._call(operation, arguments)))

    async def begin(
        self, operation: Operation, **arguments: Unpack[Arguments]
    ) -> AsyncPoller[T]:
        """Start a long-running operation."""
        return AsyncPoller(*await arun(self._begin(operation, arguments)))

    def pages(
        self, operation: Operation, **arguments: Unpack[Arguments]
    ) -> AsyncPager[T]:
        """A list, of which nothing is fetched yet."""
        call = self._list(operation, arguments)
        return AsyncPager(lambda: lists.async_pages(call))

    async def download(
        self, operation: Operation, **arguments: Unpack[Arguments]
    ) -> AsyncDownload:
        """Make a call, and leave its body to be read in chunks."""
        return AsyncDownload(await arun(self._open(operation, arguments, "download")))

    async def events(
        self, operation: Operation, **arguments: Unpack[Arguments]
    ) -> AsyncStream[ServerEvent[T]]:
        """Make a call that answers with server-sent events."""
        return AsyncStream(await arun(self._open(operation, arguments, "events")))

    async def lines(
        self, operation: Operation, **arguments: Unpack[Arguments]
    ) -> AsyncStream[T]:
        """Make a call that answers with a sequence of JSON values."""
        return AsyncStream(await arun(self._open(operation, arguments, "lines")))
