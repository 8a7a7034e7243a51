"""Copies of requests and responses that are safe to print, log and pickle."""

from __future__ import annotations

import copy
import json
from typing import Any

import httpx2

from . import urls
from .media import is_array, is_object
from .redaction import MASK, Secrets, is_credential_name
from .request import Outgoing

_BODY_ENCODING = ("content-encoding", "content-length", "transfer-encoding")


def remove_credentials(outgoing: Outgoing, response: httpx2.Response) -> None:
    """Take the credentials out of the request that a response refers to."""
    sent, service = response.request, outgoing.options.service
    request = copy.copy(sent)
    request.stream, request.extensions = sent.stream, sent.extensions
    request.headers = sent.headers.copy()
    for name, value in sent.headers.items():
        if is_credential_name(name) or name in service.names_in("header"):
            outgoing.secrets.add_header(name, value)
            request.headers[name] = MASK
    # What is left out is added to each request anew, so links still resolve rightly.
    own = urls.pairs_of(outgoing.url)
    keys = service.names_in("query") - {p.name for p in outgoing.operation.params}
    pairs = [pair for pair in own if urls.name_of(pair) not in keys]
    request.url = urls.with_pairs(sent.url, pairs)
    response.request, response.next_request = request, None
    # An `httpx2.Auth` that needed two rounds has left the first one here.
    response.history = []


def for_error(response: httpx2.Response, secrets: Secrets) -> httpx2.Response:
    """A response that has been read, without the secrets that the call sent."""
    sent = response.request
    path, mark, query = sent.url.raw_path.decode().partition("?")
    request = httpx2.Request(
        sent.method,
        sent.url.copy_with(raw_path=secrets.hide(path + mark + query).encode()),
        headers={
            name.encode(): secrets.hide(value).encode()
            for name, value in sent.headers.items()
        },
    )
    headers = [
        (
            name.encode(),
            (MASK if name == "set-cookie" else secrets.hide_echo(value)).encode(),
        )
        for name, value in response.headers.multi_items()
        if name not in _BODY_ENCODING
    ]
    return httpx2.Response(
        response.status_code,
        headers=headers,
        content=_content(response, secrets),
        request=request,
        extensions={
            "http_version": response.http_version.encode(),
            "reason_phrase": secrets.hide_echo(response.reason_phrase).encode(),
        },
        history=[for_error(earlier, secrets) for earlier in response.history],
        default_encoding=response.default_encoding,
    )


def _content(response: httpx2.Response, secrets: Secrets) -> bytes:
    """The body as it came, unless it repeats a secret. JSON stays valid."""

    def hidden(value: Any) -> Any:
        if is_object(value):
            return {name: hidden(item) for name, item in value.items()}
        if is_array(value):
            return [hidden(item) for item in value]
        return secrets.hide_echo(value) if isinstance(value, str) else value

    try:
        content = response.content
    except httpx2.ResponseNotRead:
        return b""
    try:
        data = json.loads(content)
        safe = hidden(data)
    except (ValueError, RecursionError):
        text = content.decode(errors="surrogateescape")
        return secrets.hide_echo(text).encode(errors="surrogateescape")
    return content if safe == data else json.dumps(safe).encode()
