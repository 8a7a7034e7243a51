"""Compares an operation's parameters."""

from __future__ import annotations

from ..model.api import Api
from ..model.operations import Operation, Parameter
from ..model.types import Primitive
from ..name.names import parameters_of
from .changes import Remedy, Slot, quoted
from .definitions import sent_unasked
from .guesses import Candidate, probable_renames
from .notes import compare_notes
from .rules import Direction
from .schemas import Schemas
from .variants import plain, variants_of


def _by_wire(operation: Operation, in_order: bool) -> dict[str, Parameter]:
    """A header is known in any letter case; path values by position, if `in_order`."""
    found = {}
    for position, each in enumerate(operation.parameters):
        if each.location == "path" and in_order:
            found[f"path.{position}"] = each
        else:
            found[each.id.lower() if each.location == "header" else each.id] = each
    return found


def swaps(old: Operation, new: Operation) -> bool:
    """Whether the path has the same values in another order, which is no rename."""
    before, after = ([p.name for p in each.path_parameters] for each in (old, new))
    return before != after and set(before) == set(after)


def _told(parameter: Parameter) -> str:
    return f"{parameter.location} {quoted(parameter.name)}"


def compare_parameters(schemas: Schemas, old: Operation, new: Operation) -> None:
    versions, found = schemas.versions, schemas.found
    in_order = old.path.count("{") == new.path.count("{") and not swaps(old, new)
    before, after = _by_wire(old, in_order), _by_wire(new, in_order)
    for key, parameter in before.items():
        if key in after:
            _compare(schemas, old, new, parameter, after[key])
    gone = {p.id: p for key, p in before.items() if key not in after}
    added = {p.id: p for key, p in after.items() if key not in before}
    renamed = probable_renames(
        [Candidate(p.id, p.name, p.doc) for p in gone.values()],
        [Candidate(p.id, p.name, p.doc) for p in added.values()],
        lambda one, other: versions.alike(gone[one].type, added[other].type),
    )
    for id_, parameter in gone.items():
        symbol = versions.old.argument(old, id_)
        if id_ in renamed:
            successor = added.pop(renamed[id_])
            text = f"was probably renamed from {_told(parameter)} to {_told(successor)}"
            remedy = _keeping(schemas, old, new, parameter, successor)
            found.add("parameter-renamed", symbol, parameter.origin, text, remedy)
        else:
            found.add("parameter-removed", symbol, parameter.origin, "was removed")
    for id_, parameter in added.items():
        code, text = "parameter-added", "was added"
        if parameter.client_default is not None:
            code = "sent-value-changed"
            text += f", and {sent_unasked(None, parameter.client_default)}"
        elif parameter.required:
            code, text = "required-parameter-added", "was added, and is required"
        if parameter.on_client:
            text += f", in {quoted(versions.new.method(new.id))}"
        found.add(code, versions.new.argument(new, id_), parameter.origin, text)


def _keeping(
    schemas: Schemas, old: Operation, new: Operation, was: Parameter, now: Parameter
) -> Remedy | None:
    """Arguments have no aliases, but the new one can be given the old name."""
    name = schemas.versions.old.names.find(parameters_of(old.id), was.id)
    if not name or now.on_client:
        return None
    if name in schemas.versions.new.meanings(parameters_of(new.id)):
        return None
    rivals = [
        each
        for each in schemas.versions.new.api.operations.values()
        if each.label == new.label
    ]
    label = new.label if len(rivals) == 1 else new.id
    return Remedy("names", "parameters", f"{label}.{now.name}", name)


def _compare(
    schemas: Schemas, old: Operation, new: Operation, was: Parameter, now: Parameter
) -> None:
    versions, found = schemas.versions, schemas.found
    symbol = versions.old.argument(old, was.id)
    slot = Slot(symbol, now.origin, was.origin, Direction.REQUEST, is_held=False)
    schemas.compare(was.type, now.type, slot, was.facets, now.facets)
    if now.required and not was.required:
        schemas.report("now-required", slot, "is now required")
    elif was.required and not now.required:
        schemas.report("now-optional", slot, "is now optional")
    if was.client_default != now.client_default:
        text = sent_unasked(was.client_default, now.client_default)
        found.add("sent-value-changed", symbol, now.origin, text)
    if _encoding(versions.old.api, was, was) != _encoding(versions.old.api, was, now):
        found.add("encoding-changed", symbol, now.origin, "is now written differently")
    compare_notes(found, symbol, was, now)
    name = versions.old.names.find(parameters_of(old.id), was.id)
    renamed = versions.new.names.find(parameters_of(new.id), now.id)
    if was.on_client != now.on_client:
        where = "the client" if now.on_client else quoted(versions.new.method(new.id))
        found.add("sdk-argument-moved", symbol, now.origin, f"is now given to {where}")
    elif renamed and name != renamed:
        remedy = _keeping(schemas, old, new, was, now)
        text = f"is now {quoted(renamed)}"
        found.add("sdk-name-changed", symbol, now.origin, text, remedy)


def _encoding(api: Api, old: Parameter, parameter: Parameter) -> tuple[object, ...]:
    """How `parameter` writes the values that `old` took."""
    is_plain = all(
        isinstance(plain(api, each), Primitive) and each is not Primitive.ANY
        for each in variants_of(api, old.type)
    )
    style: object = parameter.style, parameter.explode
    if is_plain:
        # One plain value is written alike whether or not it is exploded or delimited.
        style = parameter.style in ("label", "matrix", "cookie") and parameter.style
    return style, parameter.escape, parameter.media_type
