"""Runs every check, each going on where the one before found problems."""

from __future__ import annotations

import gc

from ..core.config import Config
from ..core.diagnostics import Diagnostic, InputError, Origin, Report
from ..pipeline import analyse, room_to_work
from ..read import Documents, open_documents
from ..read.references import broken_references
from ..targets.registry import DEFAULT_LANGUAGE
from .examples import example_problems
from .metaschema import metaschema_problems
from .reachable import reachable


def lint(config: Config) -> list[Diagnostic]:
    """The problems, in file order. Raises `InputError` if a spec cannot be read."""
    report = Report()
    documents = open_documents(config, report)
    report.extend(broken_references(documents, filtered=False))
    with room_to_work():
        # Unlike the pipeline, jsonschema leaves cycles behind.
        gc.enable()
        report.extend(metaschema_problems(documents))
    report.extend(example_problems(documents))
    report.extend(_sdk_problems(documents, config))
    return sorted(report.diagnostics, key=_file_order)


def _sdk_problems(documents: Documents, config: Config) -> list[Diagnostic]:
    """What `generate` would say, and what it would quietly work around."""
    gaps = _drop_broken_references(documents)
    report = Report()
    try:
        language = config.language or DEFAULT_LANGUAGE
        analysis = analyse(config, report, language=language, documents=documents)
    except InputError as error:
        report.extend(error.diagnostics)
    else:
        report.extend((*analysis.tree.notes, *analysis.names.notes))
    return [found for found in report.diagnostics if found.origin not in gaps]


def _drop_broken_references(documents: Documents) -> set[Origin]:
    """They are reported already, and would stop the pipeline at the first of them."""
    broken = []
    for node, at in reachable(documents):
        try:
            documents.follow(node, at)
        except InputError:
            broken.append((node, at))
    for node, _ in broken:
        del node["$ref"]
    return {at for _, at in broken}


def _file_order(found: Diagnostic) -> tuple[str, tuple[int, int], str, str]:
    file, position = found.place()
    return file, position or (0, 0), found.code, found.message
