"""A comparison as text, as JSON, as a pull-request comment and for a changelog."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..core.diagnostics import json_without_commands, printable
from ..surface.markdown import text as as_prose
from ..write import Conflict
from .changes import REMEDY, Change, Comparison, quoted
from .rules import Direction, Level

# GitHub takes 65,536 characters; whoever posts the comment may add a few.
COMMENT_LIMIT = 60_000
_UNFOLDED = 12
_VERDICTS = {
    "major": "breaking changes",
    "minor": "additions, and nothing breaks",
    "patch": "documentation only",
    "none": "the SDK does not change",
}
_WIRE, _SDK = "Breaks on the wire", "Breaks in the SDK only"
_ADDED, _DOCS = "Additions", "Documentation"
_AT_RISK = "Hand edits at risk"
_KEEP = "To keep the old names, add to fluentgen.yaml"


class _Line(NamedTuple):
    """One change, in all the directions in which it is as serious."""

    message: str
    codes: list[str]

    @property
    def directions(self) -> str:
        found = [
            f"{d}s" for d in Direction if any(c.startswith(f"{d}-") for c in self.codes)
        ]
        return " and ".join(found)


def _heading(change: Change) -> str:
    if change.level is Level.BREAKING:
        return _WIRE if change.on_wire else _SDK
    return _ADDED if change.level is Level.ADDITIVE else _DOCS


def _sections(comparison: Comparison) -> dict[str, list[_Line]]:
    """What breaks in one direction is not also listed as safe in the other."""
    sections: dict[str, list[_Line]] = {
        each: [] for each in (_WIRE, _SDK, _ADDED, _DOCS)
    }
    seen: dict[str, tuple[str, _Line]] = {}
    for change in comparison.changes:
        heading = _heading(change)
        if change.message not in seen:
            seen[change.message] = heading, _Line(change.message, [])
            sections[heading].append(seen[change.message][1])
        first, line = seen[change.message]
        if first == heading and change.code not in line.codes:
            line.codes.append(change.code)
    return {heading: lines for heading, lines in sections.items() if lines}


def _counts(sections: dict[str, list[_Line]]) -> str:
    words = {_WIRE: "breaking on the wire", _SDK: "breaking in the SDK only"}
    words |= {_ADDED: "additive", _DOCS: "in the docs"}
    return ", ".join(f"{len(lines):,} {words[key]}" for key, lines in sections.items())


def _settings(comparison: Comparison) -> list[str]:
    """All the remedies as one piece of YAML, since a key can be written only once."""
    lines, above = [], ("", "")
    for remedy in sorted({c.remedy for c in comparison.changes if c.remedy}):
        if remedy.section != above[0]:
            lines.append(f"{remedy.section}:")
        if remedy[:2] != above:
            lines.append(f"  {remedy.table}:")
        lines.append(f"    {remedy.entry}")
        above = remedy[:2]
    return lines


def _risk(conflict: Conflict) -> str:
    place = quoted(f"{conflict.path}:{conflict.line}")
    subject = f"{quoted(conflict.member)} in {place}" if conflict.member else place
    return f"{subject} {as_prose(conflict.cause)}"


def as_json(comparison: Comparison) -> str:
    keys = ("level", "code", "symbol", "pointer", "message")
    data: dict[str, object] = {
        "bump": comparison.bump,
        "changes": [{k: getattr(c, k) for k in keys} for c in comparison.changes],
    }
    if comparison.edits_at_risk:
        data["edits_at_risk"] = [
            {"path": c.path, "line": c.line, "member": c.member, "message": c.cause}
            for c in comparison.edits_at_risk
        ]
    if comparison.code:
        data["code"] = comparison.code
    return json_without_commands(json.dumps(data, indent=2))


def as_text(comparison: Comparison) -> str:
    sections = _sections(comparison)
    lines = [f"{comparison.bump}: {_counts(sections) or _VERDICTS['none']}"]
    for heading, found in sections.items():
        lines += ["", f"{heading}:"]
        lines += [f"  {each.message}  [{', '.join(each.codes)}]" for each in found]
    if comparison.edits_at_risk:
        lines += ["", f"{_AT_RISK}:"]
        lines += [
            f"  {each.path}:{each.line}: {each.member or 'this file'} {each.cause}"
            for each in comparison.edits_at_risk
        ]
    if settings := _settings(comparison):
        lines += ["", f"{_KEEP}:", "", *settings]
    if comparison.code:
        lines += ["", *comparison.code.rstrip("\n").split("\n")]
    return "\n".join(map(printable, lines))


def as_markdown(comparison: Comparison) -> str:
    sections = _sections(comparison)
    blocks = [f"### SDK: **{comparison.bump}**, {_VERDICTS[comparison.bump]}"]
    blocks += [f"{_counts(sections)}."] if sections else []
    bullets = {key: list(_bullets(lines)) for key, lines in sections.items()}
    wire, sdk, risks, settings, added, code, docs = _shortened(
        [
            bullets.get(_WIRE, []),
            bullets.get(_SDK, []),
            [f"- {_risk(each)}" for each in comparison.edits_at_risk],
            _settings(comparison),
            bullets.get(_ADDED, []),
            comparison.code.split("\n")[:-1],
            bullets.get(_DOCS, []),
        ]
    )
    for heading, part in (_WIRE, wire), (_SDK, sdk), (_AT_RISK, risks):
        if part.total:
            blocks += [f"#### {heading}", "\n".join(part.lines[:_UNFOLDED])]
        if part.total > _UNFOLDED:
            rest = _Part(part.lines[_UNFOLDED:], part.total - _UNFOLDED)
            blocks.append(_folded(f"{rest.total:,} more", rest))
    for summary, part, language in (
        (_KEEP, settings, "yaml"),
        (f"{_ADDED} ({added.total:,})", added, ""),
        (f"{_DOCS} ({docs.total:,})", docs, ""),
        ("Code", code, "diff"),
    ):
        if part.total:
            blocks.append(_folded(summary, part, language))
    return "\n\n".join(blocks)


def as_changelog(comparison: Comparison) -> str:
    """For the SDK's users, who have no use for its settings or for each reworded text."""
    changes = tuple(
        (
            replace(each, message=each.message.rpartition(REMEDY)[0])
            if each.remedy
            else each
        )
        for each in comparison.changes
    )
    bullets = {k: list(_bullets(v)) for k, v in _sections(Comparison(changes)).items()}
    parts = {
        "Breaking changes": bullets.get(_WIRE, []) + bullets.get(_SDK, []),
        _ADDED: bullets.get(_ADDED, []),
        _DOCS: ["- Descriptions or examples have changed."] * (_DOCS in bullets),
    }
    return "\n\n".join(
        "\n".join([f"### {heading}", "", *map(printable, lines)])
        for heading, lines in parts.items()
        if lines
    )


