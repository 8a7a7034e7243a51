"""Answers each request: a test's own wishes first, then the service's habits."""

from __future__ import annotations

import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import httpx2

from .acting import Actor
from .answers import choose_status
from .data import plain
from .description import Description
from .dispatch import Dispatcher
from .errors import Errors
from .messages import Call, Refusal, Reply, Request
from .pages import Pages
from .polling import Tasks
from .world import World

Handler = Callable[[Request], Any]

_GRANT = b"grant_type=client_credentials"


@dataclass
class Fault:
    """A failure that a test asked for."""

    operation: str | None
    times: int
    status: int | None = None
    """None for a timeout, or for a long-running operation that fails."""
    message: str = ""


class Backend:
    def __init__(
        self, description: Description, page_size: int, polls: int, assume_exists: bool
    ) -> None:
        self.lock = threading.RLock()
        self.requests: list[Request] = []
        self.handlers: dict[str, Handler] = {}
        self.faults: list[Fault] = []
        self.late_faults: list[Fault] = []
        self.world = World(description, assume_exists)
        self.dispatcher = Dispatcher(description)
        self._errors = Errors(description)
        self._pages = Pages(description, page_size)
        self._tasks = Tasks(description, polls)
        self._actor = Actor(self.world, self._pages, self._tasks)

    def respond(self, incoming: httpx2.Request) -> httpx2.Response:
        url = incoming.url
        request = Request("", incoming.method, url, incoming.headers, url.path)
        request.body = incoming.content or None
        with self.lock:
            self.world.store.seconds += 1
            self._tasks.tick()
            call, refusal = self._call(request, incoming.content)
            request = call.request if call else request
            self.requests.append(request)
            outcome: Reply | Callable[[], Reply]
            if fault := _take(self.faults, request):
                if fault.status is None:
                    raise httpx2.ReadTimeout(fault.message, request=incoming)
                outcome = self._refuse(call, Refusal(fault.status, fault.message))
            else:
                outcome = self._outcome(request, call, refusal)
        # A test's handler runs unlocked, since it may make requests of its own.
        reply = outcome if isinstance(outcome, Reply) else outcome()
        request.status = reply.status
        return self.world.answers.response(call, reply)

    def _call(
        self, request: Request, content: bytes
    ) -> tuple[Call | None, Refusal | None]:
        if earlier := self._pages.resumed(request.url):
            again = replace(
                earlier.request,
                method=request.method,
                url=request.url,
                headers=request.headers,
                status=None,
            )
            return replace(earlier, request=again), None
        if "/fake-operations/" in request.path:
            return None, Refusal(404, "There is no such operation.")
        try:
            return self.dispatcher.dispatch(request, content)
        except RecursionError:
            return None, Refusal(400, "The request is nested too deeply.")

    def _outcome(
        self, request: Request, call: Call | None, refusal: Refusal | None
    ) -> Reply | Callable[[], Reply]:
        try:
            if call is None or refusal:
                own = self._tasks.poll(request.path) or _token(request)
                if own:
                    return own
                raise refusal or Refusal(404, "Not found.")
            if handler := self.handlers.get(request.operation):
                return lambda: _handled(handler, call)
            fails = "polling" in call.operation and _take(self.late_faults, request)
            return self._actor.act(call, bool(fails))
        except Refusal as error:
            if call and error.status == 400:
                error.status = call.operation.get("badRequest", 400)
            return self._refuse(call, error)

    def _refuse(self, call: Call | None, refusal: Refusal) -> Reply:
        return self._errors.reply(refusal, call.operation if call else None)


def _token(request: Request) -> Reply | None:
    """Any client id and secret earn an OAuth2 token, wherever they are sent."""
    if not isinstance(request.body, bytes) or _GRANT not in request.body.split(b"&"):
        return None
    # The client hides its token in error text, so this is no word that a message has.
    token = {"access_token": "fake-access-token", "token_type": "Bearer"}
    return Reply(200, {**token, "expires_in": 3600})


def _handled(handler: Handler, call: Call) -> Reply:
    given = handler(call.request)
    if not isinstance(given, Reply):
        preferred = (204,) if given is None else ()
        given = Reply(choose_status(call.operation, *preferred), given)
    return given._replace(body=plain(given.body))


def _take(faults: list[Fault], request: Request) -> Fault | None:
    for fault in faults:
        if fault.times > 0 and fault.operation in (None, request.operation):
            fault.times -= 1
            return fault
    return None
