"""The first step: files, URLs and git revisions to plain data that knows its place."""

from __future__ import annotations

from ..core.config import Config, Filter
from ..core.diagnostics import Diagnostic, InputError, Report
from .documents import Documents
from .library import Library
from .references import broken_references
from .source import SourceFile, collector_paused
from .versions import check_spec

__all__ = ["Documents", "open_documents", "read_documents"]


def read_documents(config: Config, report: Report) -> Documents:
    """The specs of `config` and all that they refer to. Raises `InputError`."""
    filtered = config.include != Filter() or config.exclude != Filter()
    with collector_paused():
        documents = open_documents(config, report)
        problems = broken_references(documents, filtered=filtered)
    report.extend(found for found in problems if found.severity == "warning")
    if errors := [found for found in problems if found.severity == "error"]:
        raise InputError(*errors)
    return documents


def open_documents(config: Config, report: Report) -> Documents:
    """The specs with their overlays applied; references are not yet looked at."""
    if not config.spec:
        fix = "Name a file or URL, or set `spec` in fluentgen.yaml."
        raise InputError(Diagnostic("no-spec", "no spec was given", fix=fix))
    library = Library(config, report)
    roots: dict[SourceFile, None] = {}
    problems: list[Diagnostic] = []
    for name in config.spec:
        try:
            root = library.open(name)
            check_spec(root)
            roots[root] = None
        except InputError as error:
            problems += error.diagnostics
    if problems:
        raise InputError(*problems)
    for name in config.overlays:
        _overlay(library.open(name), list(roots), report)
    return Documents(list(roots), library)


def _overlay(overlay: SourceFile, roots: list[SourceFile], report: Report) -> None:
    from .overlays import apply_overlay

    apply_overlay(overlay, roots, report)
    for root in roots:
        check_spec(root)
