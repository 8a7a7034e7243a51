"""Compares models as the SDK offers them, once the wire has been compared."""

from __future__ import annotations

from collections.abc import Sequence
from operator import attrgetter

from ..core.diagnostics import Origin
from ..model.types import Definition, EnumType, Named, ObjectType
from ..name.dialect import Of
from ..name.names import MODELS, fields_of
from .changes import Findings, Remedy, quoted
from .definitions import Definitions
from .notes import compare_notes
from .rules import Direction, Level
from .schemas import Schemas
from .scopes import Scope, compare_names
from .versions import Version, Versions

_ONLY_ON_THE_WIRE = ("constraint", "default", "extras", "sent-value")
_said = attrgetter("doc", "facets", "secret", "deprecated")


def compare_models(schemas: Schemas) -> None:
    versions, found = schemas.versions, schemas.found
    old, new = versions.old, versions.new
    judged = {id_ for id_, same, _ in schemas.seen if versions.types.get(id_) == same}
    judged |= {base for id_ in judged for base in old.ancestors(id_)}
    sent = schemas.met(Direction.REQUEST)
    for id_, same in versions.types.items():
        before, after = old.api.types[id_], new.api.types[same]
        symbol = old.names.model(id_)
        if id_ in old.inlined:
            continue
        if _kind(before) != _kind(after):
            text = f"is now {_kind(after)}, not {_kind(before)}"
            found.add("sdk-type-changed", symbol, after.origin, text)
            continue
        if id_ not in judged:
            _off_the_wire(versions, found, before, after)
        _bases(versions, found, before, after)
        compare_notes(found, symbol, before, after)
    for id_, same in versions.types.items():
        before, after = old.api.types[id_], new.api.types[same]
        if _kind(before) == _kind(after):
            _members(versions, found, before, after)
        is_built = id_ in sent or id_ not in judged
        if is_built and not old.compatibility.fields_have_aliases:
            _keywords(versions, found, before, after)

    def remedy(name: str, id_: str) -> tuple[str, Remedy | None]:
        if successor := versions.replaced.get(id_):
            more = f"; it was probably renamed to {quoted(new.names.model(successor))}"
            return more, Remedy("aliases", "models", name, successor)
        return "", None

    def kept(name: str, id_: str) -> Remedy | None:
        is_free = new.spell(Of.MODEL, name) == name and not new.api.types[id_].owner
        return Remedy("names", "models", id_, name) if is_free else None

    unaliased = set()
    if old.table(MODELS) != new.table(MODELS):
        received = schemas.met(Direction.RESPONSE)
        unaliased = old.compatibility.models_without_aliases(received)
    compare_names(
        found,
        _models(old, versions.replaced)._replace(unaliased=unaliased),
        _models(new, {}),
        lambda id_: versions.types.get(id_, id_),
        remedy,
        kept,
    )


def _kind(definition: Definition) -> str:
    if isinstance(definition, EnumType):
        return f"an enum of {definition.base.value}s"
    return "an object" if isinstance(definition, ObjectType) else "a type alias"


def _models(version: Version, replaced: dict[str, str]) -> Scope:
    def origins(id_: str) -> list[Origin]:
        """An unnamed model comes and goes with the operation or field that it is in."""
        definition = version.api.types[id_]
        source, pointer = definition.origin
        found = [definition.origin]
        while definition.owner and pointer and id_ not in replaced:
            pointer = pointer.rpartition("/")[0]
            found.append(Origin(source, pointer))
        return found

    names = {i: n for i, n in version.table(MODELS).items() if i not in version.inlined}
    meanings = {n: i for n, i in version.meanings(MODELS).items() if i in names}
    return Scope("", names, meanings, origins)


def _off_the_wire(
    versions: Versions, found: Findings, old: Definition, new: Definition
) -> None:
    """No operation has it in both specs, but a program may build it and read it."""
    trial = Schemas(versions, Findings())
    for direction in Direction:
        Definitions(trial, direction).compare(old.id, new.id)
    for change in trial.found.changes:
        if change.level is Level.DOCS or any(
            w in change.code for w in _ONLY_ON_THE_WIRE
        ):
            found.add_as("docs-changed", change)
        elif change.level is Level.BREAKING:
            found.add_as("sdk-model-changed", change)
        else:
            found.add_as("sdk-model-extended", change)
    found.broken |= trial.found.broken
    found.mentioned |= trial.found.mentioned


def _bases(
    versions: Versions, found: Findings, old: Definition, new: Definition
) -> None:
    now = set(versions.new.ancestors(new.id))
    for base in versions.old.ancestors(old.id):
        if base in versions.types and versions.types[base] not in now:
            text = f"no longer extends {quoted(versions.old.names.model(base))}"
            found.add(
                "sdk-base-changed", versions.old.names.model(old.id), new.origin, text
            )
            return


def _scope(version: Version, definition: Definition) -> Scope:
    def origins(name: str) -> Sequence[Origin]:
        holder = version.api.object(Named(definition.id))
        field = holder and holder.field(name)
        return [field.origin if field else definition.origin]

    scope, prefix = fields_of(definition.id), f"{version.names.model(definition.id)}."
    return Scope(prefix, version.table(scope), version.meanings(scope), origins)


def _keywords(
    versions: Versions, found: Findings, old: Definition, new: Definition
) -> None:
    aliases = versions.new.names.aliases.get(fields_of(new.id))
    if not (aliases and isinstance(old, ObjectType) and isinstance(new, ObjectType)):
        return
    for field in new.fields:
        name = versions.old.names.find(fields_of(old.id), field.name)
        if name and field.writable and aliases.get(name) == field.name:
            now = quoted(versions.new.names.of(fields_of(new.id), field.name))
            text = (
                f"is now {now}; a type checker refuses the old name in the constructor"
            )
            symbol = versions.old.member(old.id, field.name)
            found.add("sdk-name-changed", symbol, field.origin, text)


def _members(
    versions: Versions, found: Findings, old: Definition, new: Definition
) -> None:
    compare_names(found, _scope(versions.old, old), _scope(versions.new, new))
    if isinstance(old, ObjectType) and isinstance(new, ObjectType):
        fields = {each.name: each for each in new.fields if each.declared_by == new.id}
        for was in old.fields:
            now = fields.get(was.name)
            if now and _said(was) != _said(now):
                compare_notes(found, versions.old.member(old.id, was.name), was, now)
    elif isinstance(old, EnumType) and isinstance(new, EnumType):
        docs = {each.value: each.doc for each in new.values}
        for value, _, doc in old.values:
            if docs.get(value, doc) != doc:
                symbol = versions.old.member(old.id, str(value))
                found.add(
                    "docs-changed", symbol, new.origin, "changed in its description"
                )
