"""Checks a configuration against its schema, and says what is wrong in plain words."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ..core.diagnostics import Diagnostic, InputError, Origin
from .schema_errors import schema_problems
from .source import SourceFile

VERSION = 1


def checked_settings(source: SourceFile) -> dict[str, Any]:
    """The file's data. Raises `InputError` with every problem that it has."""
    data, at = _without_blanks(source.data), Origin(source)
    _check_version(data, at)
    problems = [replace(flaw, severity="error") for flaw in source.flaws]
    problems += schema_problems("settings.schema.json", data, at, "invalid-config")
    if isinstance(data, dict) and "\0" in str(data.get("output")):
        message = "a folder's name cannot hold a NUL"
        problems.append(Diagnostic("invalid-config", message, at.child("output")))
    if problems:
        raise InputError(*sorted(problems, key=lambda found: found.place()[1] or ()))
    return dict(data)


def _without_blanks(data: Any) -> Any:
    """A section whose lines are all commented out is as good as absent."""
    if not isinstance(data, dict):
        return data
    return {
        key: _without_blanks(value) for key, value in data.items() if value is not None
    }


def _check_version(data: Any, at: Origin) -> None:
    """Checked alone, since a file of another kind would have problems everywhere."""
    if not isinstance(data, dict):
        return
    if "openapi" in data or "swagger" in data:
        message = "this is a spec, not a configuration"
        fix = "Pass it as SPEC, without --config."
        raise InputError(Diagnostic("invalid-config", message, at, fix))
    version = data.get("version")
    if isinstance(version, int | float) and version > VERSION:
        message = (
            f"this configuration has version {version}, which needs a newer fluentgen;"
            f" this one reads version {VERSION}"
        )
        where = at.child("version")
        fix = "Upgrade fluentgen."
        raise InputError(Diagnostic("newer-config", message, where, fix))
