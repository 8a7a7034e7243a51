"""One run of `generate` or `check`, from settings to an output folder."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path

from .config import Config
from .diagnostics import Diagnostic, InputError, Report
from .lock import Lock
from .output import Output
from .pipeline import analyse, room_to_work
from .read import read_documents
from .targets import Target, target_for
from .write import Changes, OnConflict, apply_changes, locked, plan_changes, read_lock

DEFAULT_OUTPUT = Path("sdk")


@dataclass(frozen=True, slots=True)
class Result:
    """What a run did, or, from `check`, what it would do."""

    output: Path
    package: str
    changes: Changes
    resources: int
    operations: int
    typos_fixed: int
    warnings: tuple[Diagnostic, ...]

    @property
    def changed(self) -> list[str]:
        """The files that are written or removed, by POSIX path in `output`."""
        return sorted({*self.changes.written, *self.changes.removed})

    @property
    def up_to_date(self) -> bool:
        """Whether the SDK already was what the spec gives, hand edits apart."""
        return not (self.changed or self.changes.conflicts)


def run(
    config: Config,
    *,
    write: bool,
    fresh: bool = False,
    on_conflict: OnConflict | None = None,
    progress: Callable[[str], None] = lambda step: None,
) -> Result:
    """Nothing is written if there are conflicts; the result lists them."""
    if not config.spec:
        mend = "Name a spec on the command line, or as `spec` in fluentgen.yaml."
        raise InputError(Diagnostic("no-spec", "no spec was given", mend=mend))
    folder, report = config.output or DEFAULT_OUTPUT, Report()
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
        package = _package(config, old, target, analysis.api.title)
        progress("Writing code")
        output = Output(target.render(analysis, package), analysis.lock(package))
        progress("Comparing with the files on disk")
        inputs = [Path(name) for name in documents.inputs()]
        inputs += [Path(config.origin.source.name)] if config.origin else []
        changes = plan_changes(
            output, folder, old, target.editor(), on_conflict, inputs=inputs
        )
        if write and not changes.conflicts:
            progress("Saving")
            apply_changes(changes, folder)
    resources = sum(node.is_reference for node in analysis.tree.root.walk())
    operations, warnings = len(analysis.api.operations), tuple(report.warnings)
    return Result(
        folder, package, changes, resources, operations, analysis.typos_fixed, warnings
    )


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
