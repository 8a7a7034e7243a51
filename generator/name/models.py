"""Names of models, their fields and enum values."""

from __future__ import annotations

from ..model.api import Api
from ..model.types import Definition, EnumType, Field, ObjectType
from .dialect import Of
from .names import MODELS, fields_of
from .scope import Namer, Setting, Wish
from .settings import Sections


def name_models(api: Api, namer: Namer, sections: Sections) -> None:
    spell = namer.dialect.spell
    namer.scope(MODELS).assign(
        [
            Wish(
                each.id,
                Of.MODEL,
                (*filter(None, [api.hints.types.get(each.origin)]), *_hints(each)),
                rank=2 + each.depth if each.owner else int("." in each.hints[0]),
                setting=sections.models.get(each.id),
                source="" if each.owner else each.hints[0],
                origin=each.origin,
                formerly=[
                    spell(Of.MODEL, old)
                    for old in sections.old_models.old_names("", each.id)
                ],
            )
            for each in api.types.values()
        ]
    )
    for each in api.types.values():
        if isinstance(each, ObjectType):
            _name_fields(api, each, namer, sections)
        elif isinstance(each, EnumType):
            _name_values(each, namer, sections)


def _hints(definition: Definition) -> tuple[str, ...]:
    """`io.k8s.api.core.v1.Pod` is `Pod`, with as much before it as tells it apart."""
    parts = definition.hints[0].split(".")
    if definition.owner or len(parts) < 3:
        return definition.hints
    shorter = (".".join(parts[start:]) for start in range(len(parts) - 1, 0, -1))
    return (*shorter, *definition.hints)


def field_setting(sections: Sections, holder: str, field: Field) -> Setting | None:
    if not sections.fields:
        return None
    return sections.fields.get(
        f"{holder}.{field.name}", f"{field.declared_by}.{field.name}"
    )


def old_field_names(sections: Sections, holder: str, field: Field) -> list[str]:
    """The wire names that the configuration says `field` used to have."""
    if not sections.old_fields:
        return []
    owners = dict.fromkeys([holder, field.declared_by])
    return [
        old
        for owner in owners
        for old in sections.old_fields.old_names(owner, field.name)
    ]


def _name_fields(
    api: Api, holder: ObjectType, namer: Namer, sections: Sections
) -> None:
    tables = namer.names.tables
    if fields_of(holder.id) in tables:
        return
    inherited: dict[str, str] = {}
    if holder.bases and isinstance(base := api.types[holder.bases[0]], ObjectType):
        _name_fields(api, base, namer, sections)
        inherited = tables[fields_of(base.id)]
    spell = namer.dialect.spell
    wishes = [
        Wish(
            field.name,
            Of.FIELD,
            (namer.word_for(field),),
            # `kind` keeps its name beside `@kind`.
            rank=0 if field.name[:1].isalnum() else 1,
            source=field.client_name,
            origin=field.origin,
        )
        for field in holder.fields
    ]
    if sections.fields or sections.old_fields:
        wishes = [
            wish._replace(
                setting=field_setting(sections, holder.id, field),
                formerly=[
                    spell(Of.FIELD, old)
                    for old in old_field_names(sections, holder.id, field)
                ],
            )
            for wish, field in zip(wishes, holder.fields, strict=True)
        ]
    namer.scope(fields_of(holder.id), namer.names.model(holder.id)).assign(
        wishes, inherited
    )


def _name_values(enum: EnumType, namer: Namer, sections: Sections) -> None:
    wishes = []
    for value, client_name, _ in enum.values:
        text = str(value)
        hinted = namer.hints.values.get(enum.origin, {}).get(text)
        old = sections.old_values.old_names(enum.id, text)
        # A sort order is often its field with a minus sign before it.
        signed = text[:1] == "-" and text[1:2].isalpha()
        wishes.append(
            Wish(
                text,
                Of.ENUM_VALUE,
                (hinted or client_name or (f"minus {text}" if signed else text),),
                rank=0 if text[:1].isalnum() else 1,
                setting=sections.enum_values.get(f"{enum.id}.{text}"),
                source=client_name,
                origin=enum.origin,
                formerly=[namer.dialect.spell(Of.ENUM_VALUE, each) for each in old],
            )
        )
    namer.scope(fields_of(enum.id), namer.names.model(enum.id)).assign(wishes)
