"""Assertions that what an example sent can be read back."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, partial
from typing import Any

from ....fake import kept_in
from ....infer import answers
from ....infer.tree import FieldPath, Node
from ....model.operations import Format, Operation
from ....model.types import ListOf, MapOf, Primitive, Type
from ....name.names import fields_of
from ....surface.endpoints import Endpoint
from ....surface.members import Property
from ..code import call, literal
from ..context import Context
from .chains import Sent, plain_type
from .statements import Statement, fits

_MOST = 3
_LITERAL = re.compile(r"[\w.-]+", re.ASCII).fullmatch
_CLASS = re.compile(r"resources\.\w+|str|bytes", re.ASCII).fullmatch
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
        self._kept_in = cache(partial(kept_in, context.api))

    def _properties(self, node: Node) -> Mapping[FieldPath, Property]:
        """What the resource of `node` shows, by wire path."""
        resource = self._context.surface.at(node).resource
        return {
            tuple(field.name for field in each.path): each
            for each in (resource.properties if resource else ())
            if not (each.successor or each.path[-1].secret)
        }

    def attributes(self, node: Node, path: FieldPath) -> tuple[list[str], Type] | None:
        """The attributes that lead from a resource to `path`, and the type there."""
        context, properties = self._context, self.properties(node)
        starts = (path[: n + 1] for n in range(len(path)))
        first = next(filter(None, map(properties.get, starts)), None)
        if not first:
            return None
        names, type_ = [first.name], first.path[-1].type
        for wire_name in path[len(first.path) :]:
            model = context.api.object(type_)
            field = model.field(wire_name) if model else None
            if not (model and field and field.on_read) or field.secret:
                return None
            names.append(context.names.of(fields_of(model.id), wire_name))
            type_ = field.type
        return names, type_

    def answered(self, endpoint: Endpoint, sent: Iterable[Sent]) -> list[Sent]:
        """What of `sent` the answer has room for: some creates give only an id."""
        if endpoint.binds and self._kept_in(endpoint.binds):
            return []
        objects = answers.objects_of(self._context.api, endpoint.result)
        return [
            each
            for each in sent
            if objects and all(model.field(each.path[0].name) for model in objects)
        ]

    def read_back(self, node: Node, variable: str, sent: Iterable[Sent]) -> list[str]:
        """`variable` is a resource of `node`."""
        found = (self._read_back(node, variable, each) for each in sent)
        groups = [lines for lines in found if lines and all(map(fits, lines))]
        return list(dict.fromkeys(line for lines in groups[:_MOST] for line in lines))

    def _read_back(self, node: Node, variable: str, sent: Sent) -> list[str]:
        inner = self._kept_in(node)
        above = (inner.name,) if inner else ()
        found = self.attributes(node, (*above, *sent.wire_path))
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
        if not self._are_alike(type_, sent.type):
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

    def has_key(
        self, endpoint: Endpoint, variable: str, keys: Sequence[Any]
    ) -> list[str]:
        """That a resource shows the key that it was created with."""
        node, model = endpoint.binds, self._context.api.object(endpoint.result)
        if not (node and node.address and model):
            return []
        path = node.address.fields[-1]
        if not path or path in node.address.links or not model.field(path[0]):
            return []
        found = self.attributes(node, path)
        if not (found and len(found[0]) == 1):
            return []
        line = f"assert {variable}.{found[0][0]} == {literal(keys[-1])}"
        is_comparable = self._are_alike(found[1], node.keys[-1].type)
        return [line] if is_comparable and fits(line) else []

    def listed(
        self,
        node: Node,
        variable: str,
        sent: Iterable[Sent],
        givers: Iterable[Endpoint],
    ) -> list[str]:
        """That `items` is the one resource, by a field that all `givers` give."""
        api, address = self._context.api, node.address
        models = [m for each in givers for m in answers.objects_of(api, each.result)]
        codes = {each.wire_path: each.code for each in sent}
        own = address.fields[-1] if address else None
        for path in filter(None, (own, ("id",), ("name",), *codes)):
            names, _ = self.attributes(node, path) or ([], None)
            fields = [model.field(path[0]) for model in models]
            # One spec's `id` is a number when created, and text in a list.
            types = {plain_type(self._context, each.type) for each in fields if each}
            if not (names and all(fields)) or len(types & {*_COMPARED}) > 1:
                continue
            keys = f"each.{'.'.join(names)} for each in items"
            if len(names) == 1:
                lines = [f"keys = [{keys}]", f"assert keys == [{variable}.{names[0]}]"]
            elif len(names) == 2 and path == own and path in codes:
                keys += f" if each.{names[0]}"
                lines = [f"keys = [{keys}]", f"assert keys == [{codes[path]}]"]
            else:
                continue
            if all(map(fits, lines)):
                return lines
        return []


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
    literals = [each for each in operation.path.split("/") if _LITERAL(each)]
    where = [f'assert "/{each}" in request.path' for each in literals[-1:]]
    where.insert(0, f"assert request.method == {literal(operation.method)}")
    lines = list(filter(fits, lines))[:_MOST] or list(filter(fits, where))
    return [Statement("request", found).tested().lstrip(), *lines]


def of_its_type(variable: str, annotation: str) -> list[str]:
    """That a result, or each item of a list, is of the class that was promised."""
    if variable == "items":
        inside = annotation.partition("[")[2][:-1]
        line = f"assert all(isinstance(each, {inside}) for each in items)"
        return [line if _CLASS(inside) and fits(line) else "assert None not in items"]
    line = f"assert isinstance({variable}, {annotation})"
    if _CLASS(annotation) and fits(line):
        return [line]
    may_be_none = annotation == "Any" or annotation.endswith("None")
    return [] if may_be_none else [f"assert {variable} is not None"]
