"""The two SDKs: what each calls things, and what in one is what in the other."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from ..infer.tree import Node
from ..model.operations import Operation, Server
from ..model.types import (
    Constant,
    ListOf,
    MapOf,
    Named,
    Primitive,
    Type,
    UnionOf,
)
from ..name.dialect import Of
from ..name.names import (
    CLIENT,
    MODELS,
    OPERATIONS,
    Names,
    fields_of,
    parameters_of,
)
from ..surface.analysis import Analysis
from ..surface.build import Surface
from ..surface.endpoints import Endpoint
from ..surface.models import ancestors
from ..targets.registry import target_for

_VARIANT = re.compile(r" \(\w+\)$")
_VALUE = re.compile(r"\{[^{}]*\}")


def pattern(path: str) -> str:
    """What a path's values are called is not on the wire."""
    return _VALUE.sub("{}", path)


def address(server: Server) -> str:
    url = server.url
    for name, default, _ in server.variables:
        url = url if default is None else url.replace(f"{{{name}}}", default)
    return url.rstrip("/")


def _with_wire_names(analysis: Analysis) -> Names:
    """Each field and enum value has its wire name, and no former one."""
    names, scopes = analysis.names, set(map(fields_of, analysis.api.types))
    wire = {s: {id_: id_ for id_ in t} for s, t in names.tables.items() if s in scopes}
    aliases = {s: table for s, table in names.aliases.items() if s not in scopes}
    return replace(names, tables=names.tables | wire, aliases=aliases)


class Version:
    """One analysis, and its symbols: the names by which its users know things."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis, self.surface = analysis, Surface(analysis)
        self.api, self.tree, self.names = analysis.api, analysis.tree, analysis.names
        self.spell = analysis.dialect.spell
        self.client = "Client"
        self.compatibility = target_for(analysis.language).compatibility(analysis)
        if self.compatibility.uses_wire_names:
            self.names = _with_wire_names(analysis)
        self.inlined = self.compatibility.unnamed_types()
        """Named lists, maps and scalars, where the language has no names for them."""
        self._inner = self.spell(Of.CLIENT_MEMBER, "inner")
        self._meanings: dict[str, dict[str, str]] = {}

    def table(self, scope: str) -> dict[str, str]:
        return self.names.tables.get(scope, {})

    def meanings(self, scope: str) -> dict[str, str]:
        """Each name that a program may use, deprecated ones too -> its id."""
        if scope not in self._meanings:
            current = {name: id_ for id_, name in self.table(scope).items()}
            self._meanings[scope] = {**self.names.aliases.get(scope, {}), **current}
        return self._meanings[scope]

    def member(self, type_id: str, wire_name: str) -> str:
        """A field or an enum value."""
        name = self.names.find(fields_of(type_id), wire_name) or wire_name
        return f"{self.names.model(type_id)}.{name}"

    def method(self, id_: str) -> str:
        """An operation, or its variant, in the inner layer."""
        return self.inner(self.names.of(OPERATIONS, id_))

    def inner(self, name: str) -> str:
        return f"client.{self._inner}.{name}"

    def argument(self, operation: Operation, id_: str) -> str:
        """A keyword of the method, or else of the client."""
        if name := self.names.find(parameters_of(operation.id), id_):
            return f"{self.method(operation.id)}({name})"
        return self.keyword(id_)

    def keyword(self, id_: str) -> str:
        name = self.names.find(CLIENT, id_)
        return self.compatibility.client_setting(name) if name else self.client

    def request_line(self, id_: str) -> tuple[str, str]:
        operation = self.api.operations[id_]
        server = operation.server or self.api.server
        return operation.method, address(server) + pattern(operation.path)

    def class_of(self, node: Node) -> str:
        return self.surface.at(node).stem or "client"

    def symbol(self, endpoint: Endpoint) -> str:
        return f"{self.class_of(endpoint.node)}.{endpoint.name}"

    @cached_property
    def fluent(self) -> dict[str, list[str]]:
        """Operation id -> its methods in the fluent layer."""
        found: dict[str, list[str]] = {}
        for each in self.surface.endpoints:
            found.setdefault(each.operation.id, []).append(self.symbol(each))
        return found

    def type_name(self, type_: Type) -> str:
        match type_:
            case Primitive():
                return type_.value
            case Constant(value):
                return repr(value)
            case ListOf(item):
                return f"list of {self.type_name(item)}"
            case MapOf(value):
                return f"map of {self.type_name(value)}"
            case UnionOf(members):
                return " or ".join(map(self.type_name, members))
            case Named(id_):
                return self.names.model(id_)

    def ancestors(self, type_id: str) -> Iterator[str]:
        return ancestors(self.api, type_id)


class Versions:
    def __init__(self, old: Analysis, new: Analysis) -> None:
        self.old, self.new = Version(old), Version(new)
        self.types = self._same_types()
        """Old id -> the new id that its name, or else its id, now stands for."""
        self.operations = self._same_operations()
        self.replaced: dict[str, str] = {}
        """Old id -> the new type that was found in its place, under another name."""

    @cached_property
    def is_rebased(self) -> bool:
        """Whether a prefix went between the server's URL and every path."""
        old, new = self.old, self.new
        return (
            address(old.api.server) != address(new.api.server)
            and bool(self.operations)
            and all(
                old.request_line(was) == new.request_line(now)
                and not old.api.operations[was].server
                for was, now in self.operations.items()
            )
        )

    def _same_types(self) -> dict[str, str]:
        meanings, found = self.new.meanings(MODELS), {}
        for id_, name in self.old.table(MODELS).items():
            if id_ in self.new.api.types:
                found[id_] = id_
            elif name in meanings:
                found[id_] = meanings[name]
        return found

    def _same_operations(self) -> dict[str, str]:
        old, new = self.old.api.operations, self.new.api.operations
        found = {id_: id_ for id_ in old if id_ in new}
        # An id grows longer when a rival appears; a name survives a move.
        by_path = {(op.method, op.path): k for k, op in new.items() if k not in found}
        for id_, operation in old.items():
            if id_ not in found and (operation.method, operation.path) in by_path:
                found[id_] = by_path.pop((operation.method, operation.path))
        free, meanings = set(by_path.values()), self.new.meanings(OPERATIONS)
        for id_ in old:
            same = meanings.get(self.old.names.of(OPERATIONS, id_))
            if id_ not in found and same and same in free:
                found[id_] = same
                free.remove(same)
        return found

    def same_member(self, id_: str) -> str:
        """The new id of a member, which follows that of the operation that it sends."""
        operation = _VARIANT.sub("", id_)
        return self.operations.get(operation, operation) + id_.removeprefix(operation)

    def alike(self, old: Type, new: Type) -> bool:
        """Whether a program writes the two types the same way."""
        match old, new:
            case Named(before), Named(after):
                return self.types.get(before) == after
            case (ListOf(a), ListOf(b)) | (MapOf(a), MapOf(b)):
                return self.alike(a, b)
            case UnionOf(olds), UnionOf(news):
                return len(olds) == len(news) and all(
                    any(self.alike(a, b) for b in news) for a in olds
                )
            case Constant(first), Constant(second):
                return (type(first), first) == (type(second), second)
        return old is new
