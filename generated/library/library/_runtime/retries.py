"""When a request may be sent again, and after how long."""

from __future__ import annotations

import math
import time
from collections.abc import Mapping

import httpx2

from .request import Outgoing

_IDEMPOTENT = ("GET", "HEAD", "OPTIONS", "TRACE", "PUT", "DELETE", "QUERY")
_TRANSIENT = (408, 500, 502, 503, 504)
_IDEMPOTENCY_KEYS = ("idempotency-key", "x-idempotency-key", "repeatability-request-id")
_NEVER_SENT = (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.PoolTimeout)
_MAYBE_SENT = (httpx2.TimeoutException, httpx2.NetworkError, httpx2.RemoteProtocolError)
_DELAY_HEADERS = {"retry-after": 1, "retry-after-ms": 1e-3, "x-ms-retry-after-ms": 1e-3}
_FIRST_DELAY = 0.5
_LONGEST_DELAY = 60.0


def is_rewindable(outgoing: Outgoing) -> bool:
    return outgoing.payload is None or outgoing.payload.rewindable


def may_retry(
    outgoing: Outgoing,
    request: httpx2.Request,
    outcome: httpx2.Response | httpx2.RequestError,
) -> bool:
    """Whether a failure may pass, and a second attempt can do no harm."""
    if not is_rewindable(outgoing):
        return False
    harmless = (
        request.method in _IDEMPOTENT
        or outgoing.options.retry_all_methods
        or outgoing.token_origin is not None
        or any(request.headers.get(name) for name in _IDEMPOTENCY_KEYS)
    )
    if isinstance(outcome, httpx2.RequestError):
        unsent = isinstance(outcome, _NEVER_SENT)
        return unsent or (harmless and isinstance(outcome, _MAYBE_SENT))
    if asks_too_long(outcome):
        return False
    if outcome.status_code == 429:
        return True
    # GitHub reports its secondary rate limit as a 403 with Retry-After.
    invited = outcome.is_error and asked_delay(outcome.headers) is not None
    return harmless and (outcome.status_code in _TRANSIENT or invited)


def retry_delay(retries: int, headers: Mapping[str, str]) -> float:
    """The seconds to wait, after so many earlier retries."""
    import random

    asked = asked_delay(headers)
    if asked is not None:
        return asked
    delay = _FIRST_DELAY * 2.0 ** min(retries, 6) * random.uniform(0.75, 1.25)
    return min(delay, _LONGEST_DELAY)


def asks_too_long(response: httpx2.Response) -> bool:
    """Whether the wait that a response asks for is longer than a call should block."""
    return (asked_delay(response.headers) or 0) > _LONGEST_DELAY


def asked_delay(headers: Mapping[str, str]) -> float | None:
    """The longest wait in seconds that a response's headers ask for, if any."""
    delays = [
        _seconds(text, unit, headers.get("date", ""))
        for name, unit in _DELAY_HEADERS.items()
        if name in headers
        # A header that was sent twice arrives joined by a comma.
        for text in (headers[name], *headers[name].split(","))
    ]
    known = [max(delay, 0) for delay in delays if not math.isnan(delay)]
    return max(known, default=None)


def _seconds(text: str, unit: float, sent_at: str) -> float:
    """A number, or the time until a date by the server's clock. NaN if neither."""
    from email.utils import mktime_tz, parsedate_tz

    try:
        if date := parsedate_tz(text):
            now = parsedate_tz(sent_at)
            return mktime_tz(date) - (mktime_tz(now) if now else time.time())
        return float(text) * unit
    except (ValueError, OverflowError):
        return math.nan
