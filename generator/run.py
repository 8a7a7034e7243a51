"""One run of `generate` or `check`, from settings to an output folder."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from .config import Config
from .diagnostics import Diagnostic, InputError, Report
from .lock import Lock
from .memo import Memo
from .output import Output
from .result import Result
from .targets import Target, target_for
from .write import OnConflict, apply_changes, locked, plan_changes, read_lock

if TYPE_CHECKING:
    from .analysis import Analysis
    from .read import Documents

DEFAULT_OUTPUT = Path("sdk")
_WORTH_REMEMBERING = 100
"""Operations. A smaller API is regenerated in about the time that Python starts in."""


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
        mend = "Name a spec on the command line, or as `spec` in fluentgen.yaml."
        raise InputError(Diagnostic("no-spec", "no spec was given", mend=mend))
    folder, report = config.output or DEFAULT_OUTPUT, Report()
    memo = Memo(config, folder, fresh)
    if remembered := memo.recall():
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
        result = Result(
            folder,
            package,
            changes,
            sum(node.is_reference for node in analysis.tree.root.walk()),
            len(analysis.api.operations),
            analysis.typos_fixed,
            tuple(report.warnings),
        )
        saves = write and not changes.conflicts
        if saves:
            progress("Saving")
            apply_changes(changes, folder)
        if (saves or result.up_to_date) and result.operations >= _WORTH_REMEMBERING:
            memo.remember(result, inputs, output.files)
    return result


def language_of(config: Config, lock: Lock | None, folder: Path) -> str:
    if lock and config.language and config.language != lock.language:
        raise InputError(
            Diagnostic(
                "language",
                f"this folder holds an SDK in {lock.language}, not {config.language}",
                mend="Give each language an output folder of its own.",
                file=str(folder),
            )
        )
    return config.language or (lock.language if lock else "python")


def _package(config: Config, lock: Lock | None, target: Target, title: str) -> str:
    package = config.package or (lock.package if lock else target.package_for(title))
    if objection := target.objection_to(package):
        message = f"`{package}` cannot be the package: {objection}"
        raise InputError(
            Diagnostic("package", message, mend="Choose another with --package.")
        )
    return package
