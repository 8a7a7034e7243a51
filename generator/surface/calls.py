"""Decides the fluent methods that call an operation."""

from __future__ import annotations

from ..infer import tree
from ..infer.calls import fluent_variants_of
from ..infer.other_keys import other_keys
from ..infer.outcomes import outcome_of
from ..infer.tree import Node, Role
from ..name.dialect import Of
from ..name.names import BODY, members_of, variant
from .analysis import Analysis
from .members import Binding, Call, Wait
from .operations import Requests
from .signatures import Arguments, class_of


class Calls:
    """Makes the methods for each operation of a node."""

    def __init__(self, analysis: Analysis, requests: Requests) -> None:
        self._analysis, self._requests = analysis, requests
        self._made: dict[tuple[tree.Member, str], Call] = {}

    def methods(self, node: Node, member: tree.Member) -> list[Call | Wait]:
        """The method itself, and then its `begin` and `stream` variants."""
        return with_waiting(self.variants(node, member))

    def variants(self, node: Node, member: tree.Member) -> list[Call]:
        """Like `methods`, but the plain method does not wait for long-running work."""
        kinds = fluent_variants_of(member, self._analysis.tree)
        return [self.call(node, member, kind) for kind in ("", *kinds)]

    def call(self, node: Node, member: tree.Member, kind: str = "") -> Call:
        if (member, kind) not in self._made:
            self._made[member, kind] = self._call(node, member, kind)
        return self._made[member, kind]

    def _call(self, node: Node, member: tree.Member, kind: str) -> Call:
        inner_kind = "iter" if member.paging and not kind else kind
        request = self._requests[variant(member.operation.id, inner_kind)]
        known = node.key_count
        arguments = request.arguments[known:]
        if member.role in (Role.CREATE, Role.UPDATE):
            arguments = _with_positional_body(arguments)
        names, result, binding = self._analysis.names, request.result, None
        outcome = outcome_of(node, member, inner_kind)
        if outcome and result.kind in ("value", "poller", "pager"):
            binding = Binding(
                outcome.whose,
                outcome.has_data,
                outcome.located,
                reference=class_of(names, outcome.node),
                keys=arguments[: len(outcome.node.keys)],
                envelope=member.envelope.name if member.envelope else "",
            )
            resource = class_of(names, outcome.node, with_data=outcome.has_data)
            result = result._replace(resource=resource)
        return Call(
            id=variant(member.operation.id, kind),
            name=self._name(node, member, kind),
            role=member.role,
            variant=kind,
            request=request,
            known=known,
            other_keys=other_keys(self._analysis.api, node, member.operation),
            arguments=arguments,
            result=result,
            binding=binding,
        )

    def _name(self, node: Node, member: tree.Member, kind: str) -> str:
        if member.role in (Role.ACTION, Role.METHOD) or kind == "iter":
            id_ = variant(member.operation.id, kind)
            return self._analysis.names.of(members_of(node.id), id_)
        return fixed_name(self._analysis, member.role.value, kind)


def fixed_name(analysis: Analysis, verb: str, kind: str = "") -> str:
    """The name of a method that every SDK calls alike, such as `begin_create`."""
    words = {"": verb, "begin": f"begin {verb}", "stream": "stream"}[kind]
    return analysis.dialect.spell(Of.OPERATION, words)


def with_waiting(calls: list[Call]) -> list[Call | Wait]:
    """Where there is a `begin` variant, the plain method calls it and waits."""
    plain, *variants = calls
    begin = next((each for each in variants if each.variant == "begin"), None)
    if not begin or plain.result.kind == "pager":
        return [*calls]
    wait = Wait(
        id=plain.id,
        name=plain.name,
        begin=begin,
        operation=plain.operation,
        arguments=plain.arguments,
        result=begin.result._replace(kind="value"),
    )
    return [wait, *variants]


def _with_positional_body(arguments: Arguments) -> Arguments:
    """Makes the body positional, so that a call reads `create(key, body)`."""
    return tuple(a._replace(positional=True) if a.id == BODY else a for a in arguments)
