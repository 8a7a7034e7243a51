"""An operation as the fluent layer offers it. The docs and `diff` go through these."""

from __future__ import annotations

from dataclasses import dataclass

from ..infer.tree import Node, Paging, Role
from ..model.operations import Operation
from ..model.types import Field, Type
from .members import BuilderClass, Call, Define, Member, Update, Wait


@dataclass(slots=True, eq=False)
class Endpoint:
    """An operation in one role, with the members that send it."""

    node: Node
    operation: Operation
    role: Role
    keyed: bool
    """A create to which the caller gives the item's key."""
    paging: Paging | None
    """Set if it gives an iterable of items."""
    result: Type | None
    """What it gives, or each item if it is paged, once out of any envelope."""
    envelope: Field | None
    """The field of the response that holds the result."""
    binds: Node | None
    """The item or singleton whose resources its results are."""
    method: Call | Wait
    variants: list[Call | Wait]
    opener: Define | Update | None
    """The member that opens its builder, if it has one."""

    @property
    def builder(self) -> BuilderClass | None:
        return self.opener.builder if self.opener else None

    @property
    def is_named_by_role(self) -> bool:
        """Whether every SDK calls it alike, as it does `get` and unlike an action."""
        return self.role not in (Role.ACTION, Role.METHOD)

    @property
    def name(self) -> str:
        """What users call it. A builder's `update()` takes the place of the method."""
        return (self.opener if isinstance(self.opener, Update) else self.method).name

    @property
    def members(self) -> list[Member]:
        """What its class has for it."""
        if isinstance(self.opener, Update):
            return [self.opener]
        return [each for each in (self.opener, self.method, *self.variants) if each]
