"""Reads from a response whether long-running work is done."""

from __future__ import annotations

import re
from typing import Literal, NamedTuple

import httpx2

from .media import dig, is_object
from .operation import PolledJob
from .responses import json_of

State = Literal["running", "succeeded", "failed"]

_AZURE_WORDS: dict[str, State] = {
    "succeeded": "succeeded",
    **dict.fromkeys(("failed", "canceled", "cancelled"), "failed"),
}
_WORDS: dict[State, str] = {
    "succeeded": "succeeded success successful completed complete done finished",
    "failed": "failed failure error errored canceled cancelled aborted timedout",
    "running": "running inprogress pending queued processing accepted notstarted "
    "started submitted scheduled waiting",
}


class Status(NamedTuple):
    """How far the work is."""

    word: str
    """What the service calls it."""
    state: State


RUNNING = Status("InProgress", "running")
SUCCEEDED = Status("Succeeded", "succeeded")


def status_link(response: httpx2.Response) -> str | None:
    """The URL of a status monitor, from either header that can name one."""
    headers = response.headers
    link: str | None = headers.get("azure-asyncoperation")
    return link or headers.get("operation-location")


def azure_status(word: object) -> Status | None:
    """Azure's protocols end in one of three words; any other means running."""
    if not word or not isinstance(word, str):
        return None
    return Status(word, _AZURE_WORDS.get(word.lower(), "running"))


def provisioning_status(response: httpx2.Response) -> Status | None:
    return azure_status(dig(json_of(response), "properties", "provisioningState"))


def usual_status(response: httpx2.Response) -> Status | None:
    """The body's `status` or `state`, if it is a word that jobs commonly use."""
    data = json_of(response)
    word = dig(data, "status") or dig(data, "state")
    plain = re.sub(r"[ _-]", "", str(word).lower())
    for state, words in _WORDS.items():
        if plain in words.split():
            return Status(word, state)
    return None


def job_status(job: PolledJob, response: httpx2.Response) -> Status | None:
    """The status in the field that the configuration names. None if it is absent."""
    data = json_of(response)
    value = dig(data, *job.field)
    if job.done == ["true"] and is_object(data):
        # Google leaves `done` out until it is true, and then may give an `error`.
        if value is True and data.get("error"):
            return Status("Failed", "failed")
        value = value or False
    if value is None:
        return None
    word = str(value)
    if word.lower() in job.failed:
        return Status(word, "failed")
    return Status(word, "succeeded" if word.lower() in job.done else "running")
