"""Checks that a file is a spec, in a version that we read."""

from __future__ import annotations

import re
from typing import Any

from ..core.diagnostics import Diagnostic, InputError, Origin
from .source import SourceFile

_KNOWN = {
    "openapi": re.compile(r"3\.[012](\.[0-9]+)?(-[\w.]+)?|3"),
    "swagger": re.compile(r"2(\.0){0,2}"),
}
_SUPPORTED = "fluentgen reads Swagger 2.0 and OpenAPI 3.0, 3.1 and 3.2."
_LOOKALIKES = {
    "overlay": "an overlay; name it under `overlays` in the configuration",
    "asyncapi": "an AsyncAPI document",
    "arazzo": "an Arazzo document",
    "swaggerVersion": "Swagger 1.x",
    "discoveryVersion": "a Google Discovery document",
    "item": "a Postman collection",
    "spec": "a configuration; pass it with --config",
    "message": "a server's error message",
}


def check_spec(source: SourceFile) -> None:
    """Raise `InputError` unless this is a spec. Its versions become text."""
    root, at = source.data, Origin(source)
    field = next((key for key in _KNOWN if isinstance(root, dict) and key in root), "")
    if not field:
        message = f"this is not an OpenAPI or Swagger document: {_what(root)}"
        raise InputError(Diagnostic("not-a-spec", message, at, _SUPPORTED))
    _keep_spelling(root, field, source, at)
    version = root[field]
    if not isinstance(version, str) or not _KNOWN[field].fullmatch(version.strip()):
        message = f"unknown {field} version {version!r:.40}"
        where = at.child(field)
        raise InputError(Diagnostic("unknown-version", message, where, _SUPPORTED))
    version = version.strip()
    root[field] = "2.0" if field == "swagger" else "3.0" if version == "3" else version
    if isinstance(root.get("info"), dict):
        _keep_spelling(root["info"], "version", source, at.child("info"))


def _keep_spelling(node: Any, key: str, source: SourceFile, at: Origin) -> None:
    """An unquoted `version: 1.10` is a number to YAML, but not version 1.1."""
    if type(node.get(key)) in (int, float):
        node[key] = source.spelling(at.child(key).pointer)


def _what(root: Any) -> str:
    if isinstance(root, list):
        return "it holds a list"
    if not isinstance(root, dict):
        if isinstance(root, str) and root.startswith("version https://git-lfs"):
            return "it is a Git LFS pointer; run `git lfs pull`"
        return "it holds plain text"
    for key, kind in _LOOKALIKES.items():
        if key in root:
            return f"it looks like {kind}"
    return "it has no `openapi` or `swagger` field"
