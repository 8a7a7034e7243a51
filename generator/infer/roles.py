"""Gives each operation its role: list, get, create, update, delete, action or method.

A wrong guess acts on the wrong thing, so whatever is unsure stays a plain method.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from ..model.api import Api
from ..model.operations import Operation
from . import answers
from .places import Arrival
from .tree import Kind, Member, Node, Paging, Role
from .verbs import says, says_all, veto

_NAMES_ITEMS = re.compile(r"(^|[-_])(id|name)s?(\[])?$|Ids?$")
_FITS = {
    Kind.ROOT: (),
    Kind.ITEM: (Role.GET, Role.CREATE, Role.UPDATE, Role.DELETE),
    Kind.SINGLETON: (Role.GET, Role.UPDATE, Role.DELETE),
    Kind.GROUP: (Role.LIST, Role.CREATE, Role.DELETE_ALL),
    Kind.COLLECTION: (Role.LIST, Role.CREATE, Role.DELETE_ALL),
}


@dataclass(frozen=True, slots=True)
class Ruling:
    """Roles that the configuration or the lock has already decided."""

    roles: tuple[Role, ...]
    rule: str
    place: str = ""


@dataclass(slots=True)
class Roles:
    api: Api
    arrivals: Mapping[Node, list[Arrival]]
    paging: Mapping[str, Paging]
    rulings: Mapping[str, Ruling]
    locked_kinds: Mapping[str, str]
    _given: set[str] = field(default_factory=set)
    _vetoes: dict[str, str] = field(default_factory=dict)

    def assign(self, node: Node) -> None:
        """Settle `node` and all below it. Nodes left with nothing in them go."""
        if node.kind is Kind.GROUP and self._is_singleton(node):
            node.kind = Kind.SINGLETON
        self._apply_rulings(node)
        if node.item:
            self._apply_rulings(node.item)
        if node.kind is Kind.GROUP:
            self._collection(node)
        elif node.is_reference:
            self._reference(node)
        for child in [*node.children.values(), *filter(None, [node.item])]:
            self.assign(child)
        if node.kind is Kind.GROUP and (node.item or node.member(Role.LIST)):
            node.kind = Kind.COLLECTION
        self._leftovers(node)

    def _exact(self, node: Node | None, method: str = "") -> list[Operation]:
        return [
            operation
            for operation, route, exact in (self.arrivals.get(node, ()) if node else ())
            if exact and not route.verb and method in ("", operation.method)
        ]

    def _is_singleton(self, node: Node) -> bool:
        for operation in self._exact(node):
            ruling = self.rulings.get(operation.id)
            if ruling and Role.GET in ruling.roles and not node.item:
                return True
        if node.id in self.locked_kinds or node.item:
            return self.locked_kinds.get(node.id) == Kind.SINGLETON and not node.item
        return any(
            operation.id not in self.paging
            and answers.objects_of(self.api, answers.result_of(operation))
            for operation in self._candidates(node, "GET", Role.GET)
        )

    def _apply_rulings(self, node: Node) -> None:
        ruled = [
            (op, self.rulings[op.id])
            for op in self._exact(node)
            if op.id in self.rulings
        ]
        # Only locked rulings have a place; configured ones go first, and displace them.
        for operation, ruling in sorted(ruled, key=lambda pair: bool(pair[1].place)):
            for role in ruling.roles:
                if role in _FITS[node.kind] and (
                    role is not Role.LIST or operation.id in self.paging
                ):
                    self._give(node, operation, role, ruling.rule)

    def _give(self, node: Node, operation: Operation, role: Role, rule: str) -> None:
        keyed = role is Role.CREATE and node.kind is Kind.ITEM
        holder = node.above if keyed and node.above else node
        if not holder.member(role):
            holder.members.append(Member(operation, role, rule, keyed=keyed))
            self._given.add(operation.id)

    def _candidates(
        self, node: Node | None, method: str, role: Role
    ) -> Iterator[Operation]:
        free = []
        for operation in self._exact(node, method):
            if operation.id in self.rulings:
                continue
            if verb := veto(operation, role):
                self._vetoes[operation.id] = f"`{verb}` in its id rules out a role"
            else:
                free.append(operation)
        # AWS puts dozens of operations on one path and method; none of them is the one.
        if len({operation.path for operation in free}) == len(free):
            yield from free

    def _offer(self, node: Node | None, method: str, role: Role, rule: str) -> None:
        for operation in self._candidates(node, method, role):
            assert node
            self._give(node, operation, role, rule)

    def _collection(self, node: Node) -> None:
        for operation in self._candidates(node, "GET", Role.LIST):
            if operation.id in self.paging:
                self._give(node, operation, Role.LIST, "a GET that gives a list")
        if not (node.item or node.member(Role.LIST)):
            return
        for operation in self._candidates(node, "DELETE", Role.DELETE_ALL):
            # A body usually says which items go, as with Gitea's reactions.
            selects = operation.body or any(
                p.required and p.location == "query" and _NAMES_ITEMS.search(p.name)
                for p in operation.parameters
            )
            if not selects or says_all(operation):
                self._give(
                    node, operation, Role.DELETE_ALL, "a DELETE of the collection"
                )
        for operation in self._candidates(node, "POST", Role.CREATE):
            # Adding labels to an issue answers with all its labels, and creates none.
            if answers.item_of(self.api, answers.result_of(operation)) is None:
                self._give(node, operation, Role.CREATE, "a POST to the collection")
        if self._exact(node.item, "PUT"):
            self._offer(
                node.item, "POST", Role.CREATE, "a POST to the item, beside a PUT"
            )
        for operation in self._candidates(node.item, "POST", Role.CREATE):
            if node.item and says(operation, Role.CREATE):
                self._give(
                    node.item, operation, Role.CREATE, "a POST to the item that says so"
                )
        self._offer(node.item, "PUT", Role.CREATE, "a PUT to the item")

    def _reference(self, node: Node) -> None:
        for operation in self._candidates(node, "GET", Role.GET):
            if (
                operation.id not in self.paging
                and answers.result_of(operation) is not None
            ):
                self._give(node, operation, Role.GET, "a GET that gives one thing")
        self._offer(node, "DELETE", Role.DELETE, "a DELETE")
        for method in ("PATCH", "PUT", "POST"):
            for operation in self._candidates(node, method, Role.UPDATE):
                if operation.body and method != "POST":
                    self._give(node, operation, Role.UPDATE, f"a {method}")
                elif operation.body and self._posts_changes(node, operation):
                    self._give(
                        node, operation, Role.UPDATE, "a POST that returns the resource"
                    )

    def _posts_changes(self, node: Node, operation: Operation) -> bool:
        getter = node.member(Role.GET)
        if operation.id in self._given or not getter:
            return False
        resource = answers.objects_of(self.api, answers.result_of(getter.operation))
        returned = answers.objects_of(self.api, answers.result_of(operation))
        return bool({each.id for each in resource} & {each.id for each in returned})

    def _leftovers(self, node: Node) -> None:
        arrivals = [
            a for a in self.arrivals.get(node, ()) if a.operation.id not in self._given
        ]
        # A literal that leads nowhere is not worth a step: its operations move up.
        is_leaf = node.kind is Kind.GROUP and not node.children and not node.members
        is_leaf = is_leaf and all(a.exact and not a.route.verb for a in arrivals)
        for operation, route, exact in arrivals:
            ruling = self.rulings.get(operation.id)
            moves = is_leaf
            if ruling and ruling.place:
                moves = ruling.place != node.id and exact and node.kind is not Kind.ITEM
            only_post = moves and len(arrivals) == 1 and operation.method == "POST"
            word = route.verb if exact and route.verb else node.word if moves else ""
            if ruling and ruling.roles[0] in (Role.ACTION, Role.METHOD):
                role, rule = ruling.roles[0], ruling.rule
            elif exact and route.verb:
                role, rule = Role.ACTION, "a `:verb`"
            elif only_post:
                role, rule = Role.ACTION, "a leaf with only a POST"
            else:
                role, rule = Role.METHOD, self._vetoes.get(
                    operation.id, "no role is certain"
                )
            holder = node.above if moves and node.above and not route.verb else node
            holder.members.append(
                Member(operation, role, rule, word=word if role is Role.ACTION else "")
            )
        if (
            node.above
            and node.kind is Kind.GROUP
            and not (node.children or node.members)
        ):
            del node.above.children[node.word]
