"""Looks up names in the configuration, and reports the settings that nothing used."""

from __future__ import annotations

from collections.abc import Mapping

from ..core.config import Config
from ..core.diagnostics import Report
from ..infer.settings import report_unmatched
from .scope import Setting


class Section:
    """One table of `names` or `aliases`."""

    def __init__(self, config: Config, table: Mapping[str, str], *where: str) -> None:
        self._config, self._table, self._where = config, table, where
        self._asked: set[str] = set()

    def __bool__(self) -> bool:
        return bool(self._table)

    def get(self, *keys: str) -> Setting | None:
        """The setting under the first of `keys` that has one."""
        if not self._table:
            return None
        self._asked.update(keys)
        for key in keys:
            if key in self._table:
                return Setting(self._table[key], self._config.at(*self._where, key))
        return None

    def old_names(self, owner: str, *targets: str) -> list[str]:
        """In a table of aliases, the old names (after `owner.`) for any of `targets`.

        An alias may lead to an old name, as it does after a second rename.
        """
        if not self._table:
            return []
        prefix = f"{owner}." if owner else ""
        found: list[str] = []
        while more := [
            key.removeprefix(prefix)
            for key, new in self._table.items()
            if (new in targets or new in found)
            and key.startswith(prefix)
            and key.removeprefix(prefix) not in found
        ]:
            found += more
        self._asked.update(prefix + each for each in found)
        return found

    def report_unused(self, report: Report) -> None:
        for key in self._table:
            if key not in self._asked:
                report_unmatched(
                    self._config, report, self._where, key, sorted(self._asked)
                )


class Sections:
    def __init__(self, config: Config) -> None:
        names, aliases = config.names, config.aliases
        self.models = Section(config, names.models, "names", "models")
        self.fields = Section(config, names.fields, "names", "fields")
        self.enum_values = Section(config, names.enum_values, "names", "enum_values")
        self.groups = Section(config, names.groups, "names", "groups")
        self.operations = Section(config, names.operations, "names", "operations")
        self.methods = Section(config, names.methods, "names", "methods")
        self.parameters = Section(config, names.parameters, "names", "parameters")
        self.client = Section(config, names.client, "names", "client")
        self.builders = Section(config, names.builders, "names", "builders")
        self.setters = Section(config, names.setters, "names", "setters")
        self.old_models = Section(config, aliases.models, "aliases", "models")
        self.old_fields = Section(config, aliases.fields, "aliases", "fields")
        self.old_values = Section(config, aliases.enum_values, "aliases", "enum_values")
        self.old_methods = Section(config, aliases.methods, "aliases", "methods")
        self.old_accessors = Section(config, aliases.accessors, "aliases", "accessors")
        self.old_operations = Section(
            config, aliases.operations, "aliases", "operations"
        )

    def report_unused(self, report: Report) -> None:
        for section in vars(self).values():
            section.report_unused(report)
