"""The examples of each resource: the one source of the pages and of the tests."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from ....fake import resource_name
from ....infer.tree import FieldPath, Kind, Node, Role
from ....surface.endpoints import Endpoint
from ....surface.signatures import class_of
from ...samples import ExampleTooLarge
from ..code import call
from ..context import Context
from ..signatures import Flavor, in_order
from .arguments import required_arguments, whole_body
from .chains import Brief, Sent, chain_for
from .checks import Checks, of_its_type, requested
from .places import Places, anchor
from .statements import Statement, Step
from .values import Values


@dataclass(slots=True)
class Example:
    endpoint: Endpoint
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
        return next((e for e in self.examples if e.endpoint.role is role), None)


class Stories:
    def __init__(self, context: Context) -> None:
        self.context, self.places = context, Places(context.surface)
        self._flavor = Flavor(context.types)
        self.values, self.checks = Values(context.api), Checks(context)
        self.cannot_be_made: set[Node] = set()
        """Nodes whose create, or that of a node above them, is too large to show."""
        self.of = {head: _Teller(self, head).story for head in self.places.heads}

    def call(self, endpoint: Endpoint, given: Mapping[str, str] | None = None) -> str:
        """With its required arguments. `given` has the code of some, by id."""
        node, method = endpoint.node, endpoint.method
        thing, taken = self.places.title(node), in_order(method.arguments)
        arguments = required_arguments(
            self.values, endpoint.operation, taken, thing, given
        )
        return call(f"{self.places.path(node)}.{method.name}", *arguments)

    def returns(self, endpoint: Endpoint) -> str:
        return self._flavor.returns(endpoint.method.result)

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
        self._at = stories.context.surface.at
        self._getter = self._at(self._node).endpoint(Role.GET)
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
        if self._places.is_written(head):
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

    def _add(self, node: Node, endpoint: Endpoint, statement: Statement) -> Example:
        example = Example(endpoint, statement, [anchor(node)])
        self.story.examples.append(example)
        return example

    def _create(self) -> None:
        head, item, story = self._head, self._head.item, self.story
        endpoint = self._at(head).endpoint(Role.CREATE)
        if not endpoint:
            return
        returns = self._all.returns(endpoint)
        statement, sent = self._written(endpoint)
        answered = self._checks.answered(endpoint, sent)
        is_resource = bool(
            item and returns == self._all.class_name(item, with_data=True)
        )
        self._is_made = endpoint.keyed or (is_resource and self._knows_its_key(sent))
        if not (item and self._is_made):
            checks = self._checks.read_back(item, "created", answered) if item else []
            named = statement._replace(target="created")
            example = self._add(
                head, endpoint, named if checks and is_resource else statement
            )
            example.checks = checks * is_resource or requested(endpoint.operation, sent)
            return
        variable, story.sent = self._places.path(item), sent
        if is_resource or returns == story.type:
            statement = statement._replace(target=variable)
            story.setup, story.type = [statement], returns
        else:
            story.setup.insert(0, statement)
        example = self._add(item, endpoint, statement)
        checks = self._fetched(sent, shown=True)
        if is_resource:
            checks = checks or self._checks.read_back(item, variable, answered)
            if endpoint.keyed:
                checks[:0] = self._checks.has_key(endpoint, variable, self._keys)
        example.checks = checks or requested(endpoint.operation, sent)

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

    def _brief(self, endpoint: Endpoint) -> Brief:
        node = self._node
        own = node.address.fields[-len(node.keys) :] if node.address else ()
        keys: dict[FieldPath, Any] = dict.fromkeys(filter(None, own))
        readable = self._checks.properties(node)
        if endpoint.role is Role.CREATE and not endpoint.keyed:
            # Kubernetes needs `metadata.name`, although its spec does not say so.
            wanted = tuple(each for each in keys if each[-1] != "id")
            return Brief(self._thing, node.schema, readable, {}, wanted)
        before = {each.wire_path: each.data for each in self.story.sent}
        for path, key in zip(own, self._keys, strict=False):
            if path:
                keys[path] = before.get(path, key)
        earlier = before if endpoint.role is Role.UPDATE else None
        return Brief(self._thing, node.schema, readable, keys, (), earlier)

    def _written(self, endpoint: Endpoint) -> tuple[Statement, list[Sent]]:
        """A create or an update: a chain, or one call where no builder will do."""
        context, opener = self._all.context, endpoint.opener
        brief = self._brief(endpoint)
        chain = opener and chain_for(context, self._values, opener.builder, brief)
        keys = self._key_code if endpoint.keyed else ""
        path = self._places.path(endpoint.node)
        keywords = [each for each in endpoint.method.arguments if not each.positional]
        closing = required_arguments(
            self._values, endpoint.operation, keywords, self._thing
        )
        if not (opener and chain):
            body = whole_body(self._values, endpoint.operation)
            head = call(f"{path}.{endpoint.method.name}", keys, body, *closing)
            return Statement("", head), []
        head = call(f"{path}.{opener.name}", keys)
        last = Step(call(f".{opener.builder.senders[0].name}", *closing))
        return Statement("", head, [*chain.steps, last]), chain.sent

    def _fetched(self, sent: Iterable[Sent], *, shown: bool = False) -> list[str]:
        """Reads the resource again, and compares. Nothing if there is no way to."""
        node, getter = self._node, self._getter
        if not getter or getter.binds is not node:
            return []
        lines = self._checks.read_back(node, "found", sent)
        statement = Statement("found", self._all.call(getter))
        if lines and shown:
            self._add(node, getter, statement)
        return [statement.tested().lstrip(), *lines] if lines else []

    def _read(self) -> None:
        if self._getter and not self.story.example(Role.GET):
            self._plain(self._getter)

    def _filters(self, endpoint: Endpoint) -> dict[str, str] | None:
        """Code for the required parameters of a list that pick items by a field, such
        that the item made is among them. None if no such code can be given."""
        found, properties = {}, self._checks.properties(self._node)
        sent = {each.wire_path: each for each in self.story.sent}
        for each in endpoint.operation.parameters:
            path = (each.name,)
            if not (each.required and each.location == "query" and path in properties):
                continue
            name, field_ = properties[path].name, properties[path].path[-1]
            is_resource = self.story.type == self._all.class_name(
                self._node, with_data=True
            )
            if path in sent and sent[path].type == each.type:
                found[each.id] = sent[path].code
            elif is_resource and field_.required and field_.type == each.type:
                found[each.id] = f"{self._places.path(self._node)}.{name}"
            else:
                return None
        return found

    def _list(self) -> None:
        head, item = self._head, self._head.item
        endpoint = self._at(head).endpoint(Role.LIST)
        if not endpoint:
            return
        filters = self._filters(endpoint)
        if filters is None or not (item and self._is_made and endpoint.binds is item):
            self._plain(endpoint)
            return
        listed = Statement("items", f"list({self._all.call(endpoint, filters)})")
        example = self._add(head, endpoint, listed)
        example.uses.append(item)
        example.checks, self._is_listed = ["assert len(items) == 1"], True
        if self.story.type == self._all.class_name(item, with_data=True):
            givers = endpoint, self.story.examples[0].endpoint
            variable = self._places.path(item)
            lines = self._checks.listed(item, variable, self.story.sent, givers)
            example.checks = lines or example.checks

    def _update(self) -> None:
        node, endpoint = self._node, self._at(self._node).endpoint(Role.UPDATE)
        if not endpoint:
            return
        statement, sent = self._written(endpoint)
        answered = (
            self._checks.answered(endpoint, sent) if endpoint.binds is node else []
        )
        checks = self._checks.read_back(node, "updated", answered)
        example = self._add(
            node, endpoint, statement._replace(target="updated" * bool(checks))
        )
        example.checks = checks + self._fetched(sent) or requested(
            endpoint.operation, sent
        )

    def _delete(self) -> None:
        node, endpoint = self._node, self._at(self._node).endpoint(Role.DELETE)
        if not endpoint or endpoint.paging:
            return
        example = self._add(node, endpoint, Statement("", self._all.call(endpoint)))
        getter, listed = self._getter, self.story.example(Role.LIST)
        if getter and node.kind is Kind.ITEM:
            again = Statement("", self._all.call(getter))
            example.checks = [again.raising("NotFoundError")]
        elif listed and self._is_listed:
            example.uses += listed.uses
            example.checks = [listed.statement.tested().lstrip(), "assert items == []"]
        else:
            example.checks = requested(endpoint.operation)

    def _any_call(self) -> None:
        """Where nothing is created or updated: the plainest thing that can be done."""
        nodes = self._places.described(self._head)
        if endpoints := [each for node in nodes for each in self._at(node).endpoints]:
            self._plain(min(endpoints, key=_effort))

    def _plain(self, endpoint: Endpoint) -> None:
        returns, made = self._all.returns(endpoint), self._all.call(endpoint)
        iterates = returns.startswith(("Pager[", "Stream["))
        target = "items" if iterates else "result"
        checks = of_its_type(target, returns)
        statement = Statement(
            target * bool(checks), f"list({made})" if iterates else made
        )
        example = self._add(endpoint.node, endpoint, statement)
        example.checks = checks + requested(endpoint.operation)


def _effort(endpoint: Endpoint) -> tuple[bool, bool, int, bool, int, str]:
    operation = endpoint.operation
    required = sum(each.required for each in operation.parameters)
    return (
        operation.deprecated,
        operation.method != "GET",
        endpoint.node.key_count,
        endpoint.role is not Role.GET,
        required + bool(operation.body),
        operation.id,
    )
