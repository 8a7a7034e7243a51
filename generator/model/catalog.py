"""Which schemas have names, and the id of each."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from ..core.diagnostics import InputError, Origin
from ..read.pointers import keys_of
from .nodes import Node, Spec

_PROSE = {"description", "title", "example", "examples", "externalDocs"}
_SAMPLES = {"example", "examples", "x-ms-examples"}
_SCHEMA_WORDS = {"properties", "items", "allOf", "oneOf", "anyOf", "schema", "not"}
_OTHER_PARTS = {"responses", "parameters", "requestBodies", "headers", "paths"}


class Entry(NamedTuple):
    id: str
    name: str
    node: Node


class Catalog:
    """The schemas that the roots declare, and those in other files that they reach."""

    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self._roots = {root.origin.source for root in spec.roots}
        self._entries: dict[Origin, Entry] = {}
        self.by_id: dict[str, Entry] = {}
        found = [pair for root in spec.roots for pair in _declarations(root)]
        names = {node.origin: (name, node) for name, node in found}
        # `Pet: {$ref: pet.yaml}` gives the file's schema its name.
        for name, node in sorted(found, key=lambda pair: pair[0]):
            if isinstance(node.data.get("$ref"), str) and self._lends_name(node):
                names.setdefault(node.target().origin, (name, node.target()))
        self._declared = list(names)
        if len(spec.files) > 1:
            for node in self._reached():
                if node.origin not in names and (name := self._name(node)):
                    names[node.origin] = name, node
        namesakes = defaultdict(list)
        for name, node in names.values():
            namesakes[name].append(node)
        for name in sorted(namesakes):
            self._enter_namesakes(name, namesakes[name])

    @property
    def declared(self) -> list[Entry]:
        """The roots' own schemas, by id."""
        ids = {self._entries[origin].id for origin in self._declared}
        return [self.by_id[each] for each in sorted(ids)]

    def get(self, origin: Origin) -> Entry | None:
        return self._entries.get(origin)

    def candidates(self) -> list[Entry]:
        """Every named schema, and those in other files that may be subtypes."""
        for source, data in self._spec.files.items():
            if source not in self._roots and isinstance(data, dict):
                file = Node(data, Origin(source), self._spec)
                for name, node in _declarations(file):
                    if "allOf" in node.data and node.origin not in self._entries:
                        self._enter(name, node, qualified=name in self.by_id)
        return [self.by_id[each] for each in sorted(self.by_id)]

    def canonical(self, node: Node) -> Node:
        """The one node that stands for all equal declarations of a name."""
        entry = self._entries.get(node.origin)
        return entry.node if entry else node

    def _lends_name(self, node: Node) -> bool:
        target = node.target()
        return target.origin.source not in self._roots or not self._name(target)

    def _name(self, node: Node) -> str:
        keys = keys_of(node.origin.pointer)
        if len(keys) > 1 and keys[-2] in ("definitions", "$defs", "schemas"):
            return "" if keys[-3:-2] == ["properties"] else keys[-1]
        if node.origin.source in self._roots or not _may_be_schema(node.data):
            return ""
        if not keys:
            return PurePosixPath(self._file(node)).name.partition(".")[0]
        if len(keys) <= 2 and not {*keys} & (_SCHEMA_WORDS | _OTHER_PARTS):
            return keys[-1]
        return ""

    def _file(self, node: Node) -> str:
        return self._spec.documents.relative_name(node.origin)

    def _enter_namesakes(self, name: str, nodes: list[Node]) -> None:
        if len(nodes) == 1:
            self._enter(name, nodes[0], qualified=False)
            return
        nodes.sort(key=lambda n: (self._file(n), _is_nested(n), n.origin.pointer))
        groups: list[list[Node]] = []
        for node in nodes:
            equal = (group for group in groups if self._equal(group[0], node))
            if group := next(equal, None):
                group.append(node)
            else:
                groups.append([node])
        for group in groups:
            node = next((each for each in group if "$ref" not in each.data), group[0])
            bare = len(groups) == 1 or not (
                self._file(group[0]) or _is_nested(group[0])
            )
            entry = self._enter(name, node, qualified=not bare)
            self._entries.update({each.origin: entry for each in group})

    def _enter(self, name: str, node: Node, *, qualified: bool) -> Entry:
        id_ = f"{self._file(node)}#{name}" if qualified else name
        if not id_ or id_ in self.by_id or (qualified and _is_nested(node)):
            id_ = f"{self._file(node)}#{node.origin.pointer}"
        entry = Entry(id_, name, node)
        self.by_id[id_] = self._entries[node.origin] = entry
        return entry

    def _reached(self) -> Iterator[Node]:
        """The target of every reference that the roots lead to."""
        seen: set[Origin] = set()
        pending: list[tuple[Any, Origin]] = list(self._spec.documents.roots)
        while pending:
            value, origin = pending.pop()
            if origin in seen:
                continue
            seen.add(origin)
            if isinstance(value, dict):
                for ref in _references(value):
                    if target := self._resolve(ref, origin):
                        pending.append(target)
                        if isinstance(target[0], dict):
                            yield Node(*target, self._spec)
            items = value.items() if isinstance(value, dict) else enumerate(value)
            pending += [
                (each, origin.child(key))
                for key, each in items
                if isinstance(each, dict | list)
                and (key not in _SAMPLES or origin.pointer.endswith("/properties"))
            ]

    def _resolve(self, ref: str, at: Origin) -> tuple[Any, Origin] | None:
        """A broken reference is reported where its meaning is needed, not here."""
        try:
            found = self._spec.documents.resolve(ref, at)
        except InputError:
            return None
        return found if isinstance(found[0], dict) else None

    def _equal(self, first: Node, second: Node) -> bool:
        """Whether two schemas differ in nothing but prose, references followed."""
        seen: set[tuple[Origin, Origin]] = set()
        pending: list[tuple[Any, Origin, Any, Origin]] = [
            (first.data, first.origin, second.data, second.origin)
        ]
        while pending:
            one, here, other, there = pending.pop()
            if here == there or (here, there) in seen:
                continue
            seen.add((here, there))
            if isinstance(one, list) and isinstance(other, list):
                one, other = dict(enumerate(one)), dict(enumerate(other))
            if not (isinstance(one, dict) and isinstance(other, dict)):
                if one != other:
                    return False
                continue
            left, right = self._hop(one, here), self._hop(other, there)
            if left or right:
                pending.append((*(left or (one, here)), *(right or (other, there))))
                if not (left and right):
                    continue
            ignored = set() if here.pointer.endswith("/properties") else _PROSE
            if (one.keys() ^ other.keys()) - ignored:
                return False
            pending += [
                (one[key], here.child(key), other[key], there.child(key))
                for key in one.keys() - ignored - {"$ref"}
            ]
        return True

    def _hop(self, data: dict[str, Any], at: Origin) -> tuple[Any, Origin] | None:
        ref = data.get("$ref")
        return self._resolve(ref, at) if isinstance(ref, str) else None


def _declarations(file: Node) -> Iterator[tuple[str, Node]]:
    pending = [
        *file.entries("definitions").items(),
        *file.map("components").entries("schemas").items(),
    ]
    while pending:
        name, node = pending.pop()
        yield name, node
        pending += [
            *node.entries("$defs").items(),
            *node.entries("definitions").items(),
        ]


def _references(data: dict[str, Any]) -> list[str]:
    """Its `$ref`, or the files that its discriminator mapping names."""
    found = [data.get("$ref")]
    if "propertyName" in data and isinstance(data.get("mapping"), dict):
        found += [each for each in data["mapping"].values() if "." in str(each)]
    return [each for each in found if isinstance(each, str)]


def _may_be_schema(data: dict[str, Any]) -> bool:
    others = {"in", "content", "schema", "responses", "paths"}
    return not data.keys() & (others | {"get", "put", "post", "patch", "delete"})


def _is_nested(node: Node) -> bool:
    return node.origin.pointer.removeprefix("/components").count("/") > 2
