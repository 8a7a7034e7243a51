"""Checks a pull request's SDK, and compares it with the base's."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from ..core.config import Config
from ..core.diagnostics import InputError, Report, printable
from ..diff import Comparison, compare
from ..diff.formats import as_markdown
from ..pipeline import analyse
from ..run import language_of, overridden, run, settings
from ..surface.markdown import code
from ..write import LOCK_NAME, read_lock
from ..write.result import Result
from .base import Base
from .github import PullRequest
from .repository import refusal
from .trust import restricted

_MOST_CAUSES = 5


@dataclass(frozen=True)
class Review:
    result: Result
    """What `check` found."""
    comparison: Comparison | None = None
    """None for a new SDK, and where there is a `failure`."""
    failure: InputError | None = None
    """Why the pull request could not be compared with its base."""


def review(pull: PullRequest, flags: Mapping[str, Any], report: Report) -> Review:
    """The base is read with its own configuration and lock, so a change to those counts."""
    base, failure = Base(pull, flags), None
    try:
        old_config = base.config()
    except InputError as error:
        old_config, failure = overridden(Config(), **flags), error
    config = restricted(settings(**flags), old_config, report)
    result = run(config, write=False)
    if failure:
        return Review(result, failure=failure)
    try:
        return Review(result, _comparison(base, old_config, config, result))
    except InputError as error:
        return Review(result, failure=error)


def _comparison(
    base: Base, old_config: Config, config: Config, result: Result
) -> Comparison | None:
    old_lock, lock = base.lock(old_config), read_lock(result.output)
    if old_lock is None and base.lost_an_sdk():
        message = "an SDK was moved, and the base's settings do not say where it was"
        fix = "Move it in a pull request that changes nothing else."
        raise refusal("not-compared", message, fix)
    # An SDK that git ignores has no lock in the base either, but is not new.
    is_new = not old_config.spec or base.differs_in(result.output / LOCK_NAME)
    if old_lock is None and is_new:
        return None
    inputs = base.inputs(old_config)
    if inputs is None:
        if old_lock and result.up_to_date and not base.differs_in(result.output):
            return Comparison(())
        message = (
            "the spec is outside this repository, and the version of it "
            "that the base's SDK stems from is unknown"
        )
        fix = "Regenerate with `fluentgen sync`, or commit the spec or its submodule."
        raise refusal("not-compared", message, fix)
    language = language_of(config, lock, result.output)
    if old_lock and old_lock.language != language:
        message = f"the base's SDK is in {old_lock.language}, not {language}"
        raise refusal("not-compared", message, "Give each language its own folder.")
    old = analyse(inputs, Report(), old_lock, language)
    comparison = compare(old, analyse(config, Report(), lock, language))
    return replace(comparison, edits_at_risk=tuple(result.changes.conflicts))


def comment_text(found: Review) -> str:
    result = found.result
    if found.failure:
        causes = "\n".join(map(str, found.failure.diagnostics[:_MOST_CAUSES]))
        # Indented code has no fence for a spec's text to close.
        lines = [f"    {printable(line[:1_000])}" for line in causes.split("\n")]
        text = "\n".join(["### SDK: **not compared** with the base", "", *lines])
    elif found.comparison:
        text = as_markdown(found.comparison)
    else:
        text = "### SDK: new\n\nThe base has no SDK to compare with."
    if result.changes.conflicts:
        state = (
            "has hand edits that conflict with the spec. `fluentgen check` shows them."
        )
    elif result.changed:
        state = "is out of date. Run `fluentgen generate`."
    else:
        state = "is up to date."
    return f"{text}\n\n{code(result.package)} {state}"
