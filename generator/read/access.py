"""Which local files a `$ref` may lead to."""

from __future__ import annotations

import os
from pathlib import Path

from ..core.config import Config
from ..core.confinement import (
    ALLOW_IT,
    OUTSIDE,
    allowed_folders,
    is_within,
    refuse_link_out,
    repository_of,
)
from ..core.diagnostics import InputError
from .locations import LocalFile, Unreadable
from .source import load_file


class Access:
    """Allows the project, `allow_folders`, and the repository of each file the user names."""

    def __init__(self, config: Config) -> None:
        self._config = config
        self._folders = allowed_folders(config)
        self._allows_other_specs = False

    def add_named(self, file: LocalFile) -> None:
        """Takes note of a spec or an overlay. Raises `InputError` for a link out."""
        if not os.path.exists(file.name):
            return
        refuse_link_out(file.name, self._config)
        if not is_within(file.name, self._folders):
            folder = Path(file.key).parent
            repository = repository_of(folder)
            self._folders.append(repository or folder)
            # In an unpacked archive of specs, nothing says where the repository's top was.
            self._allows_other_specs |= repository is None

    def require(self, file: LocalFile) -> None:
        """Raises `Unreadable` unless a reference may lead to `file`."""
        if is_within(file.name, self._folders):
            return
        if not (self._allows_other_specs and _is_spec(file)):
            raise Unreadable("it is outside the project", ALLOW_IT, OUTSIDE)
        self._folders.append(Path(file.key))

    def is_listed(self, file: LocalFile) -> bool:
        """Whether `file` is in one of `allow_folders`."""
        return is_within(file.name, self._config.allow_folders)


def _is_spec(file: LocalFile) -> bool:
    try:
        data = load_file(file.name).data if os.path.isfile(file.name) else None
    except InputError:
        return False
    return isinstance(data, dict) and ("openapi" in data or "swagger" in data)
