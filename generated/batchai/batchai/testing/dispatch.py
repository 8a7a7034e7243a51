"""Turns an HTTP request into a call of one operation."""

from __future__ import annotations

import string
from dataclasses import replace
from urllib.parse import quote

from .checks import Problem
from .description import Description
from .messages import Call, Refusal, Request
from .reading import Reader, essence
from .routing import Router, comparable

_MOST_PROBLEMS = 5


class Dispatcher:
    def __init__(self, description: Description) -> None:
        self._description = description
        self._reader = Reader(description)
        self.router = Router(description)
        self.base_paths = {comparable(description.base_path), ""}

    def dispatch(
        self, request: Request, content: bytes
    ) -> tuple[Call | None, Refusal | None]:
        """The call that a request makes, and the reason to refuse it, if there is one.

        The call has a request of its own, with the values decoded.
        """
        url, elsewhere = request.url, False
        whole = comparable(url.raw_path.decode().partition("?")[0])
        for base in sorted(self.base_paths, key=len, reverse=True):
            if not f"{whole}/".startswith(f"{base}/"):
                continue
            path = whole.removeprefix(base)
            start = str(url.copy_with(raw_path=b"/")).rstrip("/")
            start += quote(base, safe=string.punctuation)
            calls = [
                Call(
                    replace(
                        request,
                        operation=op["name"],
                        path=path or "/",
                        path_values=values,
                    ),
                    op,
                    start,
                )
                for op, values in self.router.best(request.method, path, url.params)
            ]
            if calls:
                return self._likeliest(calls, content)
            elsewhere |= any(self.router.matches(path, url.params))
        if elsewhere:
            return None, Refusal(405, f"{url.path} does not take {request.method}.")
        return None, Refusal(404, f"The service has nothing at {url.path}.")

    def _likeliest(
        self, calls: list[Call], content: bytes
    ) -> tuple[Call, Refusal | None]:
        """Operations at one path differ in a header, a query value, a name or a media type."""
        read = [(call, self._reader.parameters(call)) for call in calls]
        call, problems = max(read, key=lambda pair: self._likelihood(*pair))
        problems += [("field", each) for each in self._reader.body(call, content)]
        if not problems:
            return call, None
        texts = [
            f"The {place} {field} {text}." if field else f"The body {text}."
            for place, (field, text) in problems[:_MOST_PROBLEMS]
        ]
        return call, Refusal(400, " ".join(texts), problems[0][1].field)

    def _likelihood(
        self, call: Call, problems: list[tuple[str, Problem]]
    ) -> tuple[int, ...]:
        operation = call.operation
        parameters = operation.get("parameters", ())
        faulty = {problem.field for _, problem in problems}
        fixed = {p["name"] for p in parameters if len(p.get("enum", ())) == 1}
        kind = self._description.kinds.get(
            operation.get("resource") or operation.get("under", ""), {}
        )
        named = bool(call.keys) and kind.get("word") in call.keys[-1].split("/")[-2:-1]
        sent = essence(call.request.headers.get("content-type", ""))
        takes = [essence(each["media"]) for each in operation.get("body", ())]
        given = sum(
            p["name"] in call.request.url.params or "required" in p for p in parameters
        )
        return (
            -len(fixed & faulty),
            named,
            sent in (takes or [""]),
            -len(problems),
            given,
        )
