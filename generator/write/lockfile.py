"""The text of `fluentgen.lock`, laid out so that git can merge it.

It is YAML, but in a form that is read line by line: a YAML library takes seconds over a
large lock. Each decision is a row that stands by itself. The rows about one path or
schema stand together, so unrelated changes to a spec land far from one another.
"""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..core.diagnostics import Diagnostic, InputError, Position
from ..core.lock import Lock
from .markers import GitIndex, sides_of
from .paths import LOCK_NAME, Folder, explained, is_safe

VERSION = 2
TABLES = ("names", "sources", "aliases", "tree")
STAGES = "stages"

_HEADER = "# Written by fluentgen, which keeps names and hand edits by it. Commit it.\n"
_RESTORE = "Restore the lock from version control."
_VERSION = re.compile(r"""^["']?version["']?: *["']?(\d{1,9})\b""", re.MULTILINE)
_STRING = r'"(?:[^"\\\n]++|\\.)*+"'
_TOP = re.compile(
    rf"(?:#.*\n)*version: {VERSION}\nlanguage: ({_STRING})\npackage: ({_STRING})\n"
    r"\n*decisions:\n"
)
_ROWS = re.compile(r"(?:- \[.*\]\n|\n)*+")
_RECORDS = r"(?:(?:  )+[0-9a-f]+(?:-[0-9a-f]+){2,4} .*\n|    text=.*\n|\n)*+"
_FILE = re.compile(rf"\n*  ({_STRING}): \|\n({_RECORDS})(?:  #.*\n|\n)*")
_INVISIBLE = re.compile(
    "[\x7f-\xa0\u200b-\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
_quoted = json.encoder.encode_basestring


def lock_text(lock: Lock) -> str:
    by_subject: defaultdict[str, list[str]] = defaultdict(list)
    for table in TABLES:
        for scope, entries in getattr(lock, table).items():
            start = f'- ["{table}", {_quoted(scope)}, '
            owner = _from_path(scope.partition(" of ")[2])
            has_owner = owner not in ("", "/")
            for id_, value in entries.items():
                row = f"{start}{_quoted(id_)}, {_quoted(value)}]\n"
                by_subject[owner if has_owner else _from_path(id_)].append(row)
    for builder, stages in lock.stages.items():
        by_subject[_from_path(builder)].append(row_text(STAGES, builder, *stages))
    rows = ("".join(sorted(by_subject[each])) for each in sorted(by_subject))
    # The comment parts a unit that one branch appends from a file that another adds.
    files = (
        f"  {_quoted(path)}: |\n{_indented(lock.files[path])}  # end of {path}\n"
        for path in sorted(lock.files)
    )
    top = f"language: {_quoted(lock.language)}\npackage: {_quoted(lock.package)}\n"
    text = "\n".join([f"{top}\ndecisions:", "", *rows, "files:", "", "".join(files)])
    if not text.isascii() or "\x7f" in text:
        text = _escaped(text)
    return f"{_HEADER}version: {VERSION}\n{text}"


def row_text(*cells: str) -> str:
    return f"- [{', '.join(map(_quoted, cells))}]\n"


def _escaped(text: str) -> str:
    return _INVISIBLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _indented(records: str) -> str:
    lines = records.strip("\n").replace("\n\n", "\n\n    ")
    return f"    {lines}\n\n" if lines else "\n"


def _from_path(id_: str) -> str:
    """What an id is about: a path, or else a schema or some other named thing."""
    return id_[max(id_.find("/"), 0) :]


def read_lock(folder: Path) -> Lock | None:
    """The lock of the SDK in `folder`, if there is one. It may have conflict markers."""
    with explained("read the lock", folder):
        text = Folder(folder).read(LOCK_NAME)
    if text is None:
        return None
    file = str(folder / LOCK_NAME)
    if sides := sides_of(text):
        versions = GitIndex(folder).versions(LOCK_NAME, even_if_added=True)
        base = parse_lock(versions.base, file) if versions and versions.base else None
        # In a fixed order, so that it does not matter which branch was merged into which.
        return _merged(base, *(parse_lock(side, file) for side in sorted(sides)))
    return parse_lock(text, file)


def _merged(base: Lock | None, one: Lock, other: Lock) -> Lock:
    before = dict(_rows(base)) if base else {}
    first, second = dict(_rows(one)), dict(_rows(other))
    lock = Lock(one.language, one.package, files={**other.files, **one.files})
    for key in {**first, **second}:
        ours, theirs = first.get(key), second.get(key)
        changed = [each for each in (ours, theirs) if each != before.get(key)]
        values = [each for each in changed or [ours] if each is not None]
        if values and key[0] == STAGES:
            lock.stages[key[1]] = list(dict.fromkeys(sum(values, ())))
        elif values:
            getattr(lock, key[0]).setdefault(key[1], {})[key[2]] = values[0][0]
    return lock


def _rows(lock: Lock) -> Iterator[tuple[tuple[str, ...], tuple[str, ...]]]:
    for table in TABLES:
        for scope, entries in getattr(lock, table).items():
            yield from (((table, scope, k), (v,)) for k, v in entries.items())
    yield from (((STAGES, k), tuple(v)) for k, v in lock.stages.items())


def parse_lock(text: str, file: str) -> Lock:
    version = _VERSION.search(text)
    if version and int(version[1]) > VERSION:
        message = f"the lock has version {version[1]}, so a newer fluentgen wrote it"
        at = _at(text, version.start())
        raise _error("lock-version", message, "Upgrade fluentgen.", file, at)
    try:
        if version and version[1] == "1":
            lock = _read_version_1(text)
        else:
            lock = _read(text.rstrip("\n") + "\n")
    except Damaged as error:
        message, at = f"the lock is damaged: {error.cause}", _at(text, error.offset)
        raise _error("lock-invalid", message, _RESTORE, file, at) from None
    for path in lock.files:
        if not is_safe(path) or path.casefold() == LOCK_NAME:
            message = f"the lock lists {path!r}, which is not a file of the SDK"
            at = _at(text, max(text.find(path), 0))
            raise _error("lock-path", message, _RESTORE, file, at)
    return lock


class Damaged(Exception):
    def __init__(self, cause: str, offset: int) -> None:
        self.cause, self.offset = cause, offset


def _read(text: str) -> Lock:
    top = _TOP.match(text)
    if not top:
        raise Damaged("it should begin with its version, language and package", 0)
    rows = _ROWS.match(text, top.end())
    assert rows
    if not text.startswith("files:\n", rows.end()):
        raise Damaged("a decision or `files:` should be here", rows.end())
    lock = Lock(_string(top, 1), _string(top, 2))
    _add_rows(lock, rows)
    at = rows.end() + len("files:\n")
    while found := _FILE.match(text, at):
        records = found[2].strip("\n").replace("\n    ", "\n").removeprefix("    ")
        lock.files[_string(found, 1)] = records and records + "\n\n"
        at = found.end()
    if at < len(text):
        raise Damaged("a file or the record of a unit should be here", at)
    return lock


def _string(found: re.Match[str], group: int) -> str:
    try:
        return str(json.loads(found[group]))
    except ValueError:
        raise Damaged("this is no valid string", found.start(group)) from None


def _add_rows(lock: Lock, rows: re.Match[str]) -> None:
    tables = {table: getattr(lock, table) for table in TABLES}
    decode = json.JSONDecoder().raw_decode
    at = rows.start()
    for line in rows[0].split("\n"):
        try:
            match decode(line, 2)[0] if line else None:
                case [str(table), str(scope), str(id_), str(value)] if table in tables:
                    tables[table].setdefault(scope, {})[id_] = value
                case ["stages", str(builder), *ids] if set(map(type, ids)) <= {str}:
                    lock.stages[builder] = ids
                case list():
                    raise ValueError
        except (ValueError, RecursionError):
            raise Damaged("this is no decision that fluentgen wrote", at) from None
        at += len(line) + 1


def _at(text: str, offset: int) -> Position:
    line = text.count("\n", 0, offset) + 1
    return Position(line, offset - text.rfind("\n", 0, offset))


def _error(code: str, cause: str, fix: str, file: str, at: Position) -> InputError:
    return InputError(Diagnostic(code, cause, None, fix, file=file, position=at))


def _read_version_1(text: str) -> Lock:
    import yaml

    try:
        # Every value in a lock is text, even one that a person left unquoted.
        data = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    except (yaml.YAMLError, UnicodeError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or "it is not YAML text"
        raise Damaged(cause, mark.index if mark else 0) from None
    if not isinstance(data, dict) or "files" not in data:
        raise Damaged("it lists no files", 0)
    table: tuple[type, ...] = (dict, dict, str)
    shapes = dict.fromkeys(["names", "sources", "aliases", "tree"], table)
    shapes |= {"stages": (dict, list, str), "files": (dict, str)}
    shapes |= dict.fromkeys(["version", "language", "package"], (str,))
    for key, value in data.items():
        if key not in shapes or not _has_shape(value, shapes[key]):
            raise Damaged(f"`{key}` is not as fluentgen wrote it", text.find(f"{key}:"))
    return Lock(**{key: value for key, value in data.items() if key != "version"})


def _has_shape(value: Any, shape: tuple[type, ...]) -> bool:
    inside = value.values() if isinstance(value, dict) else value
    if not isinstance(value, shape[0]):
        return False
    return len(shape) == 1 or all(_has_shape(each, shape[1:]) for each in inside)
