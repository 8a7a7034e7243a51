"""Sets `package_version` in a configuration file, and changes no other byte."""

from __future__ import annotations

import re
from contextlib import suppress

from ..core.diagnostics import InputError
from ..core.saving import cannot_write
from ..read.source import SourceFile

_KEY = "package_version"
_LINE_END = re.compile(r"\r\n?|\n|\Z")


def with_version(source: SourceFile, version: str) -> bytes:
    """The file's new content, once it is seen to read as intended."""
    edit = _replaced if _KEY in source.data else _added
    content = source.encode(edit(source, version))
    with suppress(InputError):
        if SourceFile(source.name, content).data == {**source.data, _KEY: version}:
            return content
    fix = f"Write `{_KEY}` as a plain value on a line of its own, without an anchor."
    raise cannot_write(source.name, "the new version would change other settings", fix)


def _replaced(source: SourceFile, version: str) -> str:
    _, start, end = source.span(f"/{_KEY}")
    written, old = source.text[start:end], source.data[_KEY]
    new = written.replace(old, version) if old else " " * (not written) + version
    return source.text[:start] + new + source.text[end:]


def _added(source: SourceFile, version: str) -> str:
    """After `version`, which every configuration has."""
    text, (key, _, end) = source.text, source.span("/version")
    if text[source.span("")[1]] == "{":
        return f'{text[:end]}, "{_KEY}": "{version}"{text[end:]}'
    margin = " " * (source.position_at(key).column - 1)
    first, own = _LINE_END.search(text), _LINE_END.search(text, end)
    assert first and own
    line = (first[0] or "\n") + f"{margin}{_KEY}: {version}"
    return text[: own.start()] + line + text[own.start() :]
