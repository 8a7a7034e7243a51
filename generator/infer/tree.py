"""The resource tree: where each operation sits in the fluent layer, and why."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, NamedTuple

from ..core.config import ResourceSettings
from ..core.diagnostics import Diagnostic, Origin
from ..core.lock import Source, Table
from ..model.operations import Operation, Parameter
from ..model.types import Field, Type

FieldPath = tuple[str, ...]
"""Wire names that lead into a value."""


class Kind(StrEnum):
    ROOT = "client"
    GROUP = "group"
    COLLECTION = "collection"
    SINGLETON = "singleton"
    ITEM = "item"


class Role(StrEnum):
    LIST = "list"
    GET = "get"
    CREATE = "create"
    UPDATE = "update"
    DELETE = "delete"
    DELETE_ALL = "delete_all"
    ACTION = "action"
    METHOD = "method"


@dataclass(frozen=True, slots=True)
class Paging:
    style: Literal["single", "link", "cursor", "last_item", "offset", "page"]
    items: FieldPath
    item: Type
    rule: str
    next: FieldPath = ()
    """The next link or cursor; for `last_item`, a field of that item."""
    send: FieldPath = ()
    """Where the cursor, offset or page goes: `query`, `header` or `body`, and a name."""
    parts: tuple[tuple[FieldPath, FieldPath], ...] = ()
    """Of a cursor in several parts: where each goes and comes from, written like `send`."""
    more: FieldPath = ()
    first: int | None = None
    """The first offset or page number, if it is known."""
    operation: str | None = None
    """The id of the operation that fetches later pages."""
    header: str = ""
    """The response header that holds the next link or cursor, in place of `next`."""
    total: FieldPath = ()
    pages: FieldPath = ()
    size: FieldPath = ()
    """Where the page size goes, written like `send`."""
    stream: FieldPath = ()
    """The flag, written like `send`, that makes the answer a stream of lines."""
    resend: bool = False
    """A next link to the same path is sent the same method and body, not a GET."""
    beside: tuple[str, ...] = ()
    """Fields that a page has beside its items, and that are not about paging."""


class Call(NamedTuple):
    """What a hint or the configuration calls an operation: `pets.toys.buy`."""

    chain: tuple[str, ...] | None
    """The accessors from the client down; None leaves them to inference."""
    method: str
    """Empty leaves it to inference."""
    source: Source
    origin: Origin | None = None


@dataclass(eq=False, slots=True)
class Member:
    """An operation in one role. An item's PUT can be both its create and its update."""

    operation: Operation
    role: Role
    rule: str
    word: str = ""
    """What its path, a hint or the configuration calls an action."""
    source: Source = Source.INFERENCE
    """What decided its role, or chose that word."""
    names: tuple[str, ...] = ()
    """What to call an action or a plain method, best first."""
    keyed: bool = False
    """A create, on a collection, to which the caller gives the item's key."""
    paging: Paging | None = None
    """Set if it gives an iterable of items."""
    result: Type | None = None
    """What it gives, or each item if it is paged, once out of any envelope."""
    envelope: Field | None = None
    """The field of the response that holds the result."""
    binds: Node | None = None
    """The item or singleton whose resources its results are."""


@dataclass(frozen=True, slots=True)
class Address:
    """How a resource's keys are found in its own data."""

    template: str
    """The item's path, as the spec writes it."""
    links: tuple[FieldPath, ...]
    """Fields that may hold a link that ends with the template."""
    fields: tuple[FieldPath | None, ...]
    """The field for each key value from the client down, where one is known."""
    configured: bool
    rule: str


@dataclass(eq=False, slots=True)
class Node:
    id: str
    """Its place, from the wire: `/repos/{,}/issues/{}`."""
    kind: Kind
    word: str
    """Its literal in the path; an item has its collection's."""
    above: Node | None = None
    keys: tuple[Parameter, ...] = ()
    """An item's key."""
    path: str = ""
    """The part of an operation's path that leads here, as the spec writes it."""
    name: str = ""
    """What a hint or the configuration calls it."""
    source: Source = Source.INFERENCE
    children: dict[str, Node] = field(default_factory=dict)
    item: Node | None = None
    members: list[Member] = field(default_factory=list)
    schema: Type | None = None
    """Of an item's or singleton's resource: an object, or a union of objects."""
    address: Address | None = None

    @property
    def is_reference(self) -> bool:
        return self.kind in (Kind.ITEM, Kind.SINGLETON)

    @property
    def owner(self) -> Node:
        """What the SDK calls its `parent`: the nearest reference above, or the client."""
        node = self.above or self
        while node.above and not node.is_reference:
            node = node.above
        return node

    @property
    def lineage(self) -> list[Node]:
        """The references from the client down to this node, itself included."""
        if self.above is None:
            return []
        return [*self.owner.lineage, self] if self.is_reference else self.owner.lineage

    @property
    def key_count(self) -> int:
        """How many path values are known on arriving here."""
        count, node = 0, self
        while node.above:
            count, node = count + len(node.keys), node.above
        return count

    def member(self, role: Role) -> Member | None:
        return next((member for member in self.members if member.role is role), None)

    def walk(self) -> Iterator[Node]:
        yield self
        for word in sorted(self.children):
            yield from self.children[word].walk()
        if self.item:
            yield from self.item.walk()


@dataclass(slots=True)
class Tree:
    root: Node
    paging: dict[str, Paging]
    """By operation id, for every operation that gives a list to iterate over."""
    delete_paging: dict[str, Paging]
    """By operation id, for every delete that may answer in pages."""
    long_running: frozenset[str]
    decisions: Table
    """For the lock."""
    notes: list[Diagnostic]
    """What could not be inferred, for `lint`."""
    settings: dict[str, ResourceSettings]
    """By node id."""
    calls: dict[str, Call]
    """By operation id."""

    def paging_of(self, operation_id: str) -> Paging | None:
        """How an operation's answer continues, be it a list or a delete."""
        return self.paging.get(operation_id) or self.delete_paging.get(operation_id)
