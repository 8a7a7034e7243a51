"""Fields and enum values that have another name on the wire."""

from __future__ import annotations

from ..model.types import Field, Named, ObjectType, Primitive
from ..name.dialect import Of
from ..name.names import fields_of
from .changes import Remedy, quoted, shown
from .guesses import Candidate, probable_renames
from .versions import Versions


def missing_from(
    other: ObjectType, holder: ObjectType, fields: list[Field]
) -> list[Candidate]:
    return [
        Candidate(each.name, each.name, each.doc, holder.fields.index(each))
        for each in fields
        if not other.field(each.name)
    ]


def renamed_members(
    versions: Versions,
    old: str,
    new: str,
    gone: list[Candidate],
    added: list[Candidate],
) -> dict[str, str]:
    """By wire name. Where the old name still works, it says which is meant."""
    names, meanings = versions.old.table(fields_of(old)), versions.new.meanings(
        fields_of(new)
    )
    ids = {each.id for each in added}
    known = {
        c.id: meanings[names[c.id]] for c in gone if meanings.get(names[c.id]) in ids
    }
    before, after = versions.old.api.object(Named(old)), versions.new.api.object(
        Named(new)
    )

    def fits(one: str, other: str) -> bool:
        was, now = before and before.field(one), after and after.field(other)
        if not (was and now):
            return True
        return versions.alike(was.type, now.type) or (
            type(was.type) is type(now.type) and not isinstance(was.type, Primitive)
        )

    return known | probable_renames(
        [each for each in gone if each.id not in known],
        [each for each in added if each.id not in known.values()],
        fits,
    )


def tell_rename(
    versions: Versions, of: Of, old: str, wire: str, new: str, successor: str
) -> tuple[str, Remedy | None]:
    name = versions.old.names.of(fields_of(old), wire)
    is_number = getattr(versions.old.api.types[old], "base", None) is Primitive.INTEGER
    write = quoted if is_number else shown
    if versions.new.compatibility.uses_wire_names:
        return f"was probably renamed to {write(successor)}", None
    on_wire = f"{write(wire)} to {write(successor)} on the wire"
    if versions.new.meanings(fields_of(new)).get(name) == successor:
        return f"was renamed from {on_wire}; its old name still works", None
    key = f"{new}.{wire if versions.old.spell(of, wire) == name else name}"
    table = "fields" if of is Of.FIELD else "enum_values"
    now = quoted(versions.new.names.of(fields_of(new), successor))
    is_free = name not in versions.new.meanings(fields_of(new))
    return (
        f"was probably renamed to {now} ({on_wire})",
        Remedy("aliases", table, key, successor) if is_free else None,
    )
