"""An SDK's `CHANGELOG.md`. It is its maintainer's file: `release` only adds entries."""

from __future__ import annotations

import re
from typing import NamedTuple

NAME = "CHANGELOG.md"
_TITLE = "# Changelog\n"
_VERSION = r"[0-9][0-9A-Za-z.-]*"
_MARK = re.compile(
    rf"<!-- fluentgen release: (?P<previous>{_VERSION}) \((?P<old_spec>\w+)\)"
    rf" to (?P<version>{_VERSION}) \((?P<new_spec>\w+)\)\..*?-->"
)
_END = "<!-- end of fluentgen release -->"
_FIRST_RELEASE = re.compile(r"^## (?!\[?unreleased)", re.MULTILINE | re.IGNORECASE)


class Entry(NamedTuple):
    """What one release was made from. A comment under its heading records this."""

    previous: str
    old_spec: str
    """A digest, as `new_spec` is."""
    version: str
    new_spec: str


def newest_entry(text: str) -> Entry | None:
    found = _MARK.search(text)
    return Entry(**found.groupdict()) if found else None


def with_entry(text: str, entry: Entry, changes: str) -> str:
    """Puts an entry above all others. `changes` is Markdown."""
    text = text if text.strip() else _TITLE
    first = _FIRST_RELEASE.search(text)
    at = first.start() if first else len(text)
    parts = [text[:at].rstrip("\n"), f"## {entry.version}", _block(entry, changes)]
    return "\n\n".join(filter(None, parts)) + "\n" + ("\n" + text[at:]) * bool(first)


def with_newest_replaced(text: str, entry: Entry, changes: str) -> str:
    """Changes the newest entry's version and its block. Notes around the block stay."""
    found = _MARK.search(text)
    assert found
    above, heading, notes = text[: found.start()].rpartition("## " + found["version"])
    head = f"{above}## {entry.version}{notes}" if heading else notes
    below = text[found.end() :]
    listed, end, rest = below.partition(_END)
    # Where the end mark was deleted, nobody can tell which lines are the maintainer's.
    is_closed = end and not re.search(r"(?m)^## ", listed)
    return head + _block(entry, changes) + (rest if is_closed else below)


def _block(entry: Entry, changes: str) -> str:
    mark = (
        f"<!-- fluentgen release: {entry.previous} ({entry.old_spec}) to "
        f"{entry.version} ({entry.new_spec}). Put your own notes above this block. -->"
    )
    return "\n\n".join(filter(None, [mark, changes, _END]))
