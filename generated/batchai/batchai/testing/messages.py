"""Requests and replies, as tests and the parts of the fake see them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import httpx2

from .data import Data


class Upload(bytes):
    """The content of a file in a multipart request."""

    filename: str = ""
    content_type: str = ""


@dataclass
class Request:
    """A request that the fake received.

    Attributes:
        operation: The operationId, or else `METHOD /path/{template}`. It is empty for
            a poll, and for a request that matches no operation.
        path: The URL's path, without the base path.
        path_values: The text of each value in the path, by its name in the spec.
        query: The query's values, in the types that the spec gives them.
        body: JSON or a form as data under wire names, anything else as bytes, or None.
        status: What the fake answered; None if it let the request time out.
    """

    operation: str
    method: str
    url: httpx2.URL
    headers: httpx2.Headers = field(repr=False)
    path: str = field(repr=False)
    path_values: dict[str, str] = field(default_factory=dict[str, str], repr=False)
    query: dict[str, Any] = field(default_factory=dict[str, Any], repr=False)
    body: Any = field(default=None, repr=False)
    status: int | None = None


class Reply(NamedTuple):
    """An answer in full. Bytes are sent as they are, and None is no body."""

    status: int = 200
    body: Any = None
    headers: Mapping[str, str] | None = None


@dataclass
class Call:
    """A request, and the operation that it is for."""

    request: Request
    operation: Data
    base: str
    """The URL that the request's path starts from."""
    body_schema: Data = field(default_factory=dict[str, Any])

    @property
    def keys(self) -> tuple[str, ...]:
        """The path values that say which resource is meant, in order."""
        return tuple(self._path_values(client=False).values())

    @property
    def scope(self) -> dict[str, str]:
        """The path values that are set on the client, such as a subscription."""
        return self._path_values(client=True)

    def _path_values(self, client: bool) -> dict[str, str]:
        return {
            each["name"]: self.request.path_values[each["name"]]
            for each in self.operation.get("parameters", ())
            if each["in"] == "path" and ("client" in each) == client
        }


class Refusal(Exception):
    """Ends a request with an error."""

    def __init__(self, status: int, message: str, target: str = "") -> None:
        super().__init__(message)
        self.status, self.message, self.target = status, message, target
