"""Every kind of member that a generated class can have.

A member says what it does as data. Each language has a macro for each `kind`.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import ClassVar, NamedTuple, TypeVar

from ..core.diagnostics import Origin
from ..infer.outcomes import Whose
from ..infer.tree import FieldPath, Node, Role
from ..infer.updates import Updating
from ..model.operations import Content, Operation
from ..model.types import Field, Type
from ..name.names import Names
from ..plan.builders import Does, Mode
from .signatures import Argument, Arguments, ClassName, Result


@dataclass(slots=True, kw_only=True)
class Member:
    kind: ClassVar[str]
    id: str
    """Its identity on the wire, unique in its class."""
    name: str
    successor: str = ""
    """Set on a deprecated alias: the name to use instead."""

    @property
    def origins(self) -> list[Origin]:
        """What in the spec it comes from: by default, what the members that it uses do.

        `diff` does not tell that a member came or went if it has told of one of these.
        """
        held = (getattr(self, each.name) for each in fields(self))
        used = (each for each in held if isinstance(each, Member | BuilderClass))
        return [origin for each in used for origin in each.origins]


M = TypeVar("M", bound=Member)


def with_aliases(member: M, names: Names, scope: str) -> list[M]:
    """The member, and a deprecated copy under each name that it used to have."""
    old_names = names.formerly(scope, member.id)
    return [
        member,
        *(replace(member, name=n, successor=member.name) for n in old_names),
    ]


@dataclass(slots=True, kw_only=True)
class Request(Member):
    """A method of the inner layer: `client.inner.jobs.get(...)`."""

    kind = "request"
    group: str
    operation: Operation
    variant: str
    """Empty, `begin`, `iter` or `stream`."""
    arguments: Arguments
    result: Result

    @property
    def path(self) -> str:
        """How it is reached from the inner layer: `jobs.get`."""
        return f"{self.group}.{self.name}" if self.group else self.name

    @property
    def origins(self) -> list[Origin]:
        return [self.operation.origin]

    def sent_in(self, location: str) -> list[Argument]:
        """The arguments in one location, or `body` or `content type`."""
        return [a for a in self.arguments if (a.location or a.id) == location]


@dataclass(slots=True, kw_only=True)
class Accessor(Member):
    """Leads to what lies below: `workspace.clusters`."""

    kind = "accessor"
    node: Node
    target: ClassName
    from_parent: bool
    """Whether the target's parent is this object's parent, and not this object."""
    item: Item | None
    """How an item is picked, if the target is a collection."""

    @property
    def origins(self) -> list[Origin]:
        return [m.operation.origin for each in self.node.walk() for m in each.members]


@dataclass(slots=True, kw_only=True)
class Item(Member):
    """Picks an item by its key, without a request: `clusters("gpu")`."""

    kind = "item"
    keys: Arguments
    target: ClassName


class Binding(NamedTuple):
    """How a call turns its answer into a resource or a reference."""

    whose: Whose
    """Where the key comes from."""
    has_data: bool
    """Whether there is an answer to make a resource of. If not, it gives a reference."""
    located: bool
    """Whether the answer's `Location` header may tell the key."""
    reference: ClassName
    keys: Arguments
    """The call's arguments that are the key, if it comes from them."""
    envelope: str
    """The field of the answer that holds the data, if it is not the whole answer."""


@dataclass(slots=True, kw_only=True)
class Call(Member):
    """Calls the inner layer: a list, get, create, update, delete or action."""

    kind = "call"
    role: Role
    variant: str
    """Empty, `begin` or `stream`."""
    request: Request
    known: int
    """How many of the request's path values the object already holds."""
    other_keys: Mapping[int, FieldPath]
    """By position, the field for each path value that is not the object's own key."""
    arguments: Arguments
    result: Result
    binding: Binding | None

    @property
    def operation(self) -> Operation:
        return self.request.operation


@dataclass(slots=True, kw_only=True)
class Wait(Member):
    """Starts a long-running operation and waits for its result."""

    kind = "wait"
    begin: Call | Apply
    operation: Operation
    arguments: Arguments
    result: Result


