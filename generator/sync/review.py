"""What a pull request changes for the SDK's users."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..core.config import Config
from ..core.diagnostics import InputError, Report
from ..diff import Comparison, compare
from ..diff.formats import as_markdown
from ..pipeline import analyse
from ..read.settings import config_in
from ..read.source import SourceFile
from ..run import language_of, overridden
from ..surface.analysis import Analysis
from ..surface.markdown import code
from ..write import read_lock
from ..write.lockfile import parse_lock
from ..write.result import Result
from .checkout import Checkout
from .github import PullRequest
from .history import SpecHistory
from .repository import FETCH_ALL, Repository, refusal


def compare_with_base(
    config: Config, flags: Mapping[str, Any], result: Result, pull: PullRequest
) -> Comparison | None:
    """None if the base has no SDK, or no spec that can be read.

    The base is read with its own configuration and lock, so a change to those counts.
    """
    checkout, lock = Checkout(result.output), read_lock(result.output)
    language = language_of(config, lock, result.output)
    base = _base(checkout.repository, pull)
    try:
        old = _analysis_at(checkout, base, config, flags, language)
    except InputError:
        return None
    if old is None:
        return None
    comparison = compare(old, analyse(config, Report(), lock, language))
    return replace(comparison, edits_at_risk=tuple(result.changes.conflicts))


def comment_text(comparison: Comparison | None, result: Result) -> str:
    text = (
        as_markdown(comparison)
        if comparison
        else "### SDK: not compared\n\nThe base has no SDK, or its spec cannot be read."
    )
    if result.changes.conflicts:
        state = (
            "has hand edits that conflict with the spec. `fluentgen check` shows them."
        )
    elif result.changed:
        state = "is out of date. Run `fluentgen generate`."
    else:
        state = "is up to date."
    return f"{text}\n\n{code(result.package)} {state}"


def _base(repository: Repository, pull: PullRequest) -> str:
    # GitHub checks out a merge, whose first parent may be newer than the event's base.
    if repository.commit_of("HEAD^2") == pull.head:
        return repository.required_commit("HEAD^")
    base = repository.required_commit(pull.base)
    if repository.is_shallow and not repository.succeeds("merge-base", base, "HEAD"):
        message = "the commit that this branch started from is missing"
        raise refusal("unknown-revision", message, FETCH_ALL, repository.top)
    return repository.git("merge-base", base, "HEAD").strip()


def _analysis_at(
    checkout: Checkout, base: str, now: Config, flags: Mapping[str, Any], language: str
) -> Analysis | None:
    repository, config = checkout.repository, now
    if not repository.has(base, checkout.lock):
        return None
    lock = parse_lock(repository.text(base, checkout.lock), checkout.lock)
    file = Path(now.origin.source.name) if now.origin else None
    if file and Repository.around(file) == repository:
        path = repository.inside(file)
        if repository.has(base, path):
            source = SourceFile(
                path, repository.text(base, path).encode("utf-8", "surrogateescape")
            )
            config = overridden(config_in(source, file.parent), **flags)
    history = SpecHistory(config)
    # What `sync` commits is behind the spec, which was merged earlier or elsewhere.
    regenerated = checkout.commits_since(base)
    if regenerated and not checkout.synced(base):
        revision = history.parent(regenerated[0][1])
    elif regenerated or history.repository != repository:
        revision = checkout.synced(base)
    else:
        revision = base
    if revision is None:
        return None
    return analyse(history.at(revision), Report(), lock, language)
