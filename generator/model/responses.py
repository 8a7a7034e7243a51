"""An operation's responses, and which of them are successes."""

from __future__ import annotations

import re
from dataclasses import replace

from ..core.diagnostics import Origin
from .bodies import swagger_offers
from .media import JSON, Contents, Offer, offers
from .nodes import Node
from .operations import Content, Parameter, Response
from .parameters import Parameters
from .routes import Route

_STATUS = re.compile(r"[1-5]([0-9][0-9]|XX)|default")


class Responses:
    def __init__(self, contents: Contents, parameters: Parameters) -> None:
        self._contents = contents
        self._parameters = parameters
        self._known: dict[tuple[Origin, str, bool], Response] = {}

    def of(self, route: Route) -> tuple[Response, ...]:
        nodes = _by_status(route.node.child("responses").follow())
        plain = [
            status
            for status, node in nodes.items()
            if not node.flag("x-ms-error-response")
        ]
        # A redirect or a 304 is the outcome only where no 2xx is: GitHub lists 304 on
        # most reads, which never return it unasked.
        successes = (
            [status for status in plain if status[0] == "2"]
            or [status for status in plain if status[0] in "13"]
            or [status for status in plain if status == "default"]
        )
        return tuple(
            self._response(route, status, node, status not in successes)
            for status, node in sorted(nodes.items())
        )

    def _response(
        self, route: Route, status: str, node: Node, is_error: bool
    ) -> Response:
        key = node.origin, status, is_error
        # In Swagger the media types are the operation's, so each use may differ.
        if key not in self._known or "schema" in node.data:
            self._known[key] = Response(
                status,
                is_error,
                self._bodies(route, node, is_error),
                node.origin,
                self._headers(node),
                node.doc("summary"),
            )
        found = self._known[key]
        if found.contents and (status in ("204", "304") or route.method == "HEAD"):
            return replace(found, contents=())
        return found

    def _bodies(self, route: Route, node: Node, is_error: bool) -> tuple[Content, ...]:
        if node.data.get("schema") is None:
            return self._contents.of(offers(node))
        offered = swagger_offers(route, "produces", node)
        # `produces: [image/png]` speaks of the success, not of the error beside it.
        names = " ".join(each.media_type for each in offered)
        if is_error and "json" not in names and "xml" not in names:
            offered = [Offer(JSON, node)]
        return self._contents.of(offered)

    def _headers(self, node: Node) -> tuple[Parameter, ...]:
        return tuple(
            self._parameters.one(header.follow(), name, "header")
            for name, header in sorted(node.entries("headers").items())
            if name.lower() != "content-type"
        )


def _by_status(responses: Node) -> dict[str, Node]:
    found = {}
    for key in responses.data:
        status = "default" if key.lower() == "default" else key.strip().upper()
        if _STATUS.fullmatch(status):
            found[status] = responses.child(key).follow()
        elif not key.startswith("x-"):
            message = f"{key!r} is not an HTTP status"
            responses.child(key).warn("unknown-status", message, "It is left out.")
    return found
