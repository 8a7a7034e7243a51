"""Reads `fluentgen.yaml`."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

from ..core.config import (
    AliasSettings,
    Author,
    ClientSettings,
    Config,
    DistributionSettings,
    Filter,
    JobSettings,
    NameSettings,
    OperationSettings,
    PagingSettings,
    ResourceSettings,
    TypoSettings,
    WebhookSettings,
)
from ..core.confinement import refuse_link_out
from ..core.diagnostics import Origin
from .locations import is_url, split_revision
from .source import SourceFile, load_file

DEFAULT_NAME = "fluentgen.yaml"
CONFIG_NAMES = (DEFAULT_NAME, "fluentgen.yml")


def load_config(path: Path | None) -> Config:
    """With no `path`: ./fluentgen.yaml if there is one, else the defaults."""
    path = path or default_file()
    if path is None:
        return Config()
    refuse_link_out(path, Config())
    return config_in(load_file(path), path.parent)


def config_in(source: SourceFile, folder: Path) -> Config:
    """The settings in `source`, whose paths start from `folder`."""
    from .settings_check import checked_settings

    return _config(checked_settings(source), folder, Origin(source))


def default_file() -> Path | None:
    """The same file is found on every system, whatever its letter case."""
    if os.path.lexists(DEFAULT_NAME):
        return Path(DEFAULT_NAME)
    found = (file for file in Path().glob("[Ff]*") if file.name.lower() in CONFIG_NAMES)
    return min(found, default=None)


def _config(data: dict[str, Any], folder: Path, origin: Origin) -> Config:
    output, templates = data.get("output"), data.get("templates")
    return Config(
        spec=_inputs(data.get("spec"), folder),
        output=Path(_path(output, folder)) if output else None,
        package=data.get("package", ""),
        package_version=data.get("package_version", Config().package_version),
        distribution=_distribution(data.get("distribution", {})),
        omit=_list(data.get("omit")),
        language=data.get("language", ""),
        overlays=_inputs(data.get("overlays"), folder),
        remote_refs=data.get("remote_refs", False),
        allow_folders=tuple(
            Path(_path(each, folder)) for each in _list(data.get("allow_folders"))
        ),
        templates=Path(_path(templates, folder)) if templates else None,
        strict=data.get("strict", False),
        include=Filter(**_lists(data.get("include", {}))),
        exclude=Filter(**_lists(data.get("exclude", {}))),
        ignore_hints=_list(data.get("ignore_hints")),
        typos=_typos(data.get("typos", True)),
        client=_client(data.get("client", {})),
        webhooks=_webhooks(data["webhooks"]) if "webhooks" in data else None,
        secrets=_list(data.get("secrets")),
        names=NameSettings(**data.get("names", {})),
        aliases=AliasSettings(**data.get("aliases", {})),
        shortcuts=data.get("shortcuts", {}),
        resources={
            path: ResourceSettings(**{**settings, "key": _list(settings.get("key"))})
            for path, settings in data.get("resources", {}).items()
        },
        operations={
            name: _operation(settings)
            for name, settings in data.get("operations", {}).items()
        },
        origin=origin,
    )


def _distribution(data: dict[str, Any]) -> DistributionSettings:
    given = data.get("authors")
    if given is not None:
        listed = given if isinstance(given, list) else [given]
        authors = (Author(**a) if isinstance(a, dict) else Author(a) for a in listed)
        data = {**data, "authors": tuple(authors)}
    return DistributionSettings(**data)


def _typos(data: bool | dict[str, Any]) -> TypoSettings:
    if isinstance(data, bool):
        return TypoSettings(enabled=data)
    return TypoSettings(**{**data, "protect": _list(data.get("protect"))})


def _client(data: dict[str, Any]) -> ClientSettings:
    lists = {key: _list(data.get(key)) for key in ("parameters", "scopes")}
    return ClientSettings(**{**data, **lists, "env": _lists(data.get("env", {}))})


def _webhooks(data: dict[str, Any]) -> WebhookSettings:
    return WebhookSettings(**{**data, "events": _list(data.get("events"))})


def _operation(data: dict[str, Any]) -> OperationSettings:
    paging = data.get("paging")
    if isinstance(paging, str):
        paging = {"style": paging}
    converted = {
        "paging": PagingSettings(**paging) if paging else None,
        "multi_segment": _list(data.get("multi_segment")),
    }
    if isinstance(job := data.get("long_running"), dict):
        data = {**data, "long_running": True, "job": _job(job)}
    return OperationSettings(**{**data, **converted})


def _job(data: dict[str, Any]) -> JobSettings:
    def statuses(key: str) -> tuple[str, ...]:
        value = data.get(key, [])
        listed = value if isinstance(value, list) else [value]
        return tuple(str(each).lower() for each in listed)

    converted: dict[str, Any] = {key: statuses(key) for key in ("done", "failed")}
    return JobSettings(**{**data, **converted})


def _list(value: str | list[str] | None) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else tuple(value or ())


def _lists(data: dict[str, Any]) -> dict[str, tuple[str, ...]]:
    return {key: _list(value) for key, value in data.items()}


def _inputs(value: str | list[str] | None, folder: Path) -> tuple[str, ...]:
    return tuple(_input(text, folder) for text in _list(value))


def _input(text: str, folder: Path) -> str:
    if is_url(text):
        return text
    path = _path(text, folder)
    if os.path.lexists(path) or not (parts := split_revision(text)):
        return path
    return f"{parts[0]}:{os.path.join(os.curdir, _path(parts[1], folder))}"


def _path(text: str, folder: Path) -> str:
    """A configuration is shared between systems, so `\\` separates folders on all."""
    return os.path.normpath(folder / text.replace("\\", "/"))
