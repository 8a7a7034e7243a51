"""The inner layer: a class for each group, with a method for each operation."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from ..infer.calls import variants_of
from ..model.operations import Operation
from ..name.dialect import Of
from ..name.names import GROUPS, OPERATIONS, InnerName, variant
from .analysis import Analysis
from .members import Request
from .signatures import arguments_of, result_of_variant

Requests = dict[str, Request]
"""By the id of an operation or of its variant."""


@dataclass(slots=True)
class OperationGroup:
    name: str
    """Its name as a member of the inner layer. Empty for the inner layer itself."""
    class_name: str
    methods: list[Request] = field(default_factory=list)
    groups: list[OperationGroup] = field(default_factory=list)
    """The inner layer itself has the groups as members."""

    @property
    def operations(self) -> list[Operation]:
        """The distinct operations that its methods call."""
        return list({m.operation.id: m.operation for m in self.methods}.values())


def requests_of(analysis: Analysis) -> Requests:
    names, found = analysis.names, {}
    for operation in analysis.api.operations.values():
        arguments = arguments_of(names, operation)
        for kind in ("", *variants_of(operation, analysis.tree)):
            id_, name = variant(operation.id, kind), names.inner(operation.id, kind)
            found[id_] = Request(
                id=id_,
                name=name.method,
                group=name.group,
                operation=operation,
                variant=kind,
                arguments=arguments,
                result=result_of_variant(analysis, operation, kind),
            )
    return found


def operation_groups(analysis: Analysis, requests: Requests) -> list[OperationGroup]:
    """The inner layer itself, and then its groups."""
    names = analysis.names
    named = [OperationGroup(*each) for each in sorted(names.tables[GROUPS].items())]
    groups = {each.name: each for each in (OperationGroup("", "", [], named), *named)}
    inner = analysis.dialect.spell(Of.CLIENT_MEMBER, "inner")
    for request in requests.values():
        groups[request.group].methods.append(request)
        for old in map(InnerName.parse, names.formerly(OPERATIONS, request.id)):
            successor = f"{inner}.{request.path}"
            alias = replace(
                request, name=old.method, group=old.group, successor=successor
            )
            groups[old.group].methods.append(alias)
    for group in groups.values():
        group.methods.sort(key=_by_path)
    return list(groups.values())


def _by_path(request: Request) -> tuple[str, ...]:
    """Sorts by path: by name, methods that two branches add would often conflict in git."""
    method, _, path = request.operation.id.partition(" ")
    return path, method, request.variant, request.name
