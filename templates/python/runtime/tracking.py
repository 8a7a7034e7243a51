"""Polls a long-running operation to its end, and finds its result."""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from typing import Any, Literal, NamedTuple

import httpx2

from . import log, media, statuses
from .errors import (
    OperationFailedError,
    OperationPendingError,
    PollingTimeoutError,
    UnexpectedResponseError,
)
from .exchange import exchange, fetch, follow
from .flow import Flow, Lock, invoke
from .operation import Polling
from .request import Arguments, Outgoing, path_names, prepare
from .responses import api_error, json_of, success_contents
from .results import is_web_page
from .retries import asked_delay
from .statuses import RUNNING, SUCCEEDED, Status
from .urls import shown

_FIRST_DELAY, _LONGEST_DELAY, _LONGEST_ASKED_DELAY = 1.0, 30.0, 86400.0
NOWHERE_TO_POLL = (
    "The work is still pending, and the response does not say where to follow it. "
    "Describe the job under `long_running` in fluentgen.yaml, or set that to false."
)


class Progress(NamedTuple):
    """What one poll found."""

    status: str
    """The service's word, such as `InProgress`, `Creating` or `Succeeded`."""
    percent_complete: float | None
    response: httpx2.Response


class _Deadline:
    """The time that is left for waiting: between polls, and before their retries."""

    def __init__(self, timeout: float, too_late: Callable[[], Exception]) -> None:
        self.too_late = too_late
        self._timeout, self._start, self._slept = timeout, time.monotonic(), 0.0

    def left(self) -> float:
        return self._timeout - max(time.monotonic() - self._start, self._slept)

    def spend(self, delay: float) -> float:
        self._slept += delay
        return delay

    def allow(self, delay: float) -> float:
        """Count a wait, or raise if there is no time for all of it."""
        if delay > self.left():
            raise self.too_late()
        return self.spend(delay)


