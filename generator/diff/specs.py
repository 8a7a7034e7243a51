"""From two specs, and perhaps an SDK's folder, to a comparison."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import replace

from ..core.config import Config
from ..core.diagnostics import InputError, Report
from ..core.lock import Lock, Table
from ..pipeline import analyse, room_to_work
from ..read.locations import split_revision
from ..read.pointers import keys_of
from ..run import DEFAULT_OUTPUT, language_of
from ..surface.analysis import Analysis
from ..targets.registry import target_for
from ..write import read_lock
from . import rendered
from .changes import Comparison
from .comparing import compare


def compare_versions(
    old: tuple[str, ...],
    new: tuple[str, ...],
    config: Config,
    report: Report,
    *,
    code: bool = False,
    fresh: bool = False,
    progress: Callable[[str], None] = lambda step: None,
) -> Comparison:
    """`report` gets the warnings about `new`. Nothing is written."""
    folder = config.output or DEFAULT_OUTPUT
    lock = read_lock(folder) if config.output or config.origin else None
    language = language_of(config, lock, folder)
    with room_to_work():
        progress("Reading the specs")
        old_config, config = (replace(config, spec=each) for each in (old, new))
        before = _analyse_old(old_config, lock, language)
        kept = None if fresh else _joined(lock, before.lock())
        after = analyse(config, report, kept, language)
        report.stop_on_errors(strict=config.strict)
        progress("Comparing")
        comparison = compare(before, after)
        is_edited = bool(
            comparison.changes and lock and rendered.has_edits(folder, lock)
        )
        if not (is_edited or (code and comparison.changes)):
            return comparison
        progress("Writing code")
        target = target_for(language)
        package = config.package or (
            lock.package if lock else target.package_for(before.api.title)
        )
        files = rendered.render(after, package)
        if lock and is_edited:
            at_risk = rendered.conflicts(after, files, folder, lock)
            comparison = replace(comparison, edits_at_risk=tuple(at_risk))
        if code:
            text = rendered.code_diff(
                rendered.render(before, package), files, target.editor()
            )
            comparison = replace(comparison, code=text)
    return comparison


def with_other_specs(config: Config, *given: str) -> list[tuple[str, ...]]:
    """Where several specs make the SDK, each argument stands in for one of them."""
    paths = {
        os.path.realpath((split_revision(each) or ("", each))[1]) for each in given
    }
    places = [
        n for n, each in enumerate(config.spec) if os.path.realpath(each) in paths
    ]
    if len(places) != 1:
        return [(spec,) for spec in given]
    before, after = config.spec[: places[0]], config.spec[places[0] + 1 :]
    return [(*before, spec, *after) for spec in given]


def _analyse_old(config: Config, lock: Lock | None, language: str) -> Analysis:
    """The configuration is the new spec's, so what does not fit the old is left out."""
    while True:
        try:
            return analyse(config, Report(), lock, language)
        except InputError as error:
            fitting = config
            for problem in error.diagnostics:
                if (
                    problem.origin
                    and config.origin
                    and problem.origin.source is config.origin.source
                ):
                    fitting = _without(fitting, keys_of(problem.origin.pointer))
            if fitting == config:
                raise
            config = fitting


def _without(config: Config, keys: list[str]) -> Config:
    match keys:
        case ["shortcuts", schema, name]:
            own = {k: v for k, v in config.shortcuts[schema].items() if k != name}
            return replace(config, shortcuts={**config.shortcuts, schema: own})
        case ["resources", path, *_]:
            resources = {k: v for k, v in config.resources.items() if k != path}
            return replace(config, resources=resources)
        case ["operations", label, *_]:
            operations = {k: v for k, v in config.operations.items() if k != label}
            return replace(config, operations=operations)
    return config


def _joined(sdk: Lock | None, old: Lock) -> Lock:
    """The old spec's lock, and what the SDK's says about things that it lacks: the SDK
    may already have been regenerated from the new spec."""
    if sdk is None:
        return old

    def both(under: Table, over: Table) -> Table:
        return {k: {**under.get(k, {}), **over.get(k, {})} for k in {**under, **over}}

    return Lock(
        old.language,
        sdk.package,
        both(sdk.names, old.names),
        both(sdk.sources, old.sources),
        both(sdk.aliases, old.aliases),
        both(sdk.tree, old.tree),
        {**sdk.stages, **old.stages},
    )
