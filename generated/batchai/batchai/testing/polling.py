"""Long-running operations, by Azure's protocols. Time is counted in requests."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from .data import Data
from .description import Description
from .messages import Call, Refusal, Reply

_PATH = re.compile(r"/fake-operations/(\d{1,18})(/result)?\Z")
_NO_WAIT = {"retry-after": "0"}
_FAILURE = {"code": "OperationFailed", "message": "The operation failed."}


@dataclass
class Task:
    call: Call
    url: str
    remaining: int
    fails: bool
    finish: Callable[[bool], Any]
    """Told whether the operation succeeded; gives its result."""
    subject: object = None
    status: str = "InProgress"
    result: Any = None


class Tasks:
    def __init__(self, description: Description, polls: int) -> None:
        self._management = description.convention == "azure-management"
        self._polls = polls
        self._tasks: list[Task] = []
        self._running: list[Task] = []

    def start(
        self, call: Call, fails: bool, finish: Callable[[bool], Any], subject: object
    ) -> dict[str, str]:
        """Begin an operation, and give the headers that say where to follow it."""
        url = f"{call.base}/fake-operations/{len(self._tasks) + 1}"
        task = Task(call, url, self._polls, fails, finish, subject)
        self._tasks.append(task)
        self._running.append(task)
        name = "azure-asyncoperation" if self._management else "operation-location"
        return {name: url, "location": f"{url}/result", **_NO_WAIT}

    def tick(self) -> None:
        for task in list(self._running):
            task.remaining -= 1
            if task.remaining <= 0:
                self._end(task)

    def hasten(self, subject: object) -> None:
        """End what is being done to a resource, before it is changed again."""
        for task in [each for each in self._running if each.subject is subject]:
            self._end(task)

    def _end(self, task: Task) -> None:
        self._running.remove(task)
        task.result = task.finish(not task.fails)
        task.status = "Failed" if task.fails else "Succeeded"

    def poll(self, path: str) -> Reply | None:
        """The answer to a poll; None if the path is no operation's."""
        found = _PATH.search(path)
        if found is None or not 0 < int(found[1]) <= len(self._tasks):
            return None
        task = self._tasks[int(found[1]) - 1]
        if not found[2]:
            return Reply(200, _status(task, found[1]), _NO_WAIT)
        if task.status == "InProgress":
            return Reply(202, None, {"location": f"{task.url}/result", **_NO_WAIT})
        if task.fails:
            raise Refusal(400, _FAILURE["message"])
        return Reply(204 if task.result is None else 200, task.result)


def _status(task: Task, name: str) -> Data:
    body: Data = {"name": name, "status": task.status}
    operation, method = task.call.operation, task.call.request.method
    if task.status == "Failed":
        return {**body, "error": _FAILURE}
    if task.status == "InProgress":
        return body
    if method in ("PUT", "PATCH"):
        # Left alone, a client would GET the URL that it wrote to.
        elsewhere = {"resourceLocation": f"{task.url}/result"}
        return body if "readable" in operation else body | elsewhere
    in_status = ("azure-async-operation", "operation-location")
    is_result = method != "POST" or operation["polling"]["via"] in in_status
    if is_result and isinstance(task.result, dict):
        return {**task.result, "status": task.status}
    return body
