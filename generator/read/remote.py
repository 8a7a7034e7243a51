"""Documents at http and https URLs."""

from __future__ import annotations

import time
from dataclasses import dataclass
from http.client import HTTPException, HTTPResponse
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.parse import quote, unquote, urldefrag, urljoin, urlsplit
from urllib.request import HTTPRedirectHandler, Request, build_opener

from .limits import DOWNLOAD_SECONDS, MAX_BYTES, SILENCE_SECONDS
from .locations import Location, Unreadable, is_url, too_large

_DOWNLOAD_IT = "Download the file, and name the copy."


def needs_permission(url: str) -> Unreadable:
    return Unreadable(
        f"{url} is on the network, and remote references are off",
        "Pass --remote-refs, or set `remote_refs: true`, if you trust the spec.",
        "remote-ref",
    )


def origin_of(url: str) -> tuple[str, str | None, int]:
    try:
        parts = urlsplit(url)
        port = parts.port or (443 if parts.scheme == "https" else 80)
    except ValueError as error:
        raise Unreadable(f"the URL is malformed ({error})") from None
    return parts.scheme, parts.hostname, port


@dataclass
class RemoteFile:
    name: str
    any_origin: bool = False
    """Whether a redirect may lead to another origin."""
    found_at: str = ""
    """After reading: the URL that answered, which is the base of its references."""

    @property
    def key(self) -> str:
        return quote(urldefrag(self.name).url, safe="%/:?=&@[]+,;$!*'()")

    @property
    def path(self) -> str:
        parts = urlsplit(self.found_at or self.name)
        return f"/{parts.netloc}{unquote(parts.path)}"

    def beside(self, reference: str) -> Location:
        return RemoteFile(urljoin(self.found_at or self.name, reference))

    def read(self) -> bytes:
        origin_of(self.name)
        if "@" in urlsplit(self.name).netloc:
            raise Unreadable("the URL holds credentials", _DOWNLOAD_IT)
        accept = "application/json, application/yaml, */*;q=0.5"
        headers = {"Accept": accept, "User-Agent": "fluentgen"}
        opener = build_opener(_Redirects(self.any_origin))
        try:
            request = Request(self.key, headers=headers)
            with opener.open(request, timeout=SILENCE_SECONDS) as response:
                self.found_at = response.url
                return _body(response)
        except HTTPError as error:
            error.close()
            fix = _DOWNLOAD_IT if error.code in (401, 403) else "Check the URL."
            raise Unreadable(f"the server answered {error.code}", fix) from None
        except (OSError, HTTPException, ValueError) as error:
            cause = error.reason if isinstance(error, URLError) else error
            raise Unreadable(f"the download failed ({cause})", "Try again.") from None


class _Redirects(HTTPRedirectHandler):
    def __init__(self, any_origin: bool) -> None:
        self._any_origin = any_origin

    def redirect_request(
        self, request: Request, response: Any, *details: Any
    ) -> Request | None:
        url = details[-1]
        # Closed unread, since urllib would read a redirect's body without a limit.
        response.close()
        if not is_url(url):
            raise Unreadable("the server redirects to something other than HTTP")
        if not self._any_origin and origin_of(url) != origin_of(request.full_url):
            raise needs_permission(url)
        return super().redirect_request(request, response, *details)


def _body(response: HTTPResponse) -> bytes:
    if (response.length or 0) > MAX_BYTES:
        raise too_large()
    deadline = time.monotonic() + DOWNLOAD_SECONDS
    body = bytearray()
    while chunk := response.read1(2**20):
        body += chunk
        if len(body) > MAX_BYTES:
            raise too_large()
        if time.monotonic() > deadline:
            cause = f"the download took over {DOWNLOAD_SECONDS} seconds"
            raise Unreadable(cause, _DOWNLOAD_IT)
    if response.length:
        raise Unreadable("the download was cut off", "Try again.")
    return bytes(body)
