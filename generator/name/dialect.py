"""What naming needs to know about a target language."""

from __future__ import annotations

from collections.abc import Collection, Set
from enum import StrEnum
from typing import Protocol


class Of(StrEnum):
    """What a name is the name of."""

    MODEL = "model"
    FIELD = "field"
    ENUM_VALUE = "enum value"
    GROUP = "group"
    """A group of the inner layer, as a member of it."""
    OPERATION = "operation"
    """A method that sends a request."""
    PARAMETER = "parameter"
    CLIENT = "client"
    """The client's own name, from the configuration."""
    KEYWORD = "keyword"
    """A setting of the client."""
    CLASS = "class"
    """Of a group of the inner layer, a collection or a builder."""
    STAGE = "stage"
    RESOURCE = "resource"
    """The stem of a resource's and its reference's classes."""
    CLIENT_MEMBER = "client member"
    COLLECTION_MEMBER = "collection member"
    RESOURCE_MEMBER = "resource member"
    SETTER = "setter"


class Dialect(Protocol):
    passes_by_position: bool
    """Whether any argument can be, so that their order is public too."""

    def spell(self, of: Of, text: str) -> str:
        """A valid identifier for `text`, which may be in any case and hold anything."""

    def reserved(self, of: Of, owner: str) -> Set[str]:
        """The SDK's and the language's own names. `owner` is the enclosing class's."""

    def claims(self, of: Of, name: str) -> Collection[str]:
        """Every identifier that is declared because of `name`, itself included."""
