"""Shares independent jobs among the processor's cores."""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T = TypeVar("T")
QUIET_THREAD = "fluentgen-progress"
"""The name of a thread that holds no lock which a job needs."""
_MOST_WORKERS = 3


def in_parallel(jobs: Sequence[Callable[[], T]]) -> list[T]:
    """The jobs' results, in order. Put the longest jobs first; the very first runs here.

    Workers are forked, since sending them the model would cost more than it saves; so
    where forking is unsafe, the jobs simply run in turn.
    """
    results: dict[int, T] = {}
    if workers := min(_workers(), max(len(jobs) - 1, 0)):
        results = _forked(jobs, workers)
    # What failed in a worker is run again here, where its error can be raised.
    return [results[n] if n in results else job() for n, job in enumerate(jobs)]


def _workers() -> int:
    threads = [each for each in threading.enumerate() if each.name != QUIET_THREAD]
    if sys.platform != "linux" or len(threads) > 1:
        return 0
    return min(len(os.sched_getaffinity(0)) - 1, _MOST_WORKERS)


def _forked(jobs: Sequence[Callable[[], T]], workers: int) -> dict[int, T]:
    import multiprocessing

    if multiprocessing.current_process().daemon:
        return {}
    context = multiprocessing.get_context("fork")
    tickets, filling = os.pipe()
    os.write(filling, bytes(range(1, len(jobs))))
    os.close(filling)

    def done() -> Iterator[tuple[int, T]]:
        while ticket := os.read(tickets, 1):
            yield ticket[0], jobs[ticket[0]]()

    def work(parent: Connection, unused: Connection) -> None:
        # With the reading end closed here, a parent that was killed ends the sending.
        unused.close()
        try:
            parent.send(dict(done()))
        finally:
            os._exit(0)

    started = []
    try:
        for _ in range(workers):
            receiver, sender = context.Pipe(duplex=False)
            process = context.Process(target=work, args=(sender, receiver), daemon=True)
            process.start()
            sender.close()
            started.append((process, receiver))
        results = {0: jobs[0]()}
        results.update(done())
        for _, receiver in started:
            results.update(receiver.recv())
        return results
    except (EOFError, OSError):
        return {}
    finally:
        os.close(tickets)
        for process, receiver in started:
            receiver.close()
            process.kill()
            process.join()
