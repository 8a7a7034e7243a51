"""The whole surface of an SDK."""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property

from ..infer.tree import Kind, Node
from ..name.dialect import Of
from .analysis import Analysis
from .builders import builder_classes
from .calls import Calls
from .client import ClientValue, Credential, client_values, credentials_of
from .distribution import Distribution, distribution_of
from .endpoints import Endpoint
from .members import BuilderClass
from .models import DataType, data_type
from .operations import OperationGroup, Requests, operation_groups, requests_of
from .resources import NodeClass, NodeClasses


class Surface:
    """Every class and member of an SDK. Each part is worked out when first asked for."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis

    @cached_property
    def models(self) -> dict[str, DataType]:
        """The data types, by the id of their schema."""
        names, types = self.analysis.names, self.analysis.api.types
        return {id_: data_type(names, each) for id_, each in types.items()}

    @cached_property
    def model_files(self) -> dict[str, list[DataType]]:
        """The types of each file, which is named for the schema or operation that has them."""
        by_owner: dict[str, list[DataType]] = defaultdict(list)
        for each in self.models.values():
            by_owner[each.definition.owner or each.definition.id].append(each)
        by_title: dict[str, list[DataType]] = defaultdict(list)
        for owner, group in by_owner.items():
            group.sort(key=lambda each: (bool(each.definition.owner), each.name))
            request = self.requests.get(owner)
            by_title[request.path if request else group[0].name] += group
        return by_title

    @cached_property
    def requests(self) -> Requests:
        """The methods of the inner layer."""
        return requests_of(self.analysis)

    @cached_property
    def groups(self) -> list[OperationGroup]:
        """The classes of the inner layer."""
        return operation_groups(self.analysis, self.requests)

    @cached_property
    def calls(self) -> Calls:
        return Calls(self.analysis, self.requests)

    @cached_property
    def builders(self) -> dict[str, BuilderClass]:
        """The builder classes, by id."""
        return builder_classes(self.analysis, self.calls)

    @cached_property
    def nodes(self) -> dict[str, NodeClass]:
        """The classes of the fluent layer by node id, each before those below it."""
        classes = NodeClasses(self.analysis, self.calls, self.builders)
        return {node.id: classes.of(node) for node in self.analysis.tree.root.walk()}

    def at(self, node: Node) -> NodeClass:
        return self.nodes[node.id]

    @property
    def endpoints(self) -> list[Endpoint]:
        return [each for class_ in self.nodes.values() for each in class_.endpoints]

    @property
    def resource_files(self) -> list[list[NodeClass]]:
        """The classes of each file: a collection with its item, a singleton, or a group."""
        return [
            [each, self.at(item)] if (item := each.node.item) else [each]
            for each in self.nodes.values()
            if each.node.kind not in (Kind.ROOT, Kind.ITEM)
        ]

    @property
    def client(self) -> NodeClass:
        return self.at(self.analysis.tree.root)

    @property
    def request_name(self) -> str:
        """The name of `client.request`, or another if a member of the API has that one."""
        own = {each.name for each in (*self.client.methods, *self.client.accessors)}
        choices = ("request", "send request", "send custom request")
        names = [self.analysis.dialect.spell(Of.OPERATION, each) for each in choices]
        return next((name for name in names if name not in own), names[-1] + "_")

    @cached_property
    def credentials(self) -> list[Credential]:
        return credentials_of(self.analysis)

    @cached_property
    def client_values(self) -> list[ClientValue]:
        return client_values(self.analysis)

    @cached_property
    def distribution(self) -> Distribution:
        return distribution_of(self.analysis)