class Tracker:
    """The state of one long-running operation."""

    def __init__(
        self, outgoing: Outgoing, response: httpx2.Response, arguments: Arguments
    ) -> None:
        self._operation = outgoing.operation
        self._polling = outgoing.operation.polling or Polling()
        self._azure = outgoing.options.service.convention.startswith("azure")
        self._method = outgoing.method
        # The statuses that the operation lists say nothing about its polling URLs.
        polls = outgoing.operation._replace(method="GET", body=None, responses=None)
        self._outgoing = outgoing._replace(operation=polls, accept=media.JSON)
        self._lock = Lock()
        self._polls = 0
        self._final: httpx2.Response | None = None
        self._source: Literal["monitor", "location", "resource", "nowhere"] = "resource"
        self._url = outgoing.url
        self._job_request = self._request_for_job(response, arguments)
        self.first = self.last = response
        self._received = time.monotonic()
        self._status = self._start(response)

    @property
    def status(self) -> str:
        return self._status.word

    @property
    def done(self) -> bool:
        return self._status.state != "running"

    def _request_for_job(
        self, response: httpx2.Response, arguments: Arguments
    ) -> Outgoing | None:
        """The request that reads a configured job, if the response gives its key."""
        job = self._polling.job
        if job is None or job.operation is None or statuses.status_link(response):
            return None
        key = [media.dig(json_of(response), *job.key)] if job.key else []
        shared = len(path_names(job.operation)) - len(key)
        path = [*arguments.get("path", ())[:shared], *key]
        if None in key:
            return None
        own = {
            name: value
            for name, value in arguments.get("query", {}).items()
            if name in job.keeps
        }
        options = self._outgoing.options
        request = prepare(
            options.for_later_calls(), job.operation, {"path": path, "query": own}
        )
        headers = {**self._outgoing.get(request.url).headers, **request.headers}
        return request._replace(headers=headers)

    def _start(self, response: httpx2.Response) -> Status:
        """Choose where to poll, and give the first status."""
        code, job = response.status_code, self._polling.job
        state = statuses.provisioning_status(response)
        monitor = statuses.status_link(response)
        link = monitor or response.headers.get("location")
        if link:
            self._url = follow(self._outgoing, response, link, as_uri=True)
            self._source = "monitor" if monitor else "location"
        elif self._method not in ("PUT", "PATCH") and not self._job_request:
            self._source = "nowhere"
        if job and not monitor:
            return statuses.job_status(job, response) or RUNNING
        if link:
            # A status header wins: the body may show the state from before the change.
            ended = code == 200 and state and state.state == "succeeded"
            return state if state and ended and not monitor else RUNNING
        if code == 202:
            return RUNNING
        if self._source == "nowhere":
            return self._usual_status(response) or SUCCEEDED
        management = self._outgoing.options.service.convention == "azure-management"
        return state or (RUNNING if management and code == 201 else SUCCEEDED)

    def _usual_status(self, response: httpx2.Response) -> Status | None:
        """The status of a job that no configuration describes."""
        # A resource's own status, such as a machine's `running`, may never end.
        if self._azure or (self._polls_resource() and not self._polling.configured):
            return None
        return statuses.usual_status(response)

    def _polls_resource(self) -> bool:
        """Whether the polled URL is the call's own, or directly above or below it."""
        urls = (shown(url).rstrip("/") for url in (self._url, self._outgoing.url))
        shorter, longer = sorted(urls, key=len)
        return shorter in (longer, longer.rpartition("/")[0])

    def _read(self, response: httpx2.Response) -> Status | None:
        """The status that a poll gives. None if it gives none."""
        code, job = response.status_code, self._polling.job
        own = job and statuses.job_status(job, response)
        if code == 404:
            return SUCCEEDED
        if self._source == "monitor":
            if own and own.state != "running":
                return own
            usual = None if self._azure or job else statuses.usual_status(response)
            word = media.dig(json_of(response), "status")
            return usual or statuses.azure_status(word) or own
        if code == 202:
            if self._source == "location" and (
                link := response.headers.get("location")
            ):
                self._url = follow(self._outgoing, response, link, as_uri=True)
            return own or RUNNING
        if is_web_page(response):
            return None
        # A job that is done may send the client on to its result.
        if any(each.status_code == 303 for each in response.history):
            return own or SUCCEEDED
        if job:
            return own
        state = statuses.provisioning_status(response)
        if self._source == "location":
            # The work is over, but the resource that it gives may say that it failed.
            if state and state.state == "failed":
                return state
            return self._usual_status(response) or SUCCEEDED
        if json_of(response) is None:
            return None
        return state or self._usual_status(response) or SUCCEEDED

    def _get(
        self, url: httpx2.URL, allow: Callable[[float], float] = float
    ) -> Flow[httpx2.Response]:
        request = self._outgoing.get(url)._replace(allow=allow)
        own = shown(url).lower() == shown(self._outgoing.url).lower()
        if self._method != "DELETE" or not own:
            return (yield from fetch(request))
        # Only the resource's own URL can say that it is gone.
        response = yield from exchange(request)
        if response.is_success or response.status_code == 404:
            return response
        raise api_error(request, response)

    def poll(self, allow: Callable[[float], float] = float) -> Flow[Progress]:
        """Ask for the status once, unless the operation has ended."""
        yield from self._lock.holding(self._poll(allow))
        percent = media.dig(json_of(self.last), "percentComplete")
        known = isinstance(percent, int | float)
        return Progress(self.status, percent if known else None, self.last)

    def _poll(self, allow: Callable[[float], float]) -> Flow[None]:
        if self.done:
            return
        if self._job_request:
            response = yield from fetch(self._job_request._replace(allow=allow))
        elif self._source == "nowhere":
            kind = OperationPendingError
            raise api_error(self._outgoing, self.first, kind, NOWHERE_TO_POLL)
        else:
            response = yield from self._get(self._url, allow)
        status = self._read(response)
        if status is None:
            remark = "The operation's status is missing."
            raise api_error(self._outgoing, response, UnexpectedResponseError, remark)
        self._status = status
        self.last, self._received = response, time.monotonic()
        self._polls += 1
        log.debug(self._outgoing, f"poll {self._polls}: {self.status}")

    def _pause(self, deadline: _Deadline, polled: bool) -> Flow[None]:
        """Wait before a poll. What the service asks for is never cut short."""
        options = self._outgoing.options
        delay, asked = options.polling_interval, asked_delay(self.last.headers)
        if delay is None and asked is not None and self._source != "nowhere":
            if asked > _LONGEST_ASKED_DELAY:
                remark = f"The service asks to be polled in {asked:.0f} s."
                raise api_error(
                    self._outgoing, self.last, OperationPendingError, remark
                )
            owed = asked - int(time.monotonic() - self._received)
            left = deadline.left()
            yield options.pause(max(min(owed, left), 0))
            if owed > max(left, 0) or (polled and left <= 0):
                raise deadline.too_late()
            deadline.spend(max(owed, 0))
        elif polled:
            if delay is None:
                backoff = _FIRST_DELAY * 2.0 ** min(self._polls - 1, 10)
                delay = min(backoff, _LONGEST_DELAY)
            if (left := deadline.left()) <= 0:
                raise deadline.too_late()
            yield options.pause(deadline.spend(min(delay, left)))

    def wait(
        self,
        timeout: float | None = None,
        on_progress: Callable[[Progress], Any] | None = None,
    ) -> Flow[httpx2.Response]:
        """Poll to the end, and give the response that holds the result."""
        if timeout is None:
            timeout = self._outgoing.options.polling_timeout
        deadline = _Deadline(
            math.inf if timeout is None else timeout,
            lambda: PollingTimeoutError(
                f"{self._label()}: still {self.status} after {timeout:g} s"
            ),
        )
        polled = False
        while not self.done:
            yield from self._pause(deadline, polled)
            progress = yield from self.poll(deadline.allow)
            polled = True
            if on_progress is not None:
                yield invoke(on_progress, progress)
        return (yield from self._lock.holding(self._finish()))

    def _label(self) -> str:
        return self._outgoing.label(self._method, self._outgoing.url)

    def _finish(self) -> Flow[httpx2.Response]:
        if self._status.state == "failed":
            remark = f"{self._label()} ended as {self.status}."
            raise api_error(self._outgoing, self.last, OperationFailedError, remark)
        if self._final is None:
            url = self._result_url() if self._ended_on_status() else None
            self._final = (yield from self._get(url)) if url else self._without_url()
        return self._final

    def _ended_on_status(self) -> bool:
        """Whether the last poll gave a report on the work, and not its result."""
        last, job = self.last, self._polling.job
        if last is self.first or last.status_code == 404:
            return False
        if self._source == "monitor":
            return True
        if self._azure or last.history or self._polls_resource():
            return False
        if job:
            return statuses.job_status(job, self.first) is None
        return statuses.usual_status(last) is not None

    def _result_url(self) -> httpx2.URL | None:
        via, post = self._polling.final_state_via, self._method == "POST"
        # Beside a status header, the first Location is the result's.
        holder = self.first if self._source == "monitor" else self.last
        location = holder.headers.get("location")
        if via == "location" and location:
            return follow(self._outgoing, holder, location, as_uri=True)
        if post and via in ("azure-async-operation", "operation-location"):
            return None
        link = media.dig(json_of(self.last), "resourceLocation")
        if link and isinstance(link, str):
            return follow(self._outgoing, self.last, link)
        if self._method in ("PUT", "PATCH"):
            return self._outgoing.url
        if post and location:
            return follow(self._outgoing, holder, location, as_uri=True)
        return None

    def _without_url(self) -> httpx2.Response:
        """The response that holds the result, where there is none to fetch."""
        is_flagged = self._operation.polling is not None
        if not self._ended_on_status() or (is_flagged and self._source == "monitor"):
            return self.last
        if self.first.status_code != 202:
            return self.first
        describes_job = (self._operation.responses or {}).get(202)
        if describes_job or self._polling.configured:
            return self.last
        if success_contents(self._operation, 200) is None:
            return self.first
        remark = (
            "The work is done, but the service does not say where its result is. "
            "If this body is the result, set `long_running: true` in fluentgen.yaml."
        )
        raise api_error(self._outgoing, self.last, UnexpectedResponseError, remark)
