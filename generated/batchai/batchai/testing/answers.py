"""Chooses an operation's answer, makes one up, and writes it in its media type."""

from __future__ import annotations

import contextlib
import copy
import json
from typing import Any

import httpx2

from .checks import Checker
from .data import Data, as_text, dig
from .description import Description
from .forms import parse_json
from .messages import Call, Reply
from .reading import essence
from .samples import Samples

_ITEMS = 3
_JSON: Data = {"media": "application/json", "schema": {}}


def choose_status(operation: Data, *preferred: int) -> int:
    """The first preferred success that is declared; else the first that has a body."""
    responses: dict[str, Data] = operation["responses"]
    names = [str(each) for each in preferred if str(each) in responses]
    names += sorted(responses, key=lambda name: "contents" not in responses[name])
    return max(int(names[0]), 200) if names and names[0].isdecimal() else 200


def response_for(operation: Data, status: int) -> Data:
    responses: dict[str, Data] = operation["responses"]
    names = (str(status), f"{status // 100}XX", "default")
    return next((responses[name] for name in names if name in responses), {})


def content_for(operation: Data, status: int, accept: str = "") -> Data | None:
    """The declared body of an answer, in the media type that the caller likes best."""
    contents: list[Data] = response_for(operation, status).get("contents", [])
    if status in (204, 304) or not contents:
        return None
    for wanted in accept.replace(" ", "").lower().split(","):
        for content in contents:
            if content["media"].replace(" ", "").lower() == wanted:
                return content
    return contents[0]


class Answers:
    def __init__(self, description: Description) -> None:
        self._schemas = description.schemas
        self._samples = Samples(self._schemas)
        self._checker = Checker(self._schemas, "example")

    def _example(self, content: Data) -> Any:
        """The spec's example, unless it contradicts its schema."""
        example, schema = content.get("example"), content["schema"]
        is_data = self._schemas.resolve(schema).get("type") in ("object", "array")
        if isinstance(example, str) and is_data and "format" not in content:
            # Many specs quote their JSON.
            with contextlib.suppress(ValueError):
                example = parse_json(example)
        fits = example is not None and self._checker.fits(example, schema)
        return copy.deepcopy(example) if fits else None

    def body(self, content: Data) -> Any:
        example = self._example(content)
        if example is not None:
            return example
        if content.get("format") == "binary" and "json" in content["media"]:
            return b"{}"
        return self._samples.full(content["schema"]) if content["schema"] else {}

    def made_up(self, operation: Data) -> Any:
        """The body of an operation's main answer, or None if it has none."""
        content = content_for(operation, choose_status(operation))
        return content and self.body(content)

    def example_items(self, operation: Data) -> list[Any] | None:
        """The items of a list's example, if it has one."""
        content = content_for(operation, choose_status(operation)) or _JSON
        given = dig(self._example(content), operation["paging"].get("items", ()))
        return given if isinstance(given, list) else None

    def array(self, operation: Data) -> Data:
        """The schema of a list's array."""
        content = content_for(operation, choose_status(operation)) or _JSON
        path = operation["paging"].get("items", ())
        return self._schemas.at(content["schema"], path) or {}

    def items(self, operation: Data) -> list[Any]:
        """The whole of a made-up list."""
        if (given := self.example_items(operation)) is not None:
            return given
        array, path = self.array(operation), operation["paging"].get("items", ())
        count = int(
            min(max(_ITEMS, array.get("minItems", 0)), array.get("maxItems", 100))
        )
        name = path[-1] if path else "item"
        return [
            self._samples.full(array.get("items", {}), name, n + 1)
            for n in range(count)
        ]

    def response(self, call: Call | None, reply: Reply) -> httpx2.Response:
        headers = httpx2.Headers(reply.headers)
        content = _JSON
        if call and reply.status < 400:
            accept = call.request.headers.get("accept", "")
            content = content_for(call.operation, reply.status, accept) or _JSON
            declared = response_for(call.operation, reply.status).get("headers", {})
            for name, schema in declared.items():
                # A made-up Location would send the caller nowhere.
                if name.lower() != "location" and not name.lower().startswith(
                    "content-"
                ):
                    value = as_text(self._samples.lean(schema, name))
                    headers.setdefault(name, json.dumps(value)[1:-1])
        payload = b""
        if reply.body is not None:
            payload = _encoded(reply.body, content.get("format", "json"))
            headers.setdefault("content-type", _concrete(content))
        if reply.status not in (204, 304):
            headers["content-length"] = str(len(payload))
        if call and call.request.method == "HEAD":
            payload = b""
        stream = httpx2.ByteStream(payload)
        return httpx2.Response(reply.status, headers=headers, stream=stream)


def _concrete(content: Data) -> str:
    if "*" not in essence(content["media"]) and content["media"].isascii():
        return str(content["media"])
    usual = {"json": "application/json", "text": "text/plain"}
    return usual.get(content.get("format", "json"), "application/octet-stream")


def _encoded(body: Any, format_: str) -> bytes:
    """A stream's body is the list of its events or lines."""
    if isinstance(body, bytes):
        return body
    if format_ == "events":
        texts = (item if isinstance(item, str) else json.dumps(item) for item in body)
        lines = (text.replace("\n", "\ndata: ") for text in texts)
        return "".join(f"data: {text}\n\n" for text in lines).encode()
    if format_ == "lines":
        return "".join(f"{json.dumps(item)}\n" for item in body).encode()
    is_text = isinstance(body, str) and format_ != "json"
    return (body if is_text else json.dumps(body)).encode()
