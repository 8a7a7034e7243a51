"""Fluent methods: each calls the inner layer, and makes resources of what comes back."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ....infer import tree
from ....infer.calls import fluent_variants_of
from ....infer.outcomes import Outcome, Whose, outcome_of
from ....infer.tree import Node, Role
from ..code import Member, awaited, call, list_of, literal
from ..types import CType
from .context import DEPRECATED, Context
from .signatures import (
    CANCELLATION,
    Argument,
    Result,
    arguments_of,
    declared,
    documented,
    inner_result,
    omissible,
    passed,
    summary,
    unused,
)

CAPTURE = "using var {} = new ResponseCapture()"


@dataclass(slots=True)
class Call:
    """The methods for one member of a node."""

    context: Context
    folder: str
    node: Node
    member: tree.Member
    subject: str = ""
    """What comes before the members of the node's object, if that is not `this`."""
    before: Sequence[str] = ()
    fixed: Mapping[str, str] = field(default_factory=dict)
    """Code for the arguments, by id, that the method does not simply pass on."""
    hidden: Sequence[str] = ()
    """Ids of the arguments that the method does not take."""
    supplied: Sequence[str] = ()
    """Ids of required arguments that the method can find a value for."""
    all: list[Argument] = field(init=False)
    """The inner method's arguments."""

    def __post_init__(self) -> None:
        self.all = arguments_of(self.context, self.member.operation)

    @property
    def arguments(self) -> list[Argument]:
        return [
            each._replace(required=False) if each.id in self.supplied else each
            for each in self.all[self.node.key_count :]
            if each.id not in self.hidden
        ]

    @property
    def variants(self) -> list[str]:
        return fluent_variants_of(self.member, self.context.tree)

    def result(self, kind: str = "") -> Result:
        if not kind and self.member.paging:
            kind = "iter"
        elif not kind and "begin" in self.variants:
            return Result(self.result("begin").value)
        inner = inner_result(self.context, self.member.operation, kind)
        if outcome := self._outcome(kind):
            return inner._replace(value=CType(self._class(outcome)))
        return inner

    def method(self, name: str, kind: str = "", begin: str = "") -> Member:
        """The method itself, or its variant. `begin` is the name of the variant that starts it."""
        arguments, result = self.arguments, self.result(kind)
        if begin and not kind and not self.member.paging:
            poller = unused("poller", arguments)
            ended = call(f"{poller}.ResultAsync", f"{CANCELLATION}: {CANCELLATION}")
            body: str | list[str] = [
                f"var {poller} = {awaited(call(begin, *passed(arguments)))}",
                "return " * bool(result.value) + awaited(ended),
            ]
        else:
            body = self._body("iter" if self.member.paging and not kind else kind)
        waits = "async " * (not isinstance(body, str))
        operation = self.member.operation
        return Member(
            f"public {waits}{result} {name}({declared(arguments)})",
            body,
            documented(summary(operation, kind), arguments),
            [DEPRECATED] * operation.deprecated,
        )

    def methods(self, name: str) -> list[Member]:
        """The methods of a role, whose names are the SDK's own."""
        names = {"begin": f"Begin{name}", "stream": "StreamAsync"}
        begin = names["begin"] if "begin" in self.variants else ""
        variants = [self.method(names[kind], kind) for kind in self.variants]
        return [self.method(name, "", begin), *variants]

    def inner_call(self, kind: str = "") -> str:
        values: list[str] = []
        skipped = False
        for position, each in enumerate(self.all):
            if position < self.node.key_count:
                values.append(f"{self.subject}PathKey<{each.type.taken}>({position})")
            elif each.id in self.hidden and each.id not in self.fixed:
                skipped = each in omissible(self.all)
                values += ["null"] * (not skipped)
            else:
                code = self.fixed.get(each.id, each.code)
                values.append(f"{each.code}: " * skipped + code)
        target = self.context.names.inner(self.member.operation.id, kind)
        return call(
            ".".join(filter(None, (f"{self.subject}_api", *target))),
            *values,
            f"{CANCELLATION}: " * skipped + CANCELLATION,
        )

    def _outcome(self, kind: str) -> Outcome | None:
        inner = inner_result(self.context, self.member.operation, kind)
        streams = inner.wrapper not in ("", "Poller", "Pager")
        return None if streams else outcome_of(self.node, self.member, kind)

    def _class(self, outcome: Outcome) -> str:
        with_data = outcome.has_data
        return self.context.class_of(outcome.node, self.folder, with_data=with_data)

    def _body(self, kind: str) -> str | list[str]:
        sent, outcome = self.inner_call(kind), self._outcome(kind)
        inner = inner_result(self.context, self.member.operation, kind)
        if outcome is None:
            if not self.before:
                return sent
            gives = "return " * bool(inner.value or inner.wrapper)
            return [*self.before, gives + (awaited(sent) if inner.is_task else sent)]
        answer, poller, responses = (
            unused(name, self.all)
            for name in ("item" if kind == "iter" else "answer", "poller", "responses")
        )
        located = f"{responses}.Last" if outcome.located and not kind else None
        made = self._made(outcome, answer if inner.value else "null", located)
        if kind == "iter":
            return f"{sent}.Map({answer} => {made})"
        if kind == "begin":
            mapped = (
                f"Map({answer} => {made})" if inner.value else f"Giving(() => {made})"
            )
            steps = [f"var {poller} = {awaited(sent)}", f"return {poller}.{mapped}"]
        else:
            kept = f"var {answer} = " * bool(inner.value)
            steps = [kept + awaited(sent), f"return {made}"]
        return [*self.before, *[CAPTURE.format(responses)] * bool(located), *steps]

    def _made(self, outcome: Outcome, data: str, located: str | None) -> str:
        subject, class_ = self.subject, self._class(outcome)
        if envelope := self.member.envelope:
            holder = "NodeBase." * bool(subject)
            data = call(f"{holder}FieldOf<JsonNode>", data, literal(envelope.name))
        if outcome.whose is Whose.ARGUMENTS:
            keys = self.arguments[: len(outcome.node.keys)]
            reference = call(
                f"new {self.context.class_of(outcome.node, self.folder)}",
                f"{subject}Parent",
                list_of(each.code for each in keys),
            )
            made = f"{reference}.ResourceAt<{class_}>({data})"
            return made if outcome.has_data else reference
        if outcome.whose is not Whose.SUBJECT:
            verb = "Under" if outcome.whose is Whose.UNDER else "Found"
            return call(f"{subject}Resource{verb}<{class_}>", data, located)
        if not outcome.has_data:
            return subject.removesuffix(".") or "this"
        verb = "Updated" if self.member.role is Role.UPDATE else "At"
        return f"{subject}Resource{verb}<{class_}>({data})"
