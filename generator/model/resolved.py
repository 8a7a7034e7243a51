"""A schema with its `$ref`, `allOf`, `oneOf` and `anyOf` worked out."""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum, auto
from types import MappingProxyType
from typing import Any, NamedTuple

from .catalog import Entry
from .nodes import Node
from .types import EnumValue, Scalar


class Kind(Enum):
    ANY = auto()
    SCALAR = auto()
    ENUM = auto()
    ARRAY = auto()
    MAP = auto()
    OBJECT = auto()
    UNION = auto()
    MIXED = auto()
    """Several JSON types, from a `type` list."""


class Property(NamedTuple):
    nodes: tuple[Node, ...]
    """Its declarations. Later ones refine earlier ones, unless `alternatives`."""
    required: bool = False
    holder: str = ""
    """The named schema that last had a say in it; empty for an unnamed one."""
    alternatives: bool = False


class Shape:
    """Most schemas use few of these, so the defaults live on the class."""

    kind = Kind.ANY
    link: Shape | None = None
    """Set where it only annotates another schema. That one has no link."""
    nullable = False
    types: tuple[str, ...] = ()
    """JSON types other than null."""
    values: tuple[Scalar, ...] = ()
    described: Mapping[Scalar, EnumValue] = MappingProxyType({})
    properties: Mapping[str, Property] = MappingProxyType({})
    required: frozenset[str] = frozenset()
    bases: tuple[Shape, ...] = ()
    levels = 0
    """How long its longest chain of `allOf` is."""
    extras: tuple[Node, ...] = ()
    closed = False
    items: tuple[Node, ...] = ()
    variants: tuple[Node, ...] = ()
    variants_extend_it = False
    alternatives: tuple[Node, ...] = ()
    """The variants of a union that came to one scalar type, for their facets."""
    conditions: tuple[Node, ...] = ()
    """The schemas, itself or its parts, with keywords such as `not` and `if`."""
    choices: tuple[tuple[tuple[str, ...], ...], ...] = ()
    """For each union that was merged into it, what each variant requires."""
    discriminator: Node | None = None
    """The schema in which its own `discriminator` is written."""

    def __init__(self, node: Node, entry: Entry | None) -> None:
        self.node = node
        self.entry = entry
        self.keywords = node
        """Its own keywords, over those it takes from the schemas it is made of."""

    @property
    def end(self) -> Shape:
        return self.link or self

    def take_keywords(self, inherited: dict[str, Any]) -> None:
        merged = inherited | self.keywords.data
        self.keywords = Node(merged, self.node.origin, self.node.spec)
