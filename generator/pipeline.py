"""The steps from a spec's files to a named model, in their order."""

from __future__ import annotations

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from .core.config import Config
from .core.diagnostics import Diagnostic, InputError, Report
from .core.lock import Lock
from .infer.build import infer_tree
from .infer.responses import refine_responses
from .model.build import build_api
from .model.left_out import without_left_out
from .model.limits import check_flattening
from .name.build import name_all
from .name.names import OPERATIONS
from .name.renames import carried_over
from .plan.build import plan_builders
from .read import Documents, read_documents
from .read.templates import read_templates
from .surface.analysis import Analysis
from .targets.registry import DEFAULT_LANGUAGE, target_for
from .tidy import tidy_documents

_RECURSION_LIMIT = 20_000
_CONTENTS = (
    "paths",
    "x-ms-paths",
    "webhooks",
    "components",
    "definitions",
    "parameters",
)


@contextmanager
def room_to_work() -> Iterator[None]:
    """Allow for deep chains of schemas, and pause the garbage collector.

    A run makes millions of objects that all live until it ends; looking through them
    again and again for cycles would take a third of its time.
    """
    limit, collecting = sys.getrecursionlimit(), gc.isenabled()
    sys.setrecursionlimit(max(limit, _RECURSION_LIMIT))
    gc.disable()
    try:
        yield
    except RecursionError:
        message = "the spec's schemas refer to one another too deeply to follow"
        raise InputError(
            Diagnostic("too-deep", message, fix="Shorten the chain.")
        ) from None
    finally:
        sys.setrecursionlimit(limit)
        if collecting:
            gc.enable()


def _require_contents(documents: Documents, report: Report) -> None:
    """YAML that was cut off still parses, and would empty the SDK."""
    for root, origin in documents.roots:
        if not isinstance(root.get("paths") or {}, dict):
            report.error("no-paths", "`paths` must be an object", origin.child("paths"))
        elif not any(isinstance(root.get(key), dict) for key in _CONTENTS):
            fix = "If the file was cut off while downloading, fetch it again."
            report.error("no-paths", "the spec has no paths or schemas", origin, fix)


def analyse(
    config: Config,
    report: Report,
    lock: Lock | None = None,
    language: str = DEFAULT_LANGUAGE,
    *,
    documents: Documents | None = None,
    progress: Callable[[str], None] = lambda step: None,
) -> Analysis:
    """Raises `InputError` for errors; warnings are left in `report`."""
    dialect = target_for(language).dialect
    templates = read_templates(config, language, report)
    with room_to_work():
        documents = documents or read_documents(config, report)
        _require_contents(documents, report)
        progress("Fixing typos")
        fixed = tidy_documents(documents.files(), config.typos)
        progress("Modelling the API")
        api = build_api(documents, config, report)
        check_flattening(api)
        progress("Inferring resources")
        lock = carried_over(api, lock) if lock else Lock()
        api = without_left_out(api, lock.names.get(OPERATIONS, {}))
        api, findings = refine_responses(api, config, lock.tree, report)
        tree = infer_tree(api, config, lock, report)
        tree.decisions.update(findings)
        plan = plan_builders(api, tree, config, lock, report)
        progress("Choosing names")
        names = name_all(api, tree, plan, dialect, config, lock, report)
    report.stop_on_errors()
    return Analysis(
        api,
        tree,
        plan,
        names,
        language,
        dialect,
        fixed,
        config.package_version,
        templates=templates,
        distribution=config.distribution,
        omit=config.omit,
        client=config.client,
        webhooks=config.webhooks,
    )
