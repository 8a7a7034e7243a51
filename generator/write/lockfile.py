"""`fluentgen.lock` on disk: reading it, with clear errors, and writing its text."""

from __future__ import annotations

import re
from dataclasses import fields
from pathlib import Path
from typing import Any

from ..core.diagnostics import Diagnostic, InputError, Position
from ..core.lock import Lock
from . import lines
from .paths import LOCK_NAME, Folder, explained, is_safe

VERSION = 1

_HEADER = "# Written by fluentgen, which keeps names and hand edits by it. Commit it.\n"
_RESTORE = "Restore the lock from version control."
_MARKER = re.compile(r"^(?:<{7}|={7}|>{7})(?: |$)", re.MULTILINE)

_TEXT: dict[str, Any] = {"type": "string"}
_TEXTS = {"type": "object", "additionalProperties": _TEXT}
_SCHEMAS: dict[str, dict[str, Any]] = {
    "str": _TEXT,
    "dict[str, str]": _TEXTS,
    "Table": {"type": "object", "additionalProperties": _TEXTS},
    "dict[str, list[str]]": {
        "type": "object",
        "additionalProperties": {"type": "array", "items": _TEXT},
    },
}
_SECTIONS = {section.name: _SCHEMAS[str(section.type)] for section in fields(Lock)}
_SCHEMA = {
    "type": "object",
    "required": ["version", "files"],
    "properties": {"version": {"const": VERSION}, **_SECTIONS},
    "additionalProperties": False,
}


def lock_text(lock: Lock) -> str:
    sections = (lines.dump({name: getattr(lock, name)}) for name in _SECTIONS)
    return f"{_HEADER}version: {VERSION}\n{''.join(sections)}"


def read_lock(folder: Path) -> Lock | None:
    """The lock of the SDK in `folder`, if there is one."""
    with explained("read the lock", folder):
        text = Folder(folder).read(LOCK_NAME)
    return None if text is None else parse_lock(text, str(folder / LOCK_NAME))


def parse_lock(text: str, file: str) -> Lock:
    data = None
    if text.startswith(start := f"{_HEADER}version: {VERSION}\n"):
        data = lines.load(text[len(start) :])
    if not (data and data.keys() == _SECTIONS.keys() and _is_sound(data)):
        data = _load_with_care(text, file)
    lock = Lock(**data)
    for path in lock.files:
        if not is_safe(path) or path.casefold() == LOCK_NAME:
            message = f"the lock lists {path!r}, which is not a file of the SDK"
            raise _error("lock-path", message, _RESTORE, file, _find(text, path))
    return lock


def _is_sound(data: dict[str, Any]) -> bool:
    """What `_SCHEMA` checks, in a hundredth of the time."""

    def fit(values: list[Any], schema: dict[str, Any]) -> bool:
        kind = {"string": str, "object": dict, "array": list}[schema["type"]]
        if not set(map(type, values)) <= {kind}:
            return False
        if kind is dict:
            inner = [item for value in values for item in value.values()]
            return fit(inner, schema["additionalProperties"])
        return kind is str or fit([item for value in values for item in value], _TEXT)

    return all(fit([data[name]], schema) for name, schema in _SECTIONS.items())


def _load_with_care(text: str, file: str) -> dict[str, Any]:
    """Read a lock that is not as fluentgen left it, or say what is wrong with it."""
    import jsonschema

    if marker := _MARKER.search(text):
        fix = "Take either side's lock, finish the merge and run fluentgen generate."
        message = "the lock has merge conflict markers in it"
        raise _error("lock-conflict", message, fix, file, _at(text, marker.start()))
    newest = re.search(r"^version: *(\d{1,9})\b", text, re.MULTILINE)
    if newest and int(newest[1]) > VERSION:
        message = f"the lock has version {newest[1]}, so a newer fluentgen wrote it"
        position = _at(text, newest.start())
        raise _error("lock-version", message, "Upgrade fluentgen.", file, position)

    data = _load_yaml(text, file)
    for error in jsonschema.Draft202012Validator(_SCHEMA).iter_errors(data):
        keys = [str(key) for key in error.absolute_path]
        cause = error.message
        if error.validator == "type":
            cause = (
                f"{' > '.join(keys) or 'it'} should be a YAML {error.validator_value}"
            )
        message = f"the lock is damaged: {cause}"
        raise _error("lock-invalid", message, _RESTORE, file, _find(text, *keys))
    del data["version"]
    return dict(data)


def _load_yaml(text: str, file: str) -> Any:
    import yaml

    try:
        # Every value in a lock is text, even one that a person left unquoted.
        data = yaml.load(text, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        position = Position(mark.line + 1, mark.column + 1) if mark else Position(1, 1)
        cause = getattr(error, "problem", None) or "it is not YAML text"
        message = f"the lock is damaged: {cause}"
        raise _error("lock-invalid", message, _RESTORE, file, position) from None
    if isinstance(data, dict) and data.get("version") == str(VERSION):
        data["version"] = VERSION
    return data


def _find(text: str, *keys: str) -> Position:
    offset = 0
    for key in keys:
        offset = max(text.find(key, offset), offset)
    return _at(text, offset)


def _at(text: str, offset: int) -> Position:
    line = text.count("\n", 0, offset) + 1
    return Position(line, offset - text.rfind("\n", 0, offset))


def _error(code: str, cause: str, fix: str, file: str, at: Position) -> InputError:
    return InputError(Diagnostic(code, cause, None, fix, file=file, position=at))
