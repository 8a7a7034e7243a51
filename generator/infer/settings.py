"""Matches what the configuration names with the operations and nodes it means."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterable, Mapping
from typing import TypeVar

from ..core.config import Config
from ..core.diagnostics import Report
from ..model.api import Api
from .tree import Node

T = TypeVar("T")


def report_unmatched(
    config: Config,
    report: Report,
    where: tuple[str, ...],
    key: str,
    known: Iterable[str],
) -> None:
    """Warn of a setting for something that the spec does not have, or has no longer."""
    close = difflib.get_close_matches(key, list(known), n=1)
    report.warn(
        "config-unmatched",
        f"`{'.'.join(where)}` names `{key}`, which matches nothing in the spec",
        config.at(*where, key),
        f"Did you mean `{close[0]}`?" if close else "Correct or remove the setting.",
    )


def path_shape(path: str) -> str:
    """A path without the names of its values, which vary between operations."""
    return re.sub(r"\{[^{}]*\}", "{}", path).rstrip("/").removesuffix(".json")


def operation_ids(api: Api) -> dict[str, str]:
    """Each way to write an operation in the configuration, with its id."""
    known = {key: key for key in api.operations}
    for operation in api.operations.values():
        known.setdefault(f"{operation.method} {operation.path}", operation.id)
        known.setdefault(operation.label, operation.id)
    return known


def by_operation(
    api: Api, settings: Mapping[str, T], config: Config, report: Report, *where: str
) -> dict[str, tuple[str, T]]:
    """Operation id -> the setting's key and value."""
    known = operation_ids(api) if settings else {}
    found = {}
    for key, value in settings.items():
        if operation_id := known.get(key) or known.get(path_shape(key)):
            found[operation_id] = key, value
        else:
            report_unmatched(config, report, where, key, known)
    return found


def node_at(nodes: list[Node], path: str) -> Node | None:
    """The deepest node with this path, or with this place in the tree."""
    shape = path_shape(path)
    found = [node for node in nodes if path in (node.path, node.id)] or [
        node for node in nodes if node.above and path_shape(node.path) == shape
    ]
    return found[-1] if found else None
