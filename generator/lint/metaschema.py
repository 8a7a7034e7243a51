"""Checks each spec against the official JSON Schema of its OpenAPI version."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from jsonschema import Draft202012Validator, ValidationError
from jsonschema.validators import validator_for
from openapi_spec_validator import schemas
from referencing import Registry

from ..core.diagnostics import Diagnostic, InputError, Origin
from ..read import Documents
from ..read.limits import MAX_DEPTH
from ..read.schema_errors import explain
from ..read.suggest import did_you_mean
from .reachable import reachable

_Path = tuple[str | int, ...]

_CODE = "meta-schema"
_SELECTORS = ("in", "type", "scheme", "flow")
"""Their value says which kind of parameter or security scheme is meant."""
_CONDITIONAL = frozenset(
    (
        *(
            "style",
            "explode",
            "allowReserved",
            "allowEmptyValue",
            "example",
            "examples",
        ),
        *("name", "in", "scheme", "bearerFormat", "flows", "openIdConnectUrl"),
    )
)
"""Keys that the schemas allow only through a part that may fail as a whole."""


def metaschema_problems(documents: Documents) -> Iterator[Diagnostic]:
    bundle = _Bundle(documents)
    for root, at in documents.roots:
        whole = bundle.inlined(root, at, 0)
        validator = _validator(root.get("openapi") or root["swagger"])
        errors = list(_causes(validator.iter_errors(whole)))
        faulty = _faulty_paths(errors)
        for error in errors:
            where = bundle.origin(whole, at, error.absolute_path)
            if error.validator == "unevaluatedProperties":
                yield from _unknown_keys(error, where, faulty)
            else:
                yield from explain(error, where, _CODE)


def _validator(version: str) -> Any:
    schema = dict(
        {
            "2.0": schemas.schema_v2,
            "3.0": schemas.schema_v30,
            "3.1": schemas.schema_v31,
            "3.2": schemas.schema_v32,
        }[version[:3]]
    )
    if "$defs" in schema:
        # From 3.1 on, the official schema leaves Schema Objects to JSON Schema's own.
        inner = {"$ref": Draft202012Validator.META_SCHEMA["$id"]}
        schema = _with_schemas_checked(schema, inner)
    # An empty registry, since the default one would download what it lacks.
    return validator_for(schema)(schema, registry=Registry())


def _with_schemas_checked(node: Any, inner: dict[str, str]) -> Any:
    if isinstance(node, list):
        return [_with_schemas_checked(item, inner) for item in node]
    if not isinstance(node, dict):
        return node
    if node.get("$dynamicRef") == "#meta":
        return inner
    return {
        key: _with_schemas_checked(value, inner)
        for key, value in node.items()
        if key != "$dynamicAnchor"
    }


class _Bundle:
    """Puts each part of another file where it is first used, which gives it a kind."""

    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self._references = {at for node, at in reachable(documents) if "$ref" in node}
        self._roots = {at.source for _, at in documents.roots}
        self._used: set[Origin] = set()
        self._homes: dict[int, Origin] = {}

    def inlined(self, node: Any, at: Origin, depth: int) -> Any:
        if isinstance(node, list):
            return [self.inlined(v, at.child(i), depth + 1) for i, v in enumerate(node)]
        if not isinstance(node, dict):
            return node
        if depth < MAX_DEPTH and (target := self._first_use(node, at)):
            copy = self.inlined(*target, depth + 1)
            self._homes.setdefault(id(copy), target[1])
            return copy
        return {k: self.inlined(v, at.child(k), depth + 1) for k, v in node.items()}

    def origin(self, node: Any, at: Origin, keys: Iterable[str | int]) -> Origin:
        for key in keys:
            node = node[key]
            at = self._homes.get(id(node)) or at.child(key)
        return at

    def _first_use(self, node: dict[str, Any], at: Origin) -> tuple[Any, Origin] | None:
        if at not in self._references:
            return None
        try:
            target, home = self._documents.resolve(node["$ref"], at)
        except InputError:
            return None
        if home.source in self._roots or home in self._used:
            return None
        self._used.add(home)
        return (target, home) if isinstance(target, dict) else None


def _causes(errors: Iterable[ValidationError]) -> Iterator[ValidationError]:
    """In place of "fits no form", the errors of the form that the author meant."""
    for error in errors:
        if not error.context:
            yield error
            continue
        forms = defaultdict(list)
        for inner in error.context:
            forms[inner.relative_schema_path[0]].append(inner)
        causes = [list(_causes(form)) for form in forms.values()]
        depth = len(error.absolute_path)
        best = min(causes, key=lambda form: _distance(form, depth))
        yield from _with_all_choices(best, causes, depth)


def _distance(form: list[ValidationError], depth: int) -> tuple[int, int, int]:
    """How unlikely it is that the author meant this form."""
    here = [error for error in form if len(error.absolute_path) == depth]
    other_kind = sum(
        error.validator == "type"
        or (error.validator == "required" and error.validator_value == ["$ref"])
        for error in here
    )
    return other_kind, sum(_is_selector(error, depth) for error in form), len(form)


def _is_selector(error: ValidationError, depth: int) -> bool:
    path = error.absolute_path
    return (
        error.validator == "enum" and len(path) == depth + 1 and path[-1] in _SELECTORS
    )


def _with_all_choices(
    best: list[ValidationError], forms: list[list[ValidationError]], depth: int
) -> list[ValidationError]:
    """If even the best form has another `in`, that is the only sure error."""
    wrong = next((error for error in best if _is_selector(error, depth)), None)
    if wrong is None:
        return best
    rules: list[Any] = [
        error.validator_value
        for form in forms
        for error in form
        if error.validator == "enum" and error.absolute_path == wrong.absolute_path
    ]
    choices = list(dict.fromkeys(choice for rule in rules for choice in rule))
    wrong.validator_value = choices
    return [wrong]


def _faulty_paths(errors: list[ValidationError]) -> set[_Path]:
    """The nodes with an error in or under them, other than their own unknown keys."""
    paths: set[_Path] = set()
    for error in errors:
        path = tuple(error.absolute_path)
        paths.update(path[:length] for length in range(len(path)))
        if error.validator != "unevaluatedProperties":
            paths.add(path)
    return paths


def _unknown_keys(
    error: ValidationError, at: Origin, faulty: set[_Path]
) -> Iterator[Diagnostic]:
    """A part of the schema that fails also disowns its keys; those are left out."""
    schema: Any = error.schema
    node: Any = error.instance
    path = tuple(error.absolute_path)
    for key in node:
        disowned = (*path, key) in faulty or (path in faulty and key in _CONDITIONAL)
        if repr(key) in error.message and not disowned:
            fix = did_you_mean(key, schema.get("properties", ()))
            yield Diagnostic(_CODE, f"unknown key {key!r}", at.child(key), fix)
