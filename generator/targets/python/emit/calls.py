"""Fluent methods: each calls the inner layer, and makes resources of what comes back."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ....infer.calls import fluent_variants_of
from ....infer.outcomes import Outcome, Whose, outcome_of
from ....infer.tree import Kind, Member, Node, Role
from ....name.names import BODY, RESOURCES
from ..code import Method, call, literal
from .context import Context, Flavour
from .descriptors import polled_annotation
from .signatures import Arguments, Signatures, summary


class Scope(NamedTuple):
    """Where code is being written: it decides how a node's classes are referred to."""

    context: Context
    signatures: Signatures
    flavour: Flavour
    local: frozenset[str] = frozenset()
    """Ids of the nodes whose classes are in this module."""

    def class_of(self, node: Node, suffix: str = "") -> str:
        if node.kind is Kind.ROOT:
            return f"{self.flavour.prefix}Client"
        name = self.flavour.prefix + self.context.names.of(RESOURCES, node.id) + suffix
        return name if node.id in self.local else f"resources.{name}"

    def entry(self, node: Node) -> str:
        """The class that navigation reaches at `node`."""
        return self.class_of(node, "Ref" if node.is_reference else "")


class _Outcome(NamedTuple):
    returns: str
    template: str = ""
    """Makes the result from `{}`, the inner layer's; empty if that is the result."""


