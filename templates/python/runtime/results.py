"""Checks that a successful response holds what the API promised, and decodes it."""

from __future__ import annotations

import re
from typing import Any

import httpx2

from . import media
from .errors import OperationPendingError, UnexpectedResponseError
from .flow import Flow, Step
from .operation import Contents
from .request import Outgoing, Reading
from .responses import (
    api_error,
    choose,
    decode_body,
    is_listed,
    json_of,
    success_contents,
    typed,
)

_WEB_PAGE = (
    "The response is a web page, which the API does not describe. "
    "Check base_url, and whether a proxy asks you to sign in."
)
_PAGE_START = re.compile(r"<(!doctype html|html|head|body)\b", re.IGNORECASE)
_NOT_JSON = object()


def check_stream(
    outgoing: Outgoing, response: httpx2.Response, reading: Reading
) -> Flow[None]:
    """Raise if a response's status or media type shows that it is not the stream."""
    operation, status = outgoing.operation, response.status_code
    contents = success_contents(operation, status)
    received = media.essence(response.headers.get("content-type", ""))
    read = Step(response.read, response.aread)
    if reading == "events" and received != media.EVENTS and (yield read):
        remark = (
            "The response is not a stream of events. "
            "If the request has a field such as `stream`, set it."
        )
        raise api_error(outgoing, response, UnexpectedResponseError, remark)
    if reading != "download":
        return
    is_file = is_listed(operation, status) and choose(contents, received)[1] == "bytes"
    if status == 202 and operation.waits and not is_file:
        yield read
        remark = "The download is not ready yet. Ask for it again later."
        raise api_error(outgoing, response, OperationPendingError, remark)
    if _is_page_for_file(contents, response):
        yield read
        raise api_error(outgoing, response, UnexpectedResponseError, _WEB_PAGE)


def checked_body(
    outgoing: Outgoing, contents: Contents, response: httpx2.Response
) -> Any:
    """Decode a body. Raises if it is HTML or broken text in place of the data."""
    value = decode_body(contents, response)
    if not isinstance(value, str | bytes):
        return value
    received = response.headers.get("content-type", "")
    declared, annotation = choose(contents, received)
    if is_web_page(response) and _is_wrong_page(outgoing, contents, response):
        raise api_error(outgoing, response, UnexpectedResponseError, _WEB_PAGE)
    if annotation == "bytes" or json_of(response, _NOT_JSON) is not _NOT_JSON:
        return value

    problem = "The response is not valid JSON. It may have been cut off."
    start = _start(response)
    labelled_json = media.is_json(received or declared)
    if annotation in (None, "Any"):
        is_sound = not (labelled_json and start.startswith(("{", "[")))
    elif annotation == "str" and labelled_json:
        # Many servers send a string without its quotes.
        is_sound = not start.startswith('"')
    elif annotation == "str":
        problem = "The response is binary data, where the API describes text."
        is_sound = media.is_text(received) or "\ufffd" not in str(value)
    elif isinstance(value, str) and not start.startswith(("{", "[", '"', "<")):
        # So do enum values and dates, which decode to a class of their own.
        value = typed(annotation, value)
        is_sound = type(value) is not str or "str" in str(annotation).split(" | ")
    else:
        is_sound = False
    if is_sound:
        return value
    if re.search(rb"}\r?\n{", response.content):
        problem = "The response is a stream of JSON values. Use the stream_ method."
    elif media.essence(received) == media.EVENTS:
        problem = (
            "The response is a stream of events. Use the stream_ method of `inner`."
        )
    raise api_error(outgoing, response, UnexpectedResponseError, problem)


def _start(response: httpx2.Response) -> str:
    return response.content[:200].decode(errors="replace").lstrip("\ufeff \t\r\n")


def is_web_page(response: httpx2.Response) -> bool:
    """Whether a body is HTML. The label is not enough: many servers put it on any text."""
    start, received = _start(response), response.headers.get("content-type", "")
    return bool(_PAGE_START.match(start)) or (_is_html(received) and start[:1] == "<")


def _is_html(media_type: str) -> bool:
    return media.essence(media_type) in ("text/html", "application/xhtml+xml")


def _is_wrong_page(
    outgoing: Outgoing, contents: Contents, response: httpx2.Response
) -> bool:
    """Whether a web page cannot be this operation's own answer."""
    if not contents:
        listed = is_listed(outgoing.operation, response.status_code)
        return bool(response.history) or not listed
    types = {media.JSON: contents} if isinstance(contents, str) else contents
    if "bytes" in types.values() and not any(map(_is_html, types)):
        return _is_page_for_file(contents, response) or any(
            annotation not in ("bytes", "str") for annotation in types.values()
        )
    if any(_is_html(name) or name.startswith("text/*") for name in types):
        return False
    return any(
        media.is_json(name) or annotation not in ("str", "Any")
        for name, annotation in types.items()
    )


def _is_page_for_file(contents: Contents, response: httpx2.Response) -> bool:
    """Whether HTML came in place of a particular kind of file, such as a PDF."""
    if not contents or isinstance(contents, str):
        return False
    # Specs use these, and JSON, for a file of any kind.
    any_file = (media.BINARY, "*/*", "application/*")
    return _is_html(response.headers.get("content-type", "")) and not any(
        media.essence(name) in any_file or media.is_text(name) for name in contents
    )
