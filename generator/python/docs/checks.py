"""Assertions that what an example sent can be read back."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache

from ...infer import shapes
from ...infer.tree import FieldPath, Node
from ...model.operations import Format, Operation
from ...model.types import Field, ListOf, MapOf, Primitive, Type
from ...name.fluent import property_id
from ...name.names import fields_of, members_of
from ...plan.setters import path_id
from ..code import call, literal
from ..emit.context import Context
from .chains import Sent, plain_type
from .statements import Statement, fits

_MOST = 3
_COMPARED = (
    Primitive.STRING,
    Primitive.INTEGER,
    Primitive.NUMBER,
    Primitive.BOOLEAN,
    Primitive.DATE,
)


class Checks:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.properties = cache(self._properties)

    def _properties(self, node: Node) -> Mapping[FieldPath, tuple[Field, ...]]:
        """The fields that the resource of `node` shows, by their wire path."""
        return {
            tuple(each.name for each in way): way
            for way in shapes.common_fields(self._context.api, node.schema)
            if way[-1].on_read and not way[-1].secret
        }

    def attributes(self, node: Node, path: FieldPath) -> tuple[list[str], Type] | None:
        """The attributes that lead from a resource to `path`, and the type there."""
        context, properties = self._context, self.properties(node)
        starts = (path[: n + 1] for n in range(len(path)))
        way = next((properties[start] for start in starts if start in properties), ())
        id_ = property_id(path_id(way))
        name = context.names.find(members_of(node.id), id_)
        if not name:
            return None
        names, type_ = [name], way[-1].type
        for wire_name in path[len(way) :]:
            model = context.api.object(type_)
            field = model.field(wire_name) if model else None
            if not (model and field and field.on_read) or field.secret:
                return None
            names.append(context.names.of(fields_of(model.id), wire_name))
            type_ = field.type
        return names, type_

    def read_back(self, node: Node, variable: str, sent: Iterable[Sent]) -> list[str]:
        """`variable` is a resource of `node`."""
        found = (self._read_back(node, variable, each) for each in sent)
        groups = [lines for lines in found if lines and all(map(fits, lines))]
        return list(dict.fromkeys(line for lines in groups[:_MOST] for line in lines))

    def _read_back(self, node: Node, variable: str, sent: Sent) -> list[str]:
        found = self.attributes(node, sent.wire_path)
        links = node.address.links if node.address else ()
        if not found or sent.path[-1].secret or sent.wire_path in (("id",), *links):
            return []
        names, type_ = found
        steps = [".".join([variable, *names[: n + 1]]) for n in range(len(names))]
        if sent.key:
            map_ = self._context.api.resolve(type_)
            if not isinstance(map_, MapOf):
                return []
            steps, type_ = [*steps, f"{steps[-1]}[{literal(sent.key)}]"], map_.value
        if not (self._are_alike(type_, sent.type) and steps[-1].isascii()):
            return []
        relation = "is" if isinstance(sent.data, bool) else "=="
        return [
            *(f"assert {step} is not None" for step in steps[:-1]),
            f"assert {steps[-1]} {relation} {sent.code}",
        ]

    def _are_alike(self, held: Type, sent: Type) -> bool:
        held, sent = (plain_type(self._context, each) for each in (held, sent))
        if isinstance(held, ListOf) and isinstance(sent, ListOf):
            held, sent = (plain_type(self._context, each.item) for each in (held, sent))
        return held is sent and held in _COMPARED

    def identity(self, node: Node, sent: Iterable[Sent], listed: Type | None) -> str:
        """A property that tells a resource from the others in a list of `listed`."""
        address = node.address
        own = address.fields[-len(node.keys) :] if address else ()
        known = {way[0].name for way in shapes.common_fields(self._context.api, listed)}
        candidates = (own[-1] if own else None, ("id",), ("name",))
        for path in filter(None, [*candidates, *(each.wire_path for each in sent)]):
            found = self.attributes(node, path)
            if found and len(found[0]) == 1 and path[0] in known:
                return found[0][0]
        return ""


def requested(operation: Operation, sent: Iterable[Sent] = ()) -> list[str]:
    """For a call that leaves nothing to read back: what the service received."""
    found = call("last_request", "service", literal(operation.label))
    is_json = operation.body and operation.body.contents[0].format is Format.JSON
    lines = [
        "assert request.body"
        + "".join(f"[{literal(name)}]" for name in (*each.wire_path, each.key) if name)
        + f" {'is' if isinstance(each.data, bool) else '=='} {each.code}"
        for each in sent
        if each.code == literal(each.data) and (is_json or isinstance(each.data, str))
    ]
    lines = list(filter(fits, lines))[:_MOST] or ["assert request.status < 400"]
    return [Statement("request", found).tested().lstrip(), *lines]
