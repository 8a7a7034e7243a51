"""Compares two versions of an object, an enum or an alias, in one direction."""

from __future__ import annotations

from typing import Protocol

from ..model.types import (
    AliasType,
    Discriminator,
    EnumType,
    Facets,
    Field,
    Named,
    ObjectType,
    Type,
)
from ..name.dialect import Of
from .changes import Findings, Slot, quoted, shown
from .guesses import Candidate
from .renames import missing_from, renamed_members, tell_rename
from .rules import Direction
from .versions import Versions


class TypeComparer(Protocol):
    """Compares the types inside a definition, and reports what it finds."""

    versions: Versions
    found: Findings

    def compare(
        self,
        old: Type,
        new: Type,
        slot: Slot,
        before: Facets = ...,
        after: Facets = ...,
    ) -> None: ...

    def is_same(self, old: Type, new: Type, direction: Direction) -> bool: ...

    def facets(self, old: Facets, new: Facets, slot: Slot) -> None: ...

    def report(self, name: str, slot: Slot, text: str) -> None: ...


class Definitions:
    def __init__(self, schemas: TypeComparer, direction: Direction) -> None:
        self._schemas, self._direction = schemas, direction
        self._versions, self._found = schemas.versions, schemas.found
        self._old, self._new = schemas.versions.old, schemas.versions.new
        self._sent = direction is Direction.REQUEST

    def compare(self, old_id: str, new_id: str) -> None:
        old, new = self._old.api.types[old_id], self._new.api.types[new_id]
        slot = Slot(
            self._old.names.model(old_id), new.origin, old.origin, self._direction
        )
        self._schemas.facets(old.facets, new.facets, slot)
        if isinstance(old, ObjectType) and isinstance(new, ObjectType):
            self._fields(old, new)
            self._copies(old, new)
            self._extras(old, new, slot)
            self._subtypes(old.discriminator, new.discriminator, slot)
        elif isinstance(old, EnumType) and isinstance(new, EnumType):
            self._values(old, new)
        elif isinstance(old, AliasType) and isinstance(new, AliasType):
            self._schemas.compare(old.target, new.target, slot)
            self._subtypes(old.discriminator, new.discriminator, slot)

    def _travelling(self, holder: ObjectType) -> dict[str, Field]:
        if self._sent:
            return {each.name: each for each in holder.fields if each.writable}
        return {each.name: each for each in holder.fields if each.on_read}

    def _fields(self, old: ObjectType, new: ObjectType) -> None:
        before, after = self._travelling(old), self._travelling(new)
        for name, field in before.items():
            if name in after:
                self._field(old, field, after[name])
        if before.keys() == after.keys():
            return
        gone = [each for name, each in before.items() if name not in after]
        added = [each for name, each in after.items() if name not in before]
        renamed = renamed_members(
            self._versions,
            old.id,
            new.id,
            missing_from(new, old, gone),
            missing_from(old, new, added),
        )
        for field in gone:
            self._lost(old, new, field, after.get(renamed.get(field.name, "")))
        for field in added:
            if field.name not in renamed.values():
                self._gained(old, new, field)

    def _copies(self, old: ObjectType, new: ObjectType) -> None:
        """The limits of the other schemas that share this model."""
        for place in sorted(old.copies.keys() | new.copies.keys()):
            before, after = (each.copies.get(place, {}) for each in (old, new))
            for name, was in self._travelling(old).items():
                if (name in before or name in after) and (now := new.field(name)):
                    symbol, part = self._old.member(old.id, name), f"at {quoted(place)}"
                    self._schemas.facets(
                        before.get(name, was.facets),
                        after.get(name, now.facets),
                        Slot(symbol, now.origin, was.origin, self._direction, part),
                    )

    def _field(self, holder: ObjectType, old: Field, new: Field) -> None:
        schemas = self._schemas
        if (
            _terms(old) == _terms(new)
            and old.facets == new.facets
            and schemas.is_same(old.type, new.type, self._direction)
        ):
            return
        inherited = self._versions.types.get(old.declared_by) == new.declared_by
        symbol = self._old.member(old.declared_by if inherited else holder.id, old.name)
        slot = Slot(symbol, new.origin, old.origin, self._direction)
        schemas.compare(old.type, new.type, slot, old.facets, new.facets)
        if new.required and not old.required:
            schemas.report("now-required", slot, "is now required")
        elif old.required and not new.required:
            schemas.report("now-optional", slot, "is now optional")
        if not self._sent:
            if old.client_default != new.client_default and self._is_tag(holder, old):
                text = f"is no longer {shown(old.client_default)}"
                schemas.report("discriminator-changed", slot, text)
            return
        for when in ("create", "update"):
            was, now = (getattr(each, f"on_{when}") for each in (old, new))
            if was and not now:
                schemas.report("field-removed", slot, f"can no longer be set on {when}")
            elif now and not was:
                name = "required-field-added" if new.required else "field-added"
                schemas.report(name, slot, f"can now be set on {when}")
        if (old.client_default, old.presumed) != (new.client_default, new.presumed):
            text = sent_unasked(old.client_default, new.client_default)
            self._found.add(
                "sent-value-changed", symbol, new.origin, text, also=old.origin
            )

    def _is_tag(self, holder: ObjectType, field: Field) -> bool:
        """Whether it holds the subtype's own tag."""
        above = (self._old.api.types[each] for each in self._old.ancestors(holder.id))
        return field.client_default is not None and any(
            each.discriminator.property == field.name
            for each in above
            if isinstance(each, ObjectType) and each.discriminator
        )

    def _lost(
        self, old: ObjectType, new: ObjectType, field: Field, successor: Field | None
    ) -> None:
        # A base's change is reported once, as the base's.
        base = self._new.api.object(
            Named(self._versions.types.get(field.declared_by, new.id))
        )
        in_base = base and field.name not in self._travelling(base)
        owner = field.declared_by if in_base and field.declared_by != old.id else old.id
        owner = owner if owner in self._versions.types else old.id
        symbol, code = self._old.member(owner, field.name), f"{self._direction}-field-"
        if successor:
            text, remedy = tell_rename(
                self._versions,
                Of.FIELD,
                owner,
                field.name,
                successor.declared_by,
                successor.name,
            )
            self._found.add(
                f"{code}renamed",
                symbol,
                field.origin,
                text,
                remedy,
                also=successor.origin,
            )
        elif kept := new.field(field.name):
            text = "is now read-only" if self._sent else "is now write-only"
            self._found.add(
                f"{code}removed", symbol, kept.origin, text, also=field.origin
            )
        else:
            self._found.add(f"{code}removed", symbol, field.origin, "was removed")

    def _gained(self, old: ObjectType, new: ObjectType, field: Field) -> None:
        base = self._old.api.types.get(field.declared_by)
        in_base = isinstance(base, ObjectType) and base.id in old.bases
        symbol = self._new.member(field.declared_by if in_base else new.id, field.name)
        text = "was added"
        if old.field(field.name):
            text = "can now be set" if self._sent else "is now returned"
        name, text = (
            ("required-field-added", f"{text}, and is required")
            if field.required
            else ("field-added", text)
        )
        code = f"{self._direction}-{name}"
        if self._sent and field.client_default is not None and not field.required:
            code = "sent-value-changed"
            text = f"{text}, and {sent_unasked(None, field.client_default)}"
        self._found.add(code, symbol, field.origin, text)

    def _values(self, old: EnumType, new: EnumType) -> None:
        if old.values == new.values:
            return
        before, after = ({str(v.value): v for v in e.values} for e in (old, new))
        gone, added = (
            [
                Candidate(key, key, value.doc, position)
                for position, (key, value) in enumerate(ours.items())
                if key not in theirs
            ]
            for ours, theirs in ((before, after), (after, before))
        )
        renamed = renamed_members(self._versions, old.id, new.id, gone, added)
        code = f"{self._direction}-enum-value-"
        for value, *_ in gone:
            symbol = self._old.member(old.id, value)
            if value in renamed:
                text, remedy = tell_rename(
                    self._versions, Of.ENUM_VALUE, old.id, value, new.id, renamed[value]
                )
                self._found.add(
                    f"{code}renamed", symbol, old.origin, text, remedy, also=new.origin
                )
            else:
                self._found.add(f"{code}removed", symbol, old.origin, "was removed")
        for value, *_ in added:
            if value not in renamed.values():
                symbol = self._new.member(new.id, value)
                self._found.add(f"{code}added", symbol, new.origin, "was added")

    def _extras(self, old: ObjectType, new: ObjectType, slot: Slot) -> None:
        if old.extra is not None and new.extra is not None:
            inside = slot._replace(part="in its undeclared fields", is_held=False)
            self._schemas.compare(old.extra, new.extra, inside)
        elif old.extra is not None:
            self._schemas.report(
                "extras-forbidden", slot, "now forbids undeclared fields"
            )
        elif new.extra is not None:
            self._schemas.report("extras-allowed", slot, "now allows undeclared fields")

    def _subtypes(
        self, old: Discriminator | None, new: Discriminator | None, slot: Slot
    ) -> None:
        schemas = self._schemas
        if old and (not new or old.property != new.property):
            text = f"is no longer told apart by {quoted(old.property)}"
            schemas.report("discriminator-changed", slot, text)
            return
        before, after = (dict(each.mapping) if each else {} for each in (old, new))
        for tag, id_ in before.items():
            if tag in after:
                inside = slot._replace(part=f"where it is tagged {shown(tag)}")
                schemas.compare(Named(id_), Named(after[tag]), inside)
            elif self._versions.types.get(id_) in after.values():
                text = (
                    f"no longer tags {quoted(self._old.names.model(id_))} {shown(tag)}"
                )
                schemas.report("discriminator-changed", slot, text)
            else:
                schemas.report(
                    "subtype-removed", slot, f"lost the subtype {shown(tag)}"
                )
        for tag in after:
            if tag not in before:
                schemas.report(
                    "subtype-added", slot, f"gained the subtype {shown(tag)}"
                )
        if (
            old
            and new
            and old.default
            and self._versions.types.get(old.default) != new.default
        ):
            schemas.report("discriminator-changed", slot, "has another default subtype")


def _terms(field: Field) -> tuple[object, ...]:
    return (
        field.required,
        field.on_create,
        field.on_update,
        field.client_default,
        field.presumed,
    )


def sent_unasked(old: object, new: object) -> str:
    """How the value that the SDK sends by itself changed."""
    if new is None:
        return f"is no longer sent as {shown(old)} when left out"
    text = f"is now sent as {shown(new)} when left out"
    if old == new:
        return "is now filled in differently in updates"
    return text if old is None else f"{text}, not as {shown(old)}"
