"""The `events` operations."""

from __future__ import annotations

from .. import models
from .._runtime.client import AsyncOperations, Operations
from .._runtime.operation import Operation
from .._runtime.streaming import AsyncStream, ServerEvent, Stream

_WATCH_EVENTS = Operation(
    "GET",
    "/events",
    responses={200: {"text/event-stream": "models.LoanEvent"}},
    errors={"default": {"application/problem+json": "models.Problem"}},
    security=[["api_key"], ["oauth"]],
)


class EventsOperations(Operations):
    """The `events` operations, one request each."""

    # GENMHASH:38E8F73E55CFA20399AAE597A3FAD81B:F545ABD99B8DD81DA870892BE9DD3053
    def watch_events(self) -> Stream[ServerEvent[models.LoanEvent]]:
        """Follow loans as they change."""
        return self._session.events(_WATCH_EVENTS)


class AsyncEventsOperations(AsyncOperations):
    """The `events` operations, one request each."""

    # GENMHASH:D5527E4070BDFA0AFD93DD7F379B95E1:368D2DBBB4E7C6CE787EB5C49AEFB72F
    async def watch_events(self) -> AsyncStream[ServerEvent[models.LoanEvent]]:
        """Follow loans as they change."""
        return await self._session.events(_WATCH_EVENTS)