@dataclass(slots=True, kw_only=True)
class GetItem(Member):
    """Reads an item by its key: `clusters.get("gpu")`."""

    kind = "get_item"
    item: Item
    keys: Arguments
    arguments: Arguments
    """The keys, and then the arguments of `get`."""
    get: Call


@dataclass(slots=True, kw_only=True)
class Define(Member):
    """Opens the builder that creates an item: `clusters.define("gpu")`."""

    kind = "define"
    keys: Arguments
    builder: BuilderClass


@dataclass(slots=True, kw_only=True)
class Update(Member):
    """Opens the builder that changes a resource: `cluster.update()`."""

    kind = "update"
    builder: BuilderClass


@dataclass(slots=True, kw_only=True)
class Property(Member):
    """A field of a resource's data: `cluster.vm_size`."""

    kind = "property"
    schema: Type
    path: tuple[Field, ...]
    """The field, after the flattened objects that it lies in."""

    @property
    def origins(self) -> list[Origin]:
        return [each.origin for each in reversed(self.path)]


@dataclass(slots=True, kw_only=True)
class Refresh(Member):
    """Reads a resource again: `cluster.refresh()`."""

    kind = "refresh"
    get: Call


@dataclass(slots=True, kw_only=True)
class Setter(Member):
    """Sets a field in a builder: `with_vm_size(value)`."""

    kind = "setter"
    does: Does
    field: Field
    path: tuple[str, ...]
    """The wire names that lead to the field."""
    type: Type
    way: tuple[Field, ...]
    """The fields that have those names."""
    holder: str
    """The id of the object that has the field."""
    is_shortcut: bool

    @property
    def origins(self) -> list[Origin]:
        return [each.origin for each in reversed(self.way)]


@dataclass(slots=True, kw_only=True)
class ChildSetter(Setter):
    """Opens the builder of a nested object: `define_scale_settings()`."""

    kind = "child"
    child: BuilderClass


@dataclass(slots=True, eq=False)
class Stage:
    """A step of a chain that offers only the setters of one required field."""

    id: str
    name: str
    required: bool
    """False if its field has become optional, so that the stage may be skipped."""
    setters: list[Setter]
    """Any one of them passes the stage. The first sets the field itself."""
    next: Stage | None
    """Where its setters lead. None for the builder itself."""


@dataclass(slots=True, eq=False)
class BuilderClass:
    id: str
    name: str
    mode: Mode
    schema: str | None
    """The id of the object that it fills. None for a union, or for no body."""
    unsent: list[tuple[str, ...]]
    """Wire paths that a new model fills in, but that a patch has only if they are set."""
    partial: bool
    """It changes something that exists, so what a new one requires may be left out."""
    content: Content | None
    """What it is sent as."""
    updating: Updating | None
    """How an update's changes are sent."""
    origins: list[Origin]
    """Those of the operation that it sends, and of its body. A child has none."""
    parent: ClassName | None = None
    """None for a child builder, whose parent is whichever builder opened it."""
    stages: list[Stage] = field(default_factory=list)
    start: Stage | None = None
    """Where a chain begins. None if no field is required."""
    setters: list[Setter] = field(default_factory=list)
    senders: list[Member] = field(default_factory=list)
    """`create` or `apply`, and their variants."""

    @property
    def members(self) -> list[Member]:
        return [*self.setters, *self.senders]

    @property
    def current_setters(self) -> list[Setter]:
        """Without the deprecated aliases."""
        return [each for each in self.setters if not each.successor]

    @property
    def required(self) -> list[Setter]:
        """The setter of each required field."""
        return [each.setters[0] for each in self.stages if each.required]


@dataclass(slots=True, kw_only=True)
class Create(Member):
    """Sends a builder's definition, through the collection's own `create`."""

    kind = "create"
    variant: str
    is_long_running: bool
    collection: ClassName
    keys: Arguments
    """The key that `define` was given."""
    known: int
    """How many of the request's path values the collection already holds."""
    create: Call | Wait
    arguments: Arguments
    body: Argument | None
    sends_model: bool
    """Whether the builder's model is the very type that the operation takes."""


@dataclass(slots=True, kw_only=True)
class Apply(Call):
    """Sends a builder's changes."""

    kind = "apply"
    body: Argument | None
    if_match: Argument | None
    """An If-Match that the operation requires, and that the read before it can find."""
