"""What the builders of an SDK are made of."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from ..core.immutable import immutable
from ..core.lock import Table
from ..infer.tree import Member, Node
from ..infer.updates import Updating
from ..model.operations import Content
from ..model.types import Field, Type

UPDATES = "updates"
UPDATE_CHILDREN = "update children"
TAKES_IDS = "takes ids"
"""With the two above, the tables of `Lock.tree` that the plan fills."""


def partial_id(schema: str) -> str:
    """The id of the child builder that changes an object, and does not define a new one."""
    return f"patch {schema}"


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


@immutable()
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


@immutable()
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
    """Sends a whole body, staged like a create, as the resource cannot be read."""
    CHILD = "child"


class UpdateStyle(StrEnum):
    """What `update()` gives. The lock keeps it, since users' code depends on the types."""

    PARTIAL = "partial"
    """A builder whose children have no stages for what only a create requires."""
    STAGED = "staged"
    """A builder with the same children as a create."""
    BODY = "body"
    """No builder: `update(body)` sends the request."""


@dataclass(eq=False, slots=True)
class Builder:
    id: str
    """A child's type id or `partial_id`; otherwise `create` or `update`, and its node's id."""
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
    partial: bool = False
    """It changes something that exists, so what a new one requires may be left out."""
    updating: Updating | None = None
    """How an update's changes are sent."""


@dataclass(slots=True)
class Plan:
    builders: dict[str, Builder]
    """By id, sorted."""
    styles: dict[str, UpdateStyle]
    """By the id that each update's builder has, or would have."""
    children: dict[str, str]
    """Whether updates open a `partial` or a `shared` child builder, by the object's id."""
    updating: dict[str, Updating]
    """By the id of each operation that has an update builder."""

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
        """For the lock: the style of each update, and which objects an id can stand for."""
        styles = {id_: style.value for id_, style in self.styles.items()}
        tables: Table = {UPDATES: styles, UPDATE_CHILDREN: self.children, TAKES_IDS: {}}
        for builder in self.builders.values():
            for setter in builder.setters:
                if setter.does is Does.SET_ID and setter.target:
                    tables[TAKES_IDS][setter.target] = "id"
        return {name: table for name, table in tables.items() if table}
