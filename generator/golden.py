"""Holds a committed SDK to its spec, from a test suite."""

from __future__ import annotations

import os
import shlex
from collections.abc import Sequence
from typing import Unpack

from .run import Overrides, StrPath, check

_DIFF_LINES = 400


def assert_up_to_date(
    spec: StrPath | Sequence[StrPath] | None = None,
    output: StrPath | None = None,
    *,
    fresh: bool = False,
    **overrides: Unpack[Overrides],
) -> None:
    """Fail, with the diff and the command that fixes it, if `generate` has work to do.

    The arguments are those of `fluentgen.check`. Nothing is written.
    """
    __tracebackhide__ = True  # pytest then points at the caller's line.
    result = check(spec, output, fresh=fresh, **overrides)
    if result.up_to_date:
        return
    command = _command(spec, output, fresh, overrides)
    if result.changes.conflicts:
        verdict = f"Hand edits in {result.output} conflict with the spec."
        details = "\n\n".join(map(str, result.changes.conflicts))
        fix = f"Edit the code, or add --on-conflict keep or overwrite to: {command}"
    else:
        verdict = f"{result.output} is not what its spec gives."
        details = result.changes.diff()
        fix = f"To refresh it, run: {command}"
    lines = details.splitlines()
    if (more := len(lines) - _DIFF_LINES) > 0:
        lines[_DIFF_LINES:] = [f"... and {more:,} more; `fluentgen check` shows all."]
    raise AssertionError("\n".join([verdict, "", *lines, "", fix]))


def _command(
    spec: StrPath | Sequence[StrPath] | None,
    output: StrPath | None,
    fresh: bool,
    overrides: Overrides,
) -> str:
    specs = [spec] if isinstance(spec, str | os.PathLike) else spec or ()
    words = ["fluentgen", "generate", *(os.fspath(each) for each in specs)]
    for name, value in {"output": output, **overrides, "fresh": fresh}.items():
        if value:
            words.append("--" + name.replace("_", "-"))
        if value and isinstance(value, str | os.PathLike):
            words.append(os.fspath(value))
    return shlex.join(words)
