"""`generate` and `check`: one run, from settings to an output folder."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypedDict, Unpack

from .core.config import Config
from .core.diagnostics import Diagnostic, InputError, Report
from .core.lock import Lock
from .core.output import Output
from .targets.registry import DEFAULT_LANGUAGE, Target, target_for
from .write import OnConflict, apply_changes, locked, plan_changes, read_lock
from .write.memo import Memo
from .write.name_clashes import name_clashes
from .write.result import Result

if TYPE_CHECKING:
    from .read import Documents
    from .surface.analysis import Analysis

DEFAULT_OUTPUT = Path("sdk")
_WORTH_REMEMBERING = 100
"""A number of operations. A smaller API is regenerated in about the time that Python starts in."""

StrPath = str | os.PathLike[str]


class Overrides(TypedDict, total=False):
    """What the command line's flags set. Each goes before the configuration file."""

    config: StrPath | None
    package: str | None
    language: str | None
    strict: bool
    remote_refs: bool


class ConflictError(Exception):
    """Hand edits clash with what the spec now gives. Nothing was written."""

    def __init__(self, result: Result) -> None:
        super().__init__("\n\n".join(map(str, result.changes.conflicts)))
        self.result = result


def settings(
    spec: StrPath | Sequence[StrPath] | None = None,
    output: StrPath | None = None,
    **overrides: Unpack[Overrides],
) -> Config:
    """The configuration file, or `./fluentgen.yaml`, with the arguments laid over it."""
    from .read.settings import load_config

    if unknown := set(overrides) - set(Overrides.__annotations__):
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    path = overrides.get("config")
    return overridden(
        load_config(Path(path) if path else None), spec, output, **overrides
    )


def overridden(
    base: Config,
    /,
    spec: StrPath | Sequence[StrPath] | None = None,
    output: StrPath | None = None,
    **overrides: Unpack[Overrides],
) -> Config:
    specs = [spec] if isinstance(spec, str | os.PathLike) else spec or ()
    return replace(
        base,
        spec=tuple(os.fspath(each) for each in specs) or base.spec,
        output=Path(output) if output else base.output,
        package=overrides.get("package") or base.package,
        language=(overrides.get("language") or base.language).lower(),
        strict=overrides.get("strict") or base.strict,
        remote_refs=overrides.get("remote_refs") or base.remote_refs,
    )


def generate(
    spec: StrPath | Sequence[StrPath] | None = None,
    output: StrPath | None = None,
    *,
    fresh: bool = False,
    on_conflict: Literal["keep", "overwrite"] | None = None,
    **overrides: Unpack[Overrides],
) -> Result:
    """Write or update an SDK, as `fluentgen generate` does.

    Raises:
        InputError: The spec, the configuration or the output folder is at fault.
        ConflictError: Hand edits clash with the spec's changes.
    """
    config = settings(spec, output, **overrides)
    result = run(config, write=True, fresh=fresh, on_conflict=on_conflict)
    if result.changes.conflicts:
        raise ConflictError(result)
    return result


def check(
    spec: StrPath | Sequence[StrPath] | None = None,
    output: StrPath | None = None,
    *,
    fresh: bool = False,
    **overrides: Unpack[Overrides],
) -> Result:
    """What `generate` would change, as `fluentgen check` reports. Nothing is written."""
    return run(settings(spec, output, **overrides), write=False, fresh=fresh)


def run(
    config: Config,
    *,
    write: bool,
    fresh: bool = False,
    on_conflict: OnConflict | None = None,
    progress: Callable[[str], None] = lambda step: None,
    analysed: Callable[[Analysis, Documents], None] = lambda *found: None,
) -> Result:
    """Nothing is written if there are conflicts; the result lists them.

    `analysed` is called once the spec has proved sound, unless the run is remembered.
    """
    if not config.spec:
        fix = "Name a spec on the command line, or as `spec` in fluentgen.yaml."
        raise InputError(Diagnostic("no-spec", "no spec was given", fix=fix))
    folder, report = config.output or DEFAULT_OUTPUT, Report()
    memo = Memo(config, folder, fresh)
    # A note cannot tell that a template was added.
    if not config.templates and (remembered := memo.recall()):
        return remembered
    # Importing the steps takes longer than all the rest of a run that has nothing to do.
    from .pipeline import analyse, room_to_work
    from .read import read_documents

    with room_to_work(), locked(folder) if write else nullcontext():
        old = read_lock(folder)
        language = language_of(config, old, folder)
        target = target_for(language)
        progress("Reading the spec")
        documents = read_documents(config, report)
        kept = None if fresh else old
        analysis = analyse(
            config, report, kept, language, documents=documents, progress=progress
        )
        report.stop_on_errors(strict=config.strict)
        analysed(analysis, documents)
        package = _package(config, old, target, analysis.api.title)
        progress("Writing code")
        output = Output(target.render(analysis, package), analysis.lock(package))
        progress("Comparing with the files on disk")
        inputs = documents.inputs()
        own = documents.paths()
        own += [Path(config.origin.source.name)] if config.origin else []
        changes = plan_changes(
            output, folder, old, target.editor(), on_conflict, inputs=own
        )
        if kept:
            clashes = name_clashes(folder, kept, output.lock, analysis.names.source_of)
            (changes.settled if on_conflict else changes.conflicts).extend(clashes)
        result = Result(
            folder,
            package,
            changes,
            sum(node.is_reference for node in analysis.tree.root.walk()),
            len(analysis.api.operations),
            analysis.typos_fixed,
            (*report.warnings, *(w.as_warning(folder) for w in changes.warnings)),
        )
        saves = write and not changes.conflicts
        if saves:
            progress("Saving")
            apply_changes(changes, folder)
        # What `keep` lets through may be a conflict again in the next run.
        is_done = (saves or result.up_to_date) and not (
            changes.settled or changes.warnings
        )
        if is_done and result.operations >= _WORTH_REMEMBERING:
            memo.remember(result, inputs, output.files)
    return result


def language_of(config: Config, lock: Lock | None, folder: Path) -> str:
    if lock and config.language and config.language != lock.language:
        raise InputError(
            Diagnostic(
                "language",
                f"this folder holds an SDK in {lock.language}, not {config.language}",
                fix="Give each language an output folder of its own.",
                file=str(folder),
            )
        )
    return config.language or (lock.language if lock else DEFAULT_LANGUAGE)


def _package(config: Config, lock: Lock | None, target: Target, title: str) -> str:
    package = config.package or (lock.package if lock else target.package_for(title))
    if objection := target.objection_to(package):
        message = f"`{package}` cannot be the package: {objection}"
        raise InputError(
            Diagnostic("package", message, fix="Choose another with --package.")
        )
    return package
