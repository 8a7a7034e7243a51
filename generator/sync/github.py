"""GitHub as a workflow's job sees it: its variables, its event and its REST API."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from http.client import HTTPException
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

from ..core.diagnostics import Diagnostic, InputError
from ..read.limits import SILENCE_SECONDS
from ..read.locations import is_url
from .repository import refusal

_PER_PAGE = 100


class Forbidden(InputError):
    """The token may not do it, as in a pull request from a fork."""


class PullRequest(NamedTuple):
    number: int
    base: str
    head: str
    checks_out_base: bool = False
    """Whether the event is one whose checkout is the base branch by default."""


def variable(name: str) -> str:
    if value := os.environ.get(name, "").strip():
        return value
    fix = "This command runs in a GitHub workflow, whose step sets GITHUB_TOKEN."
    raise refusal("github", f"{name} is not set", fix)


def pull_request_event() -> PullRequest | None:
    file = variable("GITHUB_EVENT_PATH")
    try:
        pull = json.loads(Path(file).read_bytes()).get("pull_request")
        if pull is None:
            return None
        return PullRequest(
            int(pull["number"]),
            pull["base"]["sha"],
            pull["head"]["sha"],
            os.environ.get("GITHUB_EVENT_NAME") == "pull_request_target",
        )
    except (ValueError, LookupError, TypeError, AttributeError):
        raise refusal("github", "this is not an event of GitHub's", file=file) from None


def append_to(name: str, text: str) -> None:
    """Add to the file of outputs, or to the summary, if the job has one."""
    if file := os.environ.get(name):
        with open(file, "a", encoding="utf-8", errors="replace") as stream:
            stream.write(text + "\n")


class GitHub:
    def __init__(self) -> None:
        self._api = variable("GITHUB_API_URL").rstrip("/")
        self._name = variable("GITHUB_REPOSITORY")
        self._token = variable("GITHUB_TOKEN")
        # The error for a bad header would quote the token.
        if not (is_url(self._api) and self._token.isprintable()):
            raise refusal("github", "GITHUB_API_URL or GITHUB_TOKEN is malformed")

    def comment(self, number: int, mark: str, text: str, *, is_news: bool) -> None:
        """Update our comment that starts with `mark`; or write it, if there is news."""
        issues, body = f"/repos/{self._name}/issues", {"body": f"{mark}\n{text}"}
        marked = [
            each
            for each in self._pages(f"{issues}/{number}/comments")
            if each["body"].startswith(mark) and self._is_us(each["user"])
        ]
        if marked and marked[0]["body"] != body["body"]:
            self._call("PATCH", f"{issues}/comments/{marked[0]['id']}", body)
        elif is_news and not marked:
            self._call("POST", f"{issues}/{number}/comments", body)

    def propose(self, base: str, head: str, title: str, text: str) -> str:
        """Open the pull request from `head`, or update the open one. Gives its address."""
        pulls, fields = f"/repos/{self._name}/pulls", {"title": title, "body": text}
        query = urlencode({"base": base, "head": f"{self._name.split('/')[0]}:{head}"})
        if found := self._call("GET", f"{pulls}?state=open&{query}"):
            pull = self._call("PATCH", f"{pulls}/{found[0]['number']}", fields)
        else:
            pull = self._call("POST", pulls, {**fields, "base": base, "head": head})
        return str(pull["html_url"])

    def _is_us(self, author: dict[str, Any] | None) -> bool:
        """Anyone can write our mark, and their comment is not ours to overwrite."""
        if author is None:
            return False
        try:
            return bool(author["login"] == self._call("GET", "/user")["login"])
        except Forbidden:  # A workflow's or an app's token is no user.
            return bool(author["type"] == "Bot")

    def _pages(self, path: str) -> Iterator[dict[str, Any]]:
        for page in count(1):
            items = self._call("GET", f"{path}?per_page={_PER_PAGE}&page={page}")
            yield from items
            if len(items) < _PER_PAGE:
                return

    def _call(self, method: str, path: str, body: object = None) -> Any:
        headers = {
            "Accept": "application/vnd.github+json",
            "Content-Type": "application/json",
            "User-Agent": "fluentgen",
        }
        data = None if body is None else json.dumps(body).encode()
        request = Request(self._api + path, data, headers, method=method)
        request.add_unredirected_header("Authorization", f"Bearer {self._token}")
        try:
            with urlopen(request, timeout=SILENCE_SECONDS) as response:
                return json.load(response)
        except HTTPError as error:
            with error:
                said = error.read(500).decode(errors="replace")
            message = f"GitHub answered {method} {path} with {error.code}: {said}"
            if error.code != 403:
                raise refusal("github", message) from None
            fix = "The token needs `pull-requests: write`, which a fork's never has."
            raise Forbidden(Diagnostic("github", message, fix=fix)) from None
        except (OSError, HTTPException, ValueError) as error:
            raise refusal("github", f"{method} {path} failed: {error}") from None
