"""Follows a long-running operation by Azure's protocols."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import Any, NamedTuple

import httpx2

from . import media
from .errors import OperationFailedError, PollingTimeoutError, UnexpectedResponseError
from .exchange import exchange, fetch, follow
from .flow import Flow, Lock, invoke
from .operation import Operation, Polling
from .request import Outgoing
from .responses import api_error, json_of
from .retries import asked_delay
from .urls import shown

_RUNNING, _SUCCEEDED = "InProgress", "Succeeded"
_FAILURES = ("failed", "canceled", "cancelled")
_STATUS_HEADERS = ("azure-asyncoperation", "operation-location")
_FIRST_DELAY, _LONGEST_DELAY, _LONGEST_ASKED_DELAY = 1.0, 30.0, 600.0
_Allow = Callable[[float], float]


class Progress(NamedTuple):
    """What one poll found."""

    status: str
    """The service's word, such as `InProgress`, `Creating` or `Succeeded`."""
    percent_complete: float | None
    response: httpx2.Response


class Tracker:
    """The state of one long-running operation."""

    def __init__(self, outgoing: Outgoing, response: httpx2.Response) -> None:
        self._first = response
        self._method = outgoing.method
        self._polling = outgoing.operation.polling or Polling()
        # The statuses that the operation lists say nothing about its polling URLs.
        operation = outgoing.operation
        polls = Operation("GET", operation.path, operation.params)._replace(
            errors=operation.errors, security=operation.security
        )
        self._outgoing = outgoing._replace(operation=polls, accept=media.JSON)
        self._lock = Lock()
        self._polls = 0
        self._final: httpx2.Response | None = None
        self._url = outgoing.url
        self._read: Callable[[httpx2.Response], str] = self._read_resource
        self.last = response
        self.status = self._start(response)

    @property
    def done(self) -> bool:
        return self.status.lower() in ("succeeded", *_FAILURES)

    def _start(self, response: httpx2.Response) -> str:
        """Choose where to poll and how to read it, and give the first status."""
        code, state = response.status_code, _provisioning_state(response)
        if code == 200 and state and state.lower() == "succeeded":
            return state
        for name in (*_STATUS_HEADERS, "location"):
            if link := response.headers.get(name):
                self._url = follow(self._outgoing, response, link)
                by_status = name in _STATUS_HEADERS
                self._read = self._read_status if by_status else self._read_location
                return _RUNNING
        if self._method not in ("PUT", "PATCH") or code == 204:
            return _SUCCEEDED
        management = self._outgoing.options.service.convention == "azure-management"
        if code == 202 and (management or state):
            return _RUNNING
        return state or (_RUNNING if management and code == 201 else _SUCCEEDED)

    def _read_status(self, response: httpx2.Response) -> str:
        status = media.dig(json_of(response), "status")
        if not status or not isinstance(status, str):
            raise self._unexpected(response, "The operation's status is missing.")
        return status

    def _read_location(self, response: httpx2.Response) -> str:
        if response.status_code != 202:
            return _SUCCEEDED
        if link := response.headers.get("location"):
            self._url = follow(self._outgoing, response, link)
        return _RUNNING

    def _read_resource(self, response: httpx2.Response) -> str:
        if response.status_code == 202:
            return _RUNNING
        if json_of(response) is None:
            raise self._unexpected(response, "The resource's state is missing.")
        return _provisioning_state(response) or _SUCCEEDED

    def _unexpected(self, response: httpx2.Response, remark: str) -> Exception:
        return api_error(self._outgoing, response, UnexpectedResponseError, remark)

    def _get(self, url: httpx2.URL, allow: _Allow = float) -> Flow[httpx2.Response]:
        request = self._outgoing.get(url)._replace(allow=allow)
        own = shown(url).lower() == shown(self._outgoing.url).lower()
        if self._method != "DELETE" or not own:
            return (yield from fetch(request))
        # Only the resource's own URL can say that it is gone.
        response = yield from exchange(request)
        if response.is_success or response.status_code == 404:
            return response
        raise api_error(request, response)

    def poll(self, allow: _Allow = float) -> Flow[Progress]:
        """Ask for the status once, unless the operation has ended."""
        yield from self._lock.holding(self._poll(allow))
        percent = media.dig(json_of(self.last), "percentComplete")
        known = isinstance(percent, int | float)
        return Progress(self.status, percent if known else None, self.last)

    def _poll(self, allow: _Allow) -> Flow[None]:
        if not self.done:
            response = yield from self._get(self._url, allow)
            gone = response.status_code == 404
            self.status = _SUCCEEDED if gone else self._read(response)
            self.last = response
            self._polls += 1

    def _delay(self) -> float:
        interval = self._outgoing.options.polling_interval
        if interval is not None:
            return interval
        asked = asked_delay(self.last.headers)
        if asked is not None:
            return min(asked, _LONGEST_ASKED_DELAY)
        return min(_FIRST_DELAY * 2.0 ** min(self._polls - 1, 10), _LONGEST_DELAY)

    def wait(
        self,
        timeout: float | None = None,
        on_progress: Callable[[Progress], Any] | None = None,
    ) -> Flow[httpx2.Response]:
        """Poll to the end, and give the response that holds the result."""
        if timeout is None:
            timeout = self._outgoing.options.polling_timeout
        allow: _Allow = float if timeout is None else self._deadline(timeout)
        while not self.done:
            progress = yield from self.poll(allow)
            if on_progress is not None:
                yield invoke(on_progress, progress)
            if not self.done:
                yield self._outgoing.options.pause(allow(self._delay()))
        return (yield from self._lock.holding(self._finish()))

    def _deadline(self, timeout: float) -> _Allow:
        """Shares the time out among the waits: between polls, and before their retries."""
        start, slept = time.monotonic(), 0.0

        def allow(delay: float) -> float:
            nonlocal slept
            left = timeout - max(time.monotonic() - start, slept)
            if left <= 0:
                raise self._too_late(timeout)
            slept += min(delay, left)
            return min(delay, left)

        return allow

    def _too_late(self, timeout: float) -> PollingTimeoutError:
        label = self._outgoing.label(self._method, self._outgoing.url)
        return PollingTimeoutError(f"{label}: still {self.status} after {timeout:g} s")

    def _finish(self) -> Flow[httpx2.Response]:
        if self.status.lower() in _FAILURES:
            label = self._outgoing.label(self._method, self._outgoing.url)
            remark = f"{label} ended as {self.status}."
            raise api_error(self._outgoing, self.last, OperationFailedError, remark)
        if self._final is None:
            url = self._result_url()
            self._final = self.last if url is None else (yield from self._get(url))
        return self._final

    def _result_url(self) -> httpx2.URL | None:
        if self._read != self._read_status or self.last.status_code == 404:
            return None
        via, post = self._polling.final_state_via, self._method == "POST"
        location = self._first.headers.get("location")
        if via == "location" and location:
            return follow(self._outgoing, self._first, location)
        if post and via in ("azure-async-operation", "operation-location"):
            return None
        link = media.dig(json_of(self.last), "resourceLocation")
        if link and isinstance(link, str):
            return follow(self._outgoing, self.last, link)
        if self._method in ("PUT", "PATCH"):
            return self._outgoing.url
        return (
            follow(self._outgoing, self._first, location) if post and location else None
        )


def _provisioning_state(response: httpx2.Response) -> str | None:
    state = media.dig(json_of(response), "properties", "provisioningState")
    return state if isinstance(state, str) else None


def begin(outgoing: Outgoing) -> Flow[Tracker]:
    """Start a long-running operation."""
    return Tracker(outgoing, (yield from fetch(outgoing)))
