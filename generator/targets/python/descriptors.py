"""Spells what the runtime is told about the wire: `Operation(...)` and `Service(...)`."""

from __future__ import annotations

from collections.abc import Mapping

from ...infer.tree import Node
from ...model.operations import Operation
from ...model.types import Primitive, Type
from ...surface.descriptors import Code, Descriptors, Given, Record
from ...surface.signatures import class_of
from .code import call, dict_of, list_of, literal
from .context import Context


def operation_value(context: Context, operation: Operation) -> str:
    return _spelt(context, Descriptors(context.surface.analysis).operation(operation))


def service_value(context: Context, package: str) -> str:
    analysis = context.surface.analysis
    user_agent = Code(f'f"{package}-python/{{__version__}}"')
    return _spelt(context, Descriptors(analysis).service(user_agent, package))


def key_finder(context: Context, node: Node) -> str:
    route = {
        class_of(context.names, each).name: len(each.keys) for each in node.lineage
    }
    return _spelt(
        context, Descriptors(context.surface.analysis).key_finder(node, route)
    )


def _spelt(context: Context, value: object) -> str:
    match value:
        case Given(given):
            return literal(given)
        case Code():
            return value
        case str() | int() | float():
            return literal(value)
        case Record(name, leading, others):
            first = [_spelt(context, v) for v in leading.values() if v is not None]
            named = {k: _spelt(context, v) for k, v in others.items() if v is not None}
            return call(name, *first, **named)
        case list() | tuple():
            return list_of(_spelt(context, each) for each in value)
        case Mapping():
            return dict_of((key, _spelt(context, each)) for key, each in value.items())
    # A type is annotation text, so that describing an operation imports no model.
    assert isinstance(value, Type)
    return literal("bytes" if value is Primitive.BINARY else context.types.held(value))
