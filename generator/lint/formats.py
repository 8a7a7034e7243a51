"""Lint's findings as text, JSON or GitHub annotations."""

from __future__ import annotations

import json
from pathlib import PurePath

from ..core.diagnostics import Diagnostic, json_without_commands, printable
from ..read.source import SourceFile

_EXCERPT_WIDTH = 100


def as_text(problems: list[Diagnostic]) -> str:
    blocks = ["\n".join([str(found), *_excerpt(found)]) for found in problems]
    return "\n\n".join([*blocks, _summary(problems)])


def as_json(problems: list[Diagnostic]) -> str:
    entries = []
    for found in problems:
        file, position = found.place()
        entries.append(
            {
                "severity": found.severity,
                "code": found.code,
                "message": found.message,
                "mend": found.fix,
                "file": file,
                "line": position.line if position else None,
                "column": position.column if position else None,
                "pointer": found.origin.pointer if found.origin else "",
            }
        )
    errors, warnings = _counts(problems)
    report = {"errors": errors, "warnings": warnings, "problems": entries}
    return json_without_commands(json.dumps(report, indent=2))


def as_annotations(problems: list[Diagnostic]) -> str:
    return "\n".join([*map(_annotation, problems), _summary(problems)])


def _annotation(found: Diagnostic) -> str:
    file, position = found.place()
    fields = {"file": PurePath(file).as_posix()} if file else {}
    if position:
        fields |= {"line": str(position.line), "col": str(position.column)}
    fields["title"] = found.code
    properties = ",".join(
        f"{name}={_data(value).replace(':', '%3A').replace(',', '%2C')}"
        for name, value in fields.items()
    )
    message = "%0A".join(map(_data, filter(None, (found.message, found.fix))))
    return f"::{found.severity} {properties}::{message}"


def _data(text: str) -> str:
    return printable(text).replace("%", "%25")


def _excerpt(found: Diagnostic) -> list[str]:
    """The offending line with a caret under it; of a long line, the part around it."""
    position = found.place()[1]
    if found.origin is None or position is None:
        return []
    source = found.origin.source.written_at(found.origin.pointer).source
    if not isinstance(source, SourceFile):
        return []
    column = position.column - 1
    start = column - 20 if column > _EXCERPT_WIDTH - 20 else 0
    line = source.line(position.line, start, start + _EXCERPT_WIDTH).replace("\t", " ")
    indent = " " * len(printable(line[: column - start]))
    number = str(position.line)
    return [f"  {number} | {printable(line)}", f"  {' ' * len(number)} | {indent}^"]


def _counts(problems: list[Diagnostic]) -> tuple[int, int]:
    errors = sum(found.severity == "error" for found in problems)
    return errors, len(problems) - errors


def _summary(problems: list[Diagnostic]) -> str:
    if not problems:
        return "No problems found."
    counts = zip(_counts(problems), ("error", "warning"), strict=True)
    return ", ".join(f"{n} {word}{'s' * (n != 1)}" for n, word in counts) + "."
