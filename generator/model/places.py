"""Ids and name hints for unnamed schemas, from where they are written.

A place is worked out from the pointer alone, so it is the same whichever reference
leads there first.
"""

from __future__ import annotations

import re
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from ..core.diagnostics import Origin
from ..core.words import singular
from ..read.pointers import keys_of, member
from .catalog import Catalog, Entry
from .nodes import Node, Spec
from .variants import Labels

_SHORT = 40
_MESSAGES = ("request", "response", "error")
_NAME_LIKE = re.compile(
    r"[A-Za-z][A-Za-z0-9]*(?:[_-][A-Za-z0-9]+)*(?: [A-Za-z0-9]+){0,3}"
)
_NOT_NAMES = re.compile(r"(?i)(the|an?) |(root|schema|items?|object|params?|data)$")
_MAPS_AND_LISTS = {
    *("properties", "patternProperties", "allOf", "oneOf", "anyOf", "prefixItems"),
    *("parameters", "responses", "content", "headers", "requestBodies", "mediaTypes"),
}
_VARIANTS = ("oneOf", "anyOf", "prefixItems", "items")
_SHARED = {"responses": ("response",), "requestBodies": ("request",)}


class Place(NamedTuple):
    id: str
    owner: str
    words: tuple[str, ...]
    """The owner's name, then the steps down from it."""
    depth: int = 0
    detail: str = ""
    """What tells it from a neighbour with the same words: a status or a media type."""
    container: str = ""
    """Set between a keyword such as `properties` and the key under it."""
    is_whole: bool = True
    """No property has been entered yet, so the last word is not a plural."""

    def step(self, suffix: str, *words: str) -> Place:
        return self._replace(id=self.id + suffix, words=self.words + words)


class Places:
    def __init__(self, spec: Spec, catalog: Catalog) -> None:
        self._spec = spec
        self._catalog = catalog
        self._anchors: dict[Origin, Place] = {}
        self._labels: dict[Origin, Labels] = {}
        self._known: dict[Origin, tuple[Place, Any]] = {}

    def anchor(self, origin: Origin, id_: str, name: str) -> None:
        """Make a node, such as an operation, the owner of all that is inside it."""
        self._anchors.setdefault(origin, Place(id_, id_, (name,)))

    def of(self, origin: Origin) -> Place:
        return self._locate(origin)[0]

    def _locate(self, origin: Origin) -> tuple[Place, Any]:
        if known := self._known.get(origin):
            return known
        if origin.pointer:
            above, _, last = origin.pointer.rpartition("/")
            place, holder = self._locate(Origin(origin.source, above))
            key = keys_of("/" + last)[0]
            try:
                value = member(holder, key)
            except LookupError:
                value = None
            if place.container in _VARIANTS and isinstance(holder, list):
                place = self._variant(
                    place, Origin(origin.source, above), holder, value
                )
            else:
                place = _step(place, key, value, holder)
        else:
            file = self._spec.documents.relative_name(origin)
            place = Place(file and f"{file}#", "", (PurePosixPath(file).stem,))
            value = self._spec.files.get(origin.source)
        if entry := self._catalog.get(origin):
            place = Place(entry.id, entry.id, (_owner_name(entry),))
        self._known[origin] = self._anchors.get(origin, place), value
        return self._known[origin]

    def _variant(
        self, place: Place, at: Origin, siblings: list[Any], data: Any
    ) -> Place:
        is_item = place.container in ("prefixItems", "items")
        place = place._replace(container="")
        if is_item:
            place = _element(place, "[]", "item")
        if at not in self._labels:
            self._labels[at] = Labels(siblings)
        label = self._labels[at].of(data)
        if label is None:
            # Alone, it takes the union's name; a named union has that name itself.
            return place.step("|", *(("value",) if place.id == place.owner else ()))
        place = place.step(f"|{label.key}", label.word)
        return place._replace(detail=label.detail) if label.detail else place


def _owner_name(entry: Entry) -> str:
    name = entry.node.text("x-ms-client-name") or entry.name
    # Kubernetes and Microsoft Graph put whole namespaces before their names.
    return name.rpartition(".")[2] if name.count(".") > 1 else name


