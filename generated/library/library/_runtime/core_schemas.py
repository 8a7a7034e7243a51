"""Helpers for pydantic's core schemas, which are nested dicts.

Left to itself, pydantic builds a model's schema together with those of all the models
that it can reach: hundreds, in a large API. Here a schema holds only a *link* to each
model in its fields, and that model is built when a value of it turns up.
"""

from __future__ import annotations

from collections.abc import Callable
from contextvars import ContextVar
from functools import cache
from typing import Any

from pydantic import GetJsonSchemaHandler, TypeAdapter
from pydantic_core import core_schema

from .masking import Unmatched

_links_followed = ContextVar("links_followed", default=False)


def link(cls: type) -> Any:
    """A schema for a model that has been validated already, by its own class."""
    return core_schema.is_instance_schema(
        (cls, Unmatched), cls_repr=cls.__name__, metadata={"link": cls}
    )


def schema_of(cls: Any) -> Any:
    """A model's own schema."""
    return _parts(cls)[0]


@cache
def _parts(cls: Any) -> tuple[Any, list[Any]]:
    """A model's schema, and the definitions that it refers to."""
    cls.model_rebuild()
    schema: Any = dict(TypeAdapter(cls).core_schema)
    if schema["type"] != "definitions":
        return schema, []
    root, definitions = schema["schema"], schema["definitions"]
    by_ref = {each["ref"]: each for each in definitions}
    return by_ref.get(root.get("schema_ref"), root), definitions


def is_validator(schema: Any) -> bool:
    """Whether `schema` is a function that runs before, after or around another."""
    return schema["type"] in ("function-before", "function-after", "function-wrap")


def inner(schema: Any, kind: str) -> Any:
    """The schema of type `kind` that `schema` is, or is wrapped around."""
    while schema["type"] != kind:
        schema = schema["steps"][-1] if "steps" in schema else schema["schema"]
    return schema


def replaced(schema: Any, replace: Callable[[dict[str, Any]], Any]) -> Any:
    """A copy of `schema`, in which `replace` may give a substitute for any part."""
    if type(schema) in (list, tuple):
        return type(schema)(replaced(each, replace) for each in schema)
    if type(schema) is not dict:
        return schema
    if type(schema.get("type")) is str and (substitute := replace(schema)):
        return substitute
    return {key: replaced(each, replace) for key, each in schema.items()}


def json_schema(schema: Any, handler: GetJsonSchemaHandler) -> Any:
    """The JSON Schema for a core schema that may hold links."""
    if _links_followed.get():
        return handler(schema)
    token = _links_followed.set(True)
    try:
        return handler(_without_links(schema))
    finally:
        _links_followed.reset(token)


def _without_links(schema: Any) -> Any:
    """`schema` with all the models that it reaches."""
    pending: list[type] = []

    def follow(part: dict[str, Any]) -> Any:
        cls = part.get("metadata", {}).get("link")
        if cls and cls not in pending:
            pending.append(cls)
        return cls and core_schema.definition_reference_schema(schema_of(cls)["ref"])

    schema, definitions = replaced(schema, follow), []
    for cls in pending:  # It grows as links are followed.
        own, others = _parts(cls)
        definitions += replaced([own, *others], follow)
    return core_schema.definitions_schema(schema, definitions)
