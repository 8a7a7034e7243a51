"""Lets one piece of logic serve both the sync and the async client.

The logic is a generator, a `Flow`, which yields each step that has to wait. `run` or
`arun` carries the step out and sends back its result, or throws in its error.
"""

from __future__ import annotations

import functools
import inspect
import threading
import time
from collections.abc import Awaitable, Callable, Generator
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, TypeVar, cast

from .errors import UsageError

if TYPE_CHECKING:
    import asyncio

T = TypeVar("T")


class Step(NamedTuple):
    """The two ways to do one thing."""

    blocking: Callable[[], object]
    awaiting: Callable[[], Awaitable[object]]


Flow: TypeAlias = Generator[Step, Any, T]


def run(flow: Flow[T]) -> T:
    """Carry out a flow, blocking at each step."""
    resume = functools.partial(flow.send, None)
    while True:
        try:
            step = resume()
        except StopIteration as stop:
            return cast(T, stop.value)
        # An error is thrown in outside its handler, so that what the flow raises in
        # its place is not chained to it.
        try:
            resume = functools.partial(flow.send, step.blocking())
        except BaseException as error:
            resume = functools.partial(flow.throw, error)


async def arun(flow: Flow[T]) -> T:
    """Carry out a flow, awaiting each step."""
    resume = functools.partial(flow.send, None)
    while True:
        try:
            step = resume()
        except StopIteration as stop:
            return cast(T, stop.value)
        try:
            resume = functools.partial(flow.send, await step.awaiting())
        except BaseException as error:
            resume = functools.partial(flow.throw, error)


def sleep(seconds: float) -> Step:
    """Wait."""

    async def awaiting() -> None:
        import asyncio

        await asyncio.sleep(seconds)

    return Step(lambda: time.sleep(seconds), awaiting)


def invoke(function: Callable[..., object], *args: object, slow: bool = False) -> Step:
    """Call a user's function, which under the async client may be async.

    A `slow` one that is not async is kept off the event loop.
    """
    call = functools.partial(function, *args)

    def blocking() -> object:
        result = call()
        if inspect.iscoroutine(result):
            result.close()
            raise UsageError("An async function or credential needs the AsyncClient.")
        return result

    async def awaiting() -> object:
        import asyncio

        threaded = slow and not inspect.iscoroutinefunction(call)
        result = await asyncio.to_thread(call) if threaded else call()
        return await result if inspect.isawaitable(result) else result

    return Step(blocking, awaiting)


class Lock:
    """Lets one thread, or one task, at a time through a flow."""

    def __init__(self) -> None:
        self._threads = threading.RLock()
        self._tasks: asyncio.Lock | None = None

    def holding(self, flow: Flow[T]) -> Flow[T]:
        release = yield Step(self._acquire, self._aacquire)
        try:
            return (yield from flow)
        finally:
            release()

    def _acquire(self) -> Callable[[], None]:
        self._threads.acquire()
        return self._threads.release

    async def _aacquire(self) -> Callable[[], None]:
        import asyncio

        lock = self._tasks = self._tasks or asyncio.Lock()
        await lock.acquire()
        return lock.release
