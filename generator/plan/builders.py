"""What the builders of an SDK are made of."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from ..core.lock import Table
from ..infer.tree import Member, Node
from ..model.operations import Content
from ..model.types import Field, Type

UPDATES = "updates"
TAKES_IDS = "takes ids"
"""With `UPDATES`, the tables of `Lock.tree` that the plan fills."""


class Does(StrEnum):
    """What a setter does."""

    SET = "set"
    SET_ID = "id"
    """Sets an object that is only an id, from that object, an id or a resource."""
    PUT = "put"
    """Sets one entry of a map."""
    DEFINE = "define"
    APPEND = "append"
    """Defines one more item of a list."""


@dataclass(frozen=True, slots=True)
class Setter:
    id: str
    """Unique in its builder: what it does, and the wire path or the shortcut's name."""
    does: Does
    path: tuple[Field, ...]
    type: Type
    """Of the value it takes, or of the object it defines."""
    holder: str
    """The id of the object that has the last field of `path`."""
    shortcut: str = ""
    child: str = ""
    """The id of the builder that it opens."""
    target: str = ""
    """The id of the object that its field holds, if it holds one."""

    @property
    def wire_path(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.path)


@dataclass(frozen=True, slots=True)
class Stage:
    id: str
    """The wire path of its field, joined by slashes."""
    setters: tuple[Setter, ...]
    """Any one of them passes the stage; the first sets the field itself."""
    required: bool = True
    """False for a locked stage whose field has become optional: it may be skipped."""


class Mode(StrEnum):
    CREATE = "create"
    PATCH = "patch"
    """Sends only what was set."""
    REWRITE = "rewrite"
    """Reads the resource, changes it and writes it back."""
    REPLACE = "replace"
    """Sends a whole new body, staged like a create."""
    CHILD = "child"


@dataclass(eq=False, slots=True)
class Builder:
    id: str
    """A child's type id; otherwise `create` or `update`, and its node's id."""
    mode: Mode
    schema: str | None
    """The object that it fills; None where the body is a union, or there is none."""
    setters: list[Setter] = field(default_factory=list)
    stages: list[Stage] = field(default_factory=list)
    node: Node | None = None
    member: Member | None = None
    content: Content | None = None
    """What it is sent as."""
    unsent: list[tuple[str, ...]] = field(default_factory=list)
    """Wire paths that a new model fills in, but that a patch has only if they are set."""


@dataclass(slots=True)
class Plan:
    builders: dict[str, Builder]
    """By id, sorted."""

    def of(self, node: Node, member: Member) -> Builder | None:
        """The builder of a create or an update, if its body allows one."""
        return self.builders.get(f"{member.role} {node.id}")

    @property
    def stage_order(self) -> dict[str, list[str]]:
        """For the lock."""
        return {
            builder.id: [stage.id for stage in builder.stages]
            for builder in self.builders.values()
            if builder.stages
        }

    @property
    def decisions(self) -> Table:
        """For the lock: how each PUT updates, and which objects an id can stand for."""
        tables: Table = {UPDATES: {}, TAKES_IDS: {}}
        for builder in self.builders.values():
            if builder.mode in (Mode.REWRITE, Mode.REPLACE):
                tables[UPDATES][builder.id] = builder.mode.value
            for setter in builder.setters:
                if setter.does is Does.SET_ID and setter.target:
                    tables[TAKES_IDS][setter.target] = "id"
        return {name: table for name, table in tables.items() if table}
