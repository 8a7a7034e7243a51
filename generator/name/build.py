"""Names everything in an SDK."""

from __future__ import annotations

from ..core.config import Config
from ..core.diagnostics import Report
from ..core.lock import Lock
from ..infer.tree import Tree
from ..model.api import Api
from ..plan.builders import Plan
from .builders import name_builders
from .client import check_client_settings, name_client
from .dialect import Dialect
from .fluent import name_nodes
from .inner import name_operations
from .models import name_models
from .names import Names
from .renames import USES, one_use_each
from .scope import Namer
from .settings import Sections


def name_all(
    api: Api,
    tree: Tree,
    plan: Plan,
    dialect: Dialect,
    config: Config,
    lock: Lock,
    report: Report,
) -> Names:
    namer, sections = Namer(dialect, lock, api.hints, report), Sections(config)
    name_models(api, namer, sections)
    name_client(api, namer, sections)
    check_client_settings(api, namer, config)
    name_operations(api, tree, namer, sections)
    name_nodes(api, tree, namer, sections)
    name_builders(api, plan, namer, sections)
    sections.report_unused(report)
    namer.names.sources[USES] = one_use_each(api, lock)
    return namer.names
