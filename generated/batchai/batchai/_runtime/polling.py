"""Handles on long-running operations."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import Any, Generic, TypeVar, overload

import httpx2

from .flow import Flow, Lock, arun, invoke, run
from .tracking import Progress, Tracker

__all__ = ["AsyncPoller", "Poller", "Progress"]

T_co = TypeVar("T_co", covariant=True)
U = TypeVar("U")


class Outcome:
    """A result that is worked out once: from the last response, or from another."""

    def __init__(
        self, convert: Callable[[Any], object], source: Outcome | None = None
    ) -> None:
        self._convert = convert
        self._source = source
        self._values: list[object] = []
        self._lock = Lock()

    def value(self, response: httpx2.Response) -> Flow[Any]:
        return self._lock.holding(self._value(response))

    def _value(self, response: httpx2.Response) -> Flow[Any]:
        if not self._values:
            given = (
                (yield from self._source.value(response)) if self._source else response
            )
            self._values.append((yield invoke(self._convert, given)))
        return self._values[0]


class _Poller(Generic[T_co]):
    def __init__(self, tracker: Tracker, outcome: Outcome) -> None:
        self._tracker = tracker
        self._outcome = outcome

    @property
    def status(self) -> str:
        """The service's word for the state at the last poll, such as `InProgress`."""
        return self._tracker.status

    def done(self) -> bool:
        """Whether the operation had ended, well or not, at the last poll."""
        return self._tracker.done

    def _result(
        self, timeout: float | None, on_progress: Callable[[Progress], object] | None
    ) -> Flow[T_co]:
        response = yield from self._tracker.wait(timeout, on_progress)
        result: T_co = yield from self._outcome.value(response)
        return result

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.status}>"


class Poller(_Poller[T_co]):
    """A long-running operation. It is polled only by `poll()` and `result()`."""

    def poll(self) -> Progress:
        """Ask for the status once, unless the operation has ended."""
        return run(self._tracker.poll())

    def result(
        self,
        timeout: float | None = None,
        on_progress: Callable[[Progress], object] | None = None,
    ) -> T_co:
        """Wait for the operation to end, and give its result.

        Args:
            timeout: Seconds to wait; by default the client's `polling_timeout`.
            on_progress: Called after each poll.

        Raises:
            OperationFailedError: It failed or was canceled.
            PollingTimeoutError: It is still running; `result()` can be called again.
        """
        return run(self._result(timeout, on_progress))

    def map(self, function: Callable[[T_co], U]) -> Poller[U]:
        """The same operation, with a function applied once to its result."""
        return Poller(self._tracker, Outcome(function, self._outcome))


class AsyncPoller(_Poller[T_co]):
    """A long-running operation. It is polled only by `poll()` and `result()`."""

    async def poll(self) -> Progress:
        """Ask for the status once, unless the operation has ended."""
        return await arun(self._tracker.poll())

    async def result(
        self,
        timeout: float | None = None,
        on_progress: Callable[[Progress], object] | None = None,
    ) -> T_co:
        """Wait for the operation to end, and give its result.

        Args:
            timeout: Seconds to wait; by default the client's `polling_timeout`.
            on_progress: Called after each poll. It may be async.

        Raises:
            OperationFailedError: It failed or was canceled.
            PollingTimeoutError: It is still running; `result()` can be called again.
        """
        return await arun(self._result(timeout, on_progress))

    @overload
    def map(self, function: Callable[[T_co], Awaitable[U]]) -> AsyncPoller[U]: ...

    @overload
    def map(self, function: Callable[[T_co], U]) -> AsyncPoller[U]: ...

    def map(self, function: Callable[[T_co], object]) -> AsyncPoller[object]:
        """The same operation, with a function, async or not, applied to its result."""
        return AsyncPoller(self._tracker, Outcome(function, self._outcome))
