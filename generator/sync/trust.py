"""Limits a pull request's configuration to what its base branch already allows."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path

from ..core.config import Config
from ..core.confinement import confine, project_folder
from ..core.diagnostics import Diagnostic, InputError, Report
from ..read.locations import is_url, split_revision
from ..read.remote import origin_of
from ..run import DEFAULT_OUTPUT

_MERGE_FIRST = "Merge that setting by itself first: a pull request cannot grant it."


def restricted(config: Config, trusted: Config, report: Report) -> Config:
    """`config` with no more access than `trusted`, the base's settings and the flags.

    Raises:
        InputError: It names a file, a folder or a server that `trusted` does not allow.
    """
    limited = replace(
        config,
        allow_folders=tuple(
            each for each in config.allow_folders if each in trusted.allow_folders
        ),
        remote_refs=config.remote_refs and trusted.remote_refs,
    )
    for key in "allow_folders", "remote_refs":
        if getattr(limited, key) != getattr(config, key):
            message = f"this change to `{key}` counts only once it is merged"
            report.warn("untrusted-setting", message, config.at(key))
    project = project_folder(config)
    known = [name for _, name in _places(trusted)]
    for key, name in _places(config):
        if is_url(name):
            if origin_of(name) not in map(origin_of, filter(is_url, known)):
                message = f"`{key}` names a server that the base branch does not"
                fix = "Give the URL as the Action's `spec` input, or commit the file."
                raise InputError(Diagnostic("remote-ref", message, config.at(key), fix))
        # Inside the project, even a known name may have become a link.
        elif name not in known or Path(name).is_relative_to(project):
            try:
                confine(name, limited, config.at(key))
            except InputError as error:
                (found,) = error.diagnostics
                fix = f"{found.fix} {_MERGE_FIRST}"
                raise InputError(replace(found, fix=fix)) from None
    return limited


def _places(config: Config) -> list[tuple[str, str]]:
    """Each setting that names a place, with its URL or absolute path."""
    inputs = [("spec", each) for each in config.spec]
    inputs += [("overlays", each) for each in config.overlays]
    return [
        *((key, name if is_url(name) else _path_in(name)) for key, name in inputs),
        ("output", os.path.abspath(config.output or DEFAULT_OUTPUT)),
    ]


def _path_in(name: str) -> str:
    _, path = split_revision(name) or ("", name)
    return os.path.abspath(path)
