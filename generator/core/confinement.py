"""Keeps the paths that a spec or a configuration names inside the project."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path

from .config import Config
from .diagnostics import Diagnostic, InputError, Origin

OUTSIDE = "outside-project"
ALLOW_IT = "If you trust it, list its folder under `allow_folders` in fluentgen.yaml."


def confine(
    path: str | os.PathLike[str], config: Config, at: Origin | None = None
) -> Path:
    """`path` with its links resolved. `at` is the setting that names it, if any.

    Raises:
        InputError: It leads out of the project and out of `allow_folders`.
    """
    if not is_within(path, allowed_folders(config)):
        message = f"{os.fspath(path)!r} leads outside the project"
        raise InputError(Diagnostic(OUTSIDE, message, at, ALLOW_IT))
    return Path(os.path.realpath(path))


def allowed_folders(config: Config) -> list[Path]:
    return [project_folder(config), *config.allow_folders]


def project_folder(config: Config) -> Path:
    """The git repository that holds the configuration, or else its own folder.

    With no configuration file, the working directory stands in for that folder.
    """
    folder = Path(config.origin.source.name).parent if config.origin else Path()
    folder = folder.resolve()
    return repository_of(folder) or folder


def repository_of(folder: Path) -> Path | None:
    """The top of the git working tree that holds the absolute path `folder`."""
    candidates = (folder, *folder.parents)
    return next((each for each in candidates if os.path.exists(each / ".git")), None)


def is_within(path: str | os.PathLike[str], folders: Iterable[Path]) -> bool:
    """Whether `path` really is in one of `folders`, whatever links it goes through.

    A `.git` folder does not count as inside, since CI keeps its token there.
    """
    if "\0" in os.fspath(path):
        return False
    real = Path(os.path.realpath(path))
    return any(
        real.is_relative_to(folder)
        and ".git" not in map(str.lower, real.relative_to(folder).parts)
        for folder in map(Path.resolve, folders)
    )


def refuse_link_out(path: str | os.PathLike[str], config: Config) -> None:
    """A user may name any file, but a link in their repository may be anyone's commit."""
    project = project_folder(config)
    if repository_of(project) and Path(os.path.abspath(path)).is_relative_to(project):
        confine(path, config)
