"""The order of a method's arguments, for a language that can pass them by position.

A string passed by position goes to whatever stands there, so an argument never moves.
"""

from __future__ import annotations

from ..model.operations import Operation
from .names import ARGUMENT_ORDER, BODY, parameters_of
from .scope import Namer


def order_arguments(operation: Operation, namer: Namer) -> None:
    """The locked ones first. Of the rest, the required, the body, and then by name."""
    scope = parameters_of(operation.id)
    names, locked = namer.names.tables[scope], namer.lock.names.get(scope, {})
    before = namer.lock.sources.get(ARGUMENT_ORDER, {}).get(operation.id, "").split()
    required = {
        each.id
        for each in operation.parameters
        if each.required and each.client_default is None
    }
    if operation.body and operation.body.required:
        required.add(BODY)

    def place(id_: str) -> tuple[int, bool, bool, str]:
        # One that moved, from a header to the query, is known by its name alone.
        name = locked.get(id_, names[id_])
        kept = before.index(name) if name in before else len(before)
        return kept, id_ not in required, id_ != BODY, names[id_]

    if ids := names.keys() - {each.id for each in operation.path_parameters}:
        order = " ".join(names[id_] for id_ in sorted(ids, key=place))
        namer.names.sources.setdefault(ARGUMENT_ORDER, {})[operation.id] = order