def _bullets(lines: Iterable[_Line]) -> Iterator[str]:
    for line in lines:
        yield f"- {line.message}" + (
            f" _({line.directions})_" if line.directions else ""
        )


class _Part(NamedTuple):
    lines: list[str]
    total: int
    """How many lines there were before it was shortened."""


def _shortened(parts: Sequence[list[str]]) -> list[_Part]:
    """Earlier parts come first, but leave each later one a little room."""
    room, found = COMMENT_LIMIT - 2_000, []
    for position, lines in enumerate(parts):
        reserved = 2_000 * sum(map(bool, parts[position + 1 :]))
        kept = []
        for line in lines:
            line = printable(line[:1_500].expandtabs(4))
            size = len(line.encode()) + 1
            if size > room - reserved:
                break
            kept.append(line)
            room -= size
        found.append(_Part(kept, len(lines)))
    return found


def _folded(summary: str, part: _Part, language: str = "") -> str:
    body = "\n".join(part.lines)
    if language:
        # Only a line of nothing but backticks can close a fence.
        runs = re.findall(r"(?m)^ {0,3}(`+) *$", body)
        fence = "`" * max(3, 1 + max(map(len, runs), default=0))
        body = f"{fence}{language}\n{body}\n{fence}"
    if left_out := part.total - len(part.lines):
        body += f"\n\n…and {left_out:,} more lines, which `fluentgen diff` prints."
    return f"<details><summary>{summary}</summary>\n\n{body}\n\n</details>"
