"""One release: compare, choose the version, regenerate, and record it."""

from __future__ import annotations

import json
import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ..core.config import Config
from ..core.diagnostics import Diagnostic, InputError, Report
from ..core.saving import cannot_write, save_files, writable_path
from ..diff.changes import Bump
from ..diff.formats import as_changelog
from ..diff.specs import compare_versions
from ..read import read_documents
from ..read.locations import split_revision
from ..read.source import SourceFile
from ..run import DEFAULT_OUTPUT, run
from ..write import OnConflict
from ..write.records import file_digest
from ..write.result import Result
from . import changelog, versions
from .changelog import Entry
from .config_file import with_version


class Release(NamedTuple):
    previous: str
    """`package_version` before this run."""
    version: str
    bump: Bump
    result: Result
    """If it has conflicts, nothing was written."""


def release(
    old: tuple[str, ...],
    config: Config,
    *,
    fresh: bool = False,
    on_conflict: OnConflict | None = None,
    progress: Callable[[str], None] = lambda step: None,
) -> Release:
    """`old` are the specs of the last release. Raises `InputError`."""
    source, current = _config_file(config), config.package_version
    old = _old_specs(old, config)
    comparison = compare_versions(
        old, config.spec, config, Report(), fresh=fresh, progress=progress
    )
    path = (config.output or DEFAULT_OUTPUT) / changelog.NAME
    saved = _read_changelog(path)
    before = saved.replace("\r\n", "\n").removeprefix("\ufeff")
    entry = Entry(
        current,
        _spec_digest(replace(config, spec=old)),
        versions.raised(current, comparison.bump),
        _spec_digest(config) + "_fresh" * fresh,
    )
    version, after = _recorded(before, entry, comparison.bump, as_changelog(comparison))

    # The changelog goes first: after a crash, its entry tells the next run what to do.
    contents = {}
    if after != before:
        text = after.replace("\n", "\r\n") if "\r\n" in saved else after
        mark = "\ufeff" * saved.startswith("\ufeff")
        contents[path] = (mark + text).encode("utf-8", "surrogateescape")
    if version != current:
        contents[writable_path(source.name, source.raw)] = with_version(source, version)
    result = run(
        replace(config, package_version=version),
        write=True,
        fresh=fresh,
        on_conflict=on_conflict,
        progress=progress,
    )
    if not result.changes.conflicts:
        save_files(contents)
    return Release(current, version, comparison.bump, result)


def _recorded(text: str, entry: Entry, bump: Bump, changes: str) -> tuple[str, str]:
    """The version to release, and the changelog that has it."""
    newest, current = changelog.newest_entry(text), entry.previous
    if newest and newest.old_spec == entry.old_spec:
        is_open = current in (newest.previous, newest.version)
        if newest.new_spec == entry.new_spec:
            return newest.version if is_open else current, text
        if is_open:
            # The spec has changed again, so the same release grows. It never shrinks.
            needed = versions.raised(newest.previous, bump)
            version = max(newest.version, needed, key=versions.numbers)
            entry = newest._replace(version=version, new_spec=entry.new_spec)
            return version, changelog.with_newest_replaced(text, entry, changes)
    if bump == "none":
        return current, text
    return entry.version, changelog.with_entry(text, entry, changes)


def _config_file(config: Config) -> SourceFile:
    source = config.origin and config.origin.source
    if not (isinstance(source, SourceFile) and config.spec):
        message = "`release` needs a fluentgen.yaml that names today's spec"
        fix = "Write one with `version: 1`, `spec` and `package_version`."
        raise InputError(Diagnostic("no-spec", message, fix=fix))
    return source


def _old_specs(old: tuple[str, ...], config: Config) -> tuple[str, ...]:
    """Where several specs make the SDK, a change to any one of them counts."""
    if len(old) > 1 or len(config.spec) == 1:
        return old
    revision = None if os.path.lexists(old[0]) else split_revision(old[0])
    if revision and all(map(os.path.isfile, config.spec)):
        return tuple(f"{revision[0]}:{os.path.abspath(each)}" for each in config.spec)
    message = f"{len(config.spec)} specs make this SDK, but only one OLD was given"
    fix = "Name every spec of the last release, or one of them as REV:path."
    raise InputError(Diagnostic("no-spec", message, config.at("spec"), fix))


def _read_changelog(path: Path) -> str:
    if path.is_symlink():
        raise cannot_write(str(path), "it is a symbolic link")
    content = path.read_bytes() if path.exists() else b""
    if b"\0" in content:
        raise cannot_write(str(path), "it is not UTF-8 text", "Save it as UTF-8.")
    return content.decode("utf-8", "surrogateescape")


def _spec_digest(config: Config) -> str:
    """Of the data, so that it is the same for a file, a revision and any line endings."""
    files = read_documents(config, Report()).files()
    return file_digest("".join(sorted(json.dumps(d, sort_keys=True) for d, _ in files)))
