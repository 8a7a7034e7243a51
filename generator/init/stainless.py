"""Carries a `stainless.yml` over to fluentgen's settings."""

from __future__ import annotations

import glob
import re
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..core.diagnostics import Diagnostic, InputError, Origin
from ..core.words import pascal, snake
from ..infer.settings import path_shape
from ..model.api import Api
from ..model.operations import Operation
from ..read.schema_errors import schema_problems
from ..read.source import load_file
from .stainless_paging import paging_for

_SECTIONS = (
    *("organization", "targets", "client_settings", "environments", "settings"),
    *("pagination", "resources", "edition", "security", "security_schemes"),
)
_VARIABLE = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_URL = re.compile(r"https?://[^\s/{}][^\s{}]*")


class StainlessFile:
    """Raises `InputError` for a file that is malformed."""

    def __init__(self, path: Path) -> None:
        source = load_file(path)
        self.data, self.origin = _without_blanks(source.data), Origin(source)
        problems = [replace(flaw, severity="error") for flaw in source.flaws]
        problems += schema_problems(
            "stainless.schema.json", self.data, self.origin, "invalid-stainless"
        )
        if problems:
            raise InputError(*problems)

    def overlay(self, spec: dict[str, Any]) -> dict[str, Any] | None:
        """An overlay with the file's security, which Stainless puts in the spec's place."""
        update, actions = {}, []
        if schemes := self.data.get("security_schemes"):
            update["components"] = {"securitySchemes": schemes}
        if self.data.get("security", spec.get("security")) != spec.get("security"):
            update["security"] = self.data["security"]
            if "security" in spec:
                actions.append({"target": "$.security", "remove": True})
        actions.append({"target": "$", "update": update})
        info = {"title": "Security, from the Stainless configuration", "version": "1"}
        return (
            {"overlay": "1.0.0", "info": info, "actions": actions} if update else None
        )


def _without_blanks(data: Any) -> Any:
    if not isinstance(data, dict):
        return data
    return {k: _without_blanks(v) for k, v in data.items() if v is not None}


def carry_over(
    file: StainlessFile, api: Api, language: str
) -> tuple[dict[str, Any], list[Diagnostic]]:
    """The settings, and a warning for each thing that they lack."""
    carrier = _Carrier(file, api)
    return carrier.settings(language), carrier.lost


