"""Writes a project's first `fluentgen.yaml`, in the working directory."""

from __future__ import annotations

import os
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from ..core.config import Config
from ..core.diagnostics import Diagnostic, InputError, Report
from ..model.api import Api
from ..pipeline import analyse
from ..read import open_documents
from ..read.settings import DEFAULT_NAME, config_in, default_file
from ..read.source import SourceFile
from ..run import DEFAULT_OUTPUT
from ..targets.registry import target_for
from .stainless import StainlessFile, carry_over
from .text import config_text

_OVERLAY = "security.overlay.yaml"


def init_project(
    spec: str, stainless: Path | None, language: str, remote_refs: bool, report: Report
) -> list[Diagnostic]:
    """Returns what could not be carried over. After an error, nothing is written."""
    if existing := default_file():
        raise _in_the_way(str(existing))
    file = StainlessFile(stainless) if stainless else None
    settings: dict[str, Any] = {"version": 1, "spec": spec.replace(os.sep, "/")}
    settings |= {"remote_refs": True} if remote_refs else {}
    settings |= {"output": str(DEFAULT_OUTPUT), "language": language}
    with ExitStack() as undo:
        if file:
            root, _ = open_documents(_config(settings), Report()).roots[0]
            if overlay := file.overlay(root):
                _create(_OVERLAY, yaml.safe_dump(overlay, sort_keys=False), undo)
                settings["overlays"] = _OVERLAY
        api = _api(settings)
        carried, lost = carry_over(file, api, language) if file else ({}, [])
        if file and "exclude" in carried:
            # Schemas that only excluded operations use get no class to name.
            types = _api(settings | {"exclude": carried["exclude"]}).types
            carried, lost = carry_over(file, replace(api, types=types), language)
        target, package = target_for(language), carried.pop("package", "")
        if not package or target.objection_to(package):
            package = target.package_for(package or api.title)
        settings |= {"package": package, **carried}
        # Settings that `generate` would refuse are not written.
        analyse(_config(settings), report, None, language)
        _create(DEFAULT_NAME, config_text(settings), undo)
        undo.pop_all()
    return lost


def _config(settings: dict[str, Any]) -> Config:
    return config_in(SourceFile(DEFAULT_NAME, config_text(settings).encode()), Path())


def _api(settings: dict[str, Any]) -> Api:
    return analyse(_config(settings), Report()).api


def _create(name: str, text: str, undo: ExitStack) -> None:
    try:
        with open(name, "xb") as file:
            undo.callback(os.remove, name)
            file.write(text.encode())
    except FileExistsError:
        raise _in_the_way(name) from None


def _in_the_way(name: str) -> InputError:
    message, fix = "this file is here already", "Move it away, and run `init` again."
    return InputError(Diagnostic("file-exists", message, fix=fix, file=name))
