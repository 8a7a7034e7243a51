"""What every emitter works with."""

from __future__ import annotations

import re
from dataclasses import replace

from ....infer.tree import Kind, Node
from ....name.names import RESOURCES
from ....surface.analysis import Analysis
from ..code import Member, obsolete
from ..types import Types

DEPRECATED = obsolete("The API has deprecated this.")


class Context:
    def __init__(self, analysis: Analysis) -> None:
        self.api = analysis.api
        self.tree = analysis.tree
        self.plan = analysis.plan
        self.names = analysis.names
        self.types = Types(analysis.api, analysis.names)

    def class_of(self, node: Node, folder: str, *, with_data: bool = False) -> str:
        """A node's class, as code in `folder` names it."""
        if node.kind is Kind.ROOT:
            return "Client"
        name = self.names.of(RESOURCES, node.id)
        name += "Ref" * (node.is_reference and not with_data)
        return name if folder == "Resources" else f"Resources.{name}"

    def with_aliases(self, member: Member, scope: str, id_: str) -> list[Member]:
        """`member`, and an obsolete copy under each name that it used to have."""
        name, old = self.names.of(scope, id_), self.names.formerly(scope, id_)
        return [member, *(obsolete_copy(member, name, each) for each in old)]


def obsolete_copy(member: Member, name: str, old: str, successor: str = "") -> Member:
    # A type may have the member's name, but comes before it.
    head = re.sub(rf"(?<= ){re.escape(name)}(?=\(|$)", old, member.head, count=1)
    attributes = [obsolete(f"Use {successor or name} instead.")]
    return replace(member, head=head, attributes=attributes)
