"""The kinds of resource that the fake keeps, and what each operation does to them."""

from __future__ import annotations

from collections import defaultdict

from ..core.words import singular, squashed
from ..infer.answers import objects_of
from ..infer.tree import Kind, Member, Node, Role, Tree
from ..model.api import Api
from ..model.operations import Operation
from ..model.template import variables
from ..model.types import Type
from .likeness import field_names, kept_in
from .operations import parameter_of
from .schemas import Data, SchemaTable

_ON_COLLECTIONS = (Role.LIST, Role.CREATE, Role.DELETE_ALL)
_ALIKE = 0.8


class Resources:
    """`kinds` is by node id, and `effects` by operation id."""

    def __init__(self, api: Api, tree: Tree, table: SchemaTable) -> None:
        self._api, self._table = api, table
        self._client = {p.name for p in api.client_parameters if p.location == "path"}
        nodes = list(tree.root.walk())
        self.kinds = {node.id: self._kind(node) for node in nodes if node.is_reference}
        self._items: dict[str, list[Node]] = defaultdict(list)
        for node in nodes:
            if node.kind is Kind.ITEM and node.schema and node.member(Role.GET):
                self._items[node.word].append(node)
        self.effects: dict[str, Data] = {}
        for node in nodes:
            for member in node.members:
                self._add(node, member)
        self._find_views([node for node in nodes if node.kind is Kind.ITEM])

    def _kind(self, node: Node) -> Data:
        kind = self._located(node)
        if node.keys:
            kind["keys"] = [parameter_of(key, self._table) for key in node.keys]
        inner = kept_in(self._api, node)
        if node.schema:
            kind["schema"] = self._table.of(inner.type if inner else node.schema)
        start = 1 if inner else 0
        if node.address and node.address.links:
            kind["links"] = [path[start:] for path in node.address.links]
        if node.address and any(node.address.fields):
            kind["fields"] = [path and path[start:] for path in node.address.fields]
        return kind

    def _located(self, node: Node) -> Data:
        kind: Data = {"path": node.path, "word": node.word, "depth": node.key_count}
        kind["noun"] = singular(node.word)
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
        if member.role is Role.METHOD:
            effect |= self._other_update(node, operation)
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
            if self.kinds[target]["path"] and not (
                node.item and node.item.id == target
            ):
                effect["elsewhere"] = True
        if member.role is not Role.DELETE_ALL and not effect.get("elsewhere"):
            self.kinds[target][member.role.value] = operation.id
        elif member.role is Role.CREATE:
            self.kinds[target].setdefault("create", operation.id)

    def _other_update(self, node: Node, operation: Operation) -> Data:
        """The effect of a plain method that writes a resource's fields, if it does.

        It may be a PUT beside the PATCH that `update()` uses, or a PUT of the
        collection whose body has the key.
        """
        item = node if node.is_reference else node.item
        is_write = operation.method in ("PUT", "PATCH", "POST")
        if not (item and operation.body and is_write and operation.path == node.path):
            return {}
        sent = field_names(self._api, operation.body.contents[0].type)
        shared = sent & field_names(self._api, item.schema)
        is_alike = len(shared) >= max(_ALIKE * len(sent), 1)
        effect: Data = {"role": Role.UPDATE.value, "resource": item.id}
        if item is node:
            replaces = operation.method == "PUT" and node.member(Role.UPDATE)
            return effect if replaces or is_alike else {}
        key = item.address.fields[-1] if item.address and len(item.keys) == 1 else None
        if key and squashed(key[0]) in sent and is_alike and operation.method != "POST":
            return effect | {"keyField": key}
        return {}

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
        if node.item:
            return (member.binds or node.item).id
        creating = node.member(Role.CREATE)
        home = creating and (creating.binds or self._lookalike(node, creating))
        if home and (member is not listing or self._are_alike(member, home)):
            return home.id
        if member.binds or home:
            return member.binds.id if member.binds else None
        if not (listing and creating and listing.result):
            return None
        if listing.binds:
            return listing.binds.id if member.role is Role.DELETE_ALL else None
        return self._pathless(node, listing.result)

    def _lookalike(self, node: Node, member: Member) -> Node | None:
        """The item that a collection without one gives summaries of.

        The SDK may not guess that what GitHub's `/user/repos` creates is at
        `/repos/{owner}/{repo}`, since the schemas differ. A fake harms nothing by it.
        """
        found = [i for i in self._items[node.word] if self._are_alike(member, i)]
        return min(found, key=lambda item: len(item.lineage), default=None)

    def _are_alike(self, member: Member, item: Node) -> bool:
        given = field_names(self._api, member.result)
        shared = given & field_names(self._api, item.schema)
        return len(shared) >= max(_ALIKE * len(given), 3)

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
