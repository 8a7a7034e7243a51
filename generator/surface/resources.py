"""The fluent layer's classes: the client's tree of collections, references and resources."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ..infer import tree
from ..infer.answers import common_fields
from ..infer.tree import Kind, Node, Role
from ..model.types import Doc, Type
from ..name.dialect import Of
from ..name.fluent import property_id
from ..name.names import RESOURCES, members_of
from ..plan.setters import path_id
from .analysis import Analysis
from .calls import Calls, fixed_name
from .endpoints import Endpoint
from .members import (
    Accessor,
    BuilderClass,
    Define,
    GetItem,
    Item,
    Member,
    Property,
    Refresh,
    Update,
    with_aliases,
)
from .signatures import Arguments, ClassName, class_of, key_arguments

_ABOUT = {
    Kind.ROOT: "",
    Kind.GROUP: "What is under `{}`.",
    Kind.COLLECTION: "The `{}` collection.",
    Kind.SINGLETON: "A reference to `{}`.",
    Kind.ITEM: "A reference to one item of `{}`.",
}


@dataclass(slots=True)
class ResourceClass:
    """A reference together with the data that the service gave for it."""

    name: str
    schema: Type
    doc: Doc
    properties: list[Property]
    refresh: Refresh | None

    @property
    def members(self) -> list[Member]:
        return [*self.properties, *([self.refresh] if self.refresh else [])]


@dataclass(slots=True)
class NodeClass:
    """The class of the client, a group, a collection or a reference."""

    node: Node
    class_name: ClassName
    stem: str
    """Its name without `Ref`."""
    parent: ClassName
    about: str
    """A sentence that says what it is."""
    methods: list[Member]
    accessors: list[Accessor]
    resource: ResourceClass | None
    endpoints: list[Endpoint]
    reached_by: str
    """The name of the accessor that leads to it. Empty for the client and an item."""
    keys: Arguments
    """What picks it, if it is an item."""

    @property
    def name(self) -> str:
        return self.class_name.name

    @property
    def members(self) -> list[Member]:
        """Its own, and those that its resource adds."""
        added = self.resource.members if self.resource else []
        return [*self.accessors, *self.methods, *added]

    def endpoint(self, role: Role) -> Endpoint | None:
        return next((each for each in self.endpoints if each.role is role), None)


class NodeClasses:
    """Makes the class of each node of the resource tree."""

    def __init__(
        self, analysis: Analysis, calls: Calls, builders: Mapping[str, BuilderClass]
    ) -> None:
        self._analysis, self._names = analysis, analysis.names
        self._calls, self._builders = calls, builders

    def of(self, node: Node) -> NodeClass:
        endpoints = [self._endpoint(node, each) for each in node.members]
        above = members_of(node.above.id) if node.above else ""
        return NodeClass(
            node,
            class_of(self._names, node),
            stem=self._names.find(RESOURCES, node.id) or "",
            parent=class_of(self._names, node.owner),
            about=_ABOUT[node.kind].format(node.word),
            methods=[*self._item_methods(node), *self._methods(endpoints)],
            accessors=list(self._accessors(node)),
            resource=self._resource(node, node.schema) if node.schema else None,
            endpoints=endpoints,
            reached_by=self._names.find(above, node.id) or "",
            keys=key_arguments(self._names, node),
        )

    def _accessors(self, node: Node) -> Iterator[Accessor]:
        scope = members_of(node.id)
        for child in sorted(node.children.values(), key=lambda child: child.id):
            accessor = Accessor(
                id=child.id,
                name=self._names.of(scope, child.id),
                node=child,
                target=class_of(self._names, child),
                from_parent=not (node.is_reference or node.kind is Kind.ROOT),
                item=self._item(child.item) if child.item else None,
            )
            yield from with_aliases(accessor, self._names, scope)

    def _item(self, item: Node) -> Item:
        keys, target = key_arguments(self._names, item), class_of(self._names, item)
        return Item(id=item.id, name="", keys=keys, target=target)

    def _item_methods(self, node: Node) -> Iterator[Member]:
        if not node.item:
            return
        item = self._item(node.item)
        yield item
        if getter := node.item.member(Role.GET):
            get = self._calls.call(node.item, getter)
            arguments = get.request.arguments[node.key_count :]
            yield GetItem(
                id=get.id,
                name=get.name,
                item=item,
                keys=arguments[: len(item.keys)],
                arguments=arguments,
                get=get,
            )

    def _methods(self, endpoints: list[Endpoint]) -> Iterator[Member]:
        for endpoint in endpoints:
            scope = members_of(endpoint.node.id)
            for member in endpoint.members:
                if endpoint.is_named_by_role:
                    yield member
                else:
                    yield from with_aliases(member, self._names, scope)

    def _endpoint(self, node: Node, member: tree.Member) -> Endpoint:
        method, *variants = self._calls.methods(node, member)
        return Endpoint(
            node,
            member.operation,
            member.role,
            member.keyed,
            member.paging,
            member.result,
            member.envelope,
            member.binds,
            method,
            variants,
            self._opener(node, member),
        )

    def _opener(self, node: Node, member: tree.Member) -> Define | Update | None:
        planned, spell = (
            self._analysis.plan.of(node, member),
            self._analysis.dialect.spell,
        )
        if not planned:
            return None
        builder = self._builders[planned.id]
        if member.role is Role.UPDATE:
            name = spell(Of.RESOURCE_MEMBER, "update")
            return Update(id=builder.id, name=name, builder=builder)
        name = spell(Of.COLLECTION_MEMBER, "define")
        keys = key_arguments(self._names, node.item) if member.keyed else ()
        return Define(id=builder.id, name=name, keys=keys, builder=builder)

    def _resource(self, node: Node, schema: Type) -> ResourceClass:
        model, getter = self._analysis.api.object(schema), node.member(Role.GET)
        refresh = None
        if getter and getter.binds is node:
            name = fixed_name(self._analysis, "refresh")
            refresh = Refresh(
                id="refresh", name=name, get=self._calls.call(node, getter)
            )
        return ResourceClass(
            class_of(self._names, node, with_data=True).name,
            schema,
            model.doc if model else Doc(),
            list(self._properties(node, schema)),
            refresh,
        )

    def _properties(self, node: Node, schema: Type) -> Iterator[Property]:
        scope = members_of(node.id)
        for path in common_fields(self._analysis.api, schema):
            id_ = property_id(path_id(path))
            if name := self._names.find(scope, id_):
                member = Property(id=id_, name=name, schema=schema, path=path)
                yield from with_aliases(member, self._names, scope)
