"""Spells what the runtime is told about the wire, as object literals."""

from __future__ import annotations

from collections.abc import Mapping

from ...infer.answers import objects_of
from ...infer.calls import only_streams, streamed
from ...infer.tree import Node
from ...model.api import Api
from ...model.operations import Format, Operation
from ...model.types import (
    AliasType,
    Constant,
    EnumType,
    Named,
    ObjectType,
    Primitive,
    Type,
    UnionOf,
)
from ...name.dialect import Of
from ...surface import descriptors
from ...surface.build import Surface
from ...surface.client import (
    environment_choice,
)
from ...surface.descriptors import Code, Given, Record
from ...surface.signatures import class_of
from .code import literal, object_of
from .package import user_agent
from .signatures import class_name, options_of
from .types import is_string


def _is_other_when_accepted(operation: Operation) -> bool:
    """The runtime cannot tell one model from another."""
    types = {r.status: {c.type for c in r.contents} for r in operation.successes}
    results = (types.get(status) for status in ("200", "201", "2XX", "default"))
    finished, accepted = next(filter(None, results), None), types.get("202")
    return bool(finished and accepted and finished != accepted)


def _items_have_errors(api: Api, operation: Operation) -> bool:
    """Whether a stream's items declare `error`, or may be any data."""
    stream = streamed(operation) or only_streams(operation)
    if not stream or stream.format is Format.BINARY:
        return False
    models = objects_of(api, stream.type)
    return not models or any(each.field("error") for each in models)


class Descriptors:
    def __init__(self, surface: Surface) -> None:
        self._surface, self._api = surface, surface.analysis.api
        self._shared = descriptors.Descriptors(surface.analysis)

    def operation(self, operation: Operation) -> str:
        """With the place of each option, so that a method can hand them on as they are."""
        record = self._shared.operation(operation)
        options = options_of(self._surface.requests[operation.id])
        places = {
            each.name: [each.location, each.wire_name] if each.location else [each.id]
            for each in options
        }
        required = [each.name for each in options if each.required]
        record.leading.update(options=places or None, required=required or None)
        if isinstance(body := record.others.get("body"), Record):
            body.others.update(self._variants(body.others.get("type")))
        if _items_have_errors(self._api, operation):
            record.others["items_have_errors"] = True
        if _is_other_when_accepted(operation):
            record.others["other_when_accepted"] = True
        return self._spelt(record)

    def _variants(self, type_: object) -> dict[str, object]:
        """What tells a union's variants apart, where a builder may leave its tag out."""
        while isinstance(type_, Named):
            union = self._api.types[type_.id]
            if not isinstance(union, AliasType):
                break
            if (found := union.discriminator) and not found.default:
                models = {
                    tag: self._api.object(Named(id_)) for tag, id_ in found.mapping
                }
                fields = {t: [f.name for f in m.fields] for t, m in models.items() if m}
                return {"discriminator": found.property, "variants": fields}
            type_ = union.target
        return {}

    def service(self, package: str) -> str:
        analysis, types = self._surface.analysis, self._api.types.values()
        record = self._shared.service(Code(user_agent(package)), package)
        environment = environment_choice(analysis)
        tagged = (t.discriminator for t in types if not isinstance(t, EnumType))
        fields = (f for t in types if isinstance(t, ObjectType) for f in t.fields)
        added = {
            "environment_option": environment and environment.name,
            "values": [each.name for each in self._surface.client_values],
            "discriminators": sorted({each.property for each in tagged if each}),
            "secret_fields": sorted({each.name for each in fields if each.secret}),
        }
        record.others.update((name, value) for name, value in added.items() if value)
        return self._spelt(record)

    def key_finder(self, node: Node) -> str:
        names = self._surface.analysis.names
        steps = (
            f"[{class_name(class_of(names, each))}, {len(each.keys)}]"
            for each in node.lineage
        )
        route = Code(f"() => [{', '.join(steps)}]")
        return self._spelt(self._shared.key_finder(node, route))

    def _spelt(self, value: object) -> str:
        match value:
            case Given(given):
                return literal(given)
            case Code():
                return value
            case str() | int() | float():
                return literal(value)
            case Record():
                spell = self._surface.analysis.dialect.spell
                # The runtime knows nothing of models, so a body's type is of no use to it.
                return object_of(
                    (spell(Of.FIELD, name), self._spelt(item))
                    for name, item in value.fields.items()
                    if name != "type"
                )
            case Mapping():
                return object_of((str(k), self._spelt(v)) for k, v in value.items())
            case list() | tuple():
                return f"[{', '.join(map(self._spelt, value))}]"
        assert isinstance(value, Type)
        return literal(self._kind(value))

    def _kind(self, type_: Type) -> str:
        """All that the runtime needs to know of a response's type."""
        match resolved := self._api.resolve(type_):
            case Primitive.ANY:
                return "any"
            case Primitive.BINARY:
                return "bytes"
            case Primitive():
                return "string" if is_string(resolved) else "data"
            case Constant(value):
                return "string" if isinstance(value, str) else "data"
            case UnionOf(members):
                kinds = set(map(self._kind, members))
                return kinds.pop() if len(kinds) == 1 else "any"
            case Named(id_) if isinstance(enum := self._api.types[id_], EnumType):
                return self._kind(enum.base)
        return "data"
