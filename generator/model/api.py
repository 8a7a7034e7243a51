"""A whole API: its operations and the types they use."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from .hints import Hints
from .info import Info
from .operations import (
    Operation,
    Parameter,
    SecurityScheme,
    Server,
    ServerVariable,
    Webhook,
)
from .types import (
    AliasType,
    Definition,
    Doc,
    Field,
    Named,
    ObjectType,
    Type,
    without_null,
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Api:
    title: str
    version: str
    doc: Doc
    info: Info
    server: Server
    operations: Mapping[str, Operation]
    """By id, sorted by path and then method."""
    types: Mapping[str, Definition]
    """By id, sorted."""
    environments: Mapping[str, Server] = field(default_factory=dict)
    """The servers that a client can pick by name. The first is `server`."""
    schemes: tuple[SecurityScheme, ...] = ()
    client_parameters: tuple[Parameter, ...] = ()
    """Set once on the client; sorted by id."""
    webhooks: tuple[Webhook, ...] = ()
    convention: Literal["", "azure", "azure-management", "google"] = ""
    """A family of APIs whose habits go beyond what a spec says."""
    hints: Hints = field(default_factory=Hints, compare=False)

    @property
    def server_variables(self) -> list[ServerVariable]:
        """Of every server, the default one's last; a name may come again."""
        servers = list(self.environments.values())
        for each in self.operations.values():
            servers += filter(None, [*dict(each.environments).values(), each.server])
        return [v for server in (*servers, self.server) for v in server.variables]

    def resolve(self, type_: Type) -> Type:
        """`type_` without aliases or null at its top."""
        type_ = without_null(type_)
        while isinstance(type_, Named):
            definition = self.types[type_.id]
            if not isinstance(definition, AliasType):
                break
            type_ = without_null(definition.target)
        return type_

    def object(self, type_: Type | None) -> ObjectType | None:
        """The object that `type_` is, through aliases and null."""
        resolved = None if type_ is None else self.resolve(type_)
        definition = self.types[resolved.id] if isinstance(resolved, Named) else None
        return definition if isinstance(definition, ObjectType) else None

    def lifted_fields(
        self, holder: ObjectType, _above: tuple[Field, ...] = ()
    ) -> Iterator[tuple[Field, ...]]:
        """The way to each field of `holder`, with flattened objects opened up."""
        for each in holder.fields:
            nested = self.object(each.type) if each.flatten else None
            if nested and not any(each is outer for outer in _above):
                yield from self.lifted_fields(nested, (*_above, each))
            else:
                yield (*_above, each)

    def field_path(self, holder: ObjectType, names: list[str]) -> tuple[Field, ...]:
        """The fields that `names` lead through, or nothing if one is missing.

        A flattened object may be named or left out.
        """
        path: tuple[Field, ...] = ()
        current: ObjectType | None = holder
        for name in names:
            if current is None:
                return ()
            direct = current.field(name)
            lifted = (
                way for way in self.lifted_fields(current) if way[-1].name == name
            )
            step = (direct,) if direct else next(lifted, ())
            if not step:
                return ()
            path += step
            current = self.object(step[-1].type)
        return path