class _Carrier:
    def __init__(self, file: StainlessFile, api: Api) -> None:
        self._data, self._root, self._api = file.data, file.origin, api
        self._operations = {
            (each.method, path_shape(each.path)): each
            for each in api.operations.values()
        }
        self._calls: dict[str, str] = {}
        self._models: dict[str, str] = {}
        self._paging: dict[str, Any] = {}
        self._used_schemes: set[int] = set()
        schemes = self._data.get("pagination", [])
        self._schemes = schemes if isinstance(schemes, list) else [schemes]
        self.lost: list[Diagnostic] = []

    def settings(self, language: str) -> dict[str, Any]:
        self._lose_others(self._data, self._root, _SECTIONS)
        for name, resource in self._data["resources"].items():
            chain = () if name.startswith("$") else (name,)
            self._resource(resource, chain, self._root.child("resources", name))
        for index, scheme in enumerate(self._schemes):
            if index not in self._used_schemes:
                at = self._root.child("pagination", index)
                self._lose(at, f"the paging `{scheme.get('name')}` fits no method")
        labels = map(_label, self._api.operations.values())
        unlisted = [glob.escape(each) for each in labels if each not in self._calls]
        settings = {
            **self._package(language),
            "client": self._client(),
            "exclude": {"operations": unlisted},
            "names": {"calls": self._calls, "models": self._models},
            "operations": self._paging,
        }
        return _without_empty(settings)

    def _lose(self, at: Origin, message: str) -> None:
        self.lost.append(Diagnostic("not-carried", message, at, severity="warning"))

    def _lose_others(
        self, data: dict[str, Any], at: Origin, carried: Collection[str]
    ) -> None:
        for key in data:
            if key not in carried:
                path = at.child(key).pointer[1:].replace("/", ".")
                self._lose(at.child(key), f"`{path}`")

    def _section(self, keys: tuple[str, ...], *carried: str) -> dict[str, Any]:
        """The object at `keys`, of which only `carried` will be used."""
        data: dict[str, Any] = self._data
        for key in keys:
            data = data.get(key, {})
        self._lose_others(data, self._root.child(*keys), carried)
        return data

    def _package(self, language: str) -> dict[str, Any]:
        self._section(("targets",), language)
        target = self._section(("targets", language), "package_name", "project_name")
        distribution = {
            "name": target.get("project_name"),
            "license": self._section(("settings",), "license").get("license"),
        }
        return {"package": target.get("package_name"), "distribution": distribution}

    def _client(self) -> dict[str, Any]:
        name = self._section(("organization",), "name").get("name")
        name = pascal(name) if name else ""
        if name and not re.fullmatch(r"[A-Z][A-Za-z0-9]*", name):
            self._lose(self._root.child("organization", "name"), "the client's name")
            name = ""
        environments = {}
        for key, url in self._data.get("environments", {}).items():
            if _URL.fullmatch(url):
                environments[key] = url
            else:
                at = self._root.child("environments", key)
                self._lose(at, f"the environment `{key}`, which is no plain URL")
        return {"name": name, "env": self._variables(), "environments": environments}

    def _variables(self) -> dict[str, str]:
        schemes = {each.name for each in self._api.schemes if each.kind != "basic"}
        found = {}
        options = self._section(("client_settings",), "opts").get("opts", {})
        for name, option in options.items():
            scheme = option.get("auth", {}).get("security_scheme")
            if scheme in schemes and _VARIABLE.fullmatch(option.get("read_env", "")):
                found[scheme] = option["read_env"]
            else:
                self._lose(
                    self._root.child("client_settings", "opts", name),
                    f"the client's `{name}`, which is no credential that the spec "
                    "declares and one variable holds",
                )
        return found

    def _resource(
        self, resource: dict[str, Any], chain: tuple[str, ...], at: Origin
    ) -> None:
        self._lose_others(resource, at, ("models", "methods", "subresources"))
        for name, model in resource.get("models", {}).items():
            self._model(name, model, at.child("models", name))
        for name, method in resource.get("methods", {}).items():
            method = {"endpoint": method} if isinstance(method, str) else method
            self._method(method, (*chain, name), at.child("methods", name))
        for name, child in resource.get("subresources", {}).items():
            self._resource(child, (*chain, name), at.child("subresources", name))

    def _model(self, name: str, model: str | dict[str, Any], at: Origin) -> None:
        uri = model if isinstance(model, str) else model.get("openapi_uri", "")
        schema = uri.removeprefix("#/components/schemas/")
        if schema not in self._api.types:
            self._lose(at, f"the model `{name}`: the SDK has no class for `{schema}`")
        elif schema in self._models or pascal(name) in self._models.values():
            self._lose(at, f"the model `{name}`: its name or its schema is taken")
        elif pascal(name) != schema:
            self._models[schema] = pascal(name)

    def _method(
        self, method: dict[str, Any], chain: tuple[str, ...], at: Origin
    ) -> None:
        call = ".".join(map(snake, chain))
        verb, _, path = method.get("endpoint", "").partition(" ")
        operation = self._operations.get((verb.upper(), path_shape(path.strip())))
        if operation is None:
            return self._lose(at, f"`{call}`, which is no operation of the spec")
        label = _label(operation)
        if label in self._calls:
            return self._lose(at, f"`{call}`, a second name for `{self._calls[label]}`")
        self._calls[label] = call
        paginated = method.get("paginated", chain[-1].startswith("list") or None)
        if paginated is False:
            self._lose(at, f"`{call}` is `paginated: false`; a list is still iterable")
        for key in method.keys() - {"endpoint", "type", "paginated"}:
            self._lose(at.child(key), f"`{key}` of `{call}`")
        for index, scheme in enumerate(self._schemes if paginated else ()):
            if paginated in (True, scheme.get("name")) and (
                paging := paging_for(self._api, operation, scheme)
            ):
                self._paging[label] = {"paging": paging}
                self._used_schemes.add(index)
                break


def _label(operation: Operation) -> str:
    return f"{operation.method} {operation.path}"


def _without_empty(settings: dict[str, Any]) -> dict[str, Any]:
    inside = {
        key: _without_empty(value) if isinstance(value, dict) else value
        for key, value in settings.items()
    }
    return {key: value for key, value in inside.items() if value or value == 0}
