"""The examples of each resource: the one source of the pages and of the tests."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from ...infer.tree import FieldPath, Kind, Member, Node, Role
from ...model.operations import Format, Operation
from ...model.types import Primitive
from ...name.names import BODY, members_of
from ..code import call
from ..emit.calls import Call, Scope
from ..emit.context import FLAVOURS, Context
from ..emit.signatures import Argument, Signatures
from .chains import Brief, Sent, chain_for
from .checks import Checks, requested
from .places import Places, anchor, is_written
from .statements import Statement, Step, fits
from .values import Values


@dataclass(slots=True)
class Example:
    member: Member
    statement: Statement
    uses: list[Node | None]
    """The items whose variables it, or its test, needs; None for the client."""
    checks: list[str] = field(default_factory=list)
    """What its test does next."""


@dataclass(slots=True)
class Story:
    """All that is shown of a collection with its item, a singleton or a group."""

    examples: list[Example] = field(default_factory=list)
    opening: Statement | None = None
    """Gives the item's variable a reference."""
    setup: list[Statement] = field(default_factory=list)
    """Gives the item's variable a value, by creating the item if that can be done."""
    type: str = ""
    """Of the item's variable after `setup`."""
    sent: Sequence[Sent] = ()
    """What `setup` sends."""

    def example(self, role: Role) -> Example | None:
        return next((e for e in self.examples if e.member.role is role), None)


class Stories:
    def __init__(self, context: Context, signatures: Signatures) -> None:
        self.context, self.places = context, Places(context)
        self.scope = Scope(context, signatures, FLAVOURS[0])
        self.values, self.checks = Values(context.api), Checks(context)
        self.of = {head: _Teller(self, head).story for head in self.places.heads}

    def method(self, node: Node, member: Member) -> str:
        if member.role in (Role.ACTION, Role.METHOD):
            return self.context.names.of(members_of(node.id), member.operation.id)
        return member.role.value

    def parts(self, node: Node, member: Member) -> Call:
        return Call(self.scope, node, member)


