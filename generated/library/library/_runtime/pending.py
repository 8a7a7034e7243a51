"""Waits for work that a response shows to be pending, though the spec does not."""

from __future__ import annotations

import httpx2

from .errors import (
    ApiError,
    OperationFailedError,
    OperationPendingError,
    UnexpectedResponseError,
)
from .flow import Flow
from .operation import Operation
from .request import Arguments, Outgoing
from .responses import api_error, is_listed, success_contents
from .statuses import status_link
from .tracking import NOWHERE_TO_POLL, Tracker


def settle(
    outgoing: Outgoing, response: httpx2.Response, arguments: Arguments, fluent: bool
) -> Flow[httpx2.Response]:
    """The response that holds a call's result, once the work is done.

    An inner method gives a 202 that the spec lists as it is. A fluent one waits.
    """
    operation, accepted = outgoing.operation, response.status_code == 202
    # Reading a job may repeat the header that leads to it.
    monitored = status_link(response) and outgoing.method not in ("GET", "HEAD")
    if operation.polling or not operation.waits or not (accepted or monitored):
        return response
    announced = accepted and is_listed(operation, 202)
    if not monitored and "location" not in response.headers:
        if fluent and _hides_pending_work(operation):
            raise api_error(outgoing, response, OperationPendingError, NOWHERE_TO_POLL)
        return response
    if announced and not fluent:
        return response
    tracker = Tracker(outgoing, response, arguments)
    try:
        final = yield from tracker.wait()
    except (OperationFailedError, OperationPendingError, UnexpectedResponseError):
        raise
    except ApiError as error:
        if tracker.done:
            raise
        # A poll's 404 must not read as if the call itself had been refused.
        remark = f"The work was accepted, but its status could not be read: {error}"
        raise api_error(outgoing, response, OperationPendingError, remark) from None
    has_result = outgoing.method == "GET" or success_contents(operation, 200)
    return final if has_result else response


def _hides_pending_work(operation: Operation) -> bool:
    """Whether a 202 with nowhere to poll would pass for the finished call's result."""
    finished = success_contents(operation, 200) or success_contents(operation, 201)
    accepted = success_contents(operation, 202)
    return not is_listed(operation, 202) or finished not in (None, accepted)
