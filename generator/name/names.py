"""The public names of an SDK, by wire identity."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from ..core.diagnostics import Diagnostic
from ..core.lock import Source, Table

MODELS = "models"
OPERATIONS = "operations"
GROUPS = "groups"
CLIENT = "client"
RESOURCES = "resources"
BUILDERS = "builders"
ARGUMENT_ORDER = "argument order"
"""The table of `sources` with the names that follow each operation's path values."""
BODY = "body"
CONTENT_TYPE = "content type"
"""With `BODY`, the ids of the arguments that are no parameters of the spec."""


def fields_of(type_id: str) -> str:
    """The scope of an object's fields, or of an enum's values, by wire name."""
    return f"fields of {type_id}"


def parameters_of(operation_id: str) -> str:
    return f"parameters of {operation_id}"


def keys_of(node_id: str) -> str:
    """The scope of an item's key values, by position."""
    return f"keys of {node_id}"


def members_of(node_id: str) -> str:
    """The scope of a node's children (by node id), its actions and plain methods (by
    operation id and variant), and its resource's properties (`field` and a wire path).
    """
    return f"members of {node_id}"


def setters_of(builder_id: str) -> str:
    return f"setters of {builder_id}"


def variant(operation_id: str, kind: str) -> str:
    """The id of an operation's `begin`, `iter` or `stream` method; or of its own."""
    return f"{operation_id} ({kind})" if kind else operation_id


def stage(builder_id: str, stage_id: str) -> str:
    return f"{builder_id} needs {stage_id}"


class InnerName(NamedTuple):
    group: str
    """Empty for an operation that is in no group."""
    method: str

    @classmethod
    def parse(cls, name: str) -> InnerName:
        group, _, method = name.rpartition(".")
        return cls(group, method)


@dataclass(slots=True)
class Names:
    tables: Table = field(default_factory=dict)
    sources: Table = field(default_factory=dict)
    aliases: Table = field(default_factory=dict)
    notes: list[Diagnostic] = field(default_factory=list)
    """Clashes, for `lint`."""
    decided_by: dict[tuple[str, str], Source] = field(default_factory=dict)
    """By scope and id; inference decided the rest."""

    def source_of(self, scope: str, id_: str) -> Source:
        return self.decided_by.get((scope, id_), Source.INFERENCE)

    def of(self, scope: str, id_: str) -> str:
        return self.tables[scope][id_]

    def find(self, scope: str, id_: str) -> str | None:
        return self.tables.get(scope, {}).get(id_)

    def formerly(self, scope: str, id_: str) -> list[str]:
        """Deprecated names that still stand for it."""
        aliases = self.aliases.get(scope)
        return (
            sorted(n for n, target in aliases.items() if target == id_)
            if aliases
            else []
        )

    def argument_order(self, operation_id: str) -> list[str]:
        """The names after its path values; none in a language that passes them by name."""
        return self.sources.get(ARGUMENT_ORDER, {}).get(operation_id, "").split()

    def model(self, type_id: str) -> str:
        return self.tables[MODELS][type_id]

    def inner(self, operation_id: str, kind: str = "") -> InnerName:
        return InnerName.parse(self.tables[OPERATIONS][variant(operation_id, kind)])
