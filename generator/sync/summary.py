"""The message of an SDK commit."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..core.diagnostics import printable
from ..diff import Comparison
from ..diff.formats import as_text
from ..write import Conflict
from .checkout import SUBJECT

_MOST_LINES = 200
FIRST = "The first version of the SDK."
UNCOMPARED = (
    "No summary: the spec that the SDK last stemmed from is unknown or unreadable."
)
_SAME_API = "The API is the same; the configuration or fluentgen itself has changed."
_KEYWORDS = (
    # An issue to close or link: #12, !12, GH-12, or its URL.
    (r"(?:[#!]|\bGH-|/(?:issues|pulls?|merge_requests)/)(?=\d)", r"\g<0> "),
    # Someone to notify.
    (r"(?<!\w)@(?=\w)", "@ "),
    # A request to skip CI: [skip ci], [ci skip], [no ci], ***NO_CI***.
    (r"\[((?:skip|no)[ _-][\w -]+|[\w -]+[ _-]skip)\]", r"(\1)"),
    (r"\*{3}(NO_CI)\*{3}", r"\1"),
    # A trailer, such as Co-authored-by.
    (r"^( *(?:[\w-]+-by|on-behalf-of|skip-checks|request-checks)) *:", r"\1,"),
)


def summary_of(comparison: Comparison) -> str:
    if not comparison.changes:
        return _SAME_API
    lines = as_text(comparison).split("\n")
    if (more := len(lines) - _MOST_LINES) > 0:
        lines[_MOST_LINES:] = [f"... and {more:,} more, which `fluentgen diff` prints."]
    return "\n".join(lines)


def commit_message(
    commit: str,
    subject: str,
    summary: str,
    unusable: Sequence[str],
    settled: Sequence[Conflict],
) -> str:
    parts = [SUBJECT + commit, printable(subject) or "(no subject)", summary]
    if unusable:
        names = ", ".join(each[:12] for each in unusable)
        parts.append(f"Includes spec commits that gave no SDK of their own: {names}.")
    if settled:
        places = (f"  {each.path}: {each.member}".rstrip(": ") for each in settled)
        parts.append("\n".join(["Conflicts settled:", *map(printable, places)]))
    return without_keywords("\n\n".join(parts)) + "\n"


def without_keywords(message: str) -> str:
    """`message` with nothing left that a git host would act on."""
    for keyword, replacement in _KEYWORDS:
        message = re.sub(keyword, replacement, message, flags=re.IGNORECASE | re.M)
    return message
