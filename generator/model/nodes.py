"""Objects of a spec, read tolerantly: a value of the wrong kind is a warning."""

from __future__ import annotations

from typing import Any

from ..core.diagnostics import InputError, Origin, Report
from ..read import Documents
from ..read.pointers import escaped
from .types import Doc, Scalar

_NO_DOC = Doc()
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


class Spec:
    """All the documents of an API, and where their problems go."""

    def __init__(self, documents: Documents, report: Report) -> None:
        self.documents = documents
        self.report = report
        self.roots = [Node(data, origin, self) for data, origin in documents.roots]
        self.files = {origin.source: data for data, origin in documents.files()}

    def version(self, origin: Origin) -> str:
        """`2.0`, `3.0`, `3.1`... A file of fragments has the first root's."""
        data = self.files.get(origin.source)
        if not isinstance(data, dict) or not data.keys() & {"openapi", "swagger"}:
            data = self.roots[0].data
        return str(data["openapi"])[:3] if "openapi" in data else "2.0"


class Node:
    """A JSON object and its place. What is missing or unusable reads as empty."""

    __slots__ = ("data", "origin", "spec")

    def __init__(self, data: dict[str, Any], origin: Origin, spec: Spec) -> None:
        self.data = data
        self.origin = origin
        self.spec = spec

    def warn(self, code: str, message: str, fix: str = "") -> None:
        self.spec.report.warn(code, message, self.origin, fix)

    def wrong(self, key: str, expected: str) -> None:
        message = f"{key!r} should be {expected}"
        self.spec.report.warn("wrong-type", message, self.origin.child(key))

    def text(self, key: str) -> str:
        value = self.data.get(key)
        if isinstance(value, str):
            return value
        # YAML reads an unquoted `version: 2` or `name: 404` as a number.
        if isinstance(value, int | float):
            return as_text(value)
        if value is not None:
            self.wrong(key, "text")
        return ""

    def flag(self, key: str, default: bool = False) -> bool:
        value = self.data.get(key)
        if value is None:
            return default
        if isinstance(value, bool):
            return value
        self.wrong(key, "true or false")
        return _TRUTHS.get(str(value).lower(), default)

    def scalar(self, key: str) -> Scalar | None:
        value = self.data.get(key)
        return value if isinstance(value, str | int | float) else None

    def values(self, key: str) -> list[Any]:
        value = self.data.get(key)
        if value is None or isinstance(value, list):
            return value or []
        self.wrong(key, "a list")
        return [value] if isinstance(value, str) else []

    def texts(self, key: str) -> list[str]:
        found = self.values(key)
        return [as_text(each) for each in found if isinstance(each, str | int | float)]

    def child(self, key: str) -> Node:
        # Written out, as it runs for every object of the spec.
        value = self.data.get(key)
        source, pointer = self.origin
        step = escaped(key) if "/" in key or "~" in key else key
        origin = tuple.__new__(Origin, (source, f"{pointer}/{step}"))
        if type(value) is dict:
            return Node(value, origin, self.spec)
        return self._node(value, origin)

    def entries(self, key: str) -> dict[str, Node]:
        """The objects in the map under `key`."""
        if key not in self.data:
            return {}
        holder = self.map(key)
        return {name: holder.child(name) for name in holder.data}

    def map(self, key: str) -> Node:
        """A map of names. Split specs put a `$ref` in its place, though none may be."""
        holder = self.child(key)
        return holder.follow() if isinstance(holder.data.get("$ref"), str) else holder

    def elements(self, key: str) -> list[Node]:
        """The objects in the list under `key`."""
        if key not in self.data:
            return []
        origin = self.origin.child(key)
        found = enumerate(self.values(key))
        return [self._node(each, origin.child(index)) for index, each in found]

    def doc(self, summary: str = "") -> Doc:
        """Its description, under the text of the key `summary`."""
        if summary not in self.data and "description" not in self.data:
            return _NO_DOC
        return Doc(self.text(summary) if summary else "", self.text("description"))

    def target(self) -> Node:
        """What its `$ref` points at."""
        try:
            found = self.spec.documents.resolve(self.data["$ref"], self.origin)
        except InputError as error:
            self.spec.report.extend(error.diagnostics)
            return Node({}, self.origin.child("$ref"), self.spec)
        return self._node(*found)

    def follow(self) -> Node:
        """Itself, or the end of its chain of references."""
        if "$ref" not in self.data:
            return self
        try:
            found = self.spec.documents.follow(self.data, self.origin)
        except InputError as error:
            self.spec.report.extend(error.diagnostics)
            return Node({}, self.origin.child("$ref"), self.spec)
        return self._node(*found)

    def _node(self, value: Any, origin: Origin) -> Node:
        if isinstance(value, dict):
            return Node(value, origin, self.spec)
        # `true` and `false` are schemas too.
        if value is not None and not isinstance(value, bool):
            self.spec.report.warn("wrong-type", "this should be an object", origin)
        return Node({}, origin, self.spec)


def as_text(value: Scalar) -> str:
    """A scalar as the spec's author wrote it."""
    return str(value).lower() if isinstance(value, bool) else str(value)
