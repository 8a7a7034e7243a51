"""Serves the fake over HTTP, on this machine alone."""

from __future__ import annotations

import os
import socketserver
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler
from typing import Any

import httpx2

Respond = Callable[[httpx2.Request], httpx2.Response]

_HOST = "127.0.0.1"
_LARGEST_BODY = 1 << 30


class _Server(socketserver.ThreadingTCPServer):
    """Not `HTTPServer`, which asks DNS for its own name."""

    daemon_threads = True
    request_queue_size = 128
    # On Windows this would let two servers share a port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, respond: Respond, port: int) -> None:
        super().__init__((_HOST, port), _Handler)
        self.respond = respond
        self.origin = f"http://{_HOST}:{self.server_address[1]}"


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __getattr__(self, name: str) -> Callable[[], None]:
        if name.startswith("do_"):
            return self._answer
        raise AttributeError(name)

    def log_message(self, format: str, *args: Any) -> None:
        """`FakeService.requests` is the log."""

    def _answer(self) -> None:
        assert isinstance(self.server, _Server)
        try:
            request = self._request(self.server.origin)
        except (ValueError, httpx2.InvalidURL) as error:
            self.send_error(400, explain=str(error))
            return
        try:
            response = self.server.respond(request)
        except httpx2.TimeoutException:
            self.close_connection = True
            return
        except Exception as error:
            self.send_error(500, explain=repr(error))
            raise
        self.send_response_only(response.status_code)
        for name, value in response.headers.raw:
            self.send_header(name.decode("latin-1"), value.decode("latin-1"))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(response.read())

    def _request(self, origin: str) -> httpx2.Request:
        if not self.path.startswith("/"):
            raise ValueError("The request's target must be a path.")
        # Links lead back by the name that the caller used, if that is one of ours.
        if self.headers.get("host") == origin.replace(f"http://{_HOST}", "localhost"):
            origin = origin.replace(_HOST, "localhost")
        url = origin + self.path.encode("latin-1").decode()
        headers = [(n.encode(), v.encode("latin-1")) for n, v in self.headers.items()]
        return httpx2.Request(self.command, url, headers=headers, content=self._body())

    def _body(self) -> bytes:
        if "chunked" not in self.headers.get("transfer-encoding", "").lower():
            return self._read(int(self.headers.get("content-length", "0")))
        chunks = []
        while size := int(self.rfile.readline().partition(b";")[0], 16):
            chunks.append(self._read(size))
            self.rfile.readline()
        while self.rfile.readline().strip():
            pass
        return b"".join(chunks)

    def _read(self, size: int) -> bytes:
        if not 0 <= size <= _LARGEST_BODY:
            raise ValueError("A body's length must be from 0 to 1 GiB.")
        return self.rfile.read(size)


@contextmanager
def serving(respond: Respond, port: int) -> Iterator[str]:
    """Gives the server's origin."""
    with _Server(respond, port) as server:
        thread = threading.Thread(target=server.serve_forever, args=[0.05], daemon=True)
        thread.start()
        try:
            yield server.origin
        finally:
            server.shutdown()
            thread.join()
