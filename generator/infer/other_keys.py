"""Finds the operations that name a resource by another key than its own.

Beside `/projects/{id}`, an API may have `/projects/{slug}/issues`.
"""

from __future__ import annotations

from ..core.words import words
from ..model.api import Api
from ..model.operations import Operation, Parameter
from .keys import key_field
from .tree import FieldPath, Node, Role

_IDS = {"id", "uuid", "guid", "uid", "gid", "sid"}
_NAMES = {"name", "slug", "login", "username", "handle", "email", "code", "key", "sku"}
_KINDS = {*_IDS, *_NAMES, "number", "index"}


def other_keys(api: Api, node: Node, operation: Operation) -> dict[int, FieldPath]:
    """The field to read each such path value from, by its position.

    The path is empty where the resource has no such field.
    """
    found = {}
    # Azure and Google name every resource in one way, whatever a parameter is called.
    for item in () if api.convention else node.lineage:
        for index in range(len(item.keys)) if item.schema else ():
            position = item.key_count - len(item.keys) + index
            field = _other_key(api, item, position, operation)
            own = item.address.fields[position] if item.address else None
            if (
                field is None
                and own
                and _is_written_by_another_key(api, item, position)
            ):
                # A create or update gives a resource that holds that other key.
                field = own
            if field is not None:
                found[position] = field
    return found


def _is_written_by_another_key(api: Api, item: Node, position: int) -> bool:
    create = item.above.member(Role.CREATE) if item.above else None
    writes = (item.member(Role.UPDATE), create if create and create.keyed else None)
    return any(
        each and _other_key(api, item, position, each.operation) is not None
        for each in writes
    )


def _other_key(
    api: Api, item: Node, position: int, operation: Operation
) -> FieldPath | None:
    own = item.keys[position - item.key_count]
    taken = operation.path_parameters[position]
    if taken.name == own.name:
        return None
    ours, theirs = _last_word(own), _last_word(taken)
    # "The id or slug of the project" takes either.
    takes_ours = ours in _KINDS and ours in words(
        f"{taken.name} {taken.doc.description}"
    )
    if theirs not in _KINDS or takes_ours:
        return None
    own_field = item.address.fields[position] if item.address else None
    if field := key_field(api, item, taken):
        is_sure = own_field or ours in _KINDS
        return field if is_sure and field != own_field else None
    differ = {ours, theirs} & _IDS and {ours, theirs} & _NAMES
    return () if differ else None


def _last_word(parameter: Parameter) -> str:
    return "".join(words(parameter.name)[-1:])
