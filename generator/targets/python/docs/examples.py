"""The examples of each resource: the one source of the pages and of the tests."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from ....fake import ExampleTooLarge, resource_name
from ....infer.tree import FieldPath, Kind, Member, Node, Role
from ....name.names import members_of
from ....surface.members import Call, Wait
from ....surface.signatures import class_of
from ..code import call
from ..context import Context
from ..signatures import Flavor, in_order
from .arguments import required_arguments, whole_body
from .chains import Brief, Sent, chain_for
from .checks import Checks, of_its_type, requested
from .places import Places, anchor, is_written
from .statements import Statement, Step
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
    def __init__(self, context: Context) -> None:
        self.context, self.places = context, Places(context)
        self._flavor = Flavor(context.types)
        self.values, self.checks = Values(context.api), Checks(context)
        self.cannot_be_made: set[Node] = set()
        """Nodes whose create, or that of a node above them, is too large to show."""
        self.of = {head: _Teller(self, head).story for head in self.places.heads}

    def method(self, node: Node, member: Member) -> str:
        if member.role in (Role.ACTION, Role.METHOD):
            return self.context.names.of(members_of(node.id), member.operation.id)
        return member.role.value

    def call(
        self, node: Node, member: Member, given: Mapping[str, str] | None = None
    ) -> str:
        """With its required arguments. `given` has the code of some, by id."""
        head = node.above if node.kind is Kind.ITEM and node.above else node
        taken = in_order(self.parts(node, member).arguments)
        arguments = required_arguments(
            self.values, member.operation, taken, self.places.title(head), given
        )
        return call(f"{self.places.path(node)}.{self.method(node, member)}", *arguments)

    def parts(self, node: Node, member: Member) -> Call | Wait:
        return self.context.surface.calls.methods(node, member)[0]

    def returns(self, node: Node, member: Member) -> str:
        return self._flavor.returns(self.parts(node, member).result)

    def class_name(self, node: Node, *, with_data: bool = False) -> str:
        class_ = class_of(self.context.names, node, with_data=with_data)
        return self._flavor.class_name(class_)


class _Teller:
    def __init__(self, stories: Stories, head: Node) -> None:
        self._all, self._head = stories, head
        self._places, self._values = stories.places, stories.values
        self._checks = stories.checks
        self._node = head.item or head
        self._thing = self._places.title(head)
        name = resource_name(stories.context.api, self._node)
        self._keys = [self._values.of(k, self._thing, name) for k in self._node.keys]
        self._key_code = ", ".join(
            self._values.code(data, key.type)
            for data, key in zip(self._keys, self._node.keys, strict=True)
        )
        self._is_made = self._is_listed = False
        self.story = Story()
        self._open()
        if head in stories.cannot_be_made:
            return
        if is_written(head):
            try:
                self._create()
            except ExampleTooLarge:
                stories.cannot_be_made.update(head.walk())
                self.story = Story()
                self._open()
                return
            for tell in self._read, self._list, self._update, self._delete:
                with suppress(ExampleTooLarge):
                    tell()
        elif self._places.page(head):
            with suppress(ExampleTooLarge):
                self._any_call()

    def _open(self) -> None:
        if item := self._head.item:
            opened = call(self._places.path(self._head), self._key_code)
            self.story.opening = Statement(self._places.path(item), opened)
            self.story.setup = [self.story.opening]
            self.story.type = self._all.class_name(item)

    def _add(self, node: Node, member: Member, statement: Statement) -> Example:
        example = Example(member, statement, [anchor(node)])
        self.story.examples.append(example)
        return example

    def _create(self) -> None:
        head, item, story = self._head, self._head.item, self.story
        member = head.member(Role.CREATE)
        if not member:
            return
        returns = self._all.returns(head, member)
        statement, sent = self._written(head, member)
        answered = self._checks.answered(member, sent)
        is_resource = bool(
            item and returns == self._all.class_name(item, with_data=True)
        )
        self._is_made = member.keyed or (is_resource and self._knows_its_key(sent))
        if not (item and self._is_made):
            checks = self._checks.read_back(item, "created", answered) if item else []
            named = statement._replace(target="created")
            example = self._add(
                head, member, named if checks and is_resource else statement
            )
            example.checks = checks * is_resource or requested(member.operation, sent)
            return
        variable, story.sent = self._places.path(item), sent
        if is_resource or returns == story.type:
            statement = statement._replace(target=variable)
            story.setup, story.type = [statement], returns
        else:
            story.setup.insert(0, statement)
        example = self._add(item, member, statement)
        checks = self._fetched(sent, shown=True)
        if is_resource:
            checks = checks or self._checks.read_back(item, variable, answered)
            if member.keyed:
                checks[:0] = self._checks.has_key(member, variable, self._keys)
        example.checks = checks or requested(member.operation, sent)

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
            return Brief(
                self._thing, readable, {}, tuple(p for p in keys if p[-1] != "id")
            )
        before = {each.wire_path: each.data for each in self.story.sent}
        for path, key in zip(own, self._keys, strict=False):
            if path:
                keys[path] = before.get(path, key)
        return Brief(
            self._thing,
            readable,
            keys,
            (),
            before if member.role is Role.UPDATE else None,
        )

    def _written(self, node: Node, member: Member) -> tuple[Statement, list[Sent]]:
        """A create or an update: a chain, or one call where no builder will do."""
        context, parts = self._all.context, self._all.parts(node, member)
        builder = context.plan.of(node, member)
        brief = self._brief(member)
        chain = builder and chain_for(context, self._values, builder, brief)
        keys = self._key_code if member.keyed else ""
        path = self._places.path(node)
        keywords = [each for each in parts.arguments if not each.positional]
        closing = required_arguments(
            self._values, member.operation, keywords, self._thing
        )
        if not chain:
            body = whole_body(self._values, member.operation)
            head = call(f"{path}.{member.role}", keys, body, *closing)
            return Statement("", head), []
        creates = member.role is Role.CREATE
        head = call(f"{path}.{'define' if creates else 'update'}", keys)
        last = Step(call(".create" if creates else ".apply", *closing))
        return Statement("", head, [*chain.steps, last]), chain.sent

    def _fetched(self, sent: Iterable[Sent], *, shown: bool = False) -> list[str]:
        """Reads the resource again, and compares. Nothing if there is no way to."""
        node, getter = self._node, self._node.member(Role.GET)
        if not getter or getter.binds is not node:
            return []
        lines = self._checks.read_back(node, "found", sent)
        statement = Statement("found", self._all.call(node, getter))
        if lines and shown:
            self._add(node, getter, statement)
        return [statement.tested().lstrip(), *lines] if lines else []

    def _read(self) -> None:
        getter = self._node.member(Role.GET)
        if getter and not self.story.example(Role.GET):
            self._plain(self._node, getter)

    def _filters(self, member: Member) -> dict[str, str] | None:
        """Code for the required parameters of a list that pick items by a field, such
        that the item made is among them. None if no such code can be given."""
        found, properties = {}, self._checks.properties(self._node)
        sent = {each.wire_path: each for each in self.story.sent}
        for each in member.operation.parameters:
            path = (each.name,)
            if not (each.required and each.location == "query" and path in properties):
                continue
            field_, held = properties[path][-1], self._checks.attributes(
                self._node, path
            )
            is_resource = self.story.type == self._all.class_name(
                self._node, with_data=True
            )
            if path in sent and sent[path].type == each.type:
                found[each.id] = sent[path].code
            elif held and is_resource and field_.required and field_.type == each.type:
                found[each.id] = f"{self._places.path(self._node)}.{held[0][0]}"
            else:
                return None
        return found

    def _list(self) -> None:
        head, item, member = self._head, self._head.item, self._head.member(Role.LIST)
        if not member:
            return
        filters = self._filters(member)
        if filters is None or not (item and self._is_made and member.binds is item):
            self._plain(head, member)
            return
        listed = Statement("items", f"list({self._all.call(head, member, filters)})")
        example = self._add(head, member, listed)
        example.uses.append(item)
        example.checks, self._is_listed = ["assert len(items) == 1"], True
        if self.story.type == self._all.class_name(item, with_data=True):
            givers, variable = (
                member,
                self.story.examples[0].member,
            ), self._places.path(item)
            lines = self._checks.listed(item, variable, self.story.sent, givers)
            example.checks = lines or example.checks

    def _update(self) -> None:
        node, member = self._node, self._node.member(Role.UPDATE)
        if not member:
            return
        statement, sent = self._written(node, member)
        answered = self._checks.answered(member, sent) if member.binds is node else []
        checks = self._checks.read_back(node, "updated", answered)
        example = self._add(
            node, member, statement._replace(target="updated" * bool(checks))
        )
        example.checks = checks + self._fetched(sent) or requested(
            member.operation, sent
        )

    def _delete(self) -> None:
        node, member = self._node, self._node.member(Role.DELETE)
        if not member or member.paging:
            return
        example = self._add(node, member, Statement("", self._all.call(node, member)))
        getter, listed = node.member(Role.GET), self.story.example(Role.LIST)
        if getter and node.kind is Kind.ITEM:
            again = Statement("", self._all.call(node, getter))
            example.checks = [again.raising("NotFoundError")]
        elif listed and self._is_listed:
            example.uses += listed.uses
            example.checks = [listed.statement.tested().lstrip(), "assert items == []"]
        else:
            example.checks = requested(member.operation)

    def _any_call(self) -> None:
        """Where nothing is created or updated: the plainest thing that can be done."""
        members = [
            (node, member)
            for node in self._places.described(self._head)
            for member in node.members
        ]
        if members:
            self._plain(*min(members, key=lambda pair: _effort(*pair)))

    def _plain(self, node: Node, member: Member) -> None:
        returns, made = self._all.returns(node, member), self._all.call(node, member)
        iterates = returns.startswith(("Pager[", "Stream["))
        target = "items" if iterates else "result"
        checks = of_its_type(target, returns)
        statement = Statement(
            target * bool(checks), f"list({made})" if iterates else made
        )
        self._add(node, member, statement).checks = checks + requested(member.operation)


def _effort(node: Node, member: Member) -> tuple[bool, bool, int, bool, int, str]:
    operation = member.operation
    required = sum(each.required for each in operation.parameters)
    return (
        operation.deprecated,
        operation.method != "GET",
        node.key_count,
        member.role is not Role.GET,
        required + bool(operation.body),
        operation.id,
    )