@dataclass(slots=True)
class Call:
    """The methods for one member of a node."""

    scope: Scope
    node: Node
    member: Member
    subject: str = "self"
    """The expression for the node's object."""
    before: Sequence[str] = ()
    fixed: Mapping[str, str] = field(default_factory=dict)
    """Code for the arguments, by id, that the method does not simply pass on."""
    hidden: Sequence[str] = ()
    """Ids of the arguments that the method does not take."""
    supplied: Sequence[str] = ()
    """Ids of required arguments that the method can find a value for."""
    _all: Arguments = field(init=False)
    variants: list[str] = field(init=False)

    def __post_init__(self) -> None:
        arguments = self.scope.signatures.arguments(
            self.member.operation, self.scope.flavour, self.node.key_count
        )
        takes_a_body = (
            self.member.role in (Role.CREATE, Role.UPDATE) and BODY not in self.hidden
        )
        self._all = arguments.body_first() if takes_a_body else arguments
        self.variants = fluent_variants_of(self.member, self.scope.context.tree)

    @property
    def arguments(self) -> Arguments:
        shown = self._all.without(*self.hidden) if self.hidden else self._all
        return shown.optional(*self.supplied) if self.supplied else shown

    def returns(self, kind: str = "") -> str:
        prefix = self.scope.flavour.prefix
        if kind == "stream":
            return self.scope.signatures.returns(
                self.member.operation, kind, self.scope.flavour
            )
        if kind == "begin":
            return f"{prefix}Poller[{self._outcome('begin').returns}]"
        if self.member.paging:
            return f"{prefix}Pager[{self._outcome('iter').returns}]"
        return self._outcome("begin" if "begin" in self.variants else "").returns

    def method(self, name: str, kind: str = "", begin: str = "") -> Method:
        """The method itself, or its variant. `begin` is the name of the variant that starts it."""
        flavour, arguments = self.scope.flavour, self.arguments
        iterates = bool(self.member.paging) and not kind
        if begin and not kind and not iterates:
            started = f"{flavour.wait}{call(f'self.{begin}', *arguments.passed)}"
            poller = arguments.unused("poller")
            gives = "return " * (self.returns() != "None")
            body = [f"{poller} = {started}", f"{gives}{flavour.wait}{poller}.result()"]
        else:
            body = [*self.before, *self._statements("iter" if iterates else kind)]
        operation = self.member.operation
        doc = (
            summary(operation, kind, brief=True)
            if kind
            else arguments.documented(summary(operation))
        )
        is_async = flavour.is_async and not iterates
        return Method(
            name,
            arguments.declarations,
            self.returns(kind),
            body,
            doc,
            is_async=is_async,
        )

    def methods(self, name: str) -> list[Method]:
        """The methods of a role, whose names are the SDK's own."""
        begin = f"begin_{name}" if "begin" in self.variants else ""
        variants = [
            self.method(begin if kind == "begin" else kind, kind)
            for kind in self.variants
        ]
        return [self.method(name, "", begin), *variants]

    def inner_call(self, kind: str = "") -> str:
        api = "self.inner" if self.node.kind is Kind.ROOT else f"{self.subject}._api"
        target = ".".join(
            filter(
                None,
                (api, *self.scope.context.names.inner(self.member.operation.id, kind)),
            )
        )
        passed = [
            f"{each.name}={self.fixed.get(each.id, each.name)}"
            for each in (*self._all.path, *self._all.keywords)
            if each.location != "path"
            and (each.id in self.fixed or each.id not in self.hidden)
        ]
        known = ", ".join(
            each.name for each in self._all.path if each.location == "path"
        )
        if self.node.key_count:
            known = f"*{self.subject}._path" + (f"_with({known})" if known else "")
        return self.scope.flavour.wait * (kind != "iter") + call(target, known, *passed)

    def _statements(self, kind: str) -> list[str]:
        sent = self.inner_call(kind)
        template = "" if kind == "stream" else self._outcome(kind).template
        if not template:
            return [f"return {sent}"]
        unused = self.arguments.unused
        if not kind:
            if "{}" not in template:
                return [sent, f"return {template}"]
            return [
                f"{unused('answer')} = {sent}",
                f"return {template.replace('{}', unused('answer'), 1)}",
            ]
        outer, each = map(
            unused, ("items", "item") if kind == "iter" else ("poller", "answer")
        )
        each = each if "{}" in template else "_"
        return [
            f"{outer} = {sent}",
            f"return {outer}.map(lambda {each}: {template.replace('{}', each, 1)})",
        ]

    def _outcome(self, kind: str) -> _Outcome:
        scope, member = self.scope, self.member
        if outcome := outcome_of(self.node, member, kind):
            return (
                self._bound(outcome) if outcome.has_data else self._reference(outcome)
            )
        if kind == "iter" and member.paging:
            return _Outcome(scope.context.types.held(member.paging.item))
        if kind == "begin":
            return _Outcome(polled_annotation(scope.context, member.operation))
        return _Outcome(scope.signatures.returns(member.operation, "", scope.flavour))

    def _own_item(self) -> str:
        keys = self._all.path[: len(self.node.item.keys)] if self.node.item else ()
        return call(self.subject, *(each.name for each in keys))

    def _bound(self, outcome: Outcome) -> _Outcome:
        member, resource = self.member, self.scope.class_of(outcome.node)
        data = (
            call("field_of", "{}", literal(member.envelope.name))
            if member.envelope
            else "{}"
        )
        verb, start = {
            Whose.SUBJECT: (
                "_updated" if member.role is Role.UPDATE else "_at",
                self.subject,
            ),
            Whose.ARGUMENTS: ("_at", self._own_item()),
            Whose.UNDER: ("_under", f"{self.subject}.parent"),
            Whose.ELSEWHERE: ("_found", self.subject),
        }[outcome.whose]
        created = "True" if outcome.located else None
        return _Outcome(
            resource, call(f"{resource}.{verb}", start, data, created=created)
        )

    def _reference(self, outcome: Outcome) -> _Outcome:
        """What a create or update gives when the service answers with no body."""
        reference = self.scope.entry(outcome.node)
        if outcome.whose is Whose.UNDER:
            return _Outcome(reference, f"{reference}._located({self.subject}.parent)")
        is_subject = outcome.whose is Whose.SUBJECT
        return _Outcome(reference, self.subject if is_subject else self._own_item())
