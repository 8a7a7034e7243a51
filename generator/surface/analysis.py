"""A spec, understood and named: what every target language and `diff` start from."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..core.config import ClientSettings, DistributionSettings, WebhookSettings
from ..core.lock import Lock
from ..infer.tree import Tree
from ..model.api import Api
from ..name.dialect import Dialect
from ..name.names import Names
from ..plan.builders import Plan
from ..read.templates import TemplateFile


@dataclass(frozen=True, slots=True)
class Analysis:
    api: Api
    tree: Tree
    plan: Plan
    names: Names
    language: str
    dialect: Dialect
    typos_fixed: int = 0
    package_version: str = "0.1.0"
    templates: Mapping[str, TemplateFile] = field(default_factory=dict)
    """The user's own, by their path in the `templates` folder."""
    distribution: DistributionSettings = field(default_factory=DistributionSettings)
    omit: tuple[str, ...] = ()
    client: ClientSettings = field(default_factory=ClientSettings)
    webhooks: WebhookSettings | None = None

    def lock(self, package: str = "") -> Lock:
        """The names and decisions that later runs must keep, without the files' records."""
        return Lock(
            self.language,
            package,
            names={scope: table for scope, table in self.names.tables.items() if table},
            sources={
                scope: table for scope, table in self.names.sources.items() if table
            },
            aliases=self.names.aliases,
            tree=self.tree.decisions | self.plan.decisions,
            stages=self.plan.stage_order,
        )
