"""The fluent layer's classes: the client's tree of collections, references and resources."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ..infer.answers import common_fields
from ..infer.tree import Kind, Node, Role
from ..model.types import Doc, Type
from ..name.dialect import Of
from ..name.fluent import property_id
from ..name.names import RESOURCES, members_of
from ..plan.setters import path_id
from .analysis import Analysis
from .calls import Calls, fixed_name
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
from .signatures import ClassName, class_of, key_arguments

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

    @property
    def name(self) -> str:
        return self.class_name.name


class NodeClasses:
    """Makes the class of each node of the resource tree."""

    def __init__(
        self, analysis: Analysis, calls: Calls, builders: Mapping[str, BuilderClass]
    ) -> None:
        self._analysis, self._names = analysis, analysis.names
        self._calls, self._builders = calls, builders

    def of(self, node: Node) -> NodeClass:
        return NodeClass(
            node,
            class_of(self._names, node),
            stem=self._names.find(RESOURCES, node.id) or "",
            parent=class_of(self._names, node.owner),
            about=_ABOUT[node.kind].format(node.word),
            methods=[*self._item_methods(node), *self._methods(node)],
            accessors=list(self._accessors(node)),
            resource=self._resource(node, node.schema) if node.schema else None,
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

    def _methods(self, node: Node) -> Iterator[Member]:
        spell = self._analysis.dialect.spell
        for member in node.members:
            if planned := self._analysis.plan.of(node, member):
                builder = self._builders[planned.id]
                if member.role is Role.UPDATE:
                    name = spell(Of.RESOURCE_MEMBER, "update")
                    yield Update(id=builder.id, name=name, builder=builder)
                    continue
                name = spell(Of.COLLECTION_MEMBER, "define")
                keys = key_arguments(self._names, node.item) if member.keyed else ()
                yield Define(id=builder.id, name=name, keys=keys, builder=builder)
            for method in self._calls.methods(node, member):
                if member.role in (Role.ACTION, Role.METHOD):
                    yield from with_aliases(method, self._names, members_of(node.id))
                else:
                    yield method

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
