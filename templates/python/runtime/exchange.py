"""Sees one request through its retries and redirects."""

from __future__ import annotations

from collections.abc import Generator
from contextlib import contextmanager
from contextvars import ContextVar

import httpx2

from . import log, urls
from .credentials import Authenticator, missing_credentials
from .errors import UnexpectedResponseError, UsageError
from .flow import Flow
from .request import Outgoing
from .responses import api_error, connection_error, is_success
from .retries import asked_delay, asks_too_long, is_rewindable, may_retry, retry_delay
from .transport import build_request, transmit

_MOST_REDIRECTS = 20
_captures: ContextVar[tuple[list[httpx2.Response], ...]] = ContextVar(
    "captures", default=()
)


@contextmanager
def capture_responses() -> Generator[list[httpx2.Response]]:
    """Collect the responses of the calls made inside, for their status and headers.

    Each call, page and poll adds one: its last, after any retries and redirects. Calls
    of other threads, and of tasks that were started outside, are not seen.

        with capture_responses() as responses:
            ...
        etag = responses[-1].headers["etag"]
    """
    responses: list[httpx2.Response] = []
    token = _captures.set((*_captures.get(), responses))
    try:
        yield responses
    finally:
        _captures.reset(token)


def fetch(outgoing: Outgoing) -> Flow[httpx2.Response]:
    """The successful response to a request. Any other raises an ApiError."""
    response = yield from exchange(outgoing)
    status = response.status_code
    is_stopped = response.has_redirect_location and not _is_the_answer(outgoing, status)
    if is_stopped or not is_success(outgoing.operation, status):
        raise api_error(outgoing, response, remark=_advice(outgoing, response))
    return response


def exchange(outgoing: Outgoing) -> Flow[httpx2.Response]:
    """The last response to a request, whatever its status."""
    history: list[httpx2.Response] = []
    response = yield from _attempts(outgoing)
    while (hop := _redirect(outgoing, response)) is not None:
        if len(history) == _MOST_REDIRECTS:
            remark = "Too many redirects."
            raise api_error(outgoing, response, UnexpectedResponseError, remark)
        history.append(response)
        if delay := asked_delay(response.headers):
            yield outgoing.options.pause(outgoing.allow(delay))
        outgoing = hop
        response = yield from _attempts(outgoing)
    response.history = history
    for responses in _captures.get():
        responses.append(response)
    return response


def _attempts(outgoing: Outgoing) -> Flow[httpx2.Response]:
    options = outgoing.options
    trusted = not outgoing.token_origin and options.trusts(outgoing.url, outgoing.home)
    authenticator = Authenticator(outgoing, _attempts)
    retries = 0
    while True:
        request = build_request(
            outgoing, (yield from authenticator.sign()) if trusted else None
        )
        log.debug(outgoing, "sending")
        outcome: httpx2.Response | httpx2.RequestError
        try:
            outcome = yield from transmit(outgoing, request, trusted)
        except httpx2.RequestError as error:
            outcome = error
        again = retries < options.max_retries and may_retry(outgoing, request, outcome)
        if isinstance(outcome, httpx2.RequestError):
            log.debug(outgoing, type(outcome).__name__)
            if not again:
                raise connection_error(outgoing, request, outcome)
            delay = outgoing.allow(retry_delay(retries, {}))
        else:
            status = outcome.status_code
            log.debug(outgoing, str(status))
            if (
                status == 401
                and authenticator.challenged(outcome)
                and is_rewindable(outgoing)
            ):
                continue
            if not again or is_success(outgoing.operation, status):
                return outcome
            delay = outgoing.allow(retry_delay(retries, outcome.headers))
        retries += 1
        log.debug(
            outgoing, f"retry {retries} of {options.max_retries} in {delay:.1f} s"
        )
        yield options.pause(delay)


def _redirect(outgoing: Outgoing, response: httpx2.Response) -> Outgoing | None:
    """The request that a redirect asks for, if it should and safely can be made."""
    status = response.status_code
    if not response.has_redirect_location or _is_the_answer(outgoing, status):
        return None
    url = _target(outgoing.url, response)
    if url is None or asks_too_long(response) or _refusal(outgoing, status, url):
        return None
    if _asks_for_get(outgoing, status):
        return outgoing.get(url)
    return outgoing._replace(url=url)


def _asks_for_get(outgoing: Outgoing, status: int) -> bool:
    return status in (302, 303) and outgoing.method not in ("GET", "HEAD")


def _target(current: httpx2.URL, response: httpx2.Response) -> httpx2.URL | None:
    try:
        return urls.absolute_url(current.join(response.headers["location"]), "It")
    except (httpx2.InvalidURL, UsageError):
        return None


def _refusal(outgoing: Outgoing, status: int, url: httpx2.URL) -> str:
    """Why a request must not be sent again to where a redirect points, if so."""
    if _asks_for_get(outgoing, status):
        # The GET would look like success even if nothing was written. But a 303 that
        # the spec lists is the operation's own way to say "done, and the result is here".
        if status == 303 and status in (outgoing.operation.responses or {}):
            return ""
        return "it would turn a write into a GET; check whether the write took effect"
    if outgoing.method in ("GET", "HEAD") and outgoing.payload is None:
        return ""
    if not outgoing.options.trusts(url, outgoing.home):
        return "it leads to another origin; change base_url, or add to trusted_origins"
    return "" if is_rewindable(outgoing) else "the body cannot be sent twice"


def _is_the_answer(outgoing: Outgoing, status: int) -> bool:
    """Whether a redirect is all that an operation gives, as a sign-in's is."""
    successes = outgoing.operation.responses or {}
    only_redirects = all(str(key).startswith("3") for key in successes)
    listed = status in successes or "3XX" in successes
    return listed and only_redirects and not outgoing.stream


def _advice(outgoing: Outgoing, response: httpx2.Response) -> str:
    """What the client can tell about an error that the service cannot."""
    url = response.request.url
    if asks_too_long(response):
        return f"The service asks to wait {asked_delay(response.headers):.0f} s."
    if response.has_redirect_location:
        target = _target(url, response)
        if target is None:
            return "The redirect was not followed: its URL is not valid."
        reason = _refusal(outgoing, response.status_code, target)
        place = outgoing.secrets.hide(urls.shown(target))
        return f"The redirect to {place} was not followed: {reason}."
    if response.status_code not in (401, 403):
        return ""
    if not outgoing.options.trusts(url, outgoing.home):
        return "No credentials went to this origin, as it is not in trusted_origins."
    return missing_credentials(outgoing, response)


def follow(
    outgoing: Outgoing, response: httpx2.Response, link: str, *, as_uri: bool = False
) -> httpx2.URL:
    """Where a link in a response leads. `as_uri` resolves it as a browser would."""
    current = response.request.url
    try:
        if as_uri:
            return urls.absolute_url(current.join(link), "A link")
        url = urls.resolve_link(link, outgoing.home, current)
        return urls.absolute_url(url, "A link")
    except (httpx2.InvalidURL, UsageError, UnicodeError):
        pass
    remark = "The response links to something that is not an HTTP URL."
    raise api_error(outgoing, response, UnexpectedResponseError, remark)