def _step(place: Place, key: str, value: Any, holder: Any) -> Place:
    data = value if isinstance(value, dict) else {}
    if place.container:
        inside = Place(*place[:5], "", place.is_whole)
        return _enter(inside, place.container, key, data, holder)
    if key in _MAPS_AND_LISTS or (key == "items" and isinstance(value, list)):
        return Place(*place[:5], key, place.is_whole)
    if key in ("items", "additionalItems"):
        return _element(place, "[]", "item")
    if key in ("additionalProperties", "unevaluatedProperties"):
        return _element(place, "{}", "value")
    if key in ("schema", "components"):
        return place
    if key == "requestBody":
        return place.step(" request", "request")
    if key in ("itemSchema", "contentSchema"):
        return place.step("[]", "item")
    if place.owner:
        return place.step(f"/{key}", key)
    return Place(f"{place.id}/{key}", "", (key,))


def _enter(
    place: Place, container: str, key: str, data: dict[str, Any], holder: Any
) -> Place:
    if container == "properties":
        words = (*place.words, key)
        id_ = f"{place.id}.{key}"
        return Place(id_, place.owner, words, place.depth + 1, place.detail, "", False)
    if container == "allOf":
        return place
    if container == "patternProperties":
        return _element(place, f"{{{key}}}", "value")
    if container == "content":
        if len(holder) == 1 or key == "application/json":
            return place
        subtype = key.partition(";")[0].rpartition("/")[2]
        return place.step(f" ({key})")._replace(detail=f"{place.detail} {subtype}")
    if not place.owner and not (container == "parameters" and isinstance(holder, list)):
        id_ = f"{place.id}/{container}/{key}".removeprefix("/")
        ending = (
            each for each in _SHARED.get(container, ()) if each not in key.lower()
        )
        name = " ".join((key, *ending))
        depth = int(container in ("parameters", "headers") and data.get("in") != "body")
        return Place(id_, id_, (name,), depth)
    if container == "responses":
        word = "error" if key[:1] in "45" else "response"
        if key == "default" and len(holder) > 1:
            word = "error"
        return place.step(f" {key}", word)._replace(detail=key)
    if data.get("in") == "body":
        return place.step(" request", "request")
    name = key if container == "headers" else str(data.get("name"))
    place = place.step(f" {data.get('in', 'header')}.{name}", name)
    return place._replace(depth=1, is_whole=False)


def _element(place: Place, suffix: str, word: str) -> Place:
    """The place of a list's items, or of a map's values."""
    *before, last = place.words
    if place.is_whole or suffix != "[]":
        words = (*before, f"{last} {word}")
    else:
        words = (*before, singular(last))
    depth = max(place.depth, 1)
    return place._replace(id=place.id + suffix, words=words, depth=depth)


def hints(place: Place, node: Node) -> tuple[str, ...]:
    """Names for the schema at `place`: short ones first, the whole way last."""
    owner, *steps = place.words
    whole = " ".join(place.words)
    found = []
    title = node.text("title")
    # FastAPI titles each property with its own name, which says nothing new.
    repeats = _letters(title) == _letters(place.words[-1])
    if _is_name(title) and (not repeats or place.id.endswith(f"|{title}")):
        found.append(title)
    if len(steps) > 1 and (len(steps) > 2 or len(whole) > _SHORT):
        near = [step for step in steps if step not in _MESSAGES]
        found += [" ".join(near[-count:]) for count in (2, 3) if count <= len(near)]
        found += [" ".join((owner, *steps[-count:])) for count in (1, 2)]
        found.sort(key=lambda hint: len(hint) > _SHORT)
    found.append(whole)
    if place.detail:
        found.append(f"{whole} {place.detail.strip()}")
    return tuple(reversed(dict.fromkeys(reversed(found))))


def _is_name(title: str) -> bool:
    return (
        len(title) <= _SHORT
        and bool(_NAME_LIKE.fullmatch(title))
        and not _NOT_NAMES.match(title)
    )


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text)).lower()
