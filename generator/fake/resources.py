"""The kinds of resource that the fake keeps, and what each operation does to them."""

from __future__ import annotations

from collections import defaultdict

from ..infer.shapes import envelope_field, objects_of, result_of
from ..infer.tree import Kind, Member, Node, Role, Tree
from ..model.api import Api
from ..model.template import variables
from ..model.types import Type
from .operations import parameter_of
from .schemas import Data, SchemaTable

_ON_COLLECTIONS = (Role.LIST, Role.CREATE, Role.DELETE_ALL)


class Resources:
    """`kinds` is by node id, and `effects` by operation id."""

    def __init__(self, api: Api, tree: Tree, table: SchemaTable) -> None:
        self._api, self._table = api, table
        self._client = {p.name for p in api.client_parameters if p.location == "path"}
        nodes = list(tree.root.walk())
        self.kinds = {node.id: self._kind(node) for node in nodes if node.is_reference}
        self.effects: dict[str, Data] = {}
        for node in nodes:
            for member in node.members:
                self._add(node, member)
        self._find_views([node for node in nodes if node.kind is Kind.ITEM])

    def _kind(self, node: Node) -> Data:
        kind = self._located(node)
        if node.keys:
            kind["keys"] = [parameter_of(key, self._table) for key in node.keys]
        if node.schema:
            kind["schema"] = self._table.of(node.schema)
        if node.address and node.address.links:
            kind["links"] = node.address.links
        if node.address and any(node.address.fields):
            kind["fields"] = node.address.fields
        return kind

    def _located(self, node: Node) -> Data:
        kind: Data = {"path": node.path, "word": node.word, "depth": node.key_count}
        if node.owner.is_reference:
            kind["parent"] = node.owner.id
        if scope := [name for name in variables(node.path) if name in self._client]:
            kind["scope"] = scope
        return kind

    def _add(self, node: Node, member: Member) -> None:
        operation = member.operation
        effect = self.effects.setdefault(operation.id, {})
        if effect.get("role") == Role.CREATE:
            # A PUT that is its item's update too; it has been seen as the create.
            return
        holder = node if node.is_reference else node.owner
        if holder.is_reference:
            effect["under"] = holder.id
        if _is_second_update(node, member):
            effect |= {"role": Role.UPDATE.value, "resource": node.id}
            if envelope := envelope_field(self._api, result_of(operation), node.word):
                effect["envelope"] = envelope.name
        target = self._target(node, member)
        if target is None:
            return
        effect |= {"role": member.role.value, "resource": target}
        if member.keyed:
            effect["keyed"] = True
        if member.envelope:
            effect["envelope"] = member.envelope.name
        if member.role in _ON_COLLECTIONS and not member.keyed:
            effect["collection"] = node.id
            if member.binds and member.binds is not node.item:
                effect["elsewhere"] = True
        if member.role is not Role.DELETE_ALL and not effect.get("elsewhere"):
            self.kinds[target][member.role.value] = operation.id
        elif member.role is Role.CREATE:
            self.kinds[target].setdefault("create", operation.id)

    def _target(self, node: Node, member: Member) -> str | None:
        """The kind of resource that a member acts on."""
        if member.role in (Role.ACTION, Role.METHOD):
            return None
        if node.is_reference:
            return node.id
        listing = node.member(Role.LIST)
        # A list of names or numbers holds no resources.
        plain = listing and not objects_of(self._api, listing.result)
        if plain and (member.role is Role.LIST or not node.item):
            return None
        if member.binds or node.item:
            return (member.binds or node.item or node).id
        creating = node.member(Role.CREATE)
        if not (listing and creating and listing.result):
            return None
        if bound := listing.binds or creating.binds:
            return bound.id if member.role is Role.DELETE_ALL else None
        return self._pathless(node, listing.result)

    def _pathless(self, node: Node, schema: Type) -> str:
        """What is created and listed is kept, though no path leads to one item."""
        id_ = f"{node.id}/{{}}"
        if id_ not in self.kinds:
            self.kinds[id_] = self._located(node) | {
                "path": "",
                "depth": node.key_count + 1,
                "keys": [{"name": "id", "type": "integer"}],
                "schema": self._table.of(schema),
            }
        return id_

    def _find_views(self, items: list[Node]) -> None:
        """Gitea's `/repositories/{id}` shows what was created at another path."""
        created: dict[Type, list[str]] = defaultdict(list)
        for node in items:
            if node.schema and "create" in self.kinds[node.id]:
                created[node.schema].append(node.id)
        for node in items:
            keyed = node.address and all(node.address.fields[-len(node.keys) :])
            if keyed and node.schema in created and node.id not in created[node.schema]:
                self.kinds[node.id]["shows"] = created[node.schema]


def _is_second_update(node: Node, member: Member) -> bool:
    """A PUT beside the PATCH that `update()` uses: a plain method, but it replaces."""
    update, operation = node.member(Role.UPDATE), member.operation
    return (
        member.role is Role.METHOD
        and operation.method == "PUT"
        and operation.body is not None
        and update is not None
        and update.operation.path == operation.path
    )
