"""Runs the jobs that render an SDK, on several cores if the API is large."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

from ..core.parallel import in_parallel
from ..model.api import Api

T = TypeVar("T")
_WORTH_SHARING = 300
"""Operations and types. Below this, starting a worker costs more than it saves."""


def run_jobs(api: Api, jobs: Sequence[Callable[[], T]]) -> list[T]:
    """The jobs' results, in order."""
    is_large = len(api.operations) + len(api.types) >= _WORTH_SHARING
    return in_parallel(jobs) if is_large else [job() for job in jobs]
