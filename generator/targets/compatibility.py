"""What `diff` must know about a language to tell which changes break its programs."""

from __future__ import annotations

from collections.abc import Mapping, Set
from typing import Protocol

from ..model.types import Field, ObjectType
from ..surface.analysis import Analysis
from ..surface.build import Surface
from ..surface.signatures import Argument, Arguments, Result

TypeChange = tuple[str, str] | None
"""The names of the old type and the new one, if the change is a compile error."""


class SignatureRules(Protocol):
    """For a language in which a change that the JSON allows can be a compile error."""

    def field(
        self, old: ObjectType, new: ObjectType, name: str, *, received: bool
    ) -> TypeChange: ...

    def newly_required(self, old: ObjectType, new: ObjectType) -> list[Field]:
        """The fields that a program can no longer leave out where it builds the model."""

    def argument(self, old: Argument, new: Argument) -> TypeChange: ...

    def result(self, old: Result, new: Result) -> TypeChange: ...

    def shifted(self, old: Arguments, new: Arguments) -> list[str]:
        """The arguments that a call may pass by position, and that have moved."""


class Compatibility:
    """How programs depend on one version of an SDK. A target overrides what differs."""

    fields_have_aliases = False
    """Whether a field's former name also serves where a program builds the model."""
    uses_wire_names = False
    """Whether programs write fields and enum values as they are on the wire."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis

    def client_setting(self, name: str) -> str:
        """How a message refers to a setting of the client."""
        return f"Client({name})"

    def unnamed_types(self) -> set[str]:
        """The ids of the named schemas that get no name in this language."""
        return set()

    def models_without_aliases(self, received: Set[str]) -> set[str]:
        """The ids of the models that a former name cannot stand in for."""
        return set()

    def signature_rules(
        self, new: Surface, renamed: Mapping[str, str]
    ) -> SignatureRules | None:
        """`renamed` gives the name in `new` of each model in this version."""
        return None
