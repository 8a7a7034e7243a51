"""An operationId without the parts that a web framework added to it."""

from __future__ import annotations

import re
from functools import cache

from ..core.words import squashed, words
from .template import VARIABLE

_METHODS = "get|put|post|delete|patch|head|options"
_HASH = re.compile(r"[0-9a-f]{32,}|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.I)
_NESTJS = re.compile(r"([A-Z]\w*?)Controller(?:V\d+)?_(\w+?)(?:_v?\d+|\[\d+])?")
# Springfox adds `UsingGET`; it and springdoc number the methods that share a name.
_SPRING = re.compile(
    rf"([a-z][A-Za-z0-9]*?)(?:Using(?:{_METHODS.upper()}))?(?:_\d\d?)?"
)
_GROUP = re.compile(r"[A-Z][A-Za-z0-9]*_(?=[A-Z][A-Za-z0-9]*$)|.*[/.]")
_FILLERS = {"by", "api", "id", "json", "for", "with"}


@cache
def clean_id(operation_id: str, method: str, path: str) -> str:
    """What the API's programmer called the operation; empty for a hash."""
    # FastAPI: `read_pet` at `/pets/{id}` is `read_pet_pets__id__get`.
    fastapi = re.fullmatch(rf"(\w+)_(?:{_METHODS})", operation_id)
    name = fastapi[1].removesuffix(re.sub(r"\W", "_", path)) if fastapi else ""
    if fastapi and name and name != fastapi[1]:
        return name
    if _HASH.fullmatch(operation_id):
        return ""
    if nestjs := _NESTJS.fullmatch(operation_id):
        return f"{nestjs[1]}.{nestjs[2]}"
    if spring := _SPRING.fullmatch(operation_id):
        return spring[1]
    # ASP.NET: `ApiPetsByIdGet` is the path and the method.
    said = words(operation_id) if operation_id else ("",)
    is_asp_net = said[0] == "api" and said[-1] == method.lower()
    if is_asp_net and is_made_from_path(operation_id, method, path):
        nouns = (word for word in said[1:-1] if not re.fullmatch(r"v\d+", word))
        return "_".join([said[-1], *nouns])
    return re.sub(r"(?<=[a-z])Async$", "", operation_id)


def split_id(operation_id: str) -> tuple[str, str]:
    """The group that an operationId begins with, if any, and the rest."""
    found = _GROUP.match(operation_id)
    if not found or found.end() == len(operation_id):
        return "", operation_id
    return found[0][:-1], operation_id[found.end() :]


def is_made_from_path(name: str, method: str, path: str) -> bool:
    """Whether `name` only repeats the method and the path, as `PostPetsPetIdFeed` does."""
    said = words(name)
    if method.lower() not in (said[0], said[-1]):
        return False
    letters = squashed(path)
    last = words(VARIABLE.sub("", path).removesuffix(".json"))[-1]
    others = [word for word in said if word != method.lower()]
    return last in "".join(others) and all(
        word in letters or word in _FILLERS for word in others
    )
