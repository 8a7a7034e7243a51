"""Gives each operation its role: list, get, create, update, delete, action or method.

A wrong guess acts on the wrong thing, so whatever is unsure stays a plain method.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field

from ..core.lock import Source
from ..core.words import is_plural
from ..model.api import Api
from ..model.operations import Operation
from ..model.types import Primitive
from . import answers
from .calls import answers_of
from .methods import role_key
from .places import Arrival
from .rulings import NAMED, Ruling
from .tree import Kind, Member, Node, Paging, Role
from .verbs import id_verb, names_a_new_thing, role_named, says, says_all, veto

_NAMES_ITEMS = re.compile(r"(^|[-_])(id|name)s?(\[])?$|Ids?$")
_FITS = {
    Kind.ROOT: (),
    Kind.ITEM: (Role.GET, Role.CREATE, Role.UPDATE, Role.DELETE),
    Kind.SINGLETON: (Role.GET, Role.UPDATE, Role.DELETE),
    Kind.GROUP: (Role.LIST, Role.CREATE, Role.DELETE_ALL),
    Kind.COLLECTION: (Role.LIST, Role.CREATE, Role.DELETE_ALL),
}


@dataclass(slots=True)
class Roles:
    api: Api
    arrivals: Mapping[Node, list[Arrival]]
    paging: Mapping[str, Paging]
    rulings: Mapping[str, Ruling]
    locked_kinds: Mapping[str, str]
    borrowed: Collection[str]
    """Roles whose names users already call as plain methods, by `role_key`."""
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
        if node.kind is Kind.GROUP and (
            node.item or node.member(Role.LIST) or node.member(Role.CREATE)
        ):
            node.kind = Kind.COLLECTION
        self._leftovers(node)

    def _exact(self, node: Node | None, method: str = "") -> list[Operation]:
        return [
            operation
            for operation, route, exact in (self.arrivals.get(node, ()) if node else ())
            if exact and not route.verb and method in ("", operation.method)
        ]

    def _is_singleton(self, node: Node) -> bool:
        rulings = (self.rulings.get(each.id) for each in self._exact(node))
        ruled = {role for ruling in rulings if ruling for role in ruling.roles}
        if Role.LIST in ruled or (Role.CREATE in ruled and not node.item):
            return False
        if Role.GET in ruled and not node.item:
            return True
        if node.id in self.locked_kinds or node.item:
            return self.locked_kinds.get(node.id) == Kind.SINGLETON and not node.item
        if self._role_verbs(node):
            return False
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
        # The configuration's go first, and displace the lock's.
        ruled.sort(key=lambda pair: list(Source).index(pair[1].source))
        for operation, ruling in ruled:
            for role in ruling.roles:
                if role in _FITS[node.kind] and (
                    role is not Role.LIST or operation.id in self.paging
                ):
                    self._give(node, operation, role, ruling.rule, ruling.source)

    def _give(
        self,
        node: Node,
        operation: Operation,
        role: Role,
        rule: str,
        source: Source = Source.INFERENCE,
    ) -> None:
        keyed = role is Role.CREATE and node.kind is Kind.ITEM
        holder = node.above if keyed and node.above else node
        # An item's `get` is also its collection's.
        owners = [holder, node.above] if node.keys and role is Role.GET else [holder]
        is_free = source is Source.CONFIGURATION or not any(
            role_key(role, each) in self.borrowed for each in owners if each
        )
        if is_free and not holder.member(role):
            holder.members.append(
                Member(operation, role, rule, source=source, keyed=keyed)
            )
            self._given.add(operation.id)

    def _is_ruled(self, operation: Operation) -> bool:
        return operation.id in self.rulings and bool(self.rulings[operation.id].roles)

    def _candidates(
        self, node: Node | None, method: str, role: Role
    ) -> Iterator[Operation]:
        free = []
        for operation in self._exact(node, method):
            if self._is_ruled(operation):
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
        for operation, role in self._role_verbs(node):
            self._give(node, operation, role, "its path says so")
        if not (node.item or node.member(Role.LIST)):
            for operation in self._candidates(node, "POST", Role.CREATE):
                if self._creates(operation) and names_a_new_thing(node.word, operation):
                    self._give(node, operation, Role.CREATE, "a POST to a noun")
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
            if self._creates(operation):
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

    def _creates(self, operation: Operation) -> bool:
        # Adding labels to an issue answers with all its labels, and creates none.
        gives_array = answers.item_of(self.api, answers.result_of(operation))
        return gives_array is None and operation.id not in self.paging

    def _role_verbs(self, node: Node) -> list[tuple[Operation, Role]]:
        """`/users.list` and `/users/create` are the list and the create of `users`."""
        found = []
        for operation, route, exact in self.arrivals.get(node, ()):
            role = role_named(route.verb)
            takes_keys = len(operation.path_parameters) > node.key_count
            if role and exact and not takes_keys and not self._is_ruled(operation):
                lists = role is Role.LIST and operation.id in self.paging
                creates = role is Role.CREATE and operation.method == "POST"
                if (lists or creates) and not self._exact(node, operation.method):
                    found.append((operation, role))
        return found

    def _reference(self, node: Node) -> None:
        for operation in self._candidates(node, "GET", Role.GET):
            is_undescribed = Primitive.ANY in answers_of(operation)
            if operation.id not in self.paging and (
                is_undescribed or answers.result_of(operation) is not None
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
                elif operation.body and self._says_update(operation):
                    self._give(node, operation, Role.UPDATE, "a POST that says so")

    def _says_update(self, operation: Operation) -> bool:
        is_free = operation.id not in self._given
        return is_free and role_named(id_verb(operation)) is Role.UPDATE

    def _posts_changes(self, node: Node, operation: Operation) -> bool:
        getter = node.member(Role.GET)
        if operation.id in self._given or not getter:
            return False
        resource = answers.objects_of(self.api, answers.result_of(getter.operation))
        returned = answers.objects_of(self.api, answers.result_of(operation))
        return bool({each.id for each in resource} & {each.id for each in returned})

    def _leftovers(self, node: Node) -> None:
        """Makes an action or a plain method of each operation that got no role."""
        arrivals = self.arrivals.get(node, [])
        moves = self._leads_nowhere(node, arrivals)
        holder = node.above if moves and node.above else node
        for operation, route, _ in arrivals:
            ruling = self.rulings.get(operation.id)
            member = Member(
                operation, Role.ACTION, "its path says what it does", route.verb
            )
            if operation.id in self._given:
                if not ruling or not self._is_also_named(ruling):
                    continue
            elif moves and len(arrivals) == 1 and self._is_its_word(node, operation):
                member.word, member.rule = node.word, "the only operation of its path"
            elif moves and self._does_its_word(node, operation):
                member.word = node.word
            elif not route.verb:
                member.role = Role.METHOD
                member.rule = self._vetoes.get(operation.id, "no role is certain")
            if ruling and (ruling.name or ruling.roles[-1] in NAMED):
                member.role = (
                    ruling.roles[-1] if set(ruling.roles) & set(NAMED) else Role.ACTION
                )
                member.word = ruling.name or member.word
                member.rule = ruling.rule
                member.source = ruling.source if ruling.name else Source.INFERENCE
            holder.members.append(member)
        if (
            node.above
            and node.kind is Kind.GROUP
            and not (node.children or node.members)
        ):
            del node.above.children[node.id.rpartition("/")[2]]

    def _is_also_named(self, ruling: Ruling) -> bool:
        """An operation with a role is also a method, if it is given a name of its own."""
        has_name = bool(ruling.name) and role_named(ruling.name) is None
        return has_name or ruling.roles[-1:] in ((Role.ACTION,), (Role.METHOD,))

    def _leads_nowhere(self, node: Node, arrivals: list[Arrival]) -> bool:
        """A literal with no roles and nothing below is not worth a step."""
        if node.kind is not Kind.GROUP or node.children or node.members:
            return False
        if node.source is not Source.INFERENCE or not all(
            exact and not route.verb and route.source is Source.INFERENCE
            for _, route, exact in arrivals
        ):
            return False
        if any(self._does_its_word(node, each.operation) for each in arrivals):
            return True
        is_on_client = node.above and node.above.kind is Kind.ROOT
        if is_on_client and is_plural(node.word) and self._exact(node, "POST"):
            # `files.upload()` is found more easily than `upload_file()`.
            return False
        # An answer that the spec does not describe may still be a list, or one thing.
        readers = self._exact(node, "GET")
        lists = is_plural(node.word) and any(id_verb(op) == "list" for op in readers)
        return not (lists or (readers and len(arrivals) > 1))

    def _does_its_word(self, node: Node, operation: Operation) -> bool:
        """The POST of `/merge` is `merge()`, whatever other methods the path has."""
        return operation.method == "POST" and id_verb(operation) == node.word

    def _is_its_word(self, node: Node, operation: Operation) -> bool:
        """`/quotes/{id}/pdf` is `pdf()`, but `obtainToken` says more than `token()`."""
        verb = id_verb(operation)
        if operation.method == "GET" or operation.id in self.paging:
            return verb in ("", "download", "show") or role_named(verb) is Role.GET
        return operation.method == "POST" and not verb
