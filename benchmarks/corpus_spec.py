"""Reads a spec's operations without fluentgen, to judge an SDK's requests by."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

import httpx2
import yaml

METHODS = ("get", "put", "post", "delete", "options", "head", "patch", "trace", "query")
# OpenAPI says that header parameters of these names are ignored.
IGNORED = ("accept", "content-type", "authorization")


class Declared(NamedTuple):
    method: str
    path: str
    parameters: list[dict[str, Any]]

    def __str__(self) -> str:
        return f"{self.method} {self.path}"

    def is_target_of(self, request: httpx2.Request) -> bool:
        template = re.split(r"[?#](?![^{]*\})", self.path.strip())[0]
        literals = re.split(r"\{[^{}]+\}", re.sub(r"\{[?&][^{}]*\}", "", template))
        pattern = ".+".join(re.escape(unquote(each)) for each in literals)
        path = unquote(request.url.raw_path.decode().partition("?")[0])
        fits = re.fullmatch("/?" + pattern.removeprefix("/"), path, re.DOTALL)
        return request.method == self.method and bool(fits)

    def missing_from(self, request: httpx2.Request) -> Iterator[str]:
        """Required parameters that were not sent. An object may go as its members."""
        for each in self.parameters:
            name, schema = each.get("name", ""), each.get("schema", each)
            scalar = schema.get("type") in ("string", "integer", "number", "boolean")
            if each.get("required") is not True or not scalar or not name:
                continue
            if each["in"] == "query" and name not in request.url.params:
                yield name
            if each["in"] == "header" and name.lower() not in (
                *request.headers,
                *IGNORED,
            ):
                yield name


def declared_operations(spec: Path) -> list[Declared]:
    load = json.loads if spec.suffix.lower() == ".json" else yaml.safe_load
    document = load(spec.read_bytes())

    def followed(node: Any) -> Any:
        if not str(node.get("$ref", "")).startswith("#/"):
            return node
        target = document
        for step in unquote(node["$ref"]).split("/")[1:]:
            key = step.replace("~1", "/").replace("~0", "~")
            target = target[int(key) if isinstance(target, list) else key]
        return followed(target) | {k: v for k, v in node.items() if k != "$ref"}

    def parameters(*holders: Any) -> list[dict[str, Any]]:
        listed = (followed(p) for each in holders for p in each.get("parameters") or ())
        return list({(p.get("in"), p.get("name")): p for p in listed}.values())

    paths = (document.get("paths") or {}) | document.get("x-ms-paths", {})
    return [
        Declared(method.upper(), path, parameters(item, operation))
        for path, written in paths.items()
        if not path.startswith("x-")
        for item in [followed(written)]
        for method, operation in (item | item.get("additionalOperations", {})).items()
        if method in METHODS or method in item.get("additionalOperations", ())
    ]
