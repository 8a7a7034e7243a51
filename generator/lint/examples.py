"""Finds the examples that contradict their schema."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from jsonschema import ValidationError

from ..core.diagnostics import Diagnostic, InputError, Origin
from ..read import Documents
from ..read.pointers import keys_of
from ..read.schema_errors import explain
from .conformance import Judge
from .reachable import reachable

_CODE = "example-mismatch"
_MOST_FOR_ONE_EXAMPLE = 5


class _Example(NamedTuple):
    value: Any
    at: Origin
    schema: Any
    schema_at: Origin


def example_problems(documents: Documents) -> list[Diagnostic]:
    judge, finder = Judge(documents), _Finder(documents)
    problems = []
    for example in finder.examples():
        errors = judge.errors(example.value, example.schema, example.schema_at)
        found = [problem for error in errors for problem in _explained(error, example)]
        problems += list(dict.fromkeys(found))[:_MOST_FOR_ONE_EXAMPLE]
    return problems + finder.unreadable


def _explained(error: ValidationError, example: _Example) -> Iterator[Diagnostic]:
    for found in explain(error, example.at.child(*error.absolute_path), _CODE):
        message = f"the example contradicts its schema: {found.message}"
        fix = "Fix whichever is wrong: the SDK follows the schema."
        yield replace(found, message=message, fix=fix, severity="warning")


class _Finder:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self.unreadable: list[Diagnostic] = []

    def examples(self) -> Iterator[_Example]:
        for node, at in reachable(self._documents):
            if "schema" in node:
                yield from self._beside_schema(node, at)
            elif "content" not in node:
                yield from _inside_schema(node, at)
            if "x-ms-examples" in node:
                yield from self._of_azure_operation(node, at)

    def _beside_schema(self, node: dict[str, Any], at: Origin) -> Iterator[_Example]:
        """Those of a media type, a parameter, a header or a Swagger 2.0 response."""
        schema = node["schema"], at.child("schema")
        keys = keys_of(at.pointer)
        media_type = keys[-1] if keys[-2:-1] == ["content"] else "json"
        values = (
            [(node["example"], at.child("example"), media_type)]
            if "example" in node
            else []
        )
        is_swagger = "swagger" in self._documents.roots[0][0]
        for name, entry, entry_at in self._members(node, at, "examples"):
            if is_swagger:
                values.append((entry, entry_at, name))
            elif isinstance(entry, dict):
                values += [
                    (entry[key], entry_at.child(key), media_type)
                    for key in ("value", "dataValue")
                    if key in entry
                ]
        for value, value_at, kind in values:
            # An example of XML, a form or a stream is its text, not its data.
            if not isinstance(value, str) or kind.split(";")[0].endswith("json"):
                yield _Example(value, value_at, *schema)

    def _of_azure_operation(
        self, node: dict[str, Any], at: Origin
    ) -> Iterator[_Example]:
        """The request and response bodies in the files of `x-ms-examples`."""
        schemas = {}
        for section in ("parameters", "responses"):
            for key, part, part_at in self._members(node, at, section):
                if isinstance(part, dict) and "schema" in part:
                    name = str(part.get("name", key))
                    schemas[section, name] = part["schema"], part_at.child("schema")
        for _, example, example_at in self._members(node, at, "x-ms-examples"):
            for (section, name), schema in schemas.items():
                keys = (
                    (section, name, "body")
                    if section == "responses"
                    else (section, name)
                )
                value = example
                for key in keys:
                    value = value.get(key) if isinstance(value, dict) else None
                if value is not None:
                    yield _Example(value, example_at.child(*keys), *schema)

    def _members(
        self, node: dict[str, Any], at: Origin, key: str
    ) -> Iterator[tuple[str, Any, Origin]]:
        """The members of `node[key]`, with references followed."""
        members = node.get(key)
        if isinstance(members, list):
            members = {str(index): item for index, item in enumerate(members)}
        for name, member in members.items() if isinstance(members, dict) else ():
            try:
                yield name, *self._documents.follow(member, at.child(key, name))
            except InputError as error:
                if key.endswith("examples"):
                    self.unreadable += [
                        replace(found, severity="warning")
                        for found in error.diagnostics
                    ]


def _inside_schema(node: dict[str, Any], at: Origin) -> Iterator[_Example]:
    if "example" in node:
        yield _Example(node["example"], at.child("example"), node, at)
    if isinstance(node.get("examples"), list):
        for index, value in enumerate(node["examples"]):
            yield _Example(value, at.child("examples", index), node, at)
