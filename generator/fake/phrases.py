"""Text that a person would put in a field, going by its name and description."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..core.words import singular, words
from ..infer.tree import Node
from ..model.api import Api
from ..model.types import Doc

_SUGGESTED = re.compile(
    r"(?:such as|[Ff]or example|e\.g\.|[Ee]xample:),? [`\"']([\w.:/@+-]{1,60})[`\"']"
)
_BY_LAST_WORD = {
    "title": "A first draft",
    "subject": "A first draft",
    "summary": "Made by an example",
    "description": "Made by an example",
    "body": "Hello, world",
    "comment": "Hello, world",
    "message": "Hello, world",
    "text": "Hello, world",
    "note": "Hello, world",
    "email": "dev@example.com",
    "url": "https://example.com/hook",
    "uri": "https://example.com/hook",
    "password": "change-me",
    "username": "dev",
    "login": "dev",
    "owner": "dev",
    "branch": "main",
    "tags": "research",
    "labels": "research",
    "metadata": "research",
    "currency": "usd",
    "country": "US",
    "locale": "en",
    "language": "en",
    "color": "00aabb",
    "version": "1.0",
    "phone": "+15555550100",
}


def phrases(name: str, doc: Doc, thing: str, is_azure: bool) -> Iterator[str]:
    """Best first. `thing` is what the field belongs to."""
    if suggested := _SUGGESTED.search(doc.description):
        yield suggested[1]
    *head, last = words(name)
    if last == "name" and head[-1:] == ["user"]:
        last = "username"
    if last == "location" and is_azure:
        yield "westus2"
    if last in _BY_LAST_WORD:
        yield _BY_LAST_WORD[last]
    if last in ("name", "id") and not head:
        head = list(words(thing)[-2:])
    kept = [*head[-3:], last] if last != "name" else head[-3:]
    kept = [word for word in kept if word.isascii()] or ["text"]
    yield "-".join(["my", *kept])
    yield "".join(["my", *kept])


def resource_name(api: Api, item: Node) -> str | None:
    """Google's key is a whole path, whose collections an operationId lists."""
    if api.convention != "google" or [key.escape != "all" for key in item.keys] != [
        True
    ]:
        return None
    for member in (each for node in item.walk() for each in node.members):
        collections = member.operation.label.split(".")[1:-1]
        if item.word in collections:
            return "/".join(
                "-".join([f"{word}/my", *words(singular(word))])
                for word in collections[: collections.index(item.word) + 1]
            )
    return None
