"""What a test can do with the fake."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, ClassVar

import httpx2

from .backend import Backend, Fault
from .data import as_text, plain
from .description import load
from .messages import Request
from .routing import comparable
from .samples import Samples
from .seeding import Seeder

_ORIGIN = "https://fake.invalid"


class BaseFakeService:
    """All of `FakeService` but its clients.

    An operation is named by its operationId, by its name in `client.inner`
    (`"pets.list"`), or by its method and path (`"GET /pets/{petId}"`).
    """

    _credentials: ClassVar[Sequence[str]] = ()
    """The client's keywords for them."""

    def __init__(
        self, *, page_size: int = 20, polls: int = 2, assume_exists: bool = False
    ) -> None:
        if page_size < 1 or polls < 1:
            raise ValueError("The page size and the number of polls must be 1 or more.")
        self._description = description = load()
        self._backend = Backend(description, page_size, polls, assume_exists)
        self._base = _ORIGIN + description.base_path
        samples = Samples(description.schemas, sending=True)
        self._values: dict[str, Any] = {}
        for keyword, parameter in description.client.items():
            # Azure's specs seldom say that a subscription's id is a UUID.
            hint = {"format": "uuid"} if keyword.endswith("_id") else {}
            self._values[keyword] = samples.lean(hint | parameter, keyword)

    @property
    def requests(self) -> list[Request]:
        """Every request so far, oldest first. The list may be cleared."""
        return self._backend.requests

    def seed(self, where: object, data: object = None) -> Any:
        """Make a resource exist, and its parents too, without a request.

        Args:
            where: A reference such as `client.pets("rex")`, or the path of a resource
                (`"/pets/rex"`) or of its collection (`"/pets"`), without the base path.
                A value that the client gives may stay in braces.
            data: A model, or data under wire names. The fake fills in the rest.

        Returns:
            The resource's data.
        """
        client = self._description.client
        scope = {client[k]["name"]: as_text(v) for k, v in self._values.items()}
        with self._backend.lock:
            seeder = Seeder(self._backend, scope, self._base)
            return seeder.seed(where, {} if data is None else plain(data))

    def handle(self, operation: str, handler: Callable[[Request], Any] | None) -> None:
        """Answer an operation's valid requests with a function; None undoes this.

        The function gives a model, plain data, bytes, None, or a whole `Reply`.
        """
        name = self._description.operation_name(operation)
        if inspect.iscoroutinefunction(handler):
            raise TypeError("A handler is a plain function, also for an async client.")
        if handler is None:
            self._backend.handlers.pop(name, None)
        else:
            self._backend.handlers[name] = handler

    def fail(
        self,
        operation: str | None = None,
        status: int = 429,
        *,
        times: int = 1,
        message: str = "A test asked for this failure.",
    ) -> None:
        """Answer the next requests for an operation, or for any, with an error."""
        if not 400 <= status < 600:
            raise ValueError("A failure's status is from 400 to 599.")
        self._backend.faults.append(
            Fault(self._name(operation), times, status, message)
        )

    def time_out(self, operation: str | None = None, *, times: int = 1) -> None:
        """Let the next requests for an operation, or for any, time out at once."""
        message = "A test asked for this timeout."
        self._backend.faults.append(Fault(self._name(operation), times, None, message))

    def fail_polling(self, operation: str | None = None, *, times: int = 1) -> None:
        """Let the next runs of a long-running operation, or of any, end as `Failed`."""
        name, operations = self._name(operation), self._description.operations.values()
        if name and not any(
            each["name"] == name and "polling" in each for each in operations
        ):
            raise ValueError(f"{name} is not a long-running operation.")
        self._backend.late_faults.append(Fault(name, times))

    @contextmanager
    def serve(self, port: int = 0) -> Iterator[str]:
        """Listen on 127.0.0.1, and give the base URL. Port 0 picks a free one."""
        from .server import serving

        with serving(self._backend.respond, port) as origin:
            yield origin + self._description.base_path

    def _name(self, operation: str | None) -> str | None:
        return operation and self._description.operation_name(operation)

    def _keywords(self, given: dict[str, Any], asynchronous: bool) -> dict[str, Any]:
        """A client's keywords, with all that it needs to reach the fake."""
        given = {name: value for name, value in given.items() if value is not None}
        if "http_client" in given:
            raise ValueError("The fake brings its own http_client.")
        # None keeps the real credentials of the environment out of tests.
        signed_out = dict.fromkeys(self._credentials)
        keywords = {**signed_out, **self._values, "base_url": self._base, **given}
        with self._backend.lock:
            path = httpx2.URL(keywords["base_url"]).raw_path.decode().partition("?")[0]
            self._backend.dispatcher.base_paths.add(comparable(path))
        transport = httpx2.MockTransport(self._backend.respond)
        kind = httpx2.AsyncClient if asynchronous else httpx2.Client
        return {**keywords, "http_client": kind(transport=transport, trust_env=False)}
