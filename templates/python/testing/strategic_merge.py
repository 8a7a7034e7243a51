"""Applies a strategic merge patch, as Kubernetes does."""

from __future__ import annotations

from typing import Any

from .data import Data
from .schemas import Schemas, member_schema

_DELETE_VALUES = "$deleteFromPrimitiveList/"


def strategically_merged(schemas: Schemas, schema: Data, data: Any, patch: Any) -> Any:
    """Like a merge patch, but a list that has a merge key is merged item by item."""
    if isinstance(patch, list) and isinstance(data, list) and "mergeKey" in schema:
        return _merged_list(schemas, schema, data, patch)
    if not isinstance(patch, dict):
        return patch
    result = dict(data) if isinstance(data, dict) else {}
    holder = schemas.closest(schema, patch)
    for name, value in patch.items():
        if name.startswith(_DELETE_VALUES):
            field = name.removeprefix(_DELETE_VALUES)
            result[field] = [
                each for each in result.get(field, []) if each not in value
            ]
        elif value is None:
            result.pop(name, None)
        else:
            member = member_schema(holder, name) or {}
            result[name] = strategically_merged(
                schemas, member, result.get(name), value
            )
    return result


def _merged_list(
    schemas: Schemas, schema: Data, items: list[Any], patch: list[Any]
) -> list[Any]:
    key, item_schema = schema["mergeKey"], schemas.resolve(schema).get("items", {})
    if not key:
        return items + [each for each in patch if each not in items]
    result = list(items)
    for change in patch:
        keys = [item.get(key) for item in result]
        at = keys.index(change.get(key)) if change.get(key) in keys else len(result)
        old = result.pop(at) if at < len(result) else None
        if change.get("$patch") != "delete":
            result.insert(at, strategically_merged(schemas, item_schema, old, change))
    return result
