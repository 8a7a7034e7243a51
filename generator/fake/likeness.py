"""Guesses from the names of fields, which are too unsure for the SDK itself."""

from __future__ import annotations

from ..core.words import squashed
from ..infer.answers import objects_of, wrapped_field
from ..infer.tree import Node, Role
from ..model.api import Api
from ..model.types import Field, Type


def field_names(api: Api, type_: Type | None) -> set[str]:
    objects = objects_of(api, type_)
    return {squashed(field.name) for each in objects for field in each.fields}


def kept_in(api: Api, node: Node) -> Field | None:
    """The field that writes go to, where the SDK gives a whole envelope as the resource.

    It does so for one with more in it than the resource: `{"data", "includes"}`.
    """
    holder, address = api.object(node.schema), node.address
    if not holder:
        return None
    if address and (paths := [*address.links, *filter(None, address.fields)]):
        wrapped = wrapped_field(api, node.schema, node.word)
        is_inside = wrapped and all(path[0] == wrapped.name for path in paths)
        return wrapped if is_inside else None
    writers = (node.above and node.above.member(Role.CREATE), node.member(Role.UPDATE))
    bodies = [each.operation.body for each in writers if each and each.operation.body]
    sent = {name for body in bodies for name in field_names(api, body.contents[0].type)}
    if not (sent and holder.fields):
        return None

    def shared(type_: Type | None) -> int:
        return len(sent & field_names(api, type_))

    best = max(holder.fields, key=lambda field: shared(field.type))
    return best if shared(best.type) > 2 * shared(node.schema) else None