class _Teller:
    def __init__(self, stories: Stories, head: Node) -> None:
        self._all, self._head = stories, head
        self._places, self._values = stories.places, stories.values
        self._checks = stories.checks
        self._node = head.item or head
        self._keys = [
            self._values.data(key.type, key.facets, self._key_name(key.name))
            for key in self._node.keys
        ]
        self._key_code = ", ".join(
            self._values.code(data, key.type)
            for data, key in zip(self._keys, self._node.keys, strict=True)
        )
        self._is_made = False
        self.story = Story()
        self._open()
        if is_written(head):
            self._create()
            self._list()
            self._update()
            self._delete()
        elif self._places.page(head):
            self._any_call()

    def _key_name(self, name: str) -> str:
        """A bare `name` says nothing of what it names."""
        return self._places.stem(self._head) if name == "name" else name

    def _open(self) -> None:
        if item := self._head.item:
            opened = call(self._places.path(self._head), self._key_code)
            self.story.opening = Statement(self._places.path(item), opened)
            self.story.setup = [self.story.opening]
            self.story.type = self._all.scope.entry(item)

    def _add(self, node: Node, member: Member, statement: Statement) -> Example:
        example = Example(member, statement, [anchor(node)])
        self.story.examples.append(example)
        return example

    def _create(self) -> None:
        head, item, story = self._head, self._head.item, self.story
        member = head.member(Role.CREATE)
        if not member:
            return
        returns = self._all.parts(head, member).returns()
        statement, sent = self._written(head, member, "created")
        is_resource = bool(item and returns == self._all.scope.class_of(item))
        is_item = is_resource or returns == story.type
        self._is_made = member.keyed or (is_resource and self._knows_its_key(sent))
        if item and self._is_made:
            if is_item:
                statement = statement._replace(target=self._places.path(item))
                story.setup, story.type = [statement], returns
            else:
                statement = statement._replace(target="")
                story.setup = [statement, *story.setup]
            story.sent = sent
        elif item and not is_resource:
            statement = statement._replace(target="")
        example = self._add(item if item and self._is_made else head, member, statement)
        if self._is_made:
            example.checks = self._fetched(sent, shown=True)
        if is_resource and not example.checks:
            example.checks = self._checks.read_back(self._node, statement.target, sent)
        if not example.checks:
            example.checks = requested(member.operation, sent)
            if not self._is_made:
                example.statement = statement._replace(target="")

    def _knows_its_key(self, sent: Iterable[Sent]) -> bool:
        address = self._node.address
        if not address:
            return False
        given = {each.wire_path for each in sent}
        # Outside Azure, an `id` that is text is seldom a link.
        if not self._all.context.api.convention.startswith("azure"):
            given.add(("id",))
        has_link = any(link not in given for link in address.links)
        return has_link or all(address.fields[-len(self._node.keys) :])

    def _brief(self, member: Member) -> Brief:
        node = self._node
        own = node.address.fields[-len(node.keys) :] if node.address else ()
        keys: dict[FieldPath, Any] = dict.fromkeys(filter(None, own))
        readable = self._checks.properties(node)
        if member.role is Role.CREATE and not member.keyed:
            # Kubernetes needs `metadata.name`, although its spec does not say so.
            return Brief(readable, {}, tuple(p for p in keys if p[-1] != "id"))
        before = {each.wire_path: each.data for each in self.story.sent}
        for path, key in zip(own, self._keys, strict=False):
            if path:
                keys[path] = before.get(path, key)
        return Brief(readable, keys, (), before if member.role is Role.UPDATE else None)

    def _written(
        self, node: Node, member: Member, target: str
    ) -> tuple[Statement, list[Sent]]:
        """A create or an update: a chain, or one call where no builder will do."""
        context, parts = self._all.context, self._all.parts(node, member)
        builder = context.plan.of(node, member)
        brief = self._brief(member)
        chain = builder and chain_for(context, self._values, builder, brief)
        keys = self._key_code if member.keyed else ""
        target = "" if parts.returns() == "None" else target
        path, keywords = self._places.path(node), parts.arguments.keywords
        closing = self._arguments(member.operation, keywords)
        if not chain:
            body = self._body(member.operation) if member.operation.body else ""
            head = call(f"{path}.{member.role}", keys, body, *closing)
            return Statement(target, head), []
        creates = member.role is Role.CREATE
        head = call(f"{path}.{'define' if creates else 'update'}", keys)
        last = Step(call(".create" if creates else ".apply", *closing))
        return Statement(target, head, [*chain.steps, last]), chain.sent

    def _arguments(self, operation: Operation, all_: Iterable[Argument]) -> list[str]:
        found = []
        for argument in all_:
            if argument.required and argument.id == BODY:
                found.append(f"{argument.name}={self._body(operation)}")
            elif argument.required:
                given = next(p for p in operation.parameters if p.id == argument.id)
                data = self._values.data(given.type, given.facets, given.name)
                keyword = "" if given.location == "path" else f"{argument.name}="
                found.append(keyword + self._values.code(data, given.type))
        return found

    def _body(self, operation: Operation) -> str:
        assert operation.body
        content = operation.body.contents[0]
        if content.format is Format.BINARY:
            return self._values.code("", Primitive.BINARY)
        hint = content.examples[0] if content.examples else None
        data = self._values.data(content.type, {}, "body", hint)
        code = self._values.code(data, content.type)
        return f"[{code}]" if content.format in (Format.LINES, Format.EVENTS) else code

    def _call(self, node: Node, member: Member) -> str:
        arguments = self._all.parts(node, member).arguments
        given = self._arguments(
            member.operation, (*arguments.path, *arguments.keywords)
        )
        method = self._all.method(node, member)
        return call(f"{self._places.path(node)}.{method}", *given)

    def _fetched(self, sent: Iterable[Sent], *, shown: bool = False) -> list[str]:
        """Reads the resource again, and compares. Nothing if there is no way to."""
        node, getter = self._node, self._node.member(Role.GET)
        if not getter or getter.binds is not node:
            return []
        lines = self._checks.read_back(node, "found", sent)
        statement = Statement("found", self._call(node, getter))
        if lines and shown:
            self._add(node, getter, statement)
        return [statement.tested().lstrip(), *lines] if lines else []

    def _list(self) -> None:
        head, item, member = self._head, self._head.item, self._head.member(Role.LIST)
        if not (member and item and self._is_made):
            return
        listed = Statement("items", f"list({self._call(head, member)})")
        example = self._add(head, member, listed)
        example.uses.append(item)
        example.checks = ["assert len(items) == 1"]
        if member.binds is item and self.story.type == self._all.scope.class_of(item):
            key = self._checks.identity(item, self.story.sent, member.result)
            own = f"{self._places.path(item)}.{key}"
            lines = [
                f"keys = [each.{key} for each in items]",
                f"assert keys == [{own}]",
            ]
            if key.isascii() and key and all(map(fits, lines)):
                example.checks = lines

    def _update(self) -> None:
        node, member = self._node, self._node.member(Role.UPDATE)
        if not member:
            return
        statement, sent = self._written(node, member, "")
        checks = self._fetched(sent)
        if not checks and member.binds is node:
            checks = self._checks.read_back(node, "updated", sent)
            statement = statement._replace(target="updated" if checks else "")
        example = self._add(node, member, statement)
        example.checks = checks or requested(member.operation, sent)

    def _delete(self) -> None:
        node, member = self._node, self._node.member(Role.DELETE)
        if not member or member.paging:
            return
        example = self._add(node, member, Statement("", self._call(node, member)))
        getter, listed = node.member(Role.GET), self.story.example(Role.LIST)
        if getter and node.kind is Kind.ITEM:
            again = Statement("", self._call(node, getter))
            example.checks = [again.raising("NotFoundError")]
        elif listed:
            example.uses += listed.uses
            example.checks = [listed.statement.tested().lstrip(), "assert items == []"]
        else:
            example.checks = requested(member.operation)

    def _any_call(self) -> None:
        """Where nothing is created or updated: the plainest thing that can be done."""
        members = [
            (node, member)
            for node in dict.fromkeys([self._head, self._node])
            for member in node.members
        ]
        if not members:
            return
        node, member = min(members, key=lambda pair: _effort(pair[1]))
        returns, made = self._all.parts(node, member).returns(), self._call(
            node, member
        )
        if returns.startswith(("Pager[", "Stream[")):
            statement = Statement("items", f"list({made})")
        else:
            statement = Statement("" if returns == "None" else "result", made)
        example = self._add(node, member, statement)
        example.checks = requested(member.operation)
        if statement.target == "items":
            example.checks.append("assert None not in items")


def _effort(member: Member) -> tuple[bool, bool, bool, int, str]:
    operation = member.operation
    required = sum(each.required for each in operation.parameters)
    return (
        operation.deprecated,
        operation.method != "GET",
        member.role is not Role.GET,
        required + bool(operation.body),
        operation.id,
    )
