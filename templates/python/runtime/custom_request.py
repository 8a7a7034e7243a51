"""Requests that the API's description does not list."""

from __future__ import annotations

import re

import httpx2

from . import media, urls
from .errors import UsageError
from .exchange import fetch
from .flow import Flow
from .operation import Body, Operation
from .options import Options
from .payload import is_content
from .request import Arguments, prepare


def custom_request(
    options: Options, method: str, path: str, arguments: Arguments
) -> Flow[httpx2.Response]:
    """Send a request to a path below the client's base URL, or to a whole URL."""
    if not re.fullmatch(r"[A-Za-z][\w-]*", method, re.ASCII):
        raise UsageError(f"{method!r} is not an HTTP method.")
    is_url = re.match(r"(?i)https?://", path)
    is_binary = is_content(arguments.get("body"))
    operation = Operation(
        method.upper(),
        # Braces would be read as a template's placeholders.
        "" if is_url else path.replace("{", "%7B").replace("}", "%7D"),
        body=Body(media.BINARY if is_binary else media.JSON, raw=True),
        security=None,
    )
    outgoing = prepare(options, operation, arguments)
    if is_url:
        url = urls.absolute_url(path, "The URL")
        if not options.trusts(url, outgoing.home):
            raise UsageError(
                f"{urls.shown(url.join('/'))} is not the service. To send it the "
                "client's credentials, add it to trusted_origins."
            )
        pairs = urls.overlaid(urls.pairs_of(url), urls.pairs_of(outgoing.url))
        outgoing = outgoing._replace(url=urls.with_pairs(url, pairs))
    return (yield from fetch(outgoing))
